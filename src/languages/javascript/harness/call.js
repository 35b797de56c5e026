// Calls a solution on each board of boards.txt. Usage: LADDERLENS_FUNCTION=NAME call.js SOLUTION
const fs = require('node:fs');
const { inspect } = require('node:util');
const { fail, load } = require('./load');
const supplies = require('./supplies');

const name = process.env.LADDERLENS_FUNCTION;
const [marker, ...lines] = fs.readFileSync('boards.txt', 'utf8').trimEnd().split('\n');

function report(answer, nanoseconds) {
  globalThis.ladderlens_flush?.(); // Save any logged steps now, as we may be killed once we have answered.
  fs.writeSync(1, `${marker}${answer}\n`);
  if (marker) fs.writeSync(2, `${marker}${nanoseconds / 1000n}us\n`);
}

function entryPoint(candidates) {
  for (const candidate of candidates) {
    if (candidate?.prototype?.[name]) return (...all) => new candidate()[name](...all);
    if (typeof candidate?.[name] === 'function') return (...all) => candidate[name](...all);
    if (typeof candidate === 'function') return candidate;
  }
  return undefined;
}

function valueOf(getter) {
  try {
    return getter();
  } catch {
    return undefined; // The top-level code stopped before it reached the declaration of this name.
  }
}

/**
 * Loads the solution and returns its function. An error or exit while loading most likely comes from the file's own
 * tests, so it is reported only if the function is not found.
 */
async function loadSolution() {
  const solutionModule = { exports: {} };
  const { exit } = process;
  let getters = [];
  let failure = new ReferenceError(`${name} is not defined`);
  supplies.supplyGlobals();
  // When debugging, the file's own calls of the function are wrapped in `__onceLoaded`, to skip them during loading.
  globalThis.__onceLoaded = () => '(skipped)';
  process.exit = () => {
    throw new Error('process.exit was called');
  };
  await load(supplies.require, solutionModule, (...offered) => (getters = offered)).catch((error) => (failure = error));
  process.exit = exit;
  globalThis.__onceLoaded = (call) => call();
  const { exports } = solutionModule;
  return entryPoint([...getters.map(valueOf), exports, exports?.default]) ?? fail(failure);
}

function argumentsIn(line) {
  const numbers = line.split(' ').map(Number);
  const found = [];
  for (let at = 0; at < numbers.length;) {
    const take = (count) => numbers.slice(at, (at += count));
    const [dimensions, rows, columns] = take(3);
    const table = Array.from({ length: rows }, () => take(columns));
    found.push(dimensions === 2 ? table : dimensions === 1 ? table[0] : table[0][0]);
  }
  return found;
}

async function main() {
  const solve = await loadSolution();
  if (marker) report('', 0n);
  for (const line of lines) {
    const given = argumentsIn(line);
    const start = process.hrtime.bigint();
    const answer = solve(...given);
    const nanoseconds = process.hrtime.bigint() - start;
    report(typeof answer === 'number' ? answer : inspect(answer).slice(0, 200).replace(/\s+/g, ' '), nanoseconds);
  }
  process.exit(0);
}

main().catch(fail);

// What the harnesses need to start the solution named on the command line.
const path = require('node:path');
const { pathToFileURL } = require('node:url');

/** Makes writes synchronous. Otherwise output piles up in memory, and is lost when the solution exits. */
function blockOnOutput() {
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
}

/** Runs the solution as if its file were in the working folder. `define` is its code, as wrapped by ../build.ts. */
function start(define, global, solutionRequire, solutionModule, offer) {
  const dirname = process.cwd();
  const filename = (global.process.argv[1] = path.join(dirname, 'solution.js'));
  global.__importMeta = { dirname, filename, url: pathToFileURL(filename).href };
  const { exports } = solutionModule;
  return define(solutionRequire, solutionModule, exports, filename, dirname, offer).call(exports);
}

function load(solutionRequire, solutionModule, offer) {
  blockOnOutput();
  return start(require(process.argv.pop()), globalThis, solutionRequire, solutionModule, offer);
}

/** Prints an uncaught error without the frames of Node and of the harness, and ends the process. */
function fail(error) {
  const lines = String(error?.stack ?? error).split('\n');
  const isForeign = (line) => /^\s+at /.test(line) && (line.includes(__dirname) || line.includes('node:'));
  process.stderr.write(`${lines.filter((line) => !isForeign(line)).join('\n')}\n`);
  process.exit(1);
}

module.exports = { blockOnOutput, start, load, fail };

// Runs a solution on each board of .inputs, each time in a new context. Usage: warm.js SOLUTION
//
// A context gets only the parts of Node that keep no state and behave as they do in a process of its own.
// If the program uses any other part, or fails, this process exits and a fresh one takes over.
const { Console } = require('node:console');
const fs = require('node:fs');
const { Writable } = require('node:stream');
const vm = require('node:vm');
const { useAsStdin } = require('./likeLinux');
const { blockOnOutput, start } = require('./load');

const MODULES = {
  fs: ['readFileSync', 'readFile', 'readSync', 'existsSync', 'openSync', 'createReadStream'],
  readline: ['createInterface'],
  os: ['EOL', 'platform'],
  path: ['join', 'resolve', 'dirname', 'sep'],
};
const PROCESS = ['platform', 'cwd', 'nextTick'];
const BUFFER = ['alloc', 'allocUnsafe', 'from', 'concat'];
const IN_EVERY_CONTEXT = vm.runInNewContext('Object.getOwnPropertyNames(globalThis)');
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => !IN_EVERY_CONTEXT.includes(name));
/** Our `process.exit` throws this, to stop the program without ending the process. */
const EXIT = Symbol('exit');

const giveUp = () => process.exit(1);
const [marker, ...inputs] = fs.readFileSync('.inputs', 'utf8').split('\0');
const script = new vm.Script(`(module) => {${fs.readFileSync(process.argv.pop(), 'utf8')}}`);
let hasExited = false;

/** Exposes only the `names` of `whole`, plus our stand-ins in `replaced`. Any other use of `whole` ends the process. */
function restricted(whole, names, replaced = {}) {
  const part = Object.assign(replaced, ...names.map((name) => ({ [name]: whole[name] })));
  const get = (_, key) => (key in part || !(key in whole) ? part[key] : giveUp());
  return new Proxy(part, { get, set: giveUp, defineProperty: giveUp, deleteProperty: giveUp });
}

/** Forwards writes to `stream`. A write after `process.exit` means that the program caught EXIT, so we give up. */
function untilExit(stream) {
  return new Writable({
    write(chunk, _, done) {
      if (hasExited) giveUp();
      stream.write(chunk);
      done();
    },
  });
}

function processFor(fd) {
  let stdin;
  return restricted(process, PROCESS, {
    get stdin() {
      return (stdin ??= fs.createReadStream('', { fd, autoClose: false }));
    },
    stdout: untilExit(process.stdout),
    stderr: untilExit(process.stderr),
    argv: [...process.argv],
    env: { ...process.env },
    exit(code = 0) {
      if (hasExited || code !== 0) giveUp();
      hasExited = true;
      stdin?.destroy();
      throw EXIT;
    },
  });
}

function contextWith(process) {
  // This option, where Node has it, makes global variables much faster.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const global = vm.runInContext('globalThis', context);
  const console = new Console(process.stdout, process.stderr);
  const given = { global, process, console, Buffer: restricted(Buffer, BUFFER) };
  for (const name of NODE_GLOBALS.filter((name) => !(name in given))) {
    Object.defineProperty(context, name, { get: giveUp, set: giveUp });
  }
  return Object.assign(context, given);
}

function onError(error) {
  if (error !== EXIT) giveUp();
}

function runOn(fd) {
  const context = contextWith(processFor(fd));
  const solutionModule = {};
  script.runInContext(context)(solutionModule);
  const main = { exports: {} };
  const solutionRequire = (request) => {
    const name = request.replace(/^node:/, '');
    if (name === 'process') return context.process;
    return Object.hasOwn(MODULES, name) ? restricted(require(name), MODULES[name]) : giveUp();
  };
  start(solutionModule.exports, context, Object.assign(solutionRequire, { main }), main, () => {}).catch(onError);
}

function report(nanoseconds) {
  process.stdout.write(`${marker}\n`);
  process.stderr.write(`${marker}${nanoseconds / 1000n}us\n`);
}

/** Resolves when the event loop is empty, which is when the program would end in a process of its own. */
function untilIdle() {
  return new Promise((resolve) => {
    process.once('beforeExit', resolve);
    setImmediate(() => {});
  });
}

function closeIfOpen(fd) {
  try {
    fs.closeSync(fd);
  } catch {
    // One of the program's own streams has already closed this file.
  }
}

async function main() {
  blockOnOutput();
  process.on('uncaughtException', onError).on('unhandledRejection', onError);
  report(0n);
  for (const input of inputs) {
    fs.writeFileSync('.stdin', input);
    const fd = fs.openSync('.stdin');
    useAsStdin(fd);
    hasExited = false;
    const began = process.hrtime.bigint();
    runOn(fd);
    await untilIdle();
    report(process.hrtime.bigint() - began);
    closeIfOpen(fd);
  }
}

void main();

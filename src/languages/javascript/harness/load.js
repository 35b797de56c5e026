// What both harnesses need to start the solution named on the command line.
const path = require('node:path');
const { pathToFileURL } = require('node:url');

/** Runs the solution's top level, as if it lived in the working folder. */
exports.load = function load(solutionRequire, solutionModule, offer) {
  // Otherwise output piles up in memory while the solution runs, and is lost when it exits.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
  const define = require(process.argv.pop());
  const dirname = process.cwd();
  const filename = (process.argv[1] = path.join(dirname, 'solution.js'));
  globalThis.__importMeta = { dirname, filename, url: pathToFileURL(filename).href };
  const { exports } = solutionModule;
  return define(solutionRequire, solutionModule, exports, filename, dirname, offer).call(exports);
};

/** Prints an uncaught error without the frames of Node and of the harness, and ends the process. */
exports.fail = function fail(error) {
  const lines = String(error?.stack ?? error).split('\n');
  const isForeign = (line) => /^\s+at /.test(line) && (line.includes(__dirname) || line.includes('node:'));
  process.stderr.write(`${lines.filter((line) => !isForeign(line)).join('\n')}\n`);
  process.exit(1);
};

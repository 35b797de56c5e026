// Runs a solution as the main program, on what looks like BOJ's Linux. Usage: boj.js SOLUTION
const fs = require('node:fs');
const { fail, load } = require('./load');

// A debugger cannot redirect standard input, so it names a file.
const stdinFile = process.env.LADDERLENS_STDIN;
const stdin = stdinFile ? fs.openSync(stdinFile) : 0;
if (stdinFile) Object.defineProperty(process, 'stdin', { value: fs.createReadStream('', { fd: stdin }) });

/** Windows has no /dev, and BOJ starts programs in the root folder, so that `dev/stdin` works there too. */
function descriptorOf(file) {
  if (file === 0) return stdin;
  const name = typeof file === 'string' && /^\.?\/?dev\/(stdin|stdout|stderr)$/.exec(file)?.[1];
  return { stdin, stdout: 1, stderr: 2 }[name];
}

function redirect(names, call) {
  for (const name of names) {
    const original = fs[name];
    fs[name] = (file, ...rest) => {
      const descriptor = descriptorOf(file);
      return descriptor === undefined ? original(file, ...rest) : call(original, descriptor, ...rest);
    };
  }
}

redirect(['readFileSync', 'readFile', 'readSync', 'writeFileSync', 'appendFileSync'], (original, ...args) =>
  original(...args),
);
redirect(['openSync'], (_, descriptor) => descriptor);
redirect(['existsSync'], () => true);
redirect(['createReadStream', 'createWriteStream'], (original, fd, options) =>
  original('', { ...(typeof options === 'string' ? { encoding: options } : options), fd }),
);
Object.defineProperty(require('node:os'), 'EOL', { value: '\n' });
Object.defineProperty(process, 'platform', { value: 'linux' });

process.on('uncaughtException', fail);
load(require, module, () => {}).catch(fail);

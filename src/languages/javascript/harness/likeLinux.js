// Makes Node seem to run on Linux, as it does on a judge, so that reading /dev/stdin works on any system.
const fs = require('node:fs');

let stdin = 0;

/** Redirects reads of descriptor 0 and of /dev/stdin to an open file. */
exports.useAsStdin = (descriptor) => (stdin = descriptor);

/** The descriptor for 0, /dev/stdin and the like. `dev/stdin` counts too, since the site BOJ runs programs in `/`. */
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

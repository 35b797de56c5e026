// Runs a solution as the main program. Usage: program.js SOLUTION
const fs = require('node:fs');
const { useAsStdin } = require('./likeLinux');
const { fail, load } = require('./load');

// A debugger cannot redirect standard input, so when debugging, the input is read from the file in LADDERLENS_STDIN.
if (process.env.LADDERLENS_STDIN) {
  const fd = fs.openSync(process.env.LADDERLENS_STDIN);
  Object.defineProperty(process, 'stdin', { value: fs.createReadStream('', { fd }) });
  useAsStdin(fd);
}

process.on('uncaughtException', fail);
load(require, module, () => {}).catch(fail);

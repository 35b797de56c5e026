// Small JavaScript solutions for the editor's tests. They need no toolchain.
import fs from 'node:fs';
import path from 'node:path';

/** The walkthrough's solution, which never lands on a snake. `root` is the checkout. */
export function wrongSolution(root) {
  return fs.readFileSync(path.join(root, 'media/examples/wrong-solution.js'), 'utf8');
}

export const FAULTY_LINE = 'if (jumps[next] !== -1 && jumps[next] < next) continue;';

export function rightSolution(root) {
  return wrongSolution(root).replace(FAULTY_LINE, '');
}

/** Makes a program leave a file behind whenever it runs. */
export function leavingTrace(program, file) {
  return `${program}\nrequire('fs').appendFileSync(${JSON.stringify(file)}, process.pid + '\\n');\n`;
}

// Tells a greedy walk or a table that is filled in passes from the methods that can be right.
import type { Program } from './program';
import { rollsIn, searchesIn } from './search';

/** How many loops lie within one another. A comprehension has one for each `for`. */
function loopDepth(program: Program): number {
  const inLoops = program.all('loop').map(({ node }) => program.around('loop', node).length + 1);
  const inComprehensions = program
    .all('comprehension')
    .map(
      ({ node, clauses }) => program.around('loop', node).length + clauses.filter((each) => 'target' in each).length,
    );
  return Math.max(0, ...inLoops, ...inComprehensions);
}

function isRecursive(program: Program): boolean {
  return program.all('function').some(({ name, body }) => program.all('call', body).some((call) => call.name === name));
}

export function hasSearch(program: Program): boolean {
  return searchesIn(program).length > 0 || isRecursive(program);
}

/** A loop over the cells with one over the rolls, and none that repeats them until nothing changes. */
export function makesFixedPasses(program: Program): boolean {
  return !hasSearch(program) && loopDepth(program) <= 2;
}

/** Whether it rolls the die in a loop, and takes from no collection that might be a queue of its own making. */
export function rollsWithoutQueue(program: Program): boolean {
  const takes = program.all('operation').some(({ does }) => does === 'take');
  const collects = program
    .all('loop')
    .some(({ body }) =>
      rollsIn(program, body).some(({ loop }) =>
        program.all('operation', loop.body).some(({ does }) => does === 'put' || does === 'add'),
      ),
    );
  return rollsIn(program, program.root).length > 0 && !takes && !collects;
}

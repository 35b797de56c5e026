// Guesses at a missing statement from a table that the program fills, but never reads.
import { message } from '../../../core/message';
import { contains } from '../../../core/text';
import { type Change, Cost, change, withCost } from './change';
import type { CodeLayout } from './layout';
import type { Write } from './missingWrites';
import type { Program } from './program';
import { dieLoop } from './searchCode';
import { statementsIn } from './statements';
import type { Types } from './types';
import { skipIfMarked } from './visited';

/** Adds `if (seen[row][column]) continue;` before `seen[row][column] = true;`. */
function visitedTest(program: Program, layout: CodeLayout, { node, parts }: Write): Change[] {
  const entry = program.as('assignment', node)?.targets[0];
  const isMark = entry && /^(true|1)$/i.test(parts.at(-1)?.text ?? '');
  return isMark ? skipIfMarked(program, layout, node, entry, entry.text) : [];
}

/** Adds `if (snakes[to] > 0) to = snakes[to];` after a roll. `write` is the statement that fills `snakes`. */
function jumpLookUp(program: Program, layout: CodeLayout, types: Types, { name, node, parts }: Write): Change[] {
  const { spelling } = program;
  if (parts.length !== 2 || program.as('constant', parts[1])) return [];
  const rolls = program.all('loop').flatMap((loop) => (contains(loop.node, node) ? [] : dieLoop(program, loop)));
  return rolls.flatMap(({ loop, landing: { text: cell, start } }) => {
    const [entry, end] = [`${name}[${cell}]`, spelling.lookUp(name, cell)];
    const byMethod = program.as('operation', node) !== undefined;
    // Java is the one typed language that reads a map with `get`, and its maps have no `contains`.
    const isInMap = program.isTyped && end !== entry ? `${name}.containsKey(${cell})` : spelling.contains(name, cell);
    const forms = [
      ...(byMethod || !spelling.hasBraces ? [[isInMap, end]] : []),
      ...(byMethod ? [] : [[`${entry} > 0`, entry]]),
    ];
    const places = /^\w+$/.test(cell) ? statementsIn(loop.body).filter((each) => each.start > start) : [];
    return places
      .filter((place) => !types.isConstant(cell, place))
      .flatMap((place) =>
        forms.flatMap(([test, value]) => {
          const why = message('Line {0} goes on without looking for a jump in `{1}`.', program.lineOf(place), name);
          const edits = layout.before(place, layout.shortIf(test, `${cell} = ${value}`));
          // The test that the roll stays on the board comes first, so a later place is likelier than the first.
          return withCost(Cost.likely + (place === places[0] ? 0.1 : 0), change(why, edits), { about: [place] });
        }),
      );
  });
}

export function missingReads(program: Program, layout: CodeLayout, types: Types, writes: readonly Write[]): Change[] {
  // The table's name may have several parts, as `self.snakes` has.
  const isUnread = ({ name }: Write): boolean =>
    program.nodes
      .filter((node) => node.text === name && !program.declarations.some((each) => each.name === node))
      .filter((node) => program.as('assignment', node.parent)?.targets[0] !== node)
      .every((node) => writes.some((write) => write.name === name && write.node.start === node.start));
  return writes
    .filter((write) => write.isInLoop && isUnread(write))
    .flatMap((write) => [...visitedTest(program, layout, write), ...jumpLookUp(program, layout, types, write)]);
}

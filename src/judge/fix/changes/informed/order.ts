// Changes to the order in which cells leave the queue.
import { message } from '../../../../core/message';
import { replacement } from '../../../../source/fix/edits';
import { namesIn, ungrouped } from '../../reading/expressions';
import type { Program } from '../../reading/program';
import type { Search } from '../../reading/search';
import { type Change, change } from '../change';
import type { Layout } from '../layout';

export function levelSize(program: Program, layout: Layout, { loop, puts }: Search): Change[] {
  const name = program.freeName('size', 'levelSize');
  return program.all('loop', loop.body).flatMap(({ node, condition }) => {
    const size = program
      .as('comparison', condition)
      ?.operands.map(ungrouped)
      .find((each) => puts.some(({ queue }) => namesIn(each).includes(queue)));
    if (!size || !name) return [];
    const why = message(
      'The queue changes while the loop on line {0} runs, so the level’s size is taken before it.',
      program.lineOf(node),
    );
    return change(
      why,
      layout.before(node, [program.spelling.declareInteger(name, size.text)]),
      replacement(size, name),
    );
  });
}

export function firstInFirstOut(program: Program): Change[] {
  const { solution, syntax, text } = program;
  return syntax.queueOrders.flatMap((order) => {
    const found = solution.tokens.flatMap((token) => {
      const old = Object.keys(order).find((each) => text.startsWith(each, token.start) || token.text === `<${each}`);
      return old ? { token, old, start: text.indexOf(old, token.start) } : [];
    });
    const line = found.length > 0 ? program.lineOf(found[found.length - 1].token) : 0;
    const edits = found.map(({ old, start }) => replacement({ start, end: start + old.length }, order[old]));
    return change(
      message('Cells have to leave the queue in the order in which they came, which line {0} breaks.', line),
      edits,
    );
  });
}

import { message } from '../../core/message';
import { type ListInput, lineSpan } from './bojInput';
import type { NumberRun } from './numberLines';
import { LIST_CELLS, type Pair, type PairList } from './board';
import { endOf, spanOf } from '../text/spans';
import { errorAt } from '../faults';
import { replacement } from '../text/edits';
import type { Fault } from '../types';

/** A count on a line of its own, and the pairs below it. */
function countedList(run: NumberRun, index: number): PairList | undefined {
  const tokens = run.line(index)?.tokens;
  if (tokens?.length !== 1 || !(tokens[0].value >= 0)) return undefined;
  const pairs: Pair[] = [];
  while (pairs.length <= LIST_CELLS) {
    const pair = run.line(index + pairs.length + 1)?.tokens;
    if (pair?.length !== 2) break;
    pairs.push([pair[0], pair[1]]);
  }
  return { anchor: tokens[0], pairs };
}

function countErrors(run: NumberRun, index: number, { anchor, pairs }: PairList): Fault[] {
  const count = run.line(index)!.tokens[0].value;
  if (count === pairs.length) return [];
  const fault = errorAt(anchor, message('The count is {0}, but the number of pairs is {1}.', count, pairs.length));
  const title = message('Change the count to {0}', pairs.length);
  return [{ ...fault, span: lineSpan(run.line(index)!), fix: { title, edits: [replacement(anchor, pairs.length)] } }];
}

/** Reads one case, the counted ladders and then the counted snakes, from the head of a run. */
export function hackerRankCase(run: NumberRun): ListInput | undefined {
  const ladders = countedList(run, 0);
  if (!ladders) return undefined;
  const snakesAt = ladders.pairs.length + 1;
  const snakes = countedList(run, snakesAt);
  if (!snakes) return undefined;
  const lineCount = snakesAt + snakes.pairs.length + 1;
  const faults = [...countErrors(run, 0, ladders), ...countErrors(run, snakesAt, snakes)];
  // An answer between two BOJ inputs, or the number of cases, looks like a count at first.
  const implausible = faults.length > 1 || lineCount === 2 || (faults.length > 0 && ladders.pairs.length === 0);
  if (implausible) return undefined;
  const span = spanOf(ladders.anchor.offset, endOf(lineSpan(run.line(lineCount - 1)!)));
  return { written: { problem: 'hackerrank', span, ladders, snakes, faults }, lineCount };
}

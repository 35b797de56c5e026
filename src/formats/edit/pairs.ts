import { isLadder } from '../../core/board';
import { MatrixScanner } from '../matrix/scanner';
import { replacement } from '../text/edits';
import { plainView } from '../text/normalize';
import { endOf } from '../text/spans';
import type { JumpChange, ListLayout, TextEdit } from '../types';
import { inputEdits } from './inputLines';
import { arrayEdits } from './jsonArray';
import type { ListEditing } from './listEditing';

/** The text between a pair's numbers, as the board has it. */
function innerGap(text: string, plans: readonly ListEditing[]): string | undefined {
  const pair = plans.flatMap(({ pairs }) => pairs).at(-1);
  return pair && text.slice(endOf(pair.from), pair.to.offset);
}

function jsonEdits(text: string, plans: readonly ListEditing[]): TextEdit[] {
  const gap = innerGap(text, plans);
  const comma = gap === ',' ? gap : ', ';
  const matrix = new MatrixScanner(plainView(text));
  return plans.flatMap(({ anchor, pairs, removed, added }) => {
    matrix.scan(anchor.offset);
    const items = pairs.map((pair, row) => ({ ...matrix.rowSpan(row), removed: removed.has(pair) }));
    return arrayEdits(
      text,
      anchor,
      items,
      added.map(({ from, to }) => `[${from}${comma}${to}]`),
    );
  });
}

/** A jump that keeps its kind is changed in place. Any other goes to the end of its kind's list. */
export function pairEdits(text: string, lists: readonly ListLayout[], changes: readonly JumpChange[]): TextEdit[] {
  const plans = lists.map((list): ListEditing => ({ ...list, removed: new Set(), added: [] }));
  const edits: TextEdit[] = [];
  for (const { from, to } of changes) {
    const target = to === undefined ? undefined : plans[isLadder({ from, to }) ? 0 : 1];
    const source = plans.find(({ pairs }) => pairs.some(({ jump }) => jump.from === from));
    const pair = source?.pairs.find(({ jump }) => jump.from === from);
    if (pair && source === target) {
      edits.push(replacement(pair.to, to!));
    } else {
      if (pair) source!.removed.add(pair);
      target?.added.push({ from, to: to! });
    }
  }
  const isJson = text[lists[0].anchor.offset] === '[';
  return edits.concat(isJson ? jsonEdits(text, plans) : inputEdits(text, plans, innerGap(text, plans)));
}

import { message } from '../../core/message';
import { errorAt, withFix } from '../faults';
import { insertion, replacement } from '../text/edits';
import { endOf, excerpt, spanOf } from '../text/spans';
import type { Fault } from '../types';
import { MISSING_COMMA, isEntry, notAnEntry } from './board';
import type { Slip } from './slips';
import { CLOSERS } from './tokens';

/** Whether a stray character may be a mistyped digit or minus of the entry beside it, so that removing it would guess. */
function mayBelongToEntry({ tokens, index, side }: Slip): boolean {
  if (index === 0) return false;
  const isDoubled = tokens.at(index).kind === tokens.at(index - 1).kind && index > 1;
  const [before, after] = [tokens.at(index - (isDoubled ? 2 : 1)), tokens.at(index + 1)];
  const fits = (entry: string): boolean => isEntry(Number(entry), side * side);
  return (
    (before.kind === 'n' && fits(`${before.value}0`)) ||
    (after.kind === 'n' && (fits(`1${after.value}`) || fits(`-${after.value}`)))
  );
}

function spelled({ tokens: { text, start }, wanted }: Slip): string {
  return { '[': text[start], ']': CLOSERS[text[start]] }[wanted] ?? wanted;
}

function missing(slip: Slip): Fault {
  const { tokens, index, wanted } = slip;
  const next = tokens.at(index);
  if (wanted === 'n') return errorAt(next, message('An entry is missing here.'));
  const mark = spelled(slip);
  const fault =
    wanted === ','
      ? errorAt(next, MISSING_COMMA)
      : errorAt(wanted === '[' ? next : tokens.at(index - 1), message('A bracket is missing here: {0}', mark));
  const offset = wanted === '[' ? next.offset : endOf(tokens.at(index - 1));
  return withFix(fault, message('Insert "{0}"', mark), insertion(offset, mark));
}

function misplaced(slip: Slip): Fault {
  const { tokens, written, wanted, side } = slip;
  const span = spanOf(written[0].offset, endOf(written[written.length - 1]));
  const words = excerpt(tokens.text, span);
  if (wanted.includes('n')) return errorAt(span, notAnEntry(words, side * side));
  const fault = errorAt(span, message('"{0}" does not belong here.', words));
  if (span.length > 1 || written[0].kind === 'n' || wanted.length > 1) return fault;
  if (wanted) return withFix(fault, message('Change it to {0}', spelled(slip)), replacement(span, spelled(slip)));
  return words === '-' || mayBelongToEntry(slip)
    ? fault
    : withFix(fault, message('Remove "{0}"', words), replacement(span, ''));
}

/** The error on the slip. It has a fix only when that changes no entry and leaves a whole board. */
export function slipError(slip: Slip): Fault {
  const { span, message: reason, fix } = slip.written.length === 0 ? missing(slip) : misplaced(slip);
  const fault = errorAt(spanOf(span.offset, endOf(span)), reason);
  return fix && slip.values.every((value) => isEntry(value, slip.side ** 2)) ? { ...fault, fix } : fault;
}

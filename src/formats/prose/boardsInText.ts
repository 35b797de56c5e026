// Finds the boards of a text that is not JSON, by running the readers of matrices and of pairs over it.
import sortedLastIndexBy from 'lodash/sortedLastIndexBy';
import { type Span, overlaps } from '../../core/text';
import { withExpectedAnswers } from '../expected/answers';
import { Findings } from '../findings';
import { MAX_PASTE_CHARACTERS } from '../limits';
import { bareMatricesInText } from '../matrix/bareRows';
import { loneMatrix, matricesInText } from '../matrix/reader';
import { argumentsInText, loneArguments } from '../pairs/arguments';
import { listsInText, loneList } from '../pairs/inText';
import { rowInputsInText } from '../pairs/rowInput';
import { proseView } from '../text/views';
import type { FoundBoard } from '../types';
import { bareCases, mayBePasted, pastedBoards } from './pasted';

/**
 * A text that is only a judge's input, and never mentions the game, is read only up to this many characters. That is
 * enough for ten cases of thirty pairs.
 */
const LONGEST_LONE_LIST = 10_000;

/** Whether `span` overlaps any of `spans`, which must be in text order. */
function overlapsAny(span: Span, spans: readonly Span[]): boolean {
  const next = spans.at(sortedLastIndexBy(spans, { ...span, end: span.start }, 'end'));
  return next !== undefined && overlaps(span, next);
}

/** Runs every reader, and returns the boards in text order. Of two that overlap, the one that starts first wins. */
function boardsAmongWords(view: string, findings: Findings): FoundBoard[] {
  const rowInputs = rowInputsInText(view, findings);
  const candidates = [
    ...matricesInText(view, findings),
    ...bareMatricesInText(view, findings),
    ...argumentsInText(view, findings),
    ...rowInputs.boards,
    // `listsInText` would misread a line that holds several pairs as one mistyped pair. So drop its boards that overlap
    // the text that `rowInputsInText` has already read.
    ...listsInText(view, findings).filter(({ span }) => !overlapsAny(span, rowInputs.taken)),
  ];
  const boards: FoundBoard[] = [];
  for (const found of candidates.sort((a, b) => a.span.start - b.span.start)) {
    if (found.span.start >= (boards.at(-1)?.span.end ?? 0)) boards.push(found);
  }
  return boards.slice(0, findings.wanted);
}

function boardsInUnnamedText(plain: string, findings: Findings): FoundBoard[] {
  if (plain.length > MAX_PASTE_CHARACTERS) return [];
  const isShort = plain.length <= LONGEST_LONE_LIST;
  const lone = (isShort ? loneList(plain) : undefined) ?? loneArguments(plain);
  if (lone) return [lone];
  const asIfNamed = (view: string): FoundBoard[] =>
    boardsAmongWords(view, new Findings(true, Infinity, false, findings.matrixProblem));
  if (isShort && /^[\d\s,]+$/.test(plain)) return bareCases(plain, asIfNamed(plain));
  if (!mayBePasted(plain)) return [];
  const view = proseView(plain);
  return pastedBoards(view, asIfNamed(view), findings);
}

export function boardsInText(plain: string, findings: Findings): FoundBoard[] {
  const lone = loneMatrix(plain, findings);
  if (lone) return [lone];
  // A fault here means that `loneMatrix` found the text to be one matrix, too large to read.
  if (findings.faults.length > 0) return [];
  if (!findings.named) return boardsInUnnamedText(plain, findings);
  const view = proseView(plain);
  const loneInView = view === plain ? undefined : loneMatrix(view, findings);
  return loneInView ? [loneInView] : withExpectedAnswers(view, boardsAmongWords(view, findings), plain);
}

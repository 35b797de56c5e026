import { withExpectedAnswers } from '../expected';
import { Findings } from '../findings';
import { bareMatricesInText, loneMatrix, matricesInText } from '../matrix/inText';
import { listsInText, loneList } from '../pairs/inText';
import { proseView } from '../text/normalize';
import { endOf } from '../text/spans';
import type { FoundBoard } from '../types';
import { mayBePasted, pastedBoards } from './pasted';

/** Thirty pairs and a title, however they are spaced. */
const LONGEST_LONE_LIST = 10_000;

/** In text order. Where two readers take the same numbers, such as a matrix's row for a list, the earlier start wins. */
function boardsAmongWords(view: string, findings: Findings): FoundBoard[] {
  let end = 0;
  return [matricesInText, bareMatricesInText, listsInText]
    .flatMap((find) => find(view, findings))
    .sort((a, b) => a.span.offset - b.span.offset)
    .filter(({ span }) => {
      if (span.offset < end) return false;
      end = endOf(span);
      return true;
    })
    .slice(0, findings.wanted);
}

function boardsInUnnamedText(plain: string, findings: Findings): FoundBoard[] {
  const list = plain.length <= LONGEST_LONE_LIST ? loneList(plain) : undefined;
  if (list) return [list];
  if (!mayBePasted(plain)) return [];
  const view = proseView(plain);
  return pastedBoards(view, boardsAmongWords(view, new Findings(true, Infinity)), findings);
}

/** The boards of a text that is not JSON. */
export function boardsInText(plain: string, findings: Findings): FoundBoard[] {
  const faultsBefore = findings.faults.length;
  const lone = loneMatrix(plain, findings);
  if (lone) return [lone];
  if (findings.faults.length > faultsBefore) return [];
  if (!findings.named) return boardsInUnnamedText(plain, findings);
  const view = proseView(plain);
  const loneInView = view === plain ? undefined : loneMatrix(view, findings);
  return loneInView ? [loneInView] : withExpectedAnswers(view, boardsAmongWords(view, findings));
}

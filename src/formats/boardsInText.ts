import { withExpectedAnswers } from './expected';
import type { Findings } from './findings';
import { listsInText, loneList } from './pairs/inText';
import { loneMatrix, matricesInText } from './matrix/inText';
import { endOf } from './text/spans';
import type { FoundBoard } from './types';
import { proseView } from './text/normalize';

/** Thirty pairs and a title, however they are spaced. */
const LONGEST_LONE_LIST = 10_000;

/** A row of a matrix can look like the numbers of a list. */
function merged(matrices: readonly FoundBoard[], lists: readonly FoundBoard[]): FoundBoard[] {
  let end = 0;
  return [...matrices, ...lists]
    .sort((a, b) => a.span.offset - b.span.offset)
    .filter(({ span }) => {
      if (span.offset < end) return false;
      end = endOf(span);
      return true;
    });
}

/** The boards of a text that is not JSON. */
export function boardsInText(plain: string, findings: Findings): FoundBoard[] {
  const faultsBefore = findings.faults.length;
  const lone = loneMatrix(plain, findings);
  if (lone) return [lone];
  if (findings.faults.length > faultsBefore) return [];
  if (!findings.named) {
    const list = plain.length <= LONGEST_LONE_LIST ? loneList(plain) : undefined;
    return list ? [list] : [];
  }
  const view = proseView(plain);
  return withExpectedAnswers(
    view,
    merged(matricesInText(view, findings), listsInText(view, findings)).slice(0, findings.wanted),
  );
}

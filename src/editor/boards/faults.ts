import { disagreement } from '../../formats/expected/disagreement';
import type { Fault } from '../../formats/types';
import type { DocumentReading } from './reading';

/** What the editor underlines. A file that does not name the game is not told that it is too large. */
export function faultsOf({ boards, playable, faults, named }: DocumentReading): Fault[] {
  return [
    ...(named || boards.length > 0 ? faults : []),
    ...boards.flatMap((found) => found.faults),
    ...playable.flatMap(({ found, moves }) => disagreement(found, moves) ?? []),
  ];
}

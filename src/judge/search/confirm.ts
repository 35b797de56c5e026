// A failure is held against a program only when it happens again.
import type { Board } from '../../core/board';
import type { Examiner } from './examiner';
import type { Group } from '../boards/plan';
import type { Counterexample, Trial } from '../report/types';
import { withoutChunks } from '../shrink/candidates';
import { failsAs, hitLimit, isFailure } from './trial';

/** A failure seen once. */
export interface UnconfirmedFailure {
  readonly failure: Counterexample;
  readonly group: Group;
  /** The boards that its process had been given before. */
  readonly earlier: readonly Board[];
}

const MAX_REPLAYS = 30;
const MAX_REPLAYS_TO_A_LIMIT = 3;

/** The fewest of the earlier calls found to make the board fail; undefined when even all of them do not. */
export async function reproduceAfter(
  examiner: Examiner,
  failure: Counterexample,
  earlier: readonly Board[],
): Promise<Counterexample | undefined> {
  if (earlier.length === 0) return undefined;
  let replays = hitLimit(failure) ? MAX_REPLAYS_TO_A_LIMIT : MAX_REPLAYS;
  const firstThatFails = async (histories: Iterable<readonly Board[]>): Promise<Counterexample | undefined> => {
    for (const earlierBoards of histories) {
      if (replays-- <= 0) break;
      const trial = await examiner.runAfresh(failure.board, earlierBoards);
      if (failsAs(trial, failure)) return { ...trial, earlierBoards };
    }
    return undefined;
  };
  let fewest = await firstThatFails([earlier.slice(-1), earlier.slice(0, 1), earlier]);
  for (let fewer = fewest; fewer?.earlierBoards; fewer = await firstThatFails(withoutChunks(fewer.earlierBoards))) {
    fewest = fewer;
  }
  return fewest;
}

/**
 * Repeats a wrong answer or a crash in a fresh process, with some of that process's earlier calls if it takes them.
 * When it does not fail so again, the result is the board's run by itself. Undefined when the check was stopped.
 */
export async function reproduce(
  examiner: Examiner,
  { failure, earlier }: UnconfirmedFailure,
): Promise<Trial | undefined> {
  const alone = await examiner.runAfresh(failure.board);
  if (alone && isFailure(alone) && !hitLimit(alone)) return alone;
  return (await reproduceAfter(examiner, failure, earlier)) ?? (examiner.signal.aborted ? undefined : alone);
}

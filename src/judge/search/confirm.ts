// A failure is held against a program only when it happens again, in a fresh process and under the whole time limit.
import type { Board } from '../../core/board';
import type { Group, PlannedBoard } from '../boards/plan';
import { isHuge, tiedRoutes } from '../boards/traits';
import type { Counterexample, Trial } from '../report/types';
import { suggestsEndlessLoop } from './budget';
import type { Examiner } from './examiner';
import { withoutChunks } from './shrink';
import type { Shrinker } from './shrinker';
import { failsAs, hitLimit, isFailure } from './trial';

/** A failure that has been seen once, and not yet repeated. */
export interface Sighting {
  readonly failure: Counterexample;
  readonly group: Group;
  /** The boards that its process had been given before. */
  readonly earlier: readonly Board[];
}

const MAX_REPLAYS = 30;
const MAX_REPLAYS_TO_A_LIMIT = 3;

/** Finds a short list of `earlier` boards after which the failure recurs in one process. Undefined if none is found. */
async function reproduceAfter(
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
 * Reruns a wrong answer or a crash in a fresh process: first alone, then after boards that the first process had run.
 * If neither repeats the failure, it returns the run alone. Undefined when the check was stopped.
 */
export async function reproduce(examiner: Examiner, { failure, earlier }: Sighting): Promise<Trial | undefined> {
  const alone = await examiner.runAfresh(failure.board);
  if (alone && isFailure(alone) && !hitLimit(alone)) return alone;
  return (await reproduceAfter(examiner, failure, earlier)) ?? (examiner.signal.aborted ? undefined : alone);
}

/** With this many equally short routes, any search that queues a cell more than once should time out. */
const ENOUGH_ROUTES = 1e8;

/** A score that ranks boards by how likely they are to time out. Only the order of the scores has meaning. */
function hardness(board: Board): number {
  return isHuge(board) ? 0 : Math.min(tiedRoutes(board), ENOUGH_ROUTES);
}

/** Of the time-outs under the short limit, the one that is likeliest to time out under the full limit too. */
export function worstTimeOut(timeOuts: readonly Sighting[]): Sighting {
  const endless = timeOuts.find(({ failure }) => suggestsEndlessLoop(failure.board));
  const ratings = timeOuts.map(({ failure }) => hardness(failure.board));
  return endless ?? timeOuts[ratings.indexOf(Math.max(...ratings))];
}

/** The boards made to slow a program down that are likelier to time out than this failure's, the likeliest first. */
export function harderThan({ failure }: Sighting, boards: readonly PlannedBoard[]): PlannedBoard[] {
  if (suggestsEndlessLoop(failure.board)) return [];
  const least = hardness(failure.board);
  return boards
    .filter(({ group }) => group.punishing)
    .map((planned) => ({ planned, rating: hardness(planned.board) }))
    .filter(({ rating }) => rating > least)
    .sort((a, b) => b.rating - a.rating)
    .map(({ planned }) => planned);
}

/**
 * Shrinks a board that timed out under the short limit, and reruns it under the full time limit. A wrong answer seen
 * while shrinking is returned instead. Undefined when the check was stopped.
 */
export async function underWholeLimit(
  examiner: Examiner,
  shrinker: Shrinker,
  { failure, earlier }: Sighting,
): Promise<Trial | undefined> {
  // A huge board has already had the full time limit, so there is no need to rerun it.
  if (isHuge(failure.board)) return failure;
  const { shortLimitSeconds } = examiner.pace;
  const smaller = await shrinker.atLimit(failure.board);
  let trial: Trial | undefined = examiner.firstWrongAnswer;
  if (trial) return trial;
  for (const board of new Set([smaller, failure.board])) {
    trial = await examiner.runAfresh(board);
    if (!trial || isFailure(trial)) return trial;
  }
  // A board that is quick by itself may have been slowed by state that earlier calls left.
  const isSlowAlone = (trial?.milliseconds ?? 0) > (shortLimitSeconds * 1000) / 2;
  return isSlowAlone ? trial : ((await reproduceAfter(examiner, failure, earlier)) ?? trial);
}

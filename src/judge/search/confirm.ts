// Confirms a failure by running its board again, in a fresh process and under the full time limit.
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
  /** The boards that the same process ran before the failing board. */
  readonly earlier: readonly Board[];
}

const MAX_REPLAYS = 30;
const MAX_REPLAYS_TO_A_LIMIT = 3;

/** Tests for leftover state: looks for a few of the `earlier` boards that, run first, bring the failure back. */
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
 * Tries to repeat a wrong answer or a crash in a fresh process: first on its board alone, then after the `earlier`
 * boards. If neither repeats it, returns the trial of the board alone. Undefined if the check was stopped.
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

/** Of the boards that timed out under the shortened limit, picks the likeliest to exceed the full time limit too. */
export function worstTimeOut(timeOuts: readonly Sighting[]): Sighting {
  const endless = timeOuts.find(({ failure }) => suggestsEndlessLoop(failure.board));
  const ratings = timeOuts.map(({ failure }) => hardness(failure.board));
  return endless ?? timeOuts[ratings.indexOf(Math.max(...ratings))];
}

/**
 * Picks the boards that are likelier to time out than `failure.board`, worst first. They come only from `punishing`
 * groups, which are made to slow a program down. Returns none if the time-out suggests an endless loop, since
 * `failure.board` itself will then exceed the full time limit.
 */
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
 * Checks whether a board that timed out under the short limit also exceeds the full time limit. It shrinks the board,
 * and tries the shrunken board before the original. Undefined if the check was stopped.
 * If any run so far, shrinking included, gave a wrong answer, returns that run instead: it is more useful to report.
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
  // If the board is quick when run alone, state left over from earlier calls may have caused the time-out.
  const isSlowAlone = (trial?.milliseconds ?? 0) > (shortLimitSeconds * 1000) / 2;
  return isSlowAlone ? trial : ((await reproduceAfter(examiner, failure, earlier)) ?? trial);
}

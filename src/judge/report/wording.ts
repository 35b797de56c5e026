// A check's outcome in words.
import { type Message, message } from '../../core/message';
import { type JudgedProblemId, PROBLEMS } from '../../core/problems';
import { judgeInput } from '../../formats/write/judgeInput';
import { factsOf } from '../diagnose/facts';
import type { Finding } from '../search/failureSearch';
import type { Counterexample } from './types';
import { hitLimitAlone, verdictOf } from '../search/trial';

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const LONGEST_QUOTE = 40;
const MOST_EARLIER_BOARDS_SHOWN = 3;

function quoted(actual: string): string {
  if (INTEGER.test(actual) && actual.length <= LONGEST_QUOTE) return actual;
  return JSON.stringify(actual.length > LONGEST_QUOTE ? `${actual.slice(0, LONGEST_QUOTE)}…` : actual);
}

export function passSummary(cases: number, stopped: boolean): Message {
  return stopped
    ? message('Stopped. Boards passed so far: {0}.', cases)
    : message('Passed {0} boards. That is no proof, but no fault showed.', cases);
}

export function failureSummary({ verdict, expected, actual = '', place }: Counterexample, passes: number): Message {
  switch (verdict) {
    case 'wrong-answer':
      return actual === ''
        ? message('Wrong answer: expected {0}, got nothing.', expected)
        : message('Wrong answer: expected {0}, got {1}.', expected, quoted(actual));
    case 'runtime-error':
      return place ? message('Runtime error on line {0}.', place.line) : message('Runtime error.');
    case 'time-limit':
      return passes > 1
        ? message('Right on {0} boards, too slow on this one.', passes)
        : message('Too slow on this board.');
    case 'memory-limit':
      return passes > 1
        ? message('Right on {0} boards, out of memory on this one.', passes)
        : message('Out of memory on this board.');
    case 'output-limit':
      return passes > 1
        ? message('Right on {0} boards, too much output on this one.', passes)
        : message('Too much output on this board.');
  }
}

function malformedAnswer({ actual, expected }: Counterexample): Message | undefined {
  if (!actual || INTEGER.test(actual)) return undefined;
  return actual.split(/\s+/).at(-1) === String(expected)
    ? message(
        'The output ends with the right answer, but must be that number alone. Debug prints can go to standard error.',
      )
    : message('The answer {0} is not a whole number.', quoted(actual));
}

function leak(problem: JudgedProblemId, { earlierBoards }: Counterexample): Message | undefined {
  if (!earlierBoards) return undefined;
  return earlierBoards.length <= MOST_EARLIER_BOARDS_SHOWN
    ? message(
        'State leaks between calls: this board passes alone, but fails when the same process is first given {0}. The online judge also makes many calls in one process, so reset every global, static or member variable.',
        earlierBoards.map((board) => judgeInput(problem, board)).join(', '),
      )
    : message(
        'State leaks between calls: this board passes alone, but fails after {0} calls on other boards. The online judge also makes many calls in one process, so reset every global, static or member variable.',
        earlierBoards.length,
      );
}

interface Circumstances {
  readonly problem: JudgedProblemId;
  readonly isNamed: boolean;
  readonly passes: number;
  /** The check ran its course, and no run of the program ended within the limits. */
  readonly finishedNone: boolean;
  readonly timeLimitSeconds: number;
}

function limitNotes(
  { failure, group }: Finding,
  { problem, passes, finishedNone, timeLimitSeconds }: Circumstances,
): Message[] {
  const { side, jumps } = failure.board;
  const notes = [
    group.boards
      ? message('The board that hit the limit is {0}×{0}. Snakes and ladders on it: {1}.', side, jumps.length)
      : message('The kind of board that first hit the limit: {0}.', group.title),
  ];
  if (failure.verdict === 'time-limit') {
    notes.push(message('The time limit is {0} s a board.', timeLimitSeconds));
    if (finishedNone && side === PROBLEMS[problem].sides.min) {
      notes.push(message('The program finished on no board, not even the smallest, so it probably never ends.'));
    }
  }
  if (passes > 0) notes.push(message("This board is legal, but the online judge's own tests may be gentler."));
  return notes;
}

export function failureNotes(finding: Finding, circumstances: Circumstances): Message[] {
  const { problem, isNamed } = circumstances;
  const { failure, erratic } = finding;
  const cause = erratic
    ? message(
        'This board did not fail when it was run again. Look for uninitialised memory, an index out of range or randomness.',
      )
    : (leak(problem, failure) ?? malformedAnswer(failure));
  return [
    ...(cause ? [cause] : []),
    ...(verdictOf(failure) === failure.verdict ? [] : [failureSummary(failure, 0)]),
    ...(isNamed || failure.earlierBoards ? [] : factsOf(problem, failure.board)),
    ...(hitLimitAlone(failure) ? limitNotes(finding, circumstances) : []),
  ];
}

// A check's outcome in words.
import { type Message, message } from '../core/message';
import type { JudgedProblemId } from '../core/problems';
import { judgeInput } from '../formats/judgeInput';
import { factsOf } from './facts';
import type { Finding } from './hunt';
import type { Counterexample } from './report';
import { hitLimit } from './trial';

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
  if (actual === undefined || INTEGER.test(actual)) return undefined;
  if (actual === '') return message('The program gave no answer at all.');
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

function limitNotes({ failure, group }: Finding, passes: number, seconds: number): Message[] {
  const notes = [message('The kind of board that first hit the limit: {0}.', group.title)];
  if (failure.verdict === 'time-limit') notes.push(message('The time limit is {0} s a board.', seconds));
  if (passes > 0) notes.push(message("This board is legal, but the online judge's own tests may be gentler."));
  return notes;
}

interface Circumstances {
  readonly problem: JudgedProblemId;
  readonly isNamed: boolean;
  readonly passes: number;
  readonly timeLimitSeconds: number;
}

export function failureNotes(
  finding: Finding,
  { problem, isNamed, passes, timeLimitSeconds }: Circumstances,
): Message[] {
  const { failure, erratic } = finding;
  const cause = erratic
    ? message(
        'This board did not fail when it was run again. Look for uninitialised memory, an index out of range or randomness.',
      )
    : (leak(problem, failure) ?? malformedAnswer(failure));
  return [
    ...(cause ? [cause] : []),
    ...(isNamed || failure.earlierBoards ? [] : factsOf(problem, failure.board)),
    ...(hitLimit(failure) && !failure.earlierBoards ? limitNotes(finding, passes, timeLimitSeconds) : []),
  ];
}

// A check's outcome in one line, short enough for a CodeLens.
import { type Message, message } from '../../core/message';
import type { ProblemId } from '../../core/problems';
import { type Target, isCalledAsFunction } from '../../core/target';
import { hasFeature } from '../boards/features';
import { hasRing, isUnreachable } from '../boards/traits';
import type { Runner } from '../host';
import { suggestsEndlessLoop } from '../search/budget';
import { hitLimitAlone } from '../search/trial';
import type { Counterexample, Report, Trial } from './types';

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
const LONGEST_QUOTE = 40;

export function isInteger(actual: string): boolean {
  return INTEGER.test(actual);
}

/** Whether this is what a Python or JavaScript function gives when it returns nothing. */
function isNothing(actual: string): boolean {
  return ['', 'None', 'undefined', 'null'].includes(actual);
}

/** Quotes the last line of an answer. Any lines before it are debug prints, which the trial's `output` shows. */
export function quoted(actual: string): string {
  const line = actual.slice(actual.lastIndexOf('\n') + 1).trim();
  if (isInteger(line) && line.length <= LONGEST_QUOTE) return line;
  return JSON.stringify(line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line);
}

export function stoppedSummary(passes: number): Message {
  return passes === 0 ? message('Stopped.') : message('Stopped. Boards passed so far: {0}.', passes);
}

function duration(milliseconds: number): Message {
  if (milliseconds < 1) return message('under 1 ms');
  return milliseconds < 999.5
    ? message('{0} ms', Math.round(milliseconds))
    : message('{0} s', (milliseconds / 1000).toFixed(1));
}

export function passSummary(problem: ProblemId, cases: number, slowest: Report['slowest']): Message {
  const passed = message('Passed {0} boards.', cases);
  if (!slowest) return passed;
  const time = duration(slowest.milliseconds);
  return hasFeature(problem, 'any-side')
    ? message('{0} Slowest: {1}×{1}, {2}.', passed, slowest.board.columns, time)
    : message('{0} Slowest: {1}.', passed, time);
}

/** The summary for a program that returned or printed nothing on every board tried. Undefined for any other. */
export function stubSummary(target: Target, constantOutput: string | undefined): Message | undefined {
  if (constantOutput === undefined) return undefined;
  if (isCalledAsFunction(target)) return isNothing(constantOutput) ? message('It returns nothing yet.') : undefined;
  return constantOutput === '' ? message('It prints nothing yet.') : undefined;
}

function wrongAnswerSummary({ expected, actual = '' }: Counterexample): Message {
  if (actual === '') return message('Wrong answer: expected {0}, got nothing.', expected);
  const answer = quoted(actual);
  if (!actual.includes('\n')) return message('Wrong answer: expected {0}, got {1}.', expected, answer);
  return answer === String(expected)
    ? message('Wrong answer: the last line alone is right.')
    : message('Wrong answer: expected {0}, got {1} after other output.', expected, answer);
}

export function crashSummary({ place }: Counterexample): Message {
  return place ? message('Runtime error on line {0}.', place.line) : message('Runtime error.');
}

/** The limit that a run hit, with its unit. */
export function limitOf({ verdict }: Counterexample, { timeLimitSeconds, limits }: Runner): Message {
  if (verdict === 'memory-limit') return message('{0} MB', limits.megabytes);
  if (verdict === 'output-limit') return message('{0} KB', limits.outputBytes / 1024);
  return message('{0} s', timeLimitSeconds);
}

export function failureSummary(failure: Counterexample, runner: Runner): Message {
  switch (failure.verdict) {
    case 'wrong-answer':
      return wrongAnswerSummary(failure);
    case 'runtime-error':
      return crashSummary(failure);
    case 'time-limit':
      return message('Too slow: over {0} on this board.', limitOf(failure, runner));
    case 'memory-limit':
      return message('Out of memory: over {0} on this board.', limitOf(failure, runner));
    case 'output-limit':
      return message('Too much output: over {0} on this board.', limitOf(failure, runner));
  }
}

/** On a board up to 4×4, even a search that tries every route finishes in time. */
const TINY_SIDE = 4;

/** Whether the program more likely looped for ever than found the board too large. `seen` holds its finished runs. */
function seemsEndless({ verdict, board, expected }: Counterexample, seen: readonly Trial[]): boolean {
  // If no run has finished, only a time-out suggests a loop: running out of memory may just mean a huge table.
  if (seen.length === 0) return verdict === 'time-limit';
  const isAsHard = (other: Trial): boolean => other.board.columns >= board.columns && other.expected >= expected;
  const invitesLoop = isUnreachable(board) || hasRing(board);
  return suggestsEndlessLoop(board) && (board.columns <= TINY_SIDE || invitesLoop || seen.some(isAsHard));
}

/** The summary for a program that seems to loop for ever. Undefined for any other program. */
export function endlessSummary(failure: Counterexample, seen: readonly Trial[]): Message | undefined {
  return hitLimitAlone(failure) && seemsEndless(failure, seen)
    ? message('Probably an endless loop: it never ends on this board.')
    : undefined;
}

/** Puts "A saved case fails." before the summary, if the failing board is a saved case. */
export function withOrigin({ isSaved }: Counterexample, summary: Message): Message {
  return isSaved ? message('A saved case fails. {0}', summary) : summary;
}

// What a report says about a failure, beyond its summary.
import { UNREACHABLE, fewestMoves } from '../../core/bfs';
import { type Board, FIRST_CELL, type Jump, destinations, isLadder, isSnake } from '../../core/board';
import { type Message, message } from '../../core/message';
import { PROBLEMS, type ProblemId } from '../../core/problems';
import { type Target, inputFor, isCalledAsFunction, layoutFor } from '../../core/target';
import { isHuge, isUnreachable, withoutJump } from '../boards/traits';
import type { Explanation } from '../explain';
import type { Examiner } from '../search/examiner';
import type { FoundFailure } from '../search/failureSearch';
import { endsWithRightAnswer, hitLimit, hitLimitAlone } from '../search/trial';
import { endlessSummary, failureSummary, isInteger, limitOf, quoted, stubSummary } from './summary';
import type { Counterexample } from './types';

const MOST_FACTS_OF_A_KIND = 3;
const MOST_EARLIER_BOARDS_SHOWN = 3;

const NO_ROUTE = message('The goal is unreachable, so the answer is -1.');
const ERRATIC = message(
  'This board did not fail when it was run again. Look for uninitialised memory, an index out of range or randomness.',
);

function malformedAnswer({ target, seen }: Examiner, failure: Counterexample): Message[] {
  const { actual } = failure;
  if (actual === '' && !isCalledAsFunction(target)) return [message('The output is empty on this board.')];
  if (!actual || isInteger(actual)) return [];
  if (endsWithRightAnswer(failure)) {
    return [
      message(
        'The output ends with the right answer, but must be that number alone. Debug prints can go to standard error.',
      ),
      ...(seen.every(endsWithRightAnswer) ? [] : [message('Other boards fail even without the debug prints.')]),
    ];
  }
  return actual.includes('\n')
    ? [message('The output has several lines, but must be one number. Debug prints can go to standard error.')]
    : [message('The answer {0} is not a whole number.', quoted(actual))];
}

function leak(target: Target, { earlierBoards }: Counterexample): Message | undefined {
  if (!earlierBoards) return undefined;
  if (layoutFor(target).countsCases) {
    return message(
      'State is left over between cases: the last case of this input passes alone, but fails after those before it. Reset every global, static or member variable for each case.',
    );
  }
  return earlierBoards.length <= MOST_EARLIER_BOARDS_SHOWN
    ? message(
        'State leaks between calls: this board passes alone, but fails when the same process is first given {0}. The online judge also makes many calls in one process, so reset every global, static or member variable.',
        earlierBoards.map((board) => inputFor(target, board).trim()).join(', '),
      )
    : message(
        'State leaks between calls: this board passes alone, but fails after {0} calls on other boards. The online judge also makes many calls in one process, so reset every global, static or member variable.',
        earlierBoards.length,
      );
}

function limitNotes({ runner, seen, firstWrongAnswer }: Examiner, failure: Counterexample, passes: number): Message[] {
  if (endlessSummary(failure, seen)) return [message('It was stopped at the limit of {0}.', limitOf(failure, runner))];
  if (passes === 0 || firstWrongAnswer) return [];
  return [
    message(
      'Every answer that it gave was right. This board is legal, but the online judge may accept the program, since its own tests may be gentler.',
    ),
  ];
}

/** Whether every best route takes this jump. To find out, it points the jump at cell 1 and compares the answers. */
function isNeeded(board: Board, jump: Jump): boolean {
  const jumps = board.jumps.map((other) => (other === jump ? { from: jump.from, to: FIRST_CELL } : other));
  return fewestMoves({ ...board, jumps }) !== fewestMoves(board);
}

function routeFacts(board: Board): Message[] {
  const moves = fewestMoves(board);
  if (moves === UNREACHABLE) return [NO_ROUTE];
  return board.jumps.flatMap((jump, index) => {
    const { from, to } = jump;
    if (from === to) return [];
    if (isNeeded(board, jump)) {
      return isLadder(jump)
        ? message('Every best route needs the ladder {0}→{1}.', from, to)
        : message('Every best route needs the snake {0}→{1}.', from, to);
    }
    const without = fewestMoves(withoutJump(board, index));
    if (without === UNREACHABLE || without >= moves) return [];
    return message('The jump {0}→{1} is in the way: without it the answer would be {2}.', from, to, without);
  });
}

function chainFacts(board: Board): Message[] {
  const ends = destinations(board);
  return board.jumps
    .filter(({ to }) => ends.has(to))
    .map(({ from, to }) =>
      from === to
        ? message('Cell {0} has a jump to itself.', from)
        : message('The jump {0}→{1} ends on the start of another, which that move does not take.', from, to),
    );
}

function sizeFacts(problem: ProblemId, { jumps }: Board): Message[] {
  const most = PROBLEMS[problem].jumpsOfEachKind?.max;
  return [
    jumps.length === 0 && message('This board has no snakes or ladders.'),
    jumps.filter(isLadder).length === most && message('This board has {0} ladders, the most allowed.', most),
    jumps.filter(isSnake).length === most && message('This board has {0} snakes, the most allowed.', most),
  ].filter((fact) => fact !== false);
}

/** Facts about the failing board, such as a ladder that every best route needs. Shown only if no mistake was named. */
function boardFacts({ problem, seen }: Examiner, { failure, diagnosis }: Explanation): Message[] {
  const { board } = failure;
  if (diagnosis || failure.earlierBoards || endsWithRightAnswer(failure) || isHuge(board)) return [];
  // If the program broke the time, memory or output limit, the only fact worth showing is an unreachable goal.
  if (hitLimit(failure)) return seen.length > 0 && isUnreachable(board) ? [NO_ROUTE] : [];
  const kinds = [sizeFacts(problem, board), routeFacts(board), chainFacts(board)];
  return kinds.flatMap((facts) => facts.slice(0, MOST_FACTS_OF_A_KIND));
}

function constantOutputNote(target: Target, output: string): Message {
  if (output === '') return message('The output is empty on every board tried.');
  return stubSummary(target, output)
    ? message('The function returns nothing yet: its result is {0} on every board tried.', output)
    : message('The output is the same on every board tried: {0}.', quoted(output));
}

export function failureNotes(
  examiner: Examiner,
  finding: FoundFailure,
  explanation: Explanation,
  passes: number,
): Message[] {
  const { failure, patterns: { constantOutput, wrongFromSide } = {} } = explanation;
  // If the output is the same on every board, facts about this one board would not help.
  if (constantOutput !== undefined) return [constantOutputNote(examiner.target, constantOutput)];
  const unrepeatable = finding.erratic ? ERRATIC : leak(examiner.target, failure);
  const notes = unrepeatable ? [unrepeatable] : malformedAnswer(examiner, failure);
  // If a board crashes or times out only after other boards have run in the same process, the summary calls it a wrong
  // answer. So add a note on what really happened.
  if (failure.earlierBoards && failure.verdict !== 'wrong-answer') notes.push(failureSummary(failure, examiner.runner));
  if (wrongFromSide) {
    notes.push(
      message('On the boards tried, it is right up to {0}×{0}, wrong from {1}×{1}.', wrongFromSide - 1, wrongFromSide),
    );
  }
  notes.push(...boardFacts(examiner, explanation));
  return hitLimitAlone(failure) ? [...notes, ...limitNotes(examiner, failure, passes)] : notes;
}

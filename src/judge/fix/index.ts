// Looks for a small change to a solution that makes it pass.
import { type Message, message } from '../../core/message';
import { unchanged } from '../../source/rewrite';
import { parseSolution, plainText } from '../../source/solution';
import { inFormOf } from './lineEnds';
import { hasSearch, makesFixedPasses, rollsWithoutQueue } from './reading/method';
import { reachesOutside } from './reading/offLimits';
import { Program } from './reading/program';
import { FixSearch } from './search';
import type { FixRequest, FixResult } from './types';

/** Every change is a copy of the whole text. */
const MOST_KILOBYTES = 32;

const NEEDS_SEARCH = message(
  'No small change will do. Choosing the roll that looks best, or filling a table in a pass or two, misses routes that look worse at first or go back down a snake. It takes a breadth-first search.',
);
const OTHER_METHODS = ['greedy', 'forward-dp', 'two-pass-dp'];

function none(reason: Message): FixResult {
  return { kind: 'none', reason };
}

async function findFix(request: FixRequest): Promise<FixResult> {
  const { source, report, language } = request;
  const { counterexample } = report;
  if (!counterexample) return none(message('A fix is looked for only once the check has found a board that fails.'));
  if (!language?.fix) return none(message('Fixes are suggested for Python, C++, C, Java, JavaScript and TypeScript.'));
  if (source.lines) return none(message('Fixes are not suggested for a cell that needs other cells of its notebook.'));
  if (source.text.length > MOST_KILOBYTES * 1024)
    return none(message('This file is too long to look for a fix in: the limit is {0} KB.', MOST_KILOBYTES));
  if (counterexample.earlierBoards) {
    return none(
      message('No fix is suggested for state that is left over from an earlier board. Set it up afresh in each call.'),
    );
  }
  const text = plainText(source.text);
  const program = new Program(await parseSolution(text, language.syntax), language.fix, unchanged(text));
  if (reachesOutside(program)) {
    return none(
      message('This program can change files, start processes or use the network, so no changed copy of it is run.'),
    );
  }
  // A search with a slip can give the same answers as another method, so the text has to agree with the answers.
  const answersLikeOtherMethod = report.mistakes.some(({ id }) => OTHER_METHODS.includes(id));
  if (answersLikeOtherMethod && makesFixedPasses(program)) return none(NEEDS_SEARCH);

  const search = new FixSearch(request, program, counterexample);
  const found = await search.run();
  if (found) {
    const { candidate, boards } = found;
    return { kind: 'fix', source: inFormOf(source.text, candidate.program.text), why: candidate.why, boards };
  }
  const usesOtherMethod = answersLikeOtherMethod
    ? !hasSearch(program)
    : makesFixedPasses(program) && rollsWithoutQueue(program);
  if (usesOtherMethod) return none(NEEDS_SEARCH);
  return none(message('No small change was found that makes it pass. Changes tried: {0}.', search.tried));
}

/** Undefined when the signal aborted. */
export async function suggestFix(request: FixRequest): Promise<FixResult | undefined> {
  const result = await findFix(request);
  return request.signal.aborted ? undefined : result;
}

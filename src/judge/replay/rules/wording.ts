// Parts of sentences, and the notes on related lines, that several rules use.
import { type Jump, isLadder } from '../../../core/board';
import { describeAnswer } from '../../../core/distances';
import { type Message, message } from '../../../core/message';
import { type Step, type Trace, is } from '../trace/trace';
import { type Blame, blame } from './finding';

export const moves = describeAnswer;

export function nameOf(jump: Jump): Message {
  const { from, to } = jump;
  return isLadder(jump) ? message('the ladder {0}→{1}', from, to) : message('the snake {0}→{1}', from, to);
}

/** Points at a step that made a value which the wrong step rests on. */
export function origin({ siteTable }: Trace, step: Step | undefined): Blame[] {
  if (!step) return [];
  const name = siteTable.variables.at(step.site.variable ?? Infinity)?.name;
  const isPlain = name !== undefined && is(step, 'assign') && step.values.length === 1;
  return blame(step, isPlain ? message('{0} is set here.', name) : message('The value comes from here.'));
}

/** Points at the innermost `if` around a step. */
export function guard(trace: Trace, step: Step): Blame[] {
  return blame(trace.guardOf(step), message('This condition decides whether line {0} runs.', step.site.line));
}

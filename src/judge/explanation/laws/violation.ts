import { type Message, message } from '../../../core/message';
import type { Site } from '../../../source/record/events';
import { valueHistory } from '../dataFlow';
import type { Step, Trace } from '../trace';

/** The rules ("laws") that every correct shortest-path search obeys, whatever order it visits cells in. */
export type Law =
  /** The program looks up a cell's jump at that cell's own row and column. */
  | 'own-entry'
  /** Every move that the search makes is possible on the board. */
  | 'real-edge'
  /** From each cell that it expands, the search tries every possible move. */
  | 'tried-edge'
  /** A special case of `tried-edge`: the search tries more than one move from a cell. A greedy walk breaks this law. */
  | 'one-route'
  /** The count of moves starts at the right value, and grows by 1 with each move. */
  | 'count'
  /** No shorter route to a cell is lost by being dropped, taken out of order, or never expanded. */
  | 'relaxed-edge'
  /** A form of `relaxed-edge`: the program makes enough passes over its table for the counts to be final. */
  | 'enough-passes'
  /** A form of `relaxed-edge`: no best route is blocked by a cell wrongly marked visited, as by a longer route. */
  | 'own-mark'
  /** The program answers with the count of moves that it found for the goal. */
  | 'answer'
  /** No cell is expanded again without a better count. */
  | 'no-repeat'
  /** No move needs a long inner loop, such as a scan of the whole board. */
  | 'short-scan'
  | 'progress'
  | 'in-range'
  | 'one-output'
  | 'fresh-state';

export interface Violation {
  readonly law: Law;
  /** The step of the recorded run at which the rule was seen to be broken. */
  readonly step: Step;
  /** What happened in this run. It does not say which code is at fault, since a recording cannot prove that. */
  readonly text: Message;
  /** The code that may have broken the rule, the main suspect first. The search for the faulty line starts here. */
  readonly sites: readonly Site[];
  /** Code that was seen to work correctly. A change there is tried late: it could only hide a fault elsewhere. */
  readonly cleared?: readonly Site[];
}

/** Whether the violation shows that the whole algorithm is wrong, so that a fix of one line would mislead. */
export function needsNewSearch(broken: Violation | undefined): boolean {
  return broken?.law === 'one-route' || broken?.law === 'enough-passes';
}

/** The words "line 9", or "Line 9" if they start a sentence. */
export function lineName(line: number, isFirst = false): Message {
  return isFirst ? message('Line {0}', line) : message('line {0}', line);
}

export function linesNamedIn({ id, args }: Message): number[] {
  if ([false, true].some((isFirst) => id === lineName(0, isFirst).id)) return [Number(args[0])];
  return args.flatMap((each) => (typeof each === 'object' ? linesNamedIn(each) : []));
}

/** Replaces "line 9" with "this line" in a message that will be shown beside line 9. */
export function withThisLine(line: number, { id, args }: Message): Message {
  if (args[0] === line && id === lineName(line).id) return message('this line');
  if (args[0] === line && id === lineName(line, true).id) return message('This line');
  return { id, args: args.map((each) => (typeof each === 'object' ? withThisLine(line, each) : each)) };
}

type Suspect = Step | Site | undefined;

export function violation(
  law: Law,
  step: Step,
  text: Message,
  ...suspects: (Suspect | readonly Suspect[])[]
): Violation {
  const sites = suspects.flat().flatMap((each) => (each && 'site' in each ? each.site : each) ?? []);
  return { law, step, text, sites: [...new Set(sites.length > 0 ? sites : [step.site])] };
}

/** Traces `step.values[position]` back: the steps that held that value, from `step` to the one that computed it. */
export function valueOrigins(trace: Trace, step: Step, position = 0): Step[] {
  return valueHistory(trace, step, (value) => value === step.values[position]);
}

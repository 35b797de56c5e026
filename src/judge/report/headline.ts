// The headline of a report, which every view shows first.
import { type Message, message } from '../../core/message';
import type { Report } from './types';

/** `caveat` means that every answer was right, but something else is wrong. `none` means stopped or unable to run. */
export type Outcome = 'clean' | 'caveat' | 'failed' | 'none';

interface Headline {
  readonly outcome: Outcome;
  readonly text: Message;
  /** The line number to show beside the text. Absent if no line is blamed, or if the text names the line itself. */
  readonly line?: number;
  /** The sentence to show under the headline when every answer was right. */
  readonly detail?: Message;
}

const NO_PROOF = message('That is no proof, but no fault showed.');

export function headlineOf({ verdict, summary: text, caveats, counterexample, places }: Report): Headline {
  if (verdict === 'stopped' || verdict === 'cannot-run') return { outcome: 'none', text };
  if (verdict !== 'passed') {
    const namesLine = verdict === 'runtime-error' && counterexample?.place !== undefined;
    return { outcome: 'failed', text, line: namesLine ? undefined : places.at(0)?.line };
  }
  const [gravest] = caveats;
  if (!gravest) return { outcome: 'clean', text, detail: NO_PROOF };
  return { outcome: 'caveat', text, line: gravest.line, detail: message('Every answer was right. {0}', gravest) };
}

/** The stages that were tried, as `plain boards ✓, ladders ✗`. Undefined when no stage failed. */
export function stagesText({ stages }: Report, words: (text: Message) => string): string | undefined {
  if (!stages.some(({ status }) => status === 'failed')) return undefined;
  const tried = stages.filter(({ status }) => status !== 'not-tried');
  return tried.map(({ title, status }) => `${words(title)} ${status === 'passed' ? '✓' : '✗'}`).join(', ');
}

// What the search for a fix is asked, and what it tells.
import type { Message } from '../../core/message';
import type { FixSyntax } from '../../source/fix/syntax';
import type { Syntax } from '../../source/syntax';
import type { Host } from '../host';
import type { CheckRequest, Report } from '../report/types';

export const FIX_SECONDS = 10;

export interface FixRequest extends Omit<CheckRequest, 'stress' | 'firstBoards'> {
  /** The check of this very text. */
  readonly report: Report;
  /** Without `fix`, the language has no fixes. */
  readonly language?: { readonly syntax: Syntax; readonly fix?: FixSyntax };
  /** For trying changes. None of its runs is a verdict, so it may trust a warm process with wrong answers too. */
  readonly trialHost: Pick<Host, 'build'>;
  /** How long changes are tried, beyond the builds and the full checks. */
  readonly seconds: number;
}

interface Fix {
  readonly kind: 'fix';
  /** The whole corrected text, with the user's own line ends and byte order mark. */
  readonly source: string;
  /** One sentence, or one for each of two changes. Its lines are those of the text before the fix. */
  readonly why: Message;
  /** How many boards it passed, in all its full checks. */
  readonly boards: number;
}

export type FixResult = Fix | { readonly kind: 'none'; readonly reason: Message };

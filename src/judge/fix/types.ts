// What the search for a fix is asked, and what it tells.
import type { Message } from '../../core/message';
import type { CheckRequest, Report } from '../report/types';

export interface FixRequest extends Omit<CheckRequest, 'stress'> {
  /** The check of this very text. */
  readonly report: Report;
}

export interface Fix {
  readonly kind: 'fix';
  /** The whole corrected text, with the user's own line ends and byte order mark. */
  readonly source: string;
  /** One sentence, or one for each of two changes. Its lines are those of the text before the fix. */
  readonly why: Message;
  /** How many boards it passed, in two full checks. */
  readonly boards: number;
}

export type FixResult = Fix | { readonly kind: 'none'; readonly reason: Message };

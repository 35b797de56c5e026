import { message } from '../../core/message';
import type { FixRequest, FixResult } from './types';

/** Undefined when the signal aborted. */
export function suggestFix({ signal }: FixRequest): Promise<FixResult | undefined> {
  return Promise.resolve(signal.aborted ? undefined : { kind: 'none', reason: message('No small change was found.') });
}

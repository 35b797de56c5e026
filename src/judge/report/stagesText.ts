import type { Message } from '../../core/message';
import type { Report } from './types';

const SIGNS = { passed: ' ✓', failed: ' ✗', 'not-tried': '' };

/** How far a failing solution has come: `plain boards ✓, ladders ✗, snakes`. Undefined when no stage fails. */
export function stagesText({ stages }: Report, words: (text: Message) => string): string | undefined {
  if (!stages.some(({ status }) => status === 'failed')) return undefined;
  return stages.map(({ title, status }) => words(title) + SIGNS[status]).join(', ');
}

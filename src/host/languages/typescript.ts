import type { Language } from './language';
import { nodeLanguage, prepareForNode } from './node';

export const typescript: Language = {
  ...nodeLanguage,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['ts', 'cts', 'mts'],
  prepare: (job) => prepareForNode(job, true),
};

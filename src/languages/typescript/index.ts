import type { Language } from '../../runner/language';
import { nodeLanguage, prepareForNode } from '../javascript/build';

export const typescript: Language = {
  ...nodeLanguage,
  id: 'typescript',
  name: 'TypeScript',
  extensions: ['ts', 'cts', 'mts'],
  prepare: (job) => prepareForNode(job, true),
};

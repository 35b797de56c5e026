import type { Language } from '../../runner/language';
import { nodeLanguage, prepareForNode } from './build';

export const javascript: Language = {
  ...nodeLanguage,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['js', 'cjs', 'mjs'],
  prepare: (job) => prepareForNode(job, false),
};

import type { Language } from './language';
import { nodeLanguage, prepareForNode } from './node';

export const javascript: Language = {
  ...nodeLanguage,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['js', 'cjs', 'mjs'],
  prepare: (job) => prepareForNode(job, false),
};

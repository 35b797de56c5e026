import type { Language } from '../../runner/language';
import { nodeLanguage, prepareForNode } from './build';
import { syntax } from './syntax';

export const javascript: Language = {
  ...nodeLanguage,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['js', 'cjs', 'mjs'],
  syntax,
  prepare: (job) => prepareForNode(job, false),
};

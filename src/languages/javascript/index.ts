import type { Language } from '../../runner/language';
import { nodeLanguage, prepareForNode } from './build';
import { syntax } from './syntax';
import { javascriptRecord } from './record';

export const javascript: Language = {
  ...nodeLanguage,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['js', 'cjs', 'mjs'],
  syntax,
  record: javascriptRecord,
  prepare: (job) => prepareForNode(job, false),
};

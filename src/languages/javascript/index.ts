import type { Language } from '../../runner/language';
import { nodeLanguage, prepareForNode } from './build';
import { syntax } from './syntax';
import { javascriptFix } from './fix';
import { javascriptRecord } from './record';

export const javascript: Language = {
  ...nodeLanguage,
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['js', 'cjs', 'mjs'],
  syntax,
  record: javascriptRecord,
  fix: javascriptFix,
  prepare: (job) => prepareForNode(job, false),
};

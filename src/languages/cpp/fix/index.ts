// How a fix is written in C++.
import { arrayOfFlags, bracesSpelling } from '../../../source/fix/braces';
import type { FixSyntax } from '../../../source/fix/syntax';
import { cFix } from '../../c/fix';
import { cppRecord } from '../record';
import { bundle } from './bundle';

export const cppFix: FixSyntax = {
  ...cFix,
  meaning: cppRecord,
  spelling: {
    ...bracesSpelling,
    smaller: (one, other) => `min(${one}, ${other})`,
    contains: (set, item) => `${set}.count(${item})`,
    lookUp: (map, key) => `${map}[${key}]`,
    newSet: (name, size) => arrayOfFlags(name, `bool ${name}[${size}] = {};`),
  },
  queueOrders: [
    { 'back()': 'front()', 'pop_back()': 'pop_front()' },
    { 'back()': 'front()' },
    { 'push_front(': 'push_back(' },
    { 'stack<': 'queue<', 'stack>': 'queue>', 'top()': 'front()' },
    { 'priority_queue<': 'queue<', 'top()': 'front()' },
  ],
  bundle,
};

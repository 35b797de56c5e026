import { message } from '../../core/message';
import { type Dialect, prepareCFamily } from '../c/build';
import type { Language } from '../../runner/language';
import { sanitizerFault } from '../c/sanitizers';
import { syntax as cSyntax } from '../c/syntax';

const syntax = { ...cSyntax, grammar: 'cpp' };

const dialect: Dialect = {
  extension: 'cpp',
  // Older standards matter: globals named `visit`, `size` or `data` clash with the library from C++17 on.
  bojOptions: [['-std=gnu++17'], ['-std=gnu++2b'], ['-std=gnu++2a'], ['-std=gnu++14']],
  leetcodeOptions: [['-std=gnu++2a'], ['-std=gnu++2b', '-DLADDERLENS_GLOBAL'], ['-std=gnu++14']],
  headers: ['include/bits/stdc++.h'],
};

export const cpp: Language = {
  id: 'cpp',
  name: 'C++',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'hpp'],
  syntax,
  pace: 'native',
  commands: [['g++'], ['clang++'], ['c++']],
  missing: message(
    'No C++ compiler was found. Install g++ (MinGW-w64 on Windows) or Clang, or set its path in ladderlens.toolchains.',
  ),
  prepare: (job) => prepareCFamily(job, dialect),
  faultIn: sanitizerFault,
};

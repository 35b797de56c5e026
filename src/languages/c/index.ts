import { message } from '../../core/message';
import { type Dialect, prepareCFamily } from './build';
import type { Language } from '../../runner/language';
import { sanitizerFault } from './sanitizers';
import { syntax } from './syntax';

/** The judges' compilers only warn of what the newest ones refuse. */
const LENIENT = ['implicit-function-declaration', 'implicit-int', 'int-conversion', 'incompatible-pointer-types'].map(
  (warning) => `-Wno-error=${warning}`,
);

const dialect: Dialect = {
  extension: 'c',
  bojOptions: [['-std=gnu11', ...LENIENT], ['-std=gnu2x'], ['-std=c99', ...LENIENT]],
  leetcodeOptions: [['-std=gnu11', ...LENIENT], ['-std=gnu2x'], ['-std=c11', '-DLADDERLENS_FEW_HEADERS', ...LENIENT]],
  headers: [],
};

export const c: Language = {
  id: 'c',
  name: 'C',
  extensions: ['c'],
  syntax,
  pace: 'native',
  commands: [['gcc'], ['clang'], ['cc']],
  missing: message(
    'No C compiler was found. Install gcc (MinGW-w64 on Windows) or Clang, or set its path in ladderlens.toolchains.',
  ),
  absentLibrary: (solution) => (solution.mentions('UT_hash_handle') ? 'uthash' : undefined),
  prepare: (job) => prepareCFamily(job, dialect),
  faultIn: sanitizerFault,
};

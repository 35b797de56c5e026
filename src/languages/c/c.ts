import { message } from '../../core/message';
import type { Language } from '../../runner/language';
import type { Command } from '../../runner/processes/command';
import type { Syntax } from '../../source/syntax';
import type { SyntaxNode } from '../../source/tree';
import { type Dialect, buildWithDialect } from './build';
import { readFault } from './checks';
import { type Compiler, has, identify } from './compiler';
import { cFix } from './fix';
import { cRecord } from './record';

/** The function declarator that this name belongs to, even with `Solution::` before it. */
function findDeclarator(name: SyntaxNode): SyntaxNode | undefined {
  let node = name;
  while (node.fieldName === 'name' && node.parent?.is('qualified_identifier')) node = node.parent;
  return node.fieldName === 'declarator' && node.parent?.is('function_declarator') ? node.parent : undefined;
}

function parameterList(name: SyntaxNode): SyntaxNode | undefined {
  const declarator = findDeclarator(name);
  const owner = declarator?.ancestors().find((node) => !node.type.endsWith('_declarator'));
  if (owner?.is('function_definition')) return declarator?.field('parameters');
  // Old C may write `main() {` without a type, which the grammar takes for a call at the top level.
  const statement = name.parent?.is('call_expression') ? name.parent.parent : undefined;
  return statement?.parent?.is('translation_unit') ? name.parent?.field('arguments') : undefined;
}

/** C++ reuses these rules, since its grammar extends the C grammar. */
const syntax: Syntax = {
  grammar: 'c',
  unparsedCode: (root) =>
    root
      .findAll('preproc_arg')
      .map(({ text }) => `${text};\n`)
      .join(''),
  parametersOf(name) {
    const all = parameterList(name)?.parts.filter(({ text }) => text !== 'void');
    return all?.map((node) => ({ text: node.text, isOptional: node.is('optional_parameter_declaration') }));
  },
  scopeName(node) {
    if (node.is('qualified_identifier')) return node.field('scope')?.text;
    return node.is('class_specifier', 'struct_specifier', 'namespace_definition')
      ? node.field('name')?.text
      : undefined;
  },
  definingWords: ['int', 'void', 'signed', 'long', 'auto', 'int32_t'],
  inputNames: /^(?:cin|stdin|f?scanf\w*|f?read|f?gets|getc\w*|getline|freopen|ifstream)$/,
};

/**
 * The warnings about old-style C that Clang treats as errors, and that we turn off. `unknown-warning-option` is turned
 * off too, so that an older Clang does not complain about the names in this list that it does not know.
 */
const OLD_HABITS = `unknown-warning-option implicit-function-declaration implicit-int int-conversion
  incompatible-pointer-types incompatible-function-pointer-types return-mismatch return-type`.split(/\s+/);

/** Options that make a new compiler accept old-style C, which the judges' older compilers only warn about. */
function lenientOptions({ family, version }: Compiler): Command {
  if (family === 'Clang') return OLD_HABITS.map((warning) => `-Wno-${warning}`);
  return version >= 14 ? ['-fpermissive'] : [];
}

const dialect: Dialect = {
  extension: 'c',
  headers: [],
  // C compiles quickly, so every standard is tried, whatever errors the first one gave.
  variants(compiler, { call }) {
    const newest = has(compiler, { GCC: 9, Clang: 12 }) ? [['-std=gnu2x']] : [];
    const strict = call ? ['-std=c11', '-DLADDERLENS_FEW_HEADERS'] : ['-std=c99'];
    return [['-std=gnu11'], ...newest, strict].map((options) => ({
      options: [...options, ...lenientOptions(compiler)],
    }));
  },
};

export const c: Language = {
  id: 'c',
  name: 'C',
  extensions: ['c'],
  isNative: true,
  commands: [['gcc'], ['clang'], ['cc']],
  missing: message(
    'No C compiler was found. Install gcc (MinGW-w64 on Windows, the Command Line Tools on macOS), or set its path in ladderlens.toolchains.',
  ),
  syntax,
  parameterTypes: ['int %', 'int* %', 'int** %'],
  record: cRecord,
  fix: cFix,
  copy: () => ({ name: 'solution.c' }),
  build: async (job) => buildWithDialect(job, dialect, await identify(job, 'c')),
  absentLibrary: (solution) => (solution.mentions('UT_hash_handle') ? 'uthash' : undefined),
  readFault,
};

// Rust. Of the built-in languages this is the shortest, and the best model for a new one.
import { message } from '../../core/message';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Job, Language, Program } from '../../runner/language';
import { EXECUTABLE, IS_WINDOWS, STACK_BYTES, stackOptions, withLargeStack } from '../../runner/processes/command';
import type { EntryCall } from '../../source/entryCall';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import { parameterNodes, required } from '../../source/syntax';

const COPY = 'solution.rs';
const EDITIONS = ['2021', '2024', '2015'];

export const rust: Language = {
  id: 'rust',
  name: 'Rust',
  extensions: ['rs'],
  isNative: true,
  commands: [['rustc'], ['~/.cargo/bin/rustc']],
  missing: message('rustc was not found. Install Rust from rustup.rs, or set its path in ladderlens.toolchains.'),
  syntax: {
    grammar: 'rust',
    parametersOf: (name) =>
      parameterNodes(name, 'function_item')
        ?.filter((node) => node.is('parameter'))
        .map(required),
    scopeName: (node) =>
      node.is('mod_item', 'impl_item') ? (node.field('name') ?? node.field('type'))?.text : undefined,
    definingWords: ['fn'],
    inputNames: /^stdin$/,
  },
  callsOnlyWithMatrix: true,
  copy: () => ({ name: COPY }),
  build,
  absentLibrary: (solution) => ['itertools', 'rand', 'regex'].find((crate) => solution.hasPhrase(crate, '::')),
};

async function build({ solution, call, toolchains: [rustc], directory }: Job): Promise<Program> {
  const linksWithMsvc = IS_WINDOWS && (await directory.runTool([...rustc, '-vV'])).output.includes('-msvc');
  const stack = linksWithMsvc ? [`/STACK:${STACK_BYTES}`] : stackOptions(process.platform);
  const options = [
    ...['-O', '--cap-lints=allow', '--error-format=short', '-Cstrip=debuginfo', '-o', EXECUTABLE],
    ...stack.map((option) => `-Clink-arg=${option}`),
    ...(call ? ['main.rs'] : ['--cfg=ONLINE_JUDGE', COPY]),
  ];
  const hasEdition = rustc.some((word) => word.startsWith('--edition'));
  const editions = hasEdition ? [[]] : EDITIONS.map((each) => ['--edition', each]);
  const texts = call ? (await submissions(solution)).map((part) => withSupplies(part, call)) : [solution.text];
  const harness = call && readHarnesses('rust', 'main.rs');
  await directory.compile(
    texts.flatMap((text) =>
      editions.map((edition) => ({ files: { [COPY]: text, ...harness }, command: [...rustc, ...edition, ...options] })),
    ),
  );
  return { command: withLargeStack([directory.executable()]), outOfMemory: /^memory allocation of/m };
}

/**
 * Adds the names that LeetCode supplies, and a function for our harness to call. They go at the end, so that line
 * numbers stay the same. The import ends in `*`, so the user's own names take priority.
 */
function withSupplies(solution: ParsedSolution, { name }: EntryCall): string {
  const scope = solution.definitionOf(name)?.scope ?? ['Solution'];
  const callee = [...scope, name].join('::');
  return `${solution.text}\nuse crate::supplied::*;\npub(crate) fn ladderlens_call(board: Vec<Vec<i32>>) -> String { ${callee}(board).to_string() }\n`;
}

import { message } from '../../core/message';
import { readHarnesses } from '../../runner/harnessFiles';
import type { Job, Language, Program } from '../../runner/language';
import { EXECUTABLE } from '../../runner/processes/command';
import type { EntryCall } from '../../source/entryCall';
import { overwritten, rewrite } from '../../source/rewrite';
import type { ParsedSolution } from '../../source/solution';
import { submissions } from '../../source/submission';
import { parameterNodes, required } from '../../source/syntax';
import type { SyntaxNode } from '../../source/tree';

const COPY = 'solution.go';
/**
 * The packages that LeetCode imports for you, each with one name that it exports. Go refuses an unused import, so we
 * use that name in a line such as `var _ = fmt.Sprint`.
 */
const SUPPLIED = {
  bufio: 'NewReader',
  bytes: 'Equal',
  cmp: 'Less[int]',
  'container/heap': 'Init',
  'container/list': 'New',
  'container/ring': 'New',
  errors: 'New',
  fmt: 'Sprint',
  log: 'Print',
  maps: 'Clone[map[int]int]',
  math: 'Abs',
  'math/bits': 'Len',
  'math/rand': 'Int',
  os: 'Exit',
  reflect: 'DeepEqual',
  'runtime/debug': 'SetGCPercent',
  slices: 'Sort[[]int]',
  sort: 'Ints',
  strconv: 'Itoa',
  strings: 'Fields',
  sync: 'NewCond',
  time: 'Now',
};
/** Keeps Go from downloading anything, and from using a `go.work` file in a folder above the build folder. */
const environment = {
  GOTOOLCHAIN: 'local',
  GOPROXY: 'off',
  GOWORK: 'off',
  GOFLAGS: '-buildvcs=false',
  CGO_ENABLED: '0',
};

export const go: Language = {
  id: 'go',
  name: 'Go',
  extensions: ['go'],
  isNative: true,
  commands: [['go'], ['/usr/local/go/bin/go']],
  missing: message('Go was not found. Install it from go.dev, or set its path in ladderlens.toolchains.'),
  syntax: {
    grammar: 'go',
    // The parser makes one node of `a, b int`, so split it into two parameters.
    parametersOf: (name) =>
      parameterNodes(name, 'function_declaration', 'method_declaration')?.flatMap((node) =>
        node.fields('name').length > 1 ? node.fields('name').map(required) : required(node),
      ),
    scopeName: () => undefined,
    definingWords: ['func'],
    inputNames: /^(?:Stdin|(?:Fs|S)can\w*)$/,
  },
  callsOnlyWithMatrix: true,
  copy: (isFunction) => ({ name: COPY, linesBefore: isFunction ? 1 : 0 }),
  build,
  absentLibrary: (solution) =>
    importedPaths(solution).some(({ path }) => path.startsWith('github.com/emirpasic/gods')) ? 'gods' : undefined,
};

async function build({ solution, call, toolchains, limits, directory }: Job): Promise<Program> {
  const renames = solution.root.findAll('package_clause').map((clause) => overwritten(clause, 'package main'));
  const texts = call
    ? (await submissions(solution)).flatMap((part) => withSupplies(part, call))
    : [rewrite(solution.text, renames).text];
  const harness = call ? readHarnesses('go', 'main.go') : {};
  const options = ['build', '-trimpath', '-ldflags=-s -w', '-o', EXECUTABLE, COPY, ...Object.keys(harness)];
  const command = [...toolchains[0], ...options];
  await directory.compile(
    [...new Set(texts)].map((text) => ({ files: { [COPY]: text, ...harness }, command, environment })),
  );
  return {
    command: [directory.executable()],
    // Without a limit, Go's garbage collector lets the heap grow to twice the memory in use.
    environment: { GOMEMLIMIT: `${Math.ceil(limits.megabytes * 0.8)}MiB` },
    outOfMemory: /^fatal error: (runtime: )?out of memory/m,
  };
}

function importedPaths({ root }: ParsedSolution): { path: string; alias?: string }[] {
  return root
    .findAll('import_spec')
    .map((spec) => ({ path: spec.field('path')?.text.slice(1, -1) ?? '', alias: spec.field('name')?.text }));
}

/** Lists the names that may refer to packages, such as `fmt` in `fmt.Print` and `list` in `list.List`. */
function qualifiers(root: SyntaxNode): (string | undefined)[] {
  const exported = root
    .findAll('selector_expression', 'qualified_type')
    .filter(({ parts }) => /^[A-Z]/.test(parts[1]?.text ?? ''));
  return exported.map(({ parts }) => parts[0].text);
}

/**
 * Adds the imports that LeetCode supplies, and returns two texts to try. In `list.Len()`, `list` may be the package or
 * the user's own global. The first text imports every package that seems to be used, and the second leaves out those
 * that share a name with a global.
 */
function withSupplies(solution: ParsedSolution, call: EntryCall): string[] {
  const { root, text } = solution;
  const known = Object.entries(SUPPLIED).map(([path, member]) => ({ path, member, name: path.replace(/.*\//, '') }));
  const imported = importedPaths(solution);
  const importedNames = imported.map(({ path, alias }) => alias ?? path.replace(/\/v\d$/, '').replace(/.*\//, ''));
  const declared = root
    .findAll('function_declaration', 'var_spec', 'const_spec', 'type_spec')
    .filter((node) => !node.enclosing('block'))
    .flatMap((node) => node.fields('name'));
  // Add a dummy use of the user's imports too, so that a leftover `import "fmt"` is not a compile error.
  const own = known.filter(({ path }) => imported.some((each) => each.path === path && !each.alias));
  const used = qualifiers(root);
  const mentioned = known.filter(({ name }) => used.includes(name) && !importedNames.includes(name));
  const undeclared = mentioned.filter(({ name }) => !declared.some((each) => each.text === name));
  const body = rewrite(text, [
    ...root.findAll('package_clause').map((clause) => overwritten(clause)),
    ...declared.filter((name) => name.text === 'main').map((name) => overwritten(name, '_')),
  ]).text;
  return [mentioned, undeclared].map((packages) => {
    const imports = packages.map(({ path }) => `; import "${path}"`).join('');
    const uses = [...own, ...packages].map(({ name, member }) => `var _ = ${name}.${member}\n`).join('');
    return `package main${imports}\n${body}\n${uses}var ladderlensSolve = ${call.name}\n`;
  });
}

import { message } from '../../core/message';
import type { CompileAttempt } from '../../runner/building/buildDirectory';
import { readHarnesses } from '../../runner/harnessFiles';
import { EXECUTABLE } from '../../runner/processes/command';
import type { Job, Language, Program } from '../../runner/language';
import { codeOnly, entryPointOf, overwriteTopLevel, submissions, topLevel } from '../sourceText';

/** The packages that LeetCode imports on demand, each with a use of it, since Go refuses an unused import. */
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
const PACKAGE = /^[ \t]*package[ \t]+[^\s;]+;?/gm;
/** Nothing is downloaded, and no module or workspace around the scratch folder counts. */
const environment = {
  GOTOOLCHAIN: 'local',
  GOPROXY: 'off',
  GOWORK: 'off',
  GOFLAGS: '-buildvcs=false',
  CGO_ENABLED: '0',
};

/** Supplies the imports that the code mentions: all of them, and then only those whose name it may not declare. */
function withSupplies(text: string): string[] {
  const code = codeOnly(text);
  const outline = topLevel(text);
  const known = Object.entries(SUPPLIED).map(([path, member]) => ({ path, member, name: path.replace(/.*\//, '') }));
  // An import that outlived its debug prints is let pass.
  const own = known.filter(({ path }) => new RegExp(`^\\s*(import\\s*\\(?\\s*)?"${path}"\\s*\\)?$`, 'm').test(text));
  const mentioned = known
    .filter(({ name }) => new RegExp(`(?<![\\w.])${name}\\.[A-Z]`).test(code))
    .filter(({ name }) => !new RegExp(`^\\s*(import\\s*\\(?\\s*)?"([^"\\n]*/)?${name}(/v\\d)?"`, 'm').test(text));
  const undeclared = mentioned.filter(({ name }) => !new RegExp(`(?<![\\w.])${name}\\b(?!\\.)`).test(outline));
  const body = overwriteTopLevel(overwriteTopLevel(text, PACKAGE), /(?<=\bfunc\s+)main\b/g, '_');
  return [mentioned, undeclared].map((packages) => {
    const imports = packages.map(({ path }) => `; import "${path}"`).join('');
    const uses = [...own, ...packages].map(({ name, member }) => `var _ = ${name}.${member}\n`).join('');
    return `package main${imports}\n${body}\n${uses}var ladderlensSolve = ${entryPointOf(text, 'snakesAndLadders')}\n`;
  });
}

async function prepare({ text, problem, toolchains, limits, directory }: Job): Promise<Program> {
  const copy = { name: 'solution.go', linesBefore: problem === 'boj' ? 0 : 1 };
  const attempt = (files: CompileAttempt['files']): CompileAttempt => ({
    files,
    command: [...toolchains[0], 'build', '-trimpath', '-ldflags=-s -w', '-o', EXECUTABLE, ...Object.keys(files)],
    environment,
  });
  if (problem === 'boj') {
    await directory.compile(copy, [attempt({ [copy.name]: overwriteTopLevel(text, PACKAGE, 'package main;') })]);
  } else {
    const harness = await readHarnesses('go', ['main.go']);
    const texts = [...new Set(submissions(text).flatMap(withSupplies))];
    await directory.compile(
      copy,
      texts.map((each) => attempt({ [copy.name]: each, ...harness })),
    );
  }
  return {
    command: [directory.pathOf(EXECUTABLE)],
    // The collector otherwise lets garbage double the memory in use.
    environment: { GOMEMLIMIT: `${Math.ceil(limits.megabytes * 0.8)}MiB` },
    copy,
    outOfMemory: /^fatal error: (runtime: )?out of memory/m,
  };
}

export const go: Language = {
  id: 'go',
  name: 'Go',
  extensions: ['go'],
  pace: 'native',
  commands: [['go'], ['/usr/local/go/bin/go']],
  missing: message('Go was not found. Install it from go.dev, or set its path in ladderlens.toolchains.'),
  absentLibraries: { gods: /"github\.com\/emirpasic\/gods\b/ },
  prepare,
};

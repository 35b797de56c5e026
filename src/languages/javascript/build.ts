// Turns JavaScript or TypeScript into one CommonJS file, which a harness runs.
import { Script } from 'node:vm';
import { harnessPath } from '../../runner/harnessFiles';
import type { Job, Program } from '../../runner/language';
import { AS_NODE, type Command, withLargeStack } from '../../runner/processes/command';
import type { EntryCall } from '../../source/entryCall';
import { type ParsedSolution, parseSolution } from '../../source/solution';
import { submittedPart } from '../../source/submission';
import { type Additions, findAddition, refuseIfOutdated } from '../shortcomings';
import { nodeForDebugger, posingAs, withoutTestCalls } from './debugging';
import { oldQueueNotes } from './oldQueues';
import { refuseUnsupported, withGuardedTests } from './topLevel';

export const COPY = { name: 'solution.js', linesBefore: 1 };
/** V8's stack size. It must fit in the main thread's real stack, or V8 crashes. 984 is V8's own default. */
const STACK_KILOBYTES = process.platform === 'linux' ? 65_000 : process.platform === 'darwin' ? 7000 : 984;

const NEWER_METHODS = [
  /toReversed|toSorted|toSpliced|findLast(Index)?|groupBy/,
  /union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom/,
  // The methods of iterators, as in `seen.keys().map(…)`.
  /(keys|values|entries)\(\.\.\.\)\.(map|filter|flatMap|forEach|reduce|some|every|find|take|drop|toArray)/,
];
const ADDITIONS: Additions = {
  names: new RegExp(`\\S*\\.(${NEWER_METHODS.map(({ source }) => source).join('|')}) is not a function`),
};

export async function buildForNode(job: Job, isTypeScript: boolean): Promise<Program> {
  const { call, toolchains, limits, directory, purpose } = job;
  const isDebugged = purpose === 'debugging';
  const solution = call ? await submittedPart(job.solution) : job.solution;
  // Compile the user's own text first, so that syntax errors never come from our rewriting.
  const plain = await toScript(job, solution, solution.text, isTypeScript);
  refuseUnsupported(solution, call !== undefined);
  const guarded = call ? withGuardedTests(solution) : solution.text;
  const text = call && isDebugged ? withoutTestCalls(await parseSolution(guarded, solution.syntax)) : guarded;
  const code = wrap(text === solution.text ? plain : await toScript(job, solution, text, isTypeScript), call);
  directory.write({
    [COPY.name]: isDebugged ? posingAs(directory.source.path, code) : code,
    'package.json': '{"type":"commonjs"}',
  });
  const script = directory.pathOf(COPY.name);
  const harness = harnessPath(call ? 'javascript/call.js' : 'javascript/program.js');
  const node = (main: string, stack: number): Command =>
    withLargeStack([
      ...toolchains[0],
      `--max-old-space-size=${limits.megabytes}`,
      `--stack-size=${stack}`,
      main,
      script,
    ]);
  return {
    command: isDebugged ? [nodeForDebugger(job), harness, script] : node(harness, STACK_KILOBYTES),
    // A reused process might survive a recursion that overflows the stack of a fresh process. So it gets half the
    // stack: a deep recursion then fails there, and the board is rerun in a fresh process.
    warmCommand: call ? undefined : node(harnessPath('javascript/warm.js'), STACK_KILOBYTES / 2),
    // NODE_EXTRA_CA_CERTS is unset, since loading those certificates can take longer than the rest of Node's start-up.
    environment: { ...AS_NODE, NODE_EXTRA_CA_CERTS: undefined, LADDERLENS_FUNCTION: call?.name },
    outOfMemory: /heap out of memory|Array buffer allocation failed|Fatal JavaScript (invalid size|out of memory)/,
    runtimeMegabytes: 128,
    notes: call ? oldQueueNotes(solution) : [],
    async refuseIfOutdated(crash) {
      // Asking Node for its version starts a process, so do it only if the crash looks like a missing new feature.
      if (!findAddition(ADDITIONS, solution, crash)) return;
      const version = /^v([\d.]+)/m.exec(
        (await directory.runTool([...toolchains[0], '--version'], AS_NODE)).output,
      )?.[1];
      if (version) refuseIfOutdated({ name: 'Node.js', version, needed: '22' }, ADDITIONS, solution, crash);
    },
  };
}

/**
 * Wraps the code in an async function, so that it may use top-level `return` and `await`, and declare `module` itself.
 * The wrapper hides the solution's function and its `Solution` class from our harness. So the wrapper starts by calling
 * `__offer`, the harness's callback, with a getter for each.
 */
function wrap(code: string, call?: EntryCall): string {
  const getters = (call ? [call.name, 'Solution'] : []).map(
    (name) => `() => typeof ${name} === 'undefined' ? undefined : ${name}`,
  );
  const offer = `__offer(${getters.join(', ')});`;
  const parameters = 'require, module, exports, __filename, __dirname, __offer';
  return `module.exports = (${parameters}) => async function () { ${offer}\n${code}\n};\n`;
}

function findSyntaxError(code: string): string | undefined {
  try {
    new Script(wrap(code), { filename: COPY.name });
    return undefined;
  } catch (error) {
    const { stack = '', message: cause } = error as Error;
    const [place, , carets = ''] = stack.split('\n');
    return `${place}:${Math.max(carets.indexOf('^'), 0) + 1}: SyntaxError: ${cause}`;
  }
}

/** Whether the text is free of syntax errors, as JavaScript or as TypeScript. */
export async function isWellFormed(text: string): Promise<boolean> {
  if (!findSyntaxError(text)) return true;
  const { toCommonJs } = await import('./transpiler');
  try {
    return !findSyntaxError(toCommonJs(text, true));
  } catch {
    return false;
  }
}

async function toScript(
  { directory }: Job,
  solution: ParsedSolution,
  text: string,
  isTypeScript: boolean,
): Promise<string> {
  let code = text.replace(/^#!.*/, '');
  let output = isTypeScript ? undefined : findSyntaxError(code);
  if (isTypeScript || (output && solution.root.findAll('import_statement', 'export_statement').length > 0)) {
    const { toCommonJs } = await import('./transpiler');
    try {
      code = toCommonJs(code, isTypeScript).replaceAll('import.meta', '__importMeta');
      output = findSyntaxError(code);
    } catch (error) {
      const { loc = { line: 1, column: 1 }, message: cause } = error as Error & { loc?: Record<string, number> };
      output = `${COPY.name}:${loc.line + COPY.linesBefore}:${loc.column}: ${cause.replace(/ \(\d+:\d+\)$/, '')}`;
    }
  }
  if (output) throw directory.errorFrom(process.execPath, { exit: 1, output });
  return code;
}

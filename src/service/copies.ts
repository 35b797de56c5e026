// Makes changed copies of a solution runnable: all in one build, or each in its own.
import chunk from 'lodash/chunk';
import { isCalledAsFunction } from '../core/target';
import { type Span, type TextEdit, applyEdits, insertion, replacement } from '../core/text';
import type { CompileError, Copies, CopiesRequest, CopyOutcome, CopyTask, Run, Runner } from '../judge/host';
import type { BuildRequest } from '../runner/building/prepare';
import { compileFailureIn } from '../runner/failure';
import { buildRunner } from '../runner/runners';
import { entryCall } from '../source/entryCall';
import { type Bundle, type BundledEntry, CRASHED, type FixSyntax, OUT_OF_STEPS } from '../source/fix/syntax';
import { type Group, Texts, joinBundle, withSupport } from '../source/fix/texts';
import { type ParsedSolution, parseSolution, plainText } from '../source/solution';
import { submittedStretch } from '../source/submission';

/** The time limit for a copy on one input. It is a backstop for endless loops that the limit on steps misses. */
const SHORT_SECONDS = 1;
/** `outcomesOf` stops after this many time-outs, and reports its remaining inputs as slow without running them. */
const MOST_TIME_OUTS = 4;
const MOST_REBUILDS = 4;
const TASKS_IN_A_LIST = 200;
const LIST_OF_STRINGS = /^\["(?:[^"\\\n]|\\.|", ?")*"]$/;

/** A task, plus the two numbers that pick its copy out of the `Bundle`: which source text, and which variant of it. */
type SelectedTask = CopyTask & { readonly text: number; readonly variant: number };

function outcomeOf({ status, answer }: Pick<Run, 'status' | 'answer'>): CopyOutcome {
  if (status === 'runtime-error' || answer.includes(String(CRASHED))) return 'failed';
  return status !== 'answered' || answer.includes(String(OUT_OF_STEPS)) ? 'slow' : { answer: answer.trim() };
}

async function outcomesOf(runner: Runner, inputs: readonly string[], signal: AbortSignal): Promise<CopyOutcome[]> {
  const outcomes: CopyOutcome[] = [];
  let timeOuts = 0;
  for await (const run of inputs.length > 0 ? runner.run(inputs, signal, SHORT_SECONDS) : []) {
    outcomes.push(outcomeOf(run));
    if (run.status === 'time-limit' && ++timeOuts === MOST_TIME_OUTS) break;
  }
  return inputs.map((_, index) => outcomes[index] ?? 'slow');
}

/** Sends up to `size` tasks to the program as one JSON input. If that run fails, it is retried in smaller lists. */
async function outcomesInLists(
  runner: Runner,
  tasks: readonly SelectedTask[],
  signal: AbortSignal,
  size = TASKS_IN_A_LIST,
): Promise<CopyOutcome[]> {
  const lists = chunk(tasks, size);
  const inputs = lists.map((list) => JSON.stringify(list.map(({ text, steps, input }) => [text, steps, input])));
  const runs: Run[] = [];
  for await (const run of inputs.length > 0 ? runner.run(inputs, signal) : []) runs.push(run);
  const outcomes: CopyOutcome[] = [];
  for (const [index, run] of runs.entries()) {
    const list = lists[index];
    // Check that the output is only the JSON list, since a copy's `atexit` handler can print more text after the list.
    const answers =
      run.status === 'answered' && LIST_OF_STRINGS.test(run.answer) && (JSON.parse(run.answer) as string[]);
    if (answers && answers.length === list.length)
      outcomes.push(...answers.map((answer) => outcomeOf({ ...run, answer })));
    else if (list.length === 1) outcomes.push(run.status === 'answered' ? 'failed' : outcomeOf(run));
    else outcomes.push(...(await outcomesInLists(runner, list, signal, Math.ceil(list.length / 4))));
  }
  return tasks.map((_, index) => outcomes[index] ?? 'slow');
}

/**
 * For a solution that the judge calls as a function, returns edits that remove what its changed copies do not need:
 * - Debug prints, which are slow. They are removed only in a language with braces.
 * - Any text outside `submitted`, the part of the file that a LeetCode plug-in marks for submission.
 */
function unwantedIn(solution: ParsedSolution, { meaning, spelling }: FixSyntax, submitted?: Span): TextEdit[] {
  const { start = 0, end = solution.text.length } = submitted ?? {};
  const shapeOf = meaning.shapesIn(solution.root);
  const prints = solution.root.findAll('expression_statement').filter((statement) => {
    const shape = statement.parts.length > 0 ? shapeOf(statement.parts[0]) : undefined;
    return (
      spelling.hasBraces &&
      shape?.kind === 'operation' &&
      shape.does === 'print' &&
      statement.start >= start &&
      statement.end <= end &&
      statement.parent !== solution.root
    );
  });
  return [
    replacement({ start: 0, end: start }, ''),
    replacement({ start: end, end: solution.text.length }, ''),
    ...prints.map((each) => replacement(each, ';')),
    // If the whole file is kept, remove its top-level comments. One may be `@lc code=end`, and the build would then
    // ignore all the copies that follow it.
    ...(submitted ? [] : solution.root.children.filter(({ isComment }) => isComment)).map((each) =>
      replacement(each, ''),
    ),
  ];
}

function bundledEntry(
  solution: ParsedSolution,
  { problem }: BuildRequest,
  { meaning }: FixSyntax,
  unwanted: readonly TextEdit[],
): BundledEntry | undefined {
  const { name, definition } = entryCall(solution, problem) ?? {};
  const shapeOf = meaning.shapesIn(solution.root);
  const around = definition?.name.ancestors().slice(0, 4) ?? [];
  // Also look at each ancestor's last child, to find the function in `var snakesAndLadders = function (board) {`.
  const shape = around
    .flatMap((node) => [node, ...node.parts.slice(-1)])
    .map(shapeOf)
    .find((each) => each?.kind === 'function');
  if (!name || !shape || shape.isExpression) return undefined;
  return {
    name,
    scope: definition?.scope ?? [],
    parameters: shape.parameters.map(({ text }) => text).filter((text) => text !== 'self'),
    forwardingBy(statement) {
      const { around: place, open = '', close = '' } = meaning.placement.atStart(shape.body, [statement]);
      return withSupport(solution.text, [insertion(place.start, open), insertion(place.end, close)], unwanted);
    },
  };
}

function copiesIn(runner: Runner, groups: readonly Group[], { takesList }: Bundle): Copies {
  const places = new Map(
    groups.flatMap((group, text) => group.map(({ copy, arms }, at) => [copy, { text, variant: arms ? at + 1 : 0 }])),
  );
  return {
    async run(all, signal) {
      const built = all.filter(({ copy }) => places.has(copy));
      const selected = built.map((task) => ({ ...task, ...places.get(task.copy)! }));
      const withSelector = ({ text, variant, steps, input }: SelectedTask): string =>
        `@${text} ${variant} ${steps}\n${input}`;
      const outcomes = takesList
        ? await outcomesInLists(runner, selected, signal)
        : await outcomesOf(runner, selected.map(withSelector), signal);
      const byTask = new Map(built.map((task, index) => [task, outcomes[index]]));
      return all.map((task) => byTask.get(task) ?? 'failed');
    },
    dispose: () => runner.dispose(),
  };
}

/**
 * Builds all the copies as one program, leaving out those that do not compile. If `submitted` is given, only that
 * span of the file is kept.
 */
async function bundled(
  request: BuildRequest,
  copies: CopiesRequest['copies'],
  fix: FixSyntax,
  solution: ParsedSolution,
  submitted?: Span,
): Promise<Copies | undefined> {
  const isFunction = isCalledAsFunction(request);
  const unwanted = isFunction ? unwantedIn(solution, fix, submitted) : [];
  const entry = isFunction ? bundledEntry(solution, request, fix, unwanted) : undefined;
  if (isFunction && !entry) return undefined;
  const own = fix.copyEdits(solution, isFunction).flatMap((edit) => {
    const outside = unwanted.find(({ start, end }) => start < Math.max(edit.end, edit.start + 1) && edit.start < end);
    return !outside ? edit : edit.start < outside.start ? { ...edit, end: outside.start } : [];
  });
  const texts = new Texts(solution, fix, [...unwanted, ...own]);

  let groups = await texts.groupsOf(copies);
  for (let rebuilds = 0; rebuilds <= MOST_REBUILDS && groups.at(0)?.some(({ copy }) => copy === 0); rebuilds++) {
    const parts = groups.map((group) => texts.textOf(group));
    const bundle = fix.bundle(solution, parts, entry);
    const { text, owners } = joinBundle(bundle);
    // If all errors are in changed code, do not retry under another standard of the language: it would not help.
    const isFinal = (errors: readonly CompileError[]): boolean =>
      errors.length > 0 && errors.every(({ line }) => owners[line - 1].variant > 0 || owners[line - 1].text > 0);
    try {
      const source = { ...request.source, text, lines: undefined };
      const { warmArgument } = bundle;
      const runner = await buildRunner({ ...request, source, isFinal, warmArgument, original: solution });
      return copiesIn(runner, groups, bundle);
    } catch (error) {
      const refused = (compileFailureIn(error)?.errors ?? []).flatMap(({ line }) => owners.at(line - 1) ?? []);
      groups = texts.afterErrors(groups, refused, {
        isFirst: rebuilds === 0,
        isNextLast: rebuilds === MOST_REBUILDS - 1,
      });
    }
  }
  return undefined;
}

/** Builds each copy by itself, when it is first run. */
function separate(request: BuildRequest, copies: CopiesRequest['copies'], solution: ParsedSolution): Copies {
  const runners = new Map<number, Runner | undefined>();
  return {
    async run(tasks, signal) {
      const outcomes = new Map<CopyTask, CopyOutcome>();
      for (const copy of new Set(tasks.map((task) => task.copy))) {
        if (!runners.has(copy)) {
          const source = { ...request.source, text: applyEdits(solution.text, copies[copy]) };
          runners.set(copy, await buildRunner({ ...request, source, original: solution }).catch(() => undefined));
        }
        const [runner, own] = [runners.get(copy), tasks.filter((task) => task.copy === copy)];
        const inputs = own.map(({ input }) => input);
        if (runner) (await outcomesOf(runner, inputs, signal)).forEach((outcome, at) => outcomes.set(own[at], outcome));
      }
      return tasks.map((task) => outcomes.get(task) ?? 'failed');
    },
    async dispose() {
      for (const runner of runners.values()) await runner?.dispose();
    },
  };
}

export async function buildCopies(
  request: BuildRequest,
  copies: CopiesRequest['copies'],
  isSeparate: boolean,
): Promise<Copies | undefined> {
  const { fix } = request.language;
  const solution = await parseSolution(plainText(request.source.text), request.language.syntax);
  if (isSeparate) return separate(request, copies, solution);
  if (!fix) return undefined;
  const submitted = isCalledAsFunction(request) ? await submittedStretch(solution) : undefined;
  // If the submitted part does not build alone, as when it needs a `typedef` above it, the whole file is tried.
  return (
    (submitted && (await bundled(request, copies, fix, solution, submitted))) ?? bundled(request, copies, fix, solution)
  );
}

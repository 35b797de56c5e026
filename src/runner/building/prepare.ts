// The steps of a build that are the same for every language:
//
// 1. Parse the solution, and find the function that the judge calls, if it has one.
// 2. Find the toolchain, and make a scratch folder.
// 3. Have the language build a copy there.
// 4. Attach notes about the file, such as a misplaced `@lc code` marker, to the program or to the compile error.
import { type Message, message } from '../../core/message';
import type { Judge } from '../../core/problem';
import { ENTRY_NAMES, PROBLEMS, type ProblemId } from '../../core/problems';
import { type Target, isCalledAsFunction } from '../../core/target';
import type { Caveat, CompileError, HostSettings, SolutionSource } from '../../judge/host';
import { type EntryCall, entryCall } from '../../source/entryCall';
import { MOST_SOURCE_KILOBYTES, type ParsedSolution, parseSolution, plainText } from '../../source/solution';
import { submittedPart } from '../../source/submission';
import { cancelled, cannotRun, compileFailureIn, withNotes, wouldFail } from '../failure';
import { type Language, type Limits, type Program, type Purpose, canCall } from '../language';
import { type Command, commandFrom, findCommands } from '../processes/command';
import { type Scratch, WorkingFolders, createScratch } from '../processes/scratch';
import { ANSWER_FILE, withLocalPaths } from '../running/inputQuirks';
import { BuildDirectory } from './buildDirectory';
import type { Places } from './places';

export interface BuildRequest {
  readonly source: SolutionSource;
  readonly language: Language;
  readonly problem: ProblemId;
  readonly settings: HostSettings;
  readonly signal: AbortSignal;
  readonly purpose: Purpose;
  /** Build as for a judge that has sanitizers. */
  readonly hasChecks?: boolean;
  /** The user's own solution, if `source` is a changed copy. File names such as input.txt are looked for in this. */
  readonly original?: ParsedSolution;
  /** An argument that makes the built program run many inputs in one process. See `running/warmProcesses.ts`. */
  readonly warmArgument?: string;
  /** Returns true if these errors should end the build at once, with no retry under, say, another C++ standard. */
  readonly isFinal?: (errors: readonly CompileError[]) => boolean;
}

/** Everything needed to start a built solution and to interpret its output. */
export interface Build {
  readonly program: Program;
  readonly purpose: Purpose;
  readonly target: Target;
  readonly judge: Judge;
  /** The user's own solution, even if what was built is a copy with logging calls or candidate fixes. */
  readonly solution: ParsedSolution;
  /** The function that the judge calls. Absent for a whole program. */
  readonly call?: EntryCall;
  /** The limits enforced on the process: `limits`, plus the memory that the runtime needs for itself. */
  readonly processLimits: Limits;
  readonly limits: Limits;
  readonly places: Places;
  readonly scratch: Scratch;
  readonly folders: WorkingFolders;
}

/** Throws when the solution cannot be built. Otherwise the caller must remove the build's scratch folder. */
export async function prepare(request: BuildRequest): Promise<Build> {
  const { source, language, settings, signal, purpose } = request;
  if (source.text.length > MOST_SOURCE_KILOBYTES * 1024) {
    throw cannotRun(message('This file is too long to check: the limit is {0} KB.', MOST_SOURCE_KILOBYTES));
  }
  const text = plainText(source.text);
  const solution = await parseSolution(text, language.syntax);
  const judge = { ...PROBLEMS[request.problem].judge, ...(request.hasChecks && { hasSanitizers: true }) };
  const call = isCalledAsFunction(request) ? await findCall(solution, request) : undefined;
  const toolchains = findToolchains(request);
  const limits = chooseLimits(request, judge);
  const markerNotes = call ? await misplacedMarkerNotes(solution, judge) : [];
  const scratch = createScratch();
  try {
    const copy = language.copy(call !== undefined);
    const directory = new BuildDirectory(scratch.folder, { ...source, text }, copy, signal, request.isFinal);
    const copied = call ? solution : await parseSolution(withLocalPaths(solution), language.syntax);
    const defines = call ? [] : (judge.defines ?? []);
    const job = { solution: copied, call, judge, defines, purpose, toolchains, settings, limits, directory };
    const built = await language.build(job);
    if (signal.aborted) throw cancelled();
    const warmCommand = request.warmArgument ? [...built.command, request.warmArgument] : built.warmCommand;
    const variables = Object.fromEntries(defines.map((name) => [name, '1']));
    if (!call && judge.outputVariable) variables[judge.outputVariable] = ANSWER_FILE;
    const program = {
      ...built,
      environment: { ...variables, ...built.environment },
      // A reused (warm) process returns only printed output, so it cannot run a program that answers in a file.
      warmCommand: judge.outputVariable && text.includes(judge.outputVariable) ? undefined : warmCommand,
      notes: [...markerNotes, ...encodingNotes(source), ...(built.notes ?? [])],
    };
    return {
      program,
      purpose,
      target: request,
      judge,
      solution: request.original ?? solution,
      call,
      processLimits: { ...limits, megabytes: limits.megabytes + (built.runtimeMegabytes ?? 0) },
      limits,
      places: directory.places,
      scratch,
      folders: new WorkingFolders(scratch.folder),
    };
  } catch (error) {
    await scratch.remove();
    const library = call && compileFailureIn(error) && language.absentLibrary?.(solution);
    if (!library) throw withNotes(error, [...markerNotes, ...(await repeatedAttemptNotes(solution, call))]);
    throw cannotRun(
      message('The solution uses {0}, which {1} provides but which is not available here.', library, judge.name),
    );
  }
}

async function findCall(whole: ParsedSolution, { language, problem }: BuildRequest): Promise<EntryCall> {
  const part = await submittedPart(whole);
  const call = entryCall(part, problem)!;
  const site = PROBLEMS[problem].judge.name;
  if (!part.mentions(call.name)) {
    throw cannotRun(message('This file does not define {0}, which {1} calls.', call.name, site));
  }
  if (!canCall(language, call.parts)) {
    throw cannotRun(message('The function for {0} cannot be called in {1}.', site, language.name));
  }
  return call;
}

function findToolchains({ language, settings }: BuildRequest): Command[] {
  const { id, name, commands, missing } = language;
  const chosen = commandFrom(settings.toolchains?.[id]);
  const found = findCommands(chosen ? [chosen] : commands);
  if (found.length > 0) return found;
  if (!chosen) throw cannotRun(missing);
  throw cannotRun(
    message('The {0} toolchain is set to "{1}", but there is no such program. Correct that setting.', name, chosen[0]),
  );
}

function chooseLimits({ language: { isNative }, settings }: BuildRequest, { timeFactor = 1 }: Judge): Limits {
  const positive = (value: unknown, usual: number): number =>
    typeof value === 'number' && Number.isFinite(value) && value > 0 ? value : usual;
  return {
    seconds: positive(settings.timeLimitSeconds, timeFactor * (isNative ? 2 : 5)),
    megabytes: Math.ceil(positive(settings.memoryLimitMegabytes, isNative ? 512 : 1024)),
    outputBytes: positive(settings.outputLimitKilobytes, 8192) * 1024,
  };
}

function encodingNotes({ encoding }: SolutionSource): Message[] {
  return encoding ? [message('The file is saved as {0}. A UTF-8 copy of it was checked.', encoding)] : [];
}

/**
 * Warns if a LeetCode plug-in's end marker is inside the solution, since only the lines above it are submitted:
 *
 *     def snakesAndLadders(self, board):
 *         # @lc code=end
 *         return moves
 */
async function misplacedMarkerNotes(whole: ParsedSolution, judge: Judge): Promise<Caveat[]> {
  const part = await submittedPart(whole);
  if (part === whole) return [];
  const [lines, kept] = [whole, part].map(({ text }) => text.split('\n'));
  const isDropped = (line: number): boolean => lines[line - 1] !== kept[line - 1];
  const name = whole.definitionsOf(...ENTRY_NAMES).find((each) => !isDropped(each.name.line))?.name;
  // Find the class or function that holds the solution. A marker such as `@lc code=end` must come after its last line.
  const outermost = name
    ?.ancestors()
    .findLast((node) => node.parent && node.fieldName !== 'body' && !isDropped(node.line));
  const last = outermost && whole.tokens.findLast(({ start }) => start < outermost.end);
  if (!name || !last || !isDropped(last.line)) return [];
  const marker = lines.findIndex((_, index) => index >= name.line && isDropped(index + 1));
  const note = message(
    'The marker on line {0} ({1}) is inside the solution, and a plug-in submits only what is above it. Move it below line {2}.',
    marker + 1,
    lines[marker].trim(),
    last.line,
  );
  return [wouldFail(judge, message('a marker cuts the solution short'), note, marker + 1)];
}

/** Finds an entry point that is defined twice in one scope, as when a file keeps an earlier attempt. */
async function repeatedAttemptNotes(whole: ParsedSolution, call: EntryCall | undefined): Promise<Message[]> {
  const definitions = call ? (await submittedPart(whole)).definitionsOf(...ENTRY_NAMES) : whole.definitionsOf('main');
  const signatures = definitions.map(({ scope, parameters }) => JSON.stringify([scope, parameters?.length]));
  const repeated = definitions.filter(
    ({ parameters }, index) =>
      parameters && signatures.indexOf(signatures[index]) !== signatures.lastIndexOf(signatures[index]),
  );
  if (repeated.length === 0) return [];
  return [
    message(
      'The file holds several attempts: {0} is defined on lines {1}. The judge takes one, so comment out the others.',
      repeated[0].name.text,
      repeated.map(({ name }) => name.line).join(', '),
    ),
  ];
}

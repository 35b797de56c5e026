// The `ladderlens check` command. Unlike the editor it needs no worker, since it has no interface to keep responsive.
import { constants } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { type Message, message } from '../core/message';
import { DEFAULT_PROBLEM, PROBLEM_IDS, type ProblemId } from '../core/problems';
import { REVEAL_STEPS, type RevealStep, revealed } from '../judge/report/reveal';
import type { Progress, Report } from '../judge/report/types';
import { unbuiltReport } from '../judge/report/unbuilt';
import { TASKS } from '../service/tasks';
import {
  STANDARD_INPUT,
  absolutePath,
  encodingWarning,
  nodeFiles,
  readInput,
  refuseUnknownEncoding,
  statsOf,
} from './files';
import { solutionsUnder } from './folders';
import { reportJson } from './reportJson';
import { type Checked, compileErrors, reportLines, reportRow } from './reportText';
import { printLines, showStatus, words } from './terminal';
import { EXIT, UsageError } from './usage';

interface Options {
  /** The files and folders to check. */
  readonly paths: readonly string[];
  readonly problem?: ProblemId;
  readonly seed?: number;
  readonly encoding?: string;
  readonly json?: boolean;
  readonly fix?: boolean;
  readonly reveal?: RevealStep;
}

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** After a signal, the exit code is this plus the signal's number, as in a shell: 130 for Ctrl+C. */
const INTERRUPTED = 128;
const MOST_NAMES_SHOWN = 5;

function oneOf<Choice extends string>(choices: readonly Choice[], flag: string, given?: string): Choice | undefined {
  const choice = choices.find((each) => each === given);
  if (given === undefined || choice) return choice;
  throw new UsageError(message('{0} is one of {1}, not "{2}".', flag, choices.join(', '), given));
}

function parseOptions(args: string[]): Options {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const options = { problem: text, seed: text, reveal: text, encoding: text, json: flag, fix: flag };
  const { values, positionals: paths } = parseArgs({ args, options, allowPositionals: true });
  const problem = oneOf(PROBLEM_IDS, '--problem', values.problem);
  const reveal = oneOf(REVEAL_STEPS, '--reveal', values.reveal);
  if (paths.length === 0) throw new UsageError(message('check needs one solution file or more, or a folder.'));
  if (paths.includes(STANDARD_INPUT)) {
    throw new UsageError(message('check needs a file, whose extension tells the language.'));
  }
  if (values.seed !== undefined && !/^-?\d{1,15}$/.test(values.seed)) {
    throw new UsageError(message('--seed is a whole number of at most 15 digits, not "{0}".', values.seed));
  }
  if (values.fix && reveal && reveal !== 'fix') {
    throw new UsageError(message('--fix would show what --reveal {0} hides.', reveal));
  }
  refuseUnknownEncoding(values.encoding);
  const seed = values.seed === undefined ? undefined : Number(values.seed);
  return { ...values, paths, problem, seed, reveal, fix: values.fix || reveal === 'fix' };
}

function progressText(progress: Progress): Message {
  switch (progress.stage) {
    case 'building':
      return message('Building…');
    case 'retried':
      return message('Checking…');
    case 'running':
      return progress.family;
    case 'shrinking':
      return message('It fails. Looking for a smaller board…');
    case 'naming':
      return message('It fails. Looking for the cause…');
    case 'fixing':
      return progress.isChecking
        ? message('Checking a change in full…')
        : message('Changes tried: {0}…', progress.tried);
  }
}

async function checkFile(file: string, options: Options, signal: AbortSignal): Promise<Checked> {
  const { problem, seed, reveal } = options;
  const input = await readInput(file, options.encoding);
  if ('refusal' in input) {
    const report = unbuiltReport({ kind: 'cannot-run', reason: input.refusal }, problem ?? DEFAULT_PROBLEM, seed);
    return { file, text: '', report, fix: options.fix ? { kind: 'none', reason: input.refusal } : undefined };
  }
  const source = { path: path.resolve(file), ...input.value };
  const request = { source, location: absolutePath(file), problem, seed, settings: {}, skipsLine: reveal === 'board' };
  const context = { files: nodeFiles, signal, onProgress: (progress: Progress) => showStatus(progressText(progress)) };
  const report = await TASKS.check(request, context);
  const fix = options.fix && !report.stopped ? await TASKS.suggestFix({ ...request, report }, context) : undefined;
  showStatus();
  // Warn of characters that could not be decoded only if the solution did not pass. Otherwise they did no harm.
  const warning = report.verdict !== 'passed' && encodingWarning(source.text);
  if (warning) printRemark(file, 'warning', warning);
  for (const trace of report.internalErrors ?? []) printLines(process.stderr, [`${file}: internal error: ${trace}`]);
  return { file, text: source.text, report: revealed({ ...report, ...fix?.revised }, reveal ?? 'fix'), fix, reveal };
}

function printRemark(file: string, kind: 'error' | 'warning' | 'note', text: Message): void {
  printLines(process.stderr, [`${file}: ${kind}: ${words(text)}`]);
}

function printAlone(checked: Checked, json = false): void {
  const { file, report } = checked;
  if (json) printLines(process.stdout, [reportJson(checked, false)]);
  if (report.buildFailure?.kind === 'cannot-run') {
    printRemark(file, 'error', report.buildFailure.reason);
    for (const note of report.notes) printRemark(file, 'note', note);
  } else if (!json) printLines(process.stdout, reportLines(checked));
  printLines(process.stderr, compileErrors(file, report));
}

function exitCodeFor({ verdict }: Report): number {
  if (verdict === 'passed') return EXIT.ok;
  return verdict === 'cannot-run' ? EXIT.cannotRun : EXIT.failed;
}

/** Returns the solutions under a folder. Prints a note if it skips programs, and an error if it finds no solution. */
async function searchFolder(folder: string, { encoding }: Options, signal: AbortSignal): Promise<string[]> {
  const { solutions, others } = await solutionsUnder(folder, signal, encoding);
  if (signal.aborted) return [];
  if (others.length > 0) {
    const names = [...others.slice(0, MOST_NAMES_SHOWN), ...(others.length > MOST_NAMES_SHOWN ? ['…'] : [])].join(', ');
    printRemark(folder, 'note', message('Programs that seem to be for other problems were not run: {0}', names));
  }
  if (solutions.length === 0) printRemark(folder, 'error', message('There is no solution in this folder.'));
  return solutions;
}

async function checkAll(options: Options, signal: AbortSignal): Promise<number> {
  const files: string[] = [];
  let isOneOfMany = options.paths.length > 1;
  let exitCode: number = EXIT.ok;
  for (const given of options.paths) {
    const isFolder = (await statsOf(given))?.isDirectory() ?? false;
    const found = isFolder ? await searchFolder(given, options, signal) : [given];
    isOneOfMany ||= isFolder;
    if (found.length === 0) exitCode = EXIT.cannotRun;
    files.push(...found);
  }
  const nameWidth = Math.max(0, ...files.map(({ length }) => length));
  for (const file of new Set(files)) {
    if (signal.aborted) break;
    const checked = await checkFile(file, options, signal);
    // `stopped` means that the check was interrupted before it found a fault, so there is nothing to print.
    if (checked.report.verdict === 'stopped') break;
    if (!isOneOfMany) printAlone(checked, options.json);
    else printLines(process.stdout, [options.json ? reportJson(checked, true) : reportRow(checked, nameWidth)]);
    exitCode = Math.max(exitCode, exitCodeFor(checked.report));
  }
  return exitCode;
}

/** Turns down V8's background optimiser, which in so short a run costs more processor time than it saves. */
function optimiseLess(): void {
  // Do not optimise WebAssembly: doing so for the C++ parser alone takes half a second.
  setFlagsFromString('--liftoff-only');
  // In Node versions after 20, V8 does not have this flag, and would print an error.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}

/** Runs `ladderlens check`. Ctrl+C aborts the check instead of exiting, so its processes and files are cleaned up. */
export async function checkCommand(args: string[]): Promise<number> {
  const options = parseOptions(args);
  optimiseLess();
  const controller = new AbortController();
  let interruptedCode: number | undefined;
  for (const name of INTERRUPTS) {
    process.on(name, () => {
      interruptedCode ??= INTERRUPTED + constants.signals[name];
      controller.abort();
    });
  }
  const exitCode = await checkAll(options, controller.signal);
  return interruptedCode ?? exitCode;
}

import { constants } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { inWords } from '../core/message';
import { JUDGED_PROBLEMS, type JudgedProblemId } from '../core/problems';
import type { Progress, Report } from '../judge/report/types';
import { unbuiltReport } from '../judge/report/unbuilt';
import { compileErrors, reportJson, reportLines } from './checkOutput';
import { STANDARD_INPUT, absolutePath, nodeFiles, readInput } from './files';
import { printLines } from './terminal';
import { EXIT, UsageError } from './usage';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Interrupt = (typeof INTERRUPTS)[number];
/** A shell reports a command that a signal ended as this plus the signal's number. */
const INTERRUPTED = 128;

interface Options {
  readonly file: string;
  readonly problem?: JudgedProblemId;
  readonly seed?: number;
  readonly json?: boolean;
}

function optionsOf(args: string[]): Options {
  const { values, positionals } = parseArgs({
    args,
    options: { problem: { type: 'string' }, seed: { type: 'string' }, json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const { seed, json } = values;
  const problem = JUDGED_PROBLEMS.find((id) => id === values.problem);
  if (positionals.length !== 1) throw new UsageError('check needs one solution file.');
  const [file] = positionals;
  if (file === STANDARD_INPUT) throw new UsageError('check needs a file, whose extension tells the language.');
  if (problem !== values.problem) {
    throw new UsageError(`--problem is ${JUDGED_PROBLEMS.join(' or ')}, not "${values.problem}".`);
  }
  if (seed !== undefined && !/^-?\d{1,15}$/.test(seed)) {
    throw new UsageError(`--seed is a whole number of at most 15 digits, not "${seed}".`);
  }
  return { file, problem, seed: seed === undefined ? undefined : Number(seed), json };
}

function progressText(progress: Progress): string {
  switch (progress.stage) {
    case 'building':
      return 'Building…';
    case 'retried':
      return 'Checking…';
    case 'running':
      return `${inWords(progress.family)}…`;
    case 'shrinking':
      return 'It fails. Looking for a smaller board…';
    case 'naming':
      return 'It fails. Looking for the cause…';
  }
}

/** Keeps one line up to date on a terminal, and writes nothing to a file or a pipe. */
function statusLine(stream: NodeJS.WriteStream): (text: string) => void {
  let shown = '';
  return (text) => {
    if (!stream.isTTY || text === shown) return;
    stream.write(`\r${' '.repeat(shown.length)}\r${text}`);
    shown = text;
  };
}

function print({ file, json }: Options, report: Report): void {
  const { buildFailure, notes } = report;
  if (json) printLines(process.stdout, [reportJson(file, report)]);
  else if (buildFailure?.kind !== 'cannot-run') printLines(process.stdout, reportLines(file, report));
  const refusal =
    buildFailure?.kind === 'cannot-run'
      ? [`${file}: error: ${inWords(buildFailure.reason)}`, ...notes.map((note) => `${file}: note: ${inWords(note)}`)]
      : [];
  printLines(process.stderr, [...refusal, ...compileErrors(file, report)]);
}

/** Runs `ladderlens check`. An interrupt ends the solution's processes and removes the scratch files first. */
export async function checkCommand(args: string[]): Promise<number> {
  const options = optionsOf(args);
  const { file, problem, seed } = options;
  const input = await readInput(file);
  if ('refusal' in input) {
    print(options, unbuiltReport({ kind: 'cannot-run', reason: input.refusal }, problem ?? 'boj', seed));
    return EXIT.cannotRun;
  }
  const service = new (await import('../service')).CheckService();
  const controller = new AbortController();
  for (const name of INTERRUPTS) process.on(name, () => controller.abort(name));
  const showStatus = statusLine(process.stderr);
  const request = { source: { path: path.resolve(file), ...input.value }, location: absolutePath(file), problem, seed };
  const onProgress = (progress: Progress): void => showStatus(progressText(progress));
  const report = await service
    .run('check', { ...request, settings: {} }, { files: nodeFiles, signal: controller.signal, onProgress })
    .finally(() => service.close());
  showStatus('');

  // A check that was cut short has no verdict, unless it had found a fault.
  if (!report.stopped || report.counterexample) print(options, report);
  if (report.stopped) return INTERRUPTED + constants.signals[controller.signal.reason as Interrupt];
  if (report.verdict === 'passed') return EXIT.ok;
  return report.verdict === 'cannot-run' ? EXIT.cannotRun : EXIT.failed;
}

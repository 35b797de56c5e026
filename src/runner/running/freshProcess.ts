// Runs a whole program as its judge does: in a process of its own, with a file as its standard input.
import { closeSync, fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { message } from '../../core/message';
import type { Note, Run } from '../../judge/host';
import { CRASHED, SELECTOR } from '../../source/fix/syntax';
import type { Build } from '../building/prepare';
import { wouldFail } from '../failure';
import { Transcript } from '../processes/output';
import { type Ending, Supervised } from '../processes/supervised';
import { type Batch, answeredRun, failedRun } from './batch';
import { ANSWER_FILE, type InputQuirks, type LocalFile } from './inputQuirks';

export const STDIN_FILE = '.stdin';
/** The most seconds added to a program's time limit to cover its runtime's start-up, which cannot be timed apart. */
const START_SECONDS = 0.3;
const LONGEST_ANSWER = 16_000;

export interface FreshResult {
  /** The run, whose time includes the runtime's start-up. Undefined if it was cancelled. */
  readonly run?: Run;
  /** A note for the user, such as that the program ended with a non-zero exit code or wrote its answer to a file. */
  readonly note?: Note;
  /** Whether the program read its standard input, wrote to standard output and exited with code 0. */
  readonly usesStandardStreams?: boolean;
}

interface Execution {
  readonly ending: Ending;
  readonly stdout: string;
  readonly stderr: string;
  readonly milliseconds: number;
  /** How many bytes of standard input were read. */
  readonly bytesRead: number;
}

export async function runFresh(
  build: Build,
  folder: string,
  input: string,
  quirks: InputQuirks,
  bounds: Pick<Batch, 'seconds' | 'signal'>,
): Promise<FreshResult> {
  const { judge } = build;
  await writeInput(folder, input, quirks);
  const { ending, milliseconds, stdout, stderr, bytesRead } = await execute(build, folder, bounds);
  if (ending.stopped || ending.exit !== 0) {
    const failure = failedRun(build, ending, stdout, stderr);
    const isOnlyExitCode = !ending.stopped && typeof ending.exit === 'number' && stdout && !stderr;
    const note = isOnlyExitCode
      ? message('The program ends with exit code {0}, which {1} counts as a runtime error.', ending.exit, judge.name)
      : undefined;
    return { run: failure && { ...failure, milliseconds }, note };
  }
  const filed = stdout ? undefined : await findAnswerFile(folder, input, quirks);
  const run = { ...answeredRun(build, filed?.answer ?? stdout, stderr), milliseconds };
  // A bundle always reads its selector, and exits with code 0 even if its copy crashes for want of a file.
  const selector = SELECTOR.exec(withLineEnds(input, quirks))?.[0] ?? '';
  const hasAnswered = stdout !== '' && !(selector && stdout.includes(String(CRASHED)));
  if (!filed) return { run, usesStandardStreams: hasAnswered && bytesRead > selector.length };
  const note = message('The answer was read from {0}. {1} takes only standard output.', filed.name, judge.name);
  return { run, note: wouldFail(judge, message('it writes its answer to {0}', filed.name), note, filed.line) };
}

/** Ends every line, including the last, with `\n`. Uses `\r\n` instead if the program splits its input at `\r\n`. */
export function withLineEnds(input: string, { crlfLine }: InputQuirks): string {
  return input.replace(/\n?$/, '\n').replace(/\r?\n/g, crlfLine ? '\r\n' : '\n');
}

/** A file such as input.txt holds the board alone, since a bundle of changed copies reads its selector elsewhere. */
function textOfLocalFile(input: string, quirks: InputQuirks): string {
  return withLineEnds(input.replace(SELECTOR, ''), quirks);
}

/** Puts the input in every place where the program may look for it. */
export async function writeInput(folder: string, input: string, quirks: InputQuirks): Promise<void> {
  // Write synchronously: for so few bytes that is quicker, and the program cannot start until it is done.
  writeFileSync(path.join(folder, STDIN_FILE), withLineEnds(input, quirks));
  const writes = quirks.files.map(async ({ name }) => {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), textOfLocalFile(input, quirks));
  });
  // Failed writes are ignored: the names are guessed from the program's strings, and some may not be valid file names.
  await Promise.allSettled(writes);
}

/** Finds the file that the program wrote its answer to: one of `quirks.files` that no longer holds the input. */
export async function findAnswerFile(
  folder: string,
  input: string,
  quirks: InputQuirks,
): Promise<(LocalFile & { answer: string }) | undefined> {
  for (const file of quirks.files) {
    const answer = await readAnswer(path.join(folder, file.name));
    if (answer && answer !== textOfLocalFile(input, quirks)) return { ...file, answer };
  }
  return undefined;
}

async function readAnswer(file: string): Promise<string | undefined> {
  try {
    return (await stat(file)).size <= LONGEST_ANSWER ? await readFile(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}

async function execute(
  { program, judge: { outputVariable }, processLimits: limits }: Build,
  folder: string,
  { seconds, signal }: Pick<Batch, 'seconds' | 'signal'>,
): Promise<Execution> {
  const stdin = openSync(path.join(folder, STDIN_FILE), 'r');
  try {
    const printed = { stdout: new Transcript(), stderr: new Transcript() };
    let bytes = 0;
    const child: Supervised = new Supervised({
      command: program.command,
      folder,
      environment: program.environment,
      megabytes: limits.megabytes,
      stdin,
      seconds: seconds + Math.min(seconds, START_SECONDS),
      signal,
      onOutput(stream, text) {
        printed[stream].add(text);
        bytes += Buffer.byteLength(text);
        if (bytes > limits.outputBytes) child.stop('output-limit');
      },
    });
    const start = performance.now();
    const ending = await child.ended;
    // Cap the time at the limit, since any excess was the allowance for the runtime's start-up.
    const milliseconds = Math.min(performance.now() - start - child.waitedMilliseconds, seconds * 1000);
    // The child shares our position in the file. So what is left for us is what the child has not read.
    const bytesRead = fstatSync(stdin).size - readFileSync(stdin).length;
    const [stdout, stderr] = [printed.stdout.text, printed.stderr.text];
    const filed = outputVariable && (await readAnswer(path.join(folder, ANSWER_FILE)));
    if (outputVariable) await rm(path.join(folder, ANSWER_FILE), { force: true, maxRetries: 5 });
    // If the program wrote its answers to the judge's output file, its standard output is only debug prints.
    const streams = filed ? { stdout: filed, stderr: stdout + stderr } : { stdout, stderr };
    return { ending, milliseconds, bytesRead, ...streams };
  } finally {
    closeSync(stdin);
  }
}

// Runs many inputs in one process, through a harness. Every language's harness does the same:
//
// 1. It reads a marker and the inputs from a file in its working folder. See `writeInputs`.
// 2. It loads the solution, and then prints a line with the marker on both output streams.
// 3. After each input it prints such a line again. On standard output the marker is followed by a function's answer,
//    and on standard error by the time taken, such as `120us`. The solution printed whatever precedes the marker.
// 4. It exits if the solution fails. The remaining inputs then go to a new process.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { partOf } from '../../core/notation';
import { dimensionsOf } from '../../core/problem';
import { type Target, boardsInInput } from '../../core/target';
import type { Run } from '../../judge/host';
import type { EntryCall } from '../../source/entryCall';
import type { Build } from '../building/prepare';
import { FrameReader } from '../processes/output';
import { Supervised } from '../processes/supervised';
import { type Batch, type Report, answeredRun, failedRun } from './batch';

/** The least time allowed for loading the solution. Loading is timed apart, so that the first board is not charged. */
const LOADING_SECONDS = 5;
/** When one build holds many candidate fixes, each input's first line picks the one to run: `@17 0 20000`. */
const SELECTOR = /^@(.*)\n/;

export function serveByHarness(build: Build, batch: Batch, report: Report): Promise<void> {
  return build.folders.use(async (folder) => {
    let next = 0;
    while (next < batch.inputs.length && !batch.signal.aborted) {
      const first = next;
      // Limit the calls per process as the judge does, except for candidate fixes, which are tried by the hundred.
      const most = build.call && !SELECTOR.test(batch.inputs[first]) ? build.judge.mostCases : undefined;
      const inputs = batch.inputs.slice(first, most && first + most);
      const reportNext = (run: Run): void => report(next, { ...run, earlierCalls: build.call ? next - first : 0 });
      const failure = await runHarness(build, folder, { ...batch, inputs }, (run) => {
        reportNext(run);
        next++;
      });
      // Out of memory after earlier calls: retry in a new process, since we make more calls than a judge, and leaks add
      // up.
      if (!failure || (failure.status === 'memory-limit' && next > first)) continue;
      reportNext(failure);
      next++;
    }
  });
}

/**
 * For a function, `boards.txt` has the marker and then a line of arguments for each call. Given an empty marker, as
 * under a debugger, the harness prints only the answers. For a whole program, `.inputs` has the marker and the inputs,
 * separated by NUL characters.
 */
export async function writeInputs(
  { call, target }: Build,
  folder: string,
  marker: string,
  inputs: readonly string[],
): Promise<void> {
  if (!call) return writeFile(path.join(folder, '.inputs'), [marker, ...inputs].join('\0'));
  const selectors = inputs.map((input) => SELECTOR.exec(input)?.[1] ?? '');
  if (selectors.some(Boolean)) await writeFile(path.join(folder, '.copies'), `${selectors.join('\n')}\n`);
  const lines = inputs.map((input) => `${spellArguments(target, call, input.replace(SELECTOR, ''))}\n`);
  await writeFile(path.join(folder, 'boards.txt'), `${marker}\n${lines.join('')}`);
}

/**
 * Encodes a board as the function's arguments. Each is its number of dimensions, rows and columns, then its entries:
 * `0 1 1 6` is the number 6, and `1 1 2 3 22` is the list [3, 22].
 */
function spellArguments(target: Target, { parts }: EntryCall, input: string): string {
  // Fast path: a check has thousands of matrices, and stripping the punctuation is far quicker than parsing each.
  if (parts.join() === 'matrix' && input.startsWith('[[')) {
    const side = input.split('[').length - 2;
    return `2 ${side} ${side} ${input.replaceAll('[', '').replaceAll(']', '').replaceAll(',', ' ').trim()}`;
  }
  const [board] = boardsInInput(target, input);
  const spelled = parts.map((part) => {
    const entries = [partOf(board, part)].flat(2);
    const dimensions = dimensionsOf(part);
    const columns = part === 'matrix' ? board.columns : 2;
    const shape = dimensions === 2 ? [entries.length / columns, columns] : [1, entries.length];
    return [dimensions, shape, entries].flat().join(' ');
  });
  return spelled.join(' ');
}

/**
 * Runs the inputs in one process. Returns the run that failed, or undefined if all were answered or it was cancelled.
 */
async function runHarness(
  build: Build,
  folder: string,
  { inputs, seconds, signal }: Batch,
  onAnswer: (run: Run) => void,
): Promise<Run | undefined> {
  const { program, processLimits: limits } = build;
  const marker = randomUUID();
  await writeInputs(build, folder, marker, inputs);
  const stdout = new FrameReader(marker, limits.outputBytes);
  const stderr = new FrameReader(marker, limits.outputBytes);
  // Starts at -1, since the harness's first marker line is not an answer: it only says that the solution has loaded.
  let answered = -1;
  const child: Supervised = new Supervised({
    command: program.command,
    folder,
    environment: program.environment,
    megabytes: limits.megabytes,
    seconds: Math.max(LOADING_SECONDS, limits.seconds),
    signal,
    onOutput(stream, text) {
      (stream === 'stdout' ? stdout : stderr).add(text);
      const errors = stderr.frames.splice(0, stdout.frames.length);
      stdout.frames.splice(0, errors.length).forEach(({ printed, answer }, index) => {
        const { printed: logged, answer: time } = errors[index];
        const run = build.call ? answeredRun(build, answer, printed, logged) : answeredRun(build, printed, logged);
        const milliseconds = readTime(time, index === 0 ? child.waitedMilliseconds : 0);
        // A solution that forks, or moves the position in our file of inputs, can cause more answers than inputs.
        if (answered < inputs.length && answered++ >= 0) onAnswer({ ...run, milliseconds });
      });
      if (errors.length > 0) child.restartClock(seconds);
      if (stdout.isOverLimit || stderr.isOverLimit) child.stop('output-limit');
      // Threads or timers that the solution left behind would keep the process alive.
      else if (answered === inputs.length) child.stop('cancelled');
    },
  });
  const ending = await child.ended;
  return answered === inputs.length ? undefined : failedRun(build, ending, stdout.rest, stderr.rest);
}

/**
 * Turns a harness's time, such as `120us`, into milliseconds, minus the time spent waiting for a processor.
 * The `\r` is there because C programs on Windows print it at the end of a line.
 */
function readTime(text: string, waitedMilliseconds: number): number | undefined {
  return /^\d+us\r?$/.test(text) ? Math.max(parseInt(text) / 1000 - waitedMilliseconds, 0) : undefined;
}

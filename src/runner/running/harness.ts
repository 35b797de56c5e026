// Runs many inputs in one process, through a harness. Every language's harness does the same:
//
// 1. It reads a marker (a random string) and the inputs from a file in its working folder. See `writeInputs`.
// 2. It loads the solution, and then prints a line with the marker on both output streams.
// 3. After each input it prints such a line again. On standard output the marker is followed by a function's answer,
//    and on standard error by the time taken, such as `120us`. Any text before the marker is the solution's own output.
// 4. It exits if the solution fails. The remaining inputs then go to a new process.
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { partOf } from '../../core/notation';
import { dimensionsOf } from '../../core/problem';
import { type Target, boardsInInput } from '../../core/target';
import type { Run } from '../../judge/host';
import type { EntryCall } from '../../source/entryCall';
import { SELECTOR } from '../../source/fix/syntax';
import type { Build } from '../building/prepare';
import { FrameReader } from '../processes/output';
import { Supervised } from '../processes/supervised';
import { type Batch, type Report, answeredRun, failedRun } from './batch';

/** The minimum time limit for loading the solution. Loading does not count against the first board's time. */
const LOADING_SECONDS = 5;

export function serveByHarness(build: Build, batch: Batch, report: Report): Promise<void> {
  return build.folders.use(async (folder) => {
    let next = 0;
    while (next < batch.inputs.length && !batch.signal.aborted) {
      const first = next;
      // Give a process no more cases than the judge would. Candidate fixes are exempt, since hundreds are tried.
      const most = build.call && !SELECTOR.test(batch.inputs[first]) ? build.judge.mostCases : undefined;
      const inputs = batch.inputs.slice(first, most && first + most);
      const reportNext = (run: Run): void => report(next, { ...run, earlierCalls: build.call ? next - first : 0 });
      const failure = await runHarness(build, folder, { ...batch, inputs }, (run) => {
        reportNext(run);
        next++;
      });
      // If memory ran out after earlier calls, retry in a new process, since a harmless leak adds up over many calls.
      if (!failure || (failure.status === 'memory-limit' && next > first)) continue;
      reportNext(failure);
      next++;
    }
  });
}

/**
 * Writes the files that a harness reads:
 * - A whole program gets `.inputs`: the marker and the inputs, separated by NUL characters.
 * - A function gets `boards.txt`: the marker, then a line of arguments for each call. With an empty marker, as under a
 *   debugger, the harness prints only the answers.
 * - When candidate fixes are tried, a function also gets `.copies`, whose lines say which fix each call runs.
 */
export async function writeInputs(
  { call, target }: Build,
  folder: string,
  marker: string,
  inputs: readonly string[],
): Promise<void> {
  if (!call) return writeFile(path.join(folder, '.inputs'), [marker, ...inputs].join('\0'));
  const selectors = inputs.map((input) => SELECTOR.exec(input)?.[0] ?? '');
  if (selectors.some(Boolean)) await writeFile(path.join(folder, '.copies'), selectors.join(''));
  const lines = inputs.map((input) => `${spellArguments(target, call, input.replace(SELECTOR, ''))}\n`);
  await writeFile(path.join(folder, 'boards.txt'), `${marker}\n${lines.join('')}`);
}

/**
 * Encodes a board as the function's arguments, each as `dimensions rows columns entries…`. For example, `0 1 1 6` is
 * the number 6, and `1 1 2 3 22` is the list [3, 22].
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

/** Runs the inputs in one process. Returns the failed run, or undefined if none failed or the batch was cancelled. */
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
        // Ignore surplus answers, which a solution can cause by forking or by rewinding the harness's input file.
        if (answered < inputs.length && answered++ >= 0) onAnswer({ ...run, milliseconds });
      });
      if (errors.length > 0) child.restartClock(seconds);
      if (stdout.isOverLimit || stderr.isOverLimit) child.stop('output-limit');
      // All inputs are answered. Kill the process, since the solution's leftover threads or timers may keep it alive.
      else if (answered === inputs.length) child.stop('cancelled');
    },
  });
  const ending = await child.ended;
  return answered === inputs.length ? undefined : failedRun(build, ending, stdout.rest, stderr.rest);
}

/**
 * Turns a harness's time, such as `120us`, into milliseconds, minus the time spent waiting for a processor.
 * The pattern allows a final `\r`, since C programs on Windows end their lines with `\r\n`.
 */
function readTime(text: string, waitedMilliseconds: number): number | undefined {
  return /^\d+us\r?$/.test(text) ? Math.max(parseInt(text) / 1000 - waitedMilliseconds, 0) : undefined;
}

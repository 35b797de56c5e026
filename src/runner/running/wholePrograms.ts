// BOJ's way: a process for each board, with a file as its standard input.
import { closeSync, fstatSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import path from 'node:path';
import { type Message, message } from '../../core/message';
import type { Run } from '../../judge/host';
import { type Ending, Supervised } from '../processes/supervised';
import { Transcript } from '../processes/transcript';
import type { WorkingFolders } from './folders';
import { type InputQuirks, answerInFile, supplyFiles } from './inputQuirks';
import { type Printed, type Runnable, answeredRun, failedRun } from './outcome';
import type { Batch, Method } from './runner';

/** Added to the time limit, since nothing tells when the runtime is up. */
const START_SECONDS = 0.3;

export const STDIN_FILE = '.stdin';

/** Puts the input wherever the program will look for it, and returns it as written. */
export async function writeInput(folder: string, input: string, quirks: InputQuirks): Promise<string> {
  const text = input.replace(/\n?$/, '\n').replace(/\r?\n/g, quirks.splitsAtCrlf ? '\r\n' : '\n');
  // For so few bytes, a trip through the thread pool costs more than the write, and a core idles meanwhile.
  writeFileSync(path.join(folder, STDIN_FILE), text);
  await supplyFiles(folder, quirks.files, text);
  return text;
}

async function withStdin<T>(folder: string, use: (stdin: number) => Promise<T>): Promise<T> {
  const stdin = openSync(path.join(folder, STDIN_FILE), 'r');
  return use(stdin).finally(() => closeSync(stdin));
}

/** The program shares the file's position with this process. */
function wasRead(file: number): boolean {
  return readFileSync(file).length < fstatSync(file).size;
}

export class WholePrograms implements Method {
  readonly sharesProcess = false;
  private readonly remarks = new Map<string, Message>();
  /** The quirks that the program proved to have, once it has been tried without them. */
  private proven?: InputQuirks;

  constructor(
    private readonly runnable: Runnable,
    private readonly folders: WorkingFolders,
    private readonly suspected: InputQuirks,
  ) {}

  notes(): readonly Message[] {
    return [...this.remarks.values()];
  }

  async serve({ inputs, signal, report }: Batch): Promise<void> {
    if (inputs.length === 0) return;
    const quirks = this.proven ?? (await this.confirmQuirks(inputs[0], signal));
    let next = 0;
    const work = async (folder: string): Promise<void> => {
      while (next < inputs.length && !signal.aborted) {
        const index = next++;
        const run = await this.runOnce(folder, inputs[index], quirks, signal);
        if (run) report(index, run);
      }
    };
    // Memory hogs on every core must not bring the machine down.
    const fitting = Math.floor(totalmem() / 2 / (this.runnable.megabytes * 2 ** 20));
    const length = Math.max(Math.min(availableParallelism(), fitting, inputs.length), 1);
    const workers = Array.from({ length }, () => this.folders.use(work));
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }

  private remark(note: Message): void {
    this.remarks.set(note.id, note);
  }

  /** None for a program that answers from standard input without them: finding one may switch on its debugging. */
  private async filesToSupply(folder: string, input: string, signal: AbortSignal): Promise<readonly string[]> {
    const { files } = this.suspected;
    if (files.length === 0) return files;
    await writeInput(folder, input, { ...this.suspected, files: [] });
    return withStdin(folder, async (stdin) => {
      const { ending, stdout } = await this.execute(folder, stdin, signal);
      return ending.exit === 0 && stdout !== '' && wasRead(stdin) ? [] : files;
    });
  }

  /** The source only suggests a quirk: it may be under `#ifndef ONLINE_JUDGE`. Running without it tells. */
  private confirmQuirks(input: string, signal: AbortSignal): Promise<InputQuirks> | InputQuirks {
    const { ownFile, splitsAtCrlf } = this.suspected;
    if (this.suspected.files.length === 0 && !ownFile && !splitsAtCrlf) return this.suspected;
    return this.folders.use(async (folder) => {
      const files = await this.filesToSupply(folder, input, signal);
      const indulged = await this.runOnce(folder, input, { files, splitsAtCrlf }, signal);
      const failsWith = async (quirks: InputQuirks, text = input): Promise<boolean> => {
        await Promise.allSettled(files.map((name) => rm(path.join(folder, name))));
        const run = await this.runOnce(folder, text, quirks, signal);
        return run !== undefined && (run.status !== indulged?.status || run.answer !== indulged.answer);
      };
      if (files.length > 0 && (await failsWith({ files: [], splitsAtCrlf }))) {
        this.remark(
          message(
            'The program opens a local file ({0}), so each board was put there too. BOJ would not allow that: read standard input before you submit.',
            files.join(', '),
          ),
        );
      }
      if (ownFile && indulged?.answer && !(await failsWith({ files, splitsAtCrlf }, ''))) {
        this.remark(
          message('The program seems to read {0}, so it never sees the boards. Read standard input instead.', ownFile),
        );
      }
      const needsCrlf = splitsAtCrlf && (await failsWith({ files, splitsAtCrlf: false })) && !!indulged?.answer;
      if (needsCrlf) {
        this.remark(
          message(
            'The program splits its input at \\r\\n, so it was given Windows line ends. On BOJ lines end with \\n: change that before you submit.',
          ),
        );
      }
      const quirks = { files, splitsAtCrlf: needsCrlf };
      if (!signal.aborted) this.proven = quirks;
      return quirks;
    });
  }

  private async runOnce(
    folder: string,
    input: string,
    quirks: InputQuirks,
    signal: AbortSignal,
  ): Promise<Run | undefined> {
    const written = await writeInput(folder, input, quirks);
    const { ending, ...printed } = await withStdin(folder, (stdin) => this.execute(folder, stdin, signal));
    if (ending.stopped || ending.exit !== 0) {
      if (!ending.stopped && typeof ending.exit === 'number' && printed.stdout && !printed.stderr) {
        this.remark(message('The program ends with exit code {0}, which BOJ counts as a runtime error.', ending.exit));
      }
      return failedRun(this.runnable, ending, printed, 0);
    }
    const filed = printed.stdout ? undefined : await answerInFile(folder, quirks.files, written);
    if (filed) {
      this.remark(message('The answer was read from {0}. BOJ takes only standard output.', filed.name));
    }
    return answeredRun(this.runnable, filed?.answer ?? printed.stdout, { stdout: '', stderr: printed.stderr }, 0);
  }

  private async execute(folder: string, stdin: number, signal: AbortSignal): Promise<Printed & { ending: Ending }> {
    const { program, environment, limits, megabytes } = this.runnable;
    const transcripts = { stdout: new Transcript(), stderr: new Transcript() };
    let bytes = 0;
    const child: Supervised = new Supervised({
      command: program.command,
      folder,
      environment,
      megabytes,
      stdin,
      seconds: limits.seconds + START_SECONDS,
      signal,
      onOutput(stream, text) {
        transcripts[stream].add(text);
        bytes += Buffer.byteLength(text);
        if (bytes > limits.outputBytes) child.stop('output-limit');
      },
    });
    const ending = await child.ended;
    return { ending, stdout: transcripts.stdout.text, stderr: transcripts.stderr.text };
  }
}

// Runs a whole program once for each input, on all cores.
//
// 1. If the source seems to have an input quirk, such as reading input.txt, the first input is run with and without
//    each quirk, to see which ones the program needs.
// 2. After that, inputs go to reused (warm) processes where possible, and otherwise to a fresh process each.
import { rm } from 'node:fs/promises';
import { availableParallelism, totalmem } from 'node:os';
import path from 'node:path';
import without from 'lodash/without';
import pLimit from 'p-limit';
import { fewestMoves } from '../../core/bfs';
import { message } from '../../core/message';
import { boardsInInput } from '../../core/target';
import type { Caveat, Note, Run } from '../../judge/host';
import type { Build } from '../building/prepare';
import { wouldFail } from '../failure';
import { type Batch, type Report, reportAll } from './batch';
import { type FreshResult, findAnswerFile, runFresh, withLineEnds } from './freshProcess';
import { type InputQuirks, type LocalFile, suspectQuirks } from './inputQuirks';
import { Shortcut, warmProcesses } from './warmProcesses';

interface ProvenQuirks extends InputQuirks {
  readonly notes?: readonly Caveat[];
}

export class WholePrograms {
  private readonly notesById = new Map<string, Note>();
  private readonly mostAtOnce: number;
  private readonly shortcut?: Shortcut;
  private readonly suspected: InputQuirks;
  private proven?: ProvenQuirks;

  constructor(private readonly build: Build) {
    const { program, processLimits, purpose, target, judge } = build;
    // Run only as many programs at once as fit in half the machine's memory, if each uses its whole limit.
    const fitting = Math.floor(totalmem() / 2 / (processLimits.megabytes * 2 ** 20));
    this.mostAtOnce = Math.max(Math.min(availableParallelism(), fitting), 1);
    const isRight = (input: string, answer: string): boolean =>
      without(answer.split(/\s+/), judge.answerSeparator).join() ===
      boardsInInput(target, input).map(fewestMoves).join();
    const warm = program.warmCommand && warmProcesses(build, program.warmCommand, this.mostAtOnce);
    this.shortcut = warm && new Shortcut(warm, processLimits.seconds, purpose === 'copying' ? undefined : isRight);
    this.suspected = suspectQuirks(build.solution);
    if (this.suspected.files.length === 0 && !this.suspected.crlfLine) this.proven = this.suspected;
  }

  notes(): readonly Note[] {
    return [...this.notesById.values(), ...(this.proven?.notes ?? [])];
  }

  async serve(batch: Batch, report: Report): Promise<void> {
    const { build, suspected } = this;
    let next = 0;
    while (!this.proven && next < batch.inputs.length && !batch.signal.aborted) {
      await build.folders.use(async (folder) => {
        const input = batch.inputs[next];
        const { run } = await runFresh(build, folder, input, suspected, batch);
        // A timed-out run cannot show whether the program really needs its `suspected` quirks, such as an input.txt.
        // It is also slow to repeat. So report the time-out, and test the quirks on the next input.
        if (run?.status === 'time-limit') return report(next++, run);
        const proven = run && (await proveQuirks(build, folder, input, suspected, run, batch.signal));
        if (!batch.signal.aborted) this.proven = proven;
      });
    }
    const quirks = this.proven;
    if (!quirks) return;
    const inputs = batch.inputs.slice(next).map((input) => withLineEnds(input, quirks));
    await this.serveWith(quirks, { ...batch, inputs }, (index, run) => report(next + index, run));
  }

  private serveWith(quirks: InputQuirks, batch: Batch, report: Report): Promise<void> {
    const { build, shortcut } = this;
    const limit = pLimit(this.mostAtOnce);
    const runInput = (index: number): Promise<Run | undefined> =>
      limit(async () => {
        if (batch.signal.aborted) return undefined;
        const input = batch.inputs[index];
        const { run, note } = await build.folders.use((folder) => runFresh(build, folder, input, quirks, batch));
        if (note) this.notesById.set(note.id, note);
        return run;
      });
    if (quirks.files.length === 0 && shortcut?.isWorthwhile(batch)) return shortcut.serve(batch, report, runInput);
    const runs = batch.inputs.map((_, index) => runInput(index));
    return reportAll(runs, (index, run) => report(index, shortcut?.withoutStart(run) ?? run));
  }
}

/**
 * Reruns the input to find which suspected quirks, such as reading input.txt, the program really needs. `withAll` is
 * the run that had them all.
 */
async function proveQuirks(
  build: Build,
  folder: string,
  input: string,
  suspected: InputQuirks,
  withAll: Run,
  signal: AbortSignal,
): Promise<ProvenQuirks> {
  const { judge, limits } = build;
  const { crlfLine } = suspected;
  const runWith = async (quirks: InputQuirks): Promise<FreshResult> => {
    await Promise.allSettled(suspected.files.map(({ name }) => rm(path.join(folder, name))));
    return runFresh(build, folder, input, quirks, { seconds: limits.seconds, signal });
  };
  const answerFile = await findAnswerFile(folder, input, suspected);
  const withoutFiles = suspected.files.length > 0 ? await runWith({ files: [], crlfLine }) : undefined;
  // If the program works without files such as input.txt, stop creating them: they may switch on its debug output.
  const [files, usual] = withoutFiles?.usesStandardStreams ? [[], withoutFiles.run] : [suspected.files, withAll];
  const failsWith = async (quirks: InputQuirks): Promise<boolean> => {
    const { run } = await runWith(quirks);
    return run !== undefined && (run.status !== usual?.status || run.answer !== usual.answer);
  };
  const failsWithout = (absent: readonly LocalFile[]): Promise<boolean> =>
    failsWith({ files: files.filter((file) => !absent.includes(file)), crlfLine });

  const notes: Caveat[] = [];
  const read = files.filter(({ name }) => name !== answerFile?.name);
  if (read.length > 0 && (await failsWithout(read))) {
    // Pick the file to name in the warning: one that the program fails without, or else the first.
    let needed = read[0];
    for (const file of read.slice(1).reverse()) if (await failsWithout([file])) needed = file;
    const note = message(
      'The program opens a local file ({0}), so each board was put there too. {1} gives only standard input.',
      needed.name,
      judge.name,
    );
    notes.push(wouldFail(judge, message('it opens {0}', needed.name), note, needed.line));
  }
  if (!crlfLine || !usual?.answer || !(await failsWith({ files }))) return { files, notes };
  const note = message(
    'The program splits its input at \\r\\n, so it was given Windows line ends. On {0} lines end with \\n.',
    judge.name,
  );
  notes.push(wouldFail(judge, message('it splits its input at \\r\\n'), note, crlfLine));
  return { files, crlfLine, notes };
}

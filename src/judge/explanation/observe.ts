// Runs a copy of the program that records its own steps. The recording shows what the program's variables stand for,
// how it searched, and which rule of a correct search it broke.
import type { Board } from '../../core/board';
import { givesMatrix } from '../../core/notation';
import { type Target, inputFor } from '../../core/target';
import type { Span } from '../../core/text';
import type { SiteTable } from '../../source/record/events';
import type { RecordedRun, Recorder } from '../host';
import type { Counterexample, Trial } from '../report/types';
import { hitLimit } from '../search/trial';
import { groupBy } from './groups';
import { crash, endlessLoop, longScan, repeatedWork, staleState, strayPrint } from './laws/endings';
import { labelledBoard, misreading } from './laws/misreading';
import type { Violation } from './laws/violation';
import { lawBrokenBy } from './laws/wrongAnswer';
import { Search } from './recordedSearch';
import { probeBoard } from './roles/probe';
import { recognise } from './roles/recognise';
import type { Roles } from './roles/roles';
import { Trace, is } from './trace';

/** The most steps recorded on the board that `probeBoard` makes. It is several times what a plain search takes. */
const STEPS_ON_PROBE = 30_000;
const STEPS_OF_BLOW_UP = 60_000;
/** On a board with more cells than this, the search is not reconstructed, since it would not fit in a recording. */
const MOST_CELLS = 2500;

/** What a program was seen to do on one board. */
export interface Observation {
  readonly trace: Trace;
  /**
   * The run, interpreted as a search of the board as the program read it. Absent if no search was recognised in the
   * program, or if the board is too big.
   */
  readonly search?: Search;
  readonly violation?: Violation;
  readonly boardAsRead?: Board;
}

export type Observed = Pick<Trial, 'board' | 'verdict' | 'actual' | 'place' | 'caveat'> &
  Pick<Counterexample, 'earlierBoards'>;

function agrees({ run, isCutShort }: RecordedRun, { verdict, actual }: Observed): boolean {
  return isCutShort || (run.status === 'answered' ? run.answer.trim() === actual : run.status === verdict);
}

function brokenLaw(
  trace: Trace,
  roles: Roles | undefined,
  search: Search | undefined,
  trial: Observed,
): Violation | undefined {
  const { verdict, actual = '', place } = trial;
  if (verdict === 'runtime-error' && !trace.isCutShort) return crash(trace, place?.line);
  if (verdict !== 'wrong-answer')
    return (search && repeatedWork(search)) ?? endlessLoop(trace) ?? (roles && longScan(trace, roles));
  const isNumber = /^\S+$/.test(actual);
  return (
    strayPrint(trace, actual) ?? (search && !trace.isCutShort && isNumber ? lawBrokenBy(search, actual) : undefined)
  );
}

export class Observer {
  readonly siteTable: SiteTable;
  /** What the program's variables stand for, from a run on `probeBoard` that the constructor starts. */
  readonly roles: Promise<Roles | undefined>;
  private readonly onProbe: Promise<Trace | undefined>;
  private readonly observations = new Map<Board, Promise<Observation | undefined>>();

  constructor(
    private readonly recorder: Recorder,
    private readonly target: Target,
    private readonly signal: AbortSignal,
    onError: (error: unknown) => undefined,
  ) {
    this.siteTable = recorder.siteTable;
    const probe = probeBoard(target.problem);
    this.onProbe = this.record([probe], STEPS_ON_PROBE)
      .then((run) => run && this.traceOf(run))
      .catch(onError);
    this.roles = this.onProbe.then((trace) => trace && recognise(trace, probe)).catch(onError);
  }

  /** Records a run on the trial's board. Undefined if recording fails, or the run ends differently from the trial. */
  observe(trial: Observed): Promise<Observation | undefined> {
    const observation = this.observations.get(trial.board) ?? this.observeAnew(trial);
    this.observations.set(trial.board, observation);
    return observation;
  }

  /** The conditions that were false every time they ran, counting both `trace` and the run on `probeBoard`. */
  async neverTrueConditions(trace: Trace | undefined): Promise<Span[]> {
    const steps = [trace, await this.onProbe].flatMap((each) => each?.steps ?? []).filter((step) => is(step, 'branch'));
    return [...groupBy(steps, ({ site }) => site)].flatMap(([{ value }, own]) =>
      value && own.every(({ values }) => values[0] === 0) ? value : [],
    );
  }

  private async observeAnew(trial: Observed): Promise<Observation | undefined> {
    const { board, verdict, earlierBoards = [] } = trial;
    const fits = board.cells <= MOST_CELLS;
    const labelled =
      verdict === 'wrong-answer' && givesMatrix(this.target.problem) && fits ? labelledBoard(board) : undefined;
    const [roles, recorded, labels] = await Promise.all([
      this.roles,
      this.record([...earlierBoards, board], hitLimit(trial) ? STEPS_OF_BLOW_UP : undefined),
      labelled && this.record([labelled], STEPS_OF_BLOW_UP),
    ]);
    if (!recorded || !agrees(recorded, trial)) return undefined;
    const trace = new Trace(this.target, this.siteTable, recorded, earlierBoards.length);
    const search = roles && fits ? new Search(trace, board, roles) : undefined;
    // Nothing is blamed when the answer is right, or when the board is one that the judge would never give.
    if (verdict === 'passed' || trial.caveat) return { trace, search };
    const alone = earlierBoards.length > 0 ? await this.traceOn(board) : undefined;
    if (earlierBoards.length > 0) return { trace, search, violation: alone && staleState(trace, alone) };
    const misread =
      search && labels && labelled && misreading(search, new Search(this.traceOf(labels), labelled, search.roles));
    if (!misread) return { trace, search, violation: brokenLaw(trace, roles, search, trial) };
    return {
      trace,
      ...misread,
      search: misread.boardAsRead ? new Search(trace, misread.boardAsRead, search.roles) : search,
    };
  }

  async traceOn(board: Board): Promise<Trace | undefined> {
    const run = await this.record([board]);
    return run && this.traceOf(run);
  }

  private record(boards: readonly Board[], steps?: number): Promise<RecordedRun | undefined> {
    return this.recorder.run(
      boards.map((board) => inputFor(this.target, board)),
      this.signal,
      steps,
    );
  }

  private traceOf(run: RecordedRun): Trace {
    return new Trace(this.target, this.siteTable, run);
  }
}

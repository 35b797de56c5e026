// The solution being explained: its instrumented builds, its syntax tree, and any reason not to run changed copies.
import { type Message, message } from '../../core/message';
import { PROBLEMS } from '../../core/problems';
import { unchanged } from '../../source/rewrite';
import { parseSolution, plainText } from '../../source/solution';
import { isHuge } from '../boards/traits';
import type { RecorderBuild } from '../host';
import type { CheckRequest, Counterexample } from '../report/types';
import { hitLimit } from '../search/trial';
import { reachesOutside } from './edits/offLimits';
import { Program } from './edits/program';
import { Observer } from './observe';

/** The largest file in which we look for a fix. Each change that is tried may need its own copy of the whole text. */
const MOST_KILOBYTES = 32;

interface Recorded {
  readonly build: RecorderBuild;
  /** Absent unless `build` is ready. */
  readonly observer?: Observer;
}

export class Subject {
  /** The caller's request, with a signal that also aborts when `dispose` is called. */
  readonly request: CheckRequest;
  /** Stack traces of Ladder Lens's own errors. They are collected and not thrown, so that the verdict is not lost. */
  readonly errors: string[] = [];
  private readonly done = new AbortController();
  private ownBuild?: Promise<RecorderBuild>;
  private own?: Promise<Recorded>;

  constructor(request: CheckRequest) {
    this.request = { ...request, signal: AbortSignal.any([request.signal, this.done.signal]) };
  }

  readonly noteError = (error: unknown): undefined => {
    if (!this.request.signal.aborted)
      this.errors.push(error instanceof Error ? (error.stack ?? error.message) : String(error));
    return undefined;
  };

  /** Builds a copy of the solution that records its steps, without running it. Later calls reuse that build. */
  buildRecorder(): Promise<RecorderBuild> {
    return (this.ownBuild ??= this.build(this.request.source.text));
  }

  /** The build from `buildRecorder`, with an observer that runs it. */
  recorded(): Promise<Recorded> {
    return (this.own ??= this.buildRecorder().then((build) => this.withObserver(build)));
  }

  readonly observing = async <Result>(
    text: string,
    work: (observer: Observer | undefined) => Promise<Result>,
  ): Promise<Result> => {
    if (text === plainText(this.request.source.text)) return work((await this.recorded()).observer);
    const { build, observer } = this.withObserver(await this.build(text));
    try {
      return await work(observer);
    } finally {
      if (build.kind === 'ready') await build.recorder.dispose();
    }
  };

  /** The parsed program to make changed copies of, or a message that says why none may be run. */
  async program(failure: Counterexample): Promise<Program | Message> {
    const { source, host, problem } = this.request;
    const language = host.editing(source);
    if (!language) return message('Fixes are suggested for Python, C++, C, Java, JavaScript and TypeScript.');
    if (source.lines) return message('Fixes are not suggested for a cell that needs other cells of its notebook.');
    if (source.text.length > MOST_KILOBYTES * 1024)
      return message('This file is too long to look for a fix in: the limit is {0} KB.', MOST_KILOBYTES);
    if (hitLimit(failure) && isHuge(failure.board))
      return message('No fix is suggested for a program that is too slow only on the largest boards.');
    if (failure.earlierBoards)
      return message(
        'No fix is suggested for state that is left over from an earlier board. Set it up afresh in each call.',
      );
    const text = plainText(source.text);
    const program = new Program(await parseSolution(text, language.syntax), language.fix, unchanged(text));
    return reachesOutside(program, PROBLEMS[problem].judge.outputVariable)
      ? message('This program can change files, start processes or use the network, so no changed copy of it is run.')
      : program;
  }

  /** Aborts `request.signal`, waits for the `running` work to end, and then deletes the recorder's build. */
  async dispose(running?: Promise<unknown>): Promise<void> {
    this.done.abort();
    await running;
    const build = await this.ownBuild;
    if (build?.kind === 'ready') await build.recorder.dispose();
  }

  private build(text: string): Promise<RecorderBuild> {
    const { host, source, problem, signal } = this.request;
    return host.record({ ...source, text }, problem, signal);
  }

  /** Gives a build its observer. In a notebook, the recorded lines are renumbered to those that the user sees. */
  private withObserver(build: RecorderBuild): Recorded {
    const { request } = this;
    const { lines } = request.source;
    if (build.kind !== 'ready') return { build };
    const { siteTable } = build.recorder;
    const sites = siteTable.sites.map((site) => ({ ...site, line: lines?.[site.line - 1] ?? site.line }));
    const recorder = { ...build.recorder, siteTable: { ...siteTable, sites } };
    return { build, observer: new Observer(recorder, request, request.signal, this.noteError) };
  }
}

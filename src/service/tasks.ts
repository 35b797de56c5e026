// What the check service can be asked to do. Each request and each result is plain data, since it crosses threads.
import type { Board } from '../core/board';
import { PROBLEM_IDS, type ProblemId } from '../core/problems';
import { inputFor } from '../core/target';
import { judge } from '../judge';
import { suggestFix } from '../judge/explanation/fix';
import type { BuildFailure, DebugLaunch, HostSettings, SolutionSource } from '../judge/host';
import type { CheckRequest, Report } from '../judge/report/types';
import { LANGUAGES, builtInLanguageOf } from '../languages';
import { removeUnusedHeaders } from '../languages/cpp/precompiled';
import { hasTemplate, templateFor } from '../languages/templates';
import { failureOfMachine } from '../runner/failure';
import { outlineFile } from './fileOutline';
import { createHost } from './host';
import { type OpenRequest, checkIfSolution, identified } from './identify';
import { withEarlierCells } from './notebooks';

/** The parts of a request that cannot be sent to the worker thread, such as callbacks. */
export interface TaskContext extends Pick<CheckRequest, 'files' | 'signal' | 'onProgress'> {
  /** Runs a debugger. The files that it needs are deleted once the promise resolves. */
  readonly debug?: (launch: Omit<DebugLaunch, 'dispose'>) => Promise<void>;
}

export interface SolutionRequest extends Omit<OpenRequest, keyof TaskContext | 'host'> {
  readonly settings: HostSettings;
  /** When the source is a notebook's cell: the code cells above it. */
  readonly earlierCells?: readonly string[];
}

type WithProblem<Extra = unknown> = SolutionRequest & { readonly problem: ProblemId } & Extra;

async function onThisMachine<Request extends SolutionRequest>(
  request: Request,
  context: TaskContext,
): Promise<Request & TaskContext & Pick<CheckRequest, 'host'>> {
  const source = await withEarlierCells(request.source, request.earlierCells);
  return { ...request, ...context, source, host: createHost(request.settings) };
}

/** What can be done with a solution in its language, beyond checking it. */
export interface Abilities {
  readonly canDebug: boolean;
  readonly canReplay: boolean;
}

export const TASKS = {
  /** Each language, with the problems for which it has a template. */
  languages: () =>
    LANGUAGES.map((language) => {
      const { id, name, extensions } = language;
      return { id, name, extensions, problems: PROBLEM_IDS.filter((problem) => hasTemplate(language, problem)) };
    }),

  /** The text of a new solution. `$0` marks where the cursor goes. */
  template: ({ language, problem }: { language: string; problem: ProblemId }) =>
    templateFor(
      LANGUAGES.find(({ id }) => id === language)!,
      problem,
    ),

  outline: ({ source, settings }: { source: SolutionSource; settings: HostSettings }) => outlineFile(source, settings),

  abilities: ({ source, problem, settings }: WithProblem): Abilities => ({
    canDebug: createHost(settings).canDebug(source, problem),
    canReplay: builtInLanguageOf(source)?.record !== undefined,
  }),

  async check(request: SolutionRequest, context: TaskContext): Promise<Report> {
    await removeUnusedHeaders();
    return checkIfSolution(await onThisMachine(request, context));
  },

  suggestFix: async (request: SolutionRequest & { readonly report: Report }, context: TaskContext) =>
    suggestFix(await identified({ ...(await onThisMachine(request, context)), problem: request.report.problem })),

  runOnBoards: (request: WithProblem<{ boards: readonly Board[] }>, context: TaskContext) =>
    onThisMachine(request, context)
      .then(identified)
      .then((target) => judge.runOnBoards(target, request.boards))
      .catch(failureOfMachine),

  replay: (request: WithProblem<{ boards: readonly Board[] }>, context: TaskContext) =>
    onThisMachine(request, context)
      .then(identified)
      .then((target) => judge.replay(target, request.boards))
      .catch(failureOfMachine),

  async debug(request: WithProblem<{ board: Board }>, context: TaskContext): Promise<BuildFailure | undefined> {
    const target = await identified({ ...request, ...context, host: createHost(request.settings) });
    const launch = await target.host.prepareDebugging(target.source, target.problem, inputFor(target, request.board));
    if (launch.kind !== 'ready') return launch;
    try {
      await context.debug?.({ kind: 'ready', configuration: launch.configuration, extensionId: launch.extensionId });
      return undefined;
    } finally {
      await launch.dispose();
    }
  },
};

export type TaskName = keyof typeof TASKS;
/** The tasks that run none of the user's code. */
export type ReadingTaskName = 'languages' | 'template' | 'outline' | 'abilities';
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

// What the check service can be asked to do. Each request and each result is plain data, since it crosses threads.
import type { Board } from '../core/board';
import type { JudgedProblemId } from '../core/problems';
import { judge } from '../judge';
import { suggestFix } from '../judge/fix';
import type { BuildFailure, DebugLaunch, HostSettings, SolutionSource } from '../judge/host';
import type { CheckRequest, Report } from '../judge/report/types';
import { checkSolution } from './checkSolution';
import { createHost } from './host';
import { outline } from './outline';

/** The parts of a request that stay on the caller's thread. */
export interface TaskContext extends Pick<CheckRequest, 'files' | 'signal' | 'onProgress'> {
  /** Runs a debugger. The launch's scratch files last until this resolves. */
  readonly debug?: (launch: Omit<DebugLaunch, 'dispose'>) => Promise<void>;
}

export interface SolutionRequest extends Omit<CheckRequest, keyof TaskContext | 'host' | 'problem'> {
  readonly settings: HostSettings;
  readonly problem?: JudgedProblemId;
}

type WithProblem<Extra = unknown> = SolutionRequest & { readonly problem: JudgedProblemId } & Extra;

function onThisMachine<Request extends SolutionRequest>(
  request: Request,
  context: TaskContext,
): Request & TaskContext & Pick<CheckRequest, 'host'> {
  return { ...request, ...context, host: createHost(request.settings) };
}

export const TASKS = {
  /** Runs none of the user's code. */
  outline: ({ source, settings }: { source: SolutionSource; settings: HostSettings }) => outline(source, settings),

  canDebug: ({ source, problem, settings }: WithProblem) => createHost(settings).canDebug(source, problem),

  check: (request: SolutionRequest, context: TaskContext) => checkSolution(onThisMachine(request, context)),

  suggestFix: (request: SolutionRequest & { readonly report: Report }, context: TaskContext) =>
    suggestFix({ ...onThisMachine(request, context), problem: request.report.problem }),

  runOnBoards: (request: WithProblem<{ boards: readonly Board[] }>, context: TaskContext) =>
    judge.runOnBoards(onThisMachine(request, context), request.boards),

  async debug(request: WithProblem<{ input: string }>, context: TaskContext): Promise<BuildFailure | undefined> {
    const launch = await createHost(request.settings).prepareDebugging(request.source, request.problem, request.input);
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
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

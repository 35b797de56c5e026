// Builds and runs solutions on this machine.
import path from 'node:path';
import { fewestMoves } from '../core/bfs';
import { message } from '../core/message';
import { type JudgedProblemId, isCalledAsFunction } from '../core/problems';
import { findBoards } from '../formats';
import type { DebugLaunch, Host, HostSettings, Runner, SolutionSource } from '../judge/host';
import { asFailure, cannotRun } from '../runner/building/failure';
import { type BuildRequest, type Prepared, prepare } from '../runner/building/prepare';
import { languageOf } from '../languages';
import { CheckedRunner } from '../runner/running/checkedRunner';
import { WorkingFolders } from '../runner/running/folders';
import { functionCalls, writeBoards } from '../runner/running/functionCalls';
import { STDIN_FILE, inputQuirksOf, writeInput } from '../runner/running/stdin/inputQuirks';
import { OrderedRunner } from '../runner/running/runner';
import { WholePrograms } from '../runner/running/stdin/wholePrograms';
import { type RunnerWith, inspect } from './inspect';
import { buildRecorder } from './record';

function isRight(input: string, answer: string): boolean {
  const board = findBoards(input, { path: '', forced: true }).boards.at(0)?.board;
  return board !== undefined && answer === String(fewestMoves(board));
}

function runnersOf(
  { runnable: usual, scratch, solution }: Prepared,
  problem: JudgedProblemId,
  isTrusted = isRight,
): RunnerWith {
  const folders = new WorkingFolders(scratch.folder);
  return (variables) => {
    const runnable = { ...usual, environment: { ...usual.environment, ...variables } };
    const method = isCalledAsFunction(problem)
      ? functionCalls(runnable, folders)
      : new WholePrograms(runnable, folders, inputQuirksOf(solution), isTrusted);
    return new OrderedRunner(method, runnable, scratch);
  };
}

async function build(request: BuildRequest, isTrusted: typeof isRight): Promise<Runner> {
  const prepared = await prepare(request);
  const runnerWith = runnersOf(prepared, request.problem, isTrusted);
  const { terseEnvironment } = prepared.runnable.program;
  const { faultIn } = request.language;
  if (!faultIn || !terseEnvironment) return runnerWith({});
  const buildPlain = (signal: AbortSignal): Promise<Runner> =>
    build({ ...request, signal, purpose: 'unchecked' }, isTrusted);
  return new CheckedRunner(runnerWith({}), runnerWith(terseEnvironment), faultIn, buildPlain);
}

async function prepareDebugging(request: BuildRequest, input: string): Promise<DebugLaunch> {
  const { language, source, problem } = request;
  if (!language.debug) {
    throw cannotRun(
      message(
        'Debugging a case works for JavaScript, TypeScript and Python. For {0}, copy the input and start your own debugger.',
        language.name,
      ),
    );
  }
  if (!path.isAbsolute(source.path)) throw cannotRun(message('Save the solution to a file before debugging it.'));
  const { runnable, scratch, solution } = await prepare(request);
  try {
    const cwd = await new WorkingFolders(scratch.folder).take();
    if (isCalledAsFunction(problem)) await writeBoards(cwd, '', [input]);
    else await writeInput(cwd, input, inputQuirksOf(solution));
    const { configuration, extensionId } = language.debug(runnable.program);
    const env = { ...runnable.program.environment, LADDERLENS_STDIN: path.join(cwd, STDIN_FILE) };
    const common = { name: path.basename(source.path), cwd, env, console: 'internalConsole' };
    return { kind: 'ready', configuration: { ...common, ...configuration }, extensionId, dispose: scratch.remove };
  } catch (error) {
    await scratch.remove();
    throw error;
  }
}

/** `isTrusted` says which answers of a warm process need no run in a fresh one. */
export function createHost(settings: HostSettings, isTrusted = isRight): Host {
  const requestOf = (
    purpose: BuildRequest['purpose'],
    source: SolutionSource,
    problem: JudgedProblemId,
    signal = new AbortController().signal,
  ): BuildRequest => ({ purpose, source, problem, signal, settings, language: languageOf(source, problem, settings) });
  return {
    async build(source, problem, signal) {
      try {
        return { kind: 'ready', runner: await build(requestOf('judging', source, problem, signal), isTrusted) };
      } catch (error) {
        return asFailure(error);
      }
    },
    async inspect(source, problem, inputs, signal) {
      try {
        return await inspect(requestOf('inspecting', source, problem, signal), inputs, runnersOf);
      } catch {
        // A copy that does not build with the checks says nothing about the solution.
        return undefined;
      }
    },
    async record(source, problem, signal) {
      try {
        return await buildRecorder(requestOf('judging', source, problem, signal));
      } catch (error) {
        return { kind: 'unbuilt', failure: asFailure(error) };
      }
    },
    canDebug(source, problem) {
      try {
        return languageOf(source, problem, settings).debug !== undefined;
      } catch {
        return false;
      }
    },
    async prepareDebugging(source, problem, input) {
      try {
        return await prepareDebugging(requestOf('debugging', source, problem), input);
      } catch (error) {
        return asFailure(error);
      }
    },
  };
}

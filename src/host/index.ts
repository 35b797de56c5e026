// Builds and runs solutions on this machine.
import path from 'node:path';
import { message } from '../core/message';
import type { JudgedProblemId } from '../core/problems';
import type { DebugLaunch, Host, HostSettings, LocatedFault, Runner, SolutionSource } from '../judge/host';
import { asFailure, cannotRun } from './building/failure';
import { type Order, prepare } from './building/prepare';
import { languageOf } from './languages';
import { WorkingFolders } from './running/folders';
import { functionCalls, writeBoards } from './running/functionCalls';
import { localHabitsOf } from './running/localHabits';
import { OrderedRunner } from './running/runner';
import { STDIN_FILE, WholePrograms, writeInput } from './running/wholePrograms';

async function build(order: Order): Promise<Runner> {
  const { runnable, scratch } = await prepare(order);
  const folders = new WorkingFolders(scratch.folder);
  const method =
    order.problem === 'leetcode'
      ? functionCalls(runnable, folders)
      : new WholePrograms(runnable, folders, localHabitsOf(order.source.text));
  return new OrderedRunner(method, runnable, scratch);
}

async function prepareDebugging(order: Order, input: string): Promise<DebugLaunch> {
  const { language, source, problem } = order;
  if (!language.debug) {
    throw cannotRun(
      message(
        'Debugging a case works for JavaScript, TypeScript and Python. For {0}, copy the input and start your own debugger.',
        language.name,
      ),
    );
  }
  if (!path.isAbsolute(source.path)) throw cannotRun(message('Save the solution to a file before debugging it.'));
  const { runnable, scratch } = await prepare(order);
  try {
    const cwd = await new WorkingFolders(scratch.folder).take();
    if (problem === 'leetcode') await writeBoards(cwd, '', [input]);
    else await writeInput(cwd, input, localHabitsOf(source.text));
    const { configuration, extensionId } = language.debug(runnable.program);
    const env = { ...runnable.program.environment, LADDERLENS_STDIN: path.join(cwd, STDIN_FILE) };
    const common = { name: path.basename(source.path), cwd, env, console: 'internalConsole' };
    return { kind: 'ready', configuration: { ...common, ...configuration }, extensionId, dispose: scratch.remove };
  } catch (error) {
    await scratch.remove();
    throw error;
  }
}

async function inspect(order: Order, input: string): Promise<LocatedFault | undefined> {
  const { faultIn } = order.language;
  if (!faultIn) return undefined;
  const runner = await build(order);
  try {
    for await (const { place, output } of runner.run([input], order.signal)) {
      const cause = faultIn(output);
      if (place && cause) return { place, cause };
    }
    return undefined;
  } finally {
    await runner.dispose();
  }
}

export function createHost(settings: HostSettings): Host {
  const orderOf = (
    purpose: Order['purpose'],
    source: SolutionSource,
    problem: JudgedProblemId,
    signal = new AbortController().signal,
  ): Order => ({ purpose, source, problem, signal, settings, language: languageOf(source, problem, settings) });
  return {
    async build(source, problem, signal) {
      try {
        return { kind: 'ready', runner: await build(orderOf('judging', source, problem, signal)) };
      } catch (error) {
        return asFailure(error);
      }
    },
    async inspect(source, problem, input, signal) {
      try {
        return await inspect(orderOf('inspecting', source, problem, signal), input);
      } catch {
        // Some toolchains, such as MinGW, come without the checks.
        return undefined;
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
        return await prepareDebugging(orderOf('debugging', source, problem), input);
      } catch (error) {
        return asFailure(error);
      }
    },
  };
}

// Builds and runs solutions on this machine.
import path from 'node:path';
import { message } from '../core/message';
import type { Build, DebugLaunch, Host, HostSettings } from '../judge/host';
import { asFailure, cannotRun } from './building/failure';
import { type Order, prepare } from './building/prepare';
import { languageOf } from './languages';
import { WorkingFolders } from './running/folders';
import { functionCalls, writeBoards } from './running/functionCalls';
import { localHabitsOf } from './running/localHabits';
import { OrderedRunner } from './running/runner';
import { STDIN_FILE, WholePrograms, writeInput } from './running/wholePrograms';

async function build(order: Order): Promise<Build> {
  const { runnable, scratch } = await prepare(order);
  const folders = new WorkingFolders(scratch.folder);
  const method =
    order.problem === 'leetcode'
      ? functionCalls(runnable, folders)
      : new WholePrograms(runnable, folders, localHabitsOf(order.source.text));
  return { kind: 'ready', runner: new OrderedRunner(method, runnable, scratch) };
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

export function createHost(settings: HostSettings): Host {
  return {
    async build(source, problem, signal) {
      try {
        const language = languageOf(source, problem, settings);
        return await build({ source, language, problem, settings, signal, isForDebugger: false });
      } catch (error) {
        return asFailure(error);
      }
    },
    async prepareDebugging(source, problem, input) {
      try {
        const language = languageOf(source, problem, settings);
        const { signal } = new AbortController();
        return await prepareDebugging({ source, language, problem, settings, signal, isForDebugger: true }, input);
      } catch (error) {
        return asFailure(error);
      }
    },
  };
}

import { type Message, message } from '../../core/message';
import type { JudgedProblemId } from '../../core/problems';
import type { HostSettings, SolutionSource } from '../../judge/host';
import type { Language } from '../language';
import { ENTRY_POINT } from '../../languages/sourceText';
import { limitsFor } from '../limits';
import { type Command, cleanEnvironment } from '../processes/command';
import type { Runnable } from '../running/outcome';
import { type Scratch, createScratch } from '../scratch';
import { asFailure, cancelled, cannotRun } from './failure';
import { commandFrom, findCommands } from './toolchain';
import { BuildDirectory } from './buildDirectory';

export interface BuildRequest {
  readonly source: SolutionSource;
  readonly language: Language;
  readonly problem: JudgedProblemId;
  readonly settings: HostSettings;
  readonly signal: AbortSignal;
  readonly purpose: 'judging' | 'inspecting' | 'debugging';
}

const MOST_SOURCE_KILOBYTES = 1024;

async function toolchainsFor({ id, name, commands, missing }: Language, settings: HostSettings): Promise<Command[]> {
  const chosen = commandFrom(settings.toolchains?.[id]);
  const found = await findCommands(chosen ? [chosen] : commands);
  if (found.length > 0) return found;
  throw cannotRun(
    chosen
      ? message(
          'The {0} toolchain is set to "{1}", but there is no such program. Correct that setting.',
          name,
          chosen[0],
        )
      : missing,
  );
}

function encodingNotes({ encoding }: SolutionSource): Message[] {
  return encoding ? [message('The file is saved as {0}. A UTF-8 copy of it was checked.', encoding)] : [];
}

/** A solution that LeetCode would compile must not be told that it has an error. */
function excused(error: unknown, { language, problem, source }: BuildRequest): unknown {
  if (problem !== 'leetcode' || asFailure(error).kind !== 'compile-error') return error;
  const [library] = Object.entries(language.absentLibraries ?? {}).find(([, use]) => use.test(source.text)) ?? [];
  if (!library) return error;
  return cannotRun(message('The solution uses {0}, which LeetCode provides but which is not available here.', library));
}

/** Builds a solution in a new scratch folder, which the caller must remove. Throws when it cannot. */
export async function prepare(request: BuildRequest): Promise<{ runnable: Runnable; scratch: Scratch }> {
  const { source, language, problem, settings, signal, purpose } = request;
  if (source.text.length > MOST_SOURCE_KILOBYTES * 1024) {
    throw cannotRun(message('This file is too long to check: the limit is {0} KB.', MOST_SOURCE_KILOBYTES));
  }
  const text = source.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (problem === 'leetcode' && !ENTRY_POINT.test(text)) {
    throw cannotRun(message('This file does not define snakesAndLadders, which LeetCode calls.'));
  }
  const toolchains = await toolchainsFor(language, settings);
  const limits = limitsFor(language.pace, settings);
  const scratch = await createScratch();
  try {
    const directory = new BuildDirectory(scratch.folder, { ...source, text }, signal);
    const debuggedFile = purpose === 'debugging' ? source.path : undefined;
    const job = { text, problem, toolchains, settings, limits, directory, debuggedFile };
    const built = await language.prepare({ ...job, withRunTimeChecks: purpose === 'inspecting' });
    if (signal.aborted) throw cancelled();
    const judgeVariables = problem === 'boj' ? { ONLINE_JUDGE: '1' } : {};
    const program = {
      ...built,
      environment: { ...judgeVariables, ...built.environment },
      notes: [...encodingNotes(source), ...(built.notes ?? [])],
    };
    const runnable = {
      program,
      limits,
      environment: cleanEnvironment(program.environment),
      megabytes: limits.megabytes + (program.runtimeMegabytes ?? 0),
      places: directory.placesIn(program.copy),
    };
    return { runnable, scratch };
  } catch (error) {
    await scratch.remove();
    throw excused(error, request);
  }
}

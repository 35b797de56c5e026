import { message } from '../../core/message';
import type { CustomLanguage } from '../../judge/host';
import { BuildError, cannotRun } from '../../runner/building/failure';
import { commandFrom, findCommands } from '../../runner/building/toolchain';
import { type Command, EXECUTABLE } from '../../runner/processes/command';
import type { Job, Language, BuiltProgram } from '../../runner/language';
import type { Syntax } from '../../source/syntax';

const NO_GRAMMAR: Syntax = {
  parametersOf: () => undefined,
  scopeName: () => undefined,
  definingWords: [],
  inputNames: /(?!)/,
};

function filled(command: Command, source: string, program: string): Command {
  return command.map((word) =>
    word.replace(/\{(source|program)\}/g, (_, key) => (key === 'source' ? source : program)),
  );
}

function missingProgram(extension: string, program: string): Language['missing'] {
  return message('The custom language for .{0} files needs "{1}", but there is no such program.', extension, program);
}

/** A language from the settings. Its commands can read anything, so its builds are never cached. */
export function customLanguage(extension: string, setting: CustomLanguage | undefined): Language {
  const run = commandFrom(setting?.run);
  const compile = commandFrom(setting?.compile);
  if (!run) {
    throw cannotRun(message('The custom language for .{0} files needs "run": a list of words.', extension));
  }
  const copy = { name: `Main.${extension}` };

  async function prepare({ solution, toolchains, directory }: Job, runWords: Command): Promise<BuiltProgram> {
    await directory.write({ [copy.name]: solution.text });
    if (compile) {
      const result = await directory.runTool(filled(toolchains[0], copy.name, EXECUTABLE));
      if (result.exit !== 0) throw new BuildError(directory.failureOf(compile, result, copy));
    }
    const [command] = await findCommands([filled(runWords, directory.pathOf(copy.name), directory.pathOf(EXECUTABLE))]);
    if (!command) throw cannotRun(missingProgram(extension, runWords[0]));
    return { command, copy };
  }

  return {
    id: `.${extension}`,
    name: `.${extension}`,
    extensions: [extension],
    syntax: NO_GRAMMAR,
    pace: 'managed',
    commands: [compile ?? run],
    missing: missingProgram(extension, (compile ?? run)[0]),
    prepare: (job) => prepare(job, run),
  };
}

// Finds programs on PATH.
import { access, constants, lstat, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Command, Environment } from '../processes/command';

/** Where a name may be, in order. Relative entries of PATH are skipped: they would mean the user's folder. */
export function candidatePaths(name: string, environment: Environment, platform: NodeJS.Platform): string[] {
  const paths = platform === 'win32' ? path.win32 : path.posix;
  const variable = (key: string): string | undefined =>
    Object.entries(environment).find(([each]) => (platform === 'win32' ? each.toUpperCase() : each) === key)?.[1];
  const expanded = name.replace(/^~(?=[\\/])/, homedir);
  const folders = (variable('PATH') ?? '').split(paths.delimiter).map((entry) => entry.replaceAll('"', ''));
  const files = paths.isAbsolute(expanded)
    ? [expanded]
    : folders.filter((folder) => paths.isAbsolute(folder)).map((folder) => paths.join(folder, expanded));
  if (platform !== 'win32') return files;
  const runnable = /\.(com|exe|bat|cmd)$/i;
  const extensions = (variable('PATHEXT') ?? '.COM;.EXE;.BAT;.CMD').split(';').filter((each) => runnable.test(each));
  return runnable.test(name) ? files : files.flatMap((file) => extensions.map((extension) => file + extension));
}

async function isExecutable(file: string): Promise<boolean> {
  try {
    // A Store app's alias on Windows can be run, but not followed.
    if (process.platform === 'win32') return !(await lstat(file)).isDirectory();
    await access(file, constants.X_OK);
    return (await stat(file)).isFile();
  } catch {
    return false;
  }
}

/** Every installed form of the commands, best first, each with its program's full path. */
export async function findCommands(commands: readonly Command[]): Promise<Command[]> {
  const candidates = commands.flatMap(([name, ...args]) =>
    candidatePaths(name, process.env, process.platform).map((file) => [file, ...args]),
  );
  const found = await Promise.all(candidates.map(([file]) => isExecutable(file)));
  return candidates.filter((_, index) => found[index]);
}

/** Changes when the program is replaced by another version. */
export async function identityOf(executable: string): Promise<unknown> {
  const file = await realpath(executable).catch(() => executable);
  return [file, await stat(file).then(({ mtimeMs }) => mtimeMs, String)];
}

/** A command from a setting, which may hold anything. */
export function commandFrom(setting: unknown): Command | undefined {
  const words: unknown[] = Array.isArray(setting) ? setting : [setting];
  return words.every((word) => typeof word === 'string') && words[0]?.trim() ? words : undefined;
}

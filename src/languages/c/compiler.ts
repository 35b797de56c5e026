// What a C or C++ compiler is, and what it can do.
import type { BuildDirectory } from '../../runner/building/buildDirectory';
import { cacheKey } from '../../runner/building/cacheFolder';
import { identityOf } from '../../runner/building/toolchain';
import { type Command, EXECUTABLE } from '../../runner/processes/command';
import { SANITIZER_ENVIRONMENT, SANITIZER_OPTIONS } from './sanitizers';

type CompilerFamily = 'GCC' | 'Clang';

/** The first major version of each compiler that has something. */
export type Since = Readonly<Record<CompilerFamily, number>>;

export interface Compiler {
  readonly command: Command;
  /** On macOS the command `g++` is Clang. */
  readonly family: CompilerFamily;
  readonly version: number;
  /** Changes with the compiler, even behind a launcher that stays the same. */
  readonly identity: string;
}

/** On some systems a program with sanitizers hangs before `main`. */
const START_SECONDS = 10;

const compilers = new Map<string, Compiler>();
const sanitizing = new Map<string, boolean>();

export function has({ family, version }: Compiler, since: Since): boolean {
  return version >= since[family];
}

/** One that does not answer is taken for a new GCC. Compiling the solution then shows what is wrong with it. */
export async function identify(command: Command, extension: string, directory: BuildDirectory): Promise<Compiler> {
  const key = cacheKey([command, await identityOf(command[0])]);
  const known = compilers.get(key);
  if (known) return known;
  const file = `version.${extension}`;
  await directory.write({ [file]: 'versions __clang_major__ __GNUC__ __VERSION__\n' });
  const { output } = await directory.runTool([...command, '-E', '-P', file]);
  const found = /^versions (?:(\d+)|\w+) (\d+) .*/m.exec(output);
  if (!found) return { command, family: 'GCC', version: Infinity, identity: key };
  const [line, clang, gcc] = found;
  const family = clang ? 'Clang' : 'GCC';
  const compiler = { command, family, version: Number(clang ?? gcc), identity: cacheKey([key, line]) } as const;
  compilers.set(key, compiler);
  return compiler;
}

async function runsWithSanitizers(compiler: Compiler, extension: string, directory: BuildDirectory): Promise<boolean> {
  const name = `empty.${extension}`;
  const command = [...compiler.command, ...SANITIZER_OPTIONS, name, '-o', EXECUTABLE];
  try {
    await directory.compile({ name }, [{ files: { [name]: `int main() {} /* ${compiler.identity} */\n` }, command }]);
    return (await directory.runTool([directory.pathOf(EXECUTABLE)], SANITIZER_ENVIRONMENT, START_SECONDS)).exit === 0;
  } catch (error) {
    if (directory.signal.aborted) throw error;
    return false;
  }
}

/** MinGW has none, and elsewhere their library may be missing or fail to start. An empty program finds out. */
export async function hasSanitizers(
  compiler: Compiler,
  extension: string,
  directory: BuildDirectory,
): Promise<boolean> {
  const works = sanitizing.get(compiler.identity) ?? (await runsWithSanitizers(compiler, extension, directory));
  sanitizing.set(compiler.identity, works);
  return works;
}

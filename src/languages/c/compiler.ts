// Finds out which C or C++ compiler a command is.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { message } from '../../core/message';
import { MINUTE, cacheKey, fingerprint } from '../../runner/building/cache';
import { cannotRun } from '../../runner/failure';
import type { Job } from '../../runner/language';
import { type Command, EXECUTABLE, STACK_BYTES, stackOptions } from '../../runner/processes/command';

type CompilerFamily = 'GCC' | 'Clang';

/** For each compiler, the first major version that supports some feature. */
export type Since = Readonly<Record<CompilerFamily, number>>;

export interface Compiler {
  readonly command: Command;
  /** Which compiler it really is. On macOS, for example, the command `g++` runs Clang. */
  readonly family: CompilerFamily;
  readonly version: number;
  /** The C++ standard library in use. All judges have GCC's. With Microsoft's, the linker takes other options. */
  readonly library: 'GCC' | 'LLVM' | 'Microsoft';
  /** A cache key that changes with the compiler's version, even if the command is a wrapper that stays the same. */
  readonly identity: string;
}

/** How long a compiler's version is cached. It is short, since a wrapper script can switch compilers unnoticed. */
const REMEMBERED_MILLISECONDS = 5 * MINUTE;
/** Preprocessing this text prints the compiler's version. Clang needs the `#include` to define `_LIBCPP_VERSION`. */
const QUESTION = `#ifdef __clang__
#include <stdlib.h>
#endif
versions __clang_major__ __GNUC__ _LIBCPP_VERSION _MSC_VER __VERSION__
`;

const compilers = new Map<string, { readonly compiler: Compiler; readonly until: number }>();

export function has({ family, version }: Compiler, since: Since): boolean {
  return version >= since[family];
}

/** Asks the compiler for its version. If it gives none, a new GCC is assumed, and the build will show what is wrong. */
export async function identify({ toolchains: [command], directory }: Job, extension: string): Promise<Compiler> {
  const key = cacheKey([command, fingerprint(command[0])]);
  const known = compilers.get(key);
  if (known && Date.now() < known.until) return known.compiler;
  const file = `version.${extension}`;
  directory.write({ [file]: QUESTION });
  const { output } = await directory.runTool([...command, '-E', '-P', file]);
  if (output.includes("'stdlib.h' file not found")) {
    throw cannotRun(
      message(
        "{0} finds no standard library. On Windows, Clang needs Visual Studio's: install MinGW-w64 instead, or set its path in ladderlens.toolchains.",
        command[0],
      ),
    );
  }
  const found = /^versions (\w+) (\w+) (\w+) (\w+) .*/m.exec(output);
  if (!found) return { command, family: 'GCC', version: Infinity, library: 'GCC', identity: key };
  const [clang, gcc, llvm, microsoft] = found.slice(1).map(Number);
  const compiler: Compiler = {
    command,
    family: clang ? 'Clang' : 'GCC',
    version: clang || gcc || Infinity,
    library: microsoft ? 'Microsoft' : llvm ? 'LLVM' : 'GCC',
    identity: cacheKey([key, found[0]]),
  };
  compilers.set(key, { compiler, until: Date.now() + REMEMBERED_MILLISECONDS });
  return compiler;
}

/** Linker options: the output file's name, the libraries and the stack size. */
export function linkOptions({ library }: Pick<Compiler, 'library'>, platform = process.platform): Command {
  if (library === 'Microsoft')
    return ['-o', EXECUTABLE, ...(platform === 'win32' ? [`-Wl,-stack:${STACK_BYTES}`] : [])];
  // Without -static, MinGW's DLLs are looked for on PATH, where another program's copies may come first.
  return ['-o', EXECUTABLE, '-lm', ...stackOptions(platform), ...(platform === 'win32' ? ['-static'] : [])];
}

/** Picks the gold linker if it is installed beside GCC. It links the sanitizers' libraries in under half the time. */
export function quickLinker({ command: [tool], family }: Compiler): Command {
  const hasGold = process.platform === 'linux' && existsSync(path.join(path.dirname(tool), 'ld.gold'));
  return family === 'GCC' && hasGold ? ['-fuse-ld=gold'] : [];
}

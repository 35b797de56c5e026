// Finds executables on PATH, and prepares the environment and stack size that they run with.
import { lstatSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import attempt from 'lodash/attempt';
import which from 'which';

/** An executable and its arguments. No shell parses them, except cmd.exe for a batch file. */
export type Command = readonly string[];
export type Environment = Readonly<Record<string, string | undefined>>;

export const IS_WINDOWS = process.platform === 'win32';
/** The file name of a compiled program. */
export const EXECUTABLE = IS_WINDOWS ? 'program.exe' : 'program';
/** The stack size for solutions. Judges allow far more than a desktop's usual 1 to 8 MB. */
export const STACK_BYTES = 256 * 2 ** 20;
/** In the editor `process.execPath` is Electron, which acts as Node only with this variable. */
export const AS_NODE: Environment = { ELECTRON_RUN_AS_NODE: '1' };

/** Variables that make a runtime print notices or colours, attach a debugger, or change what a program means. */
const UNWANTED =
  /^(_JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS|CLASSPATH|NODE_(OPTIONS|DEBUG|V8_COVERAGE)|FORCE_COLOR|PYTHON(INSPECT|OPTIMIZE|STARTUP|WARNINGS|UNBUFFERED|BREAKPOINT|SAFEPATH)|RUST_BACKTRACE|VSCODE_.*)$/i;

/** Reads a setting that should be a path or a list of words. Returns undefined if it is anything else. */
export function commandFrom(setting: unknown): Command | undefined {
  const words: unknown[] = Array.isArray(setting) ? setting : [setting];
  return words.every((word) => typeof word === 'string') && words[0]?.trim() ? words : undefined;
}

/** Finds every installed copy of each command, in order, and replaces the program's name with its full path. */
export function findCommands(commands: readonly Command[]): Command[] {
  // Left to search by itself, `which` would also try the working folder, where any file could pose as a compiler.
  const entries = (process.env.PATH ?? '').replaceAll('"', '').split(path.delimiter);
  const folders = entries.filter((entry) => path.isAbsolute(entry));
  return commands.flatMap(([name, ...args]) => {
    const expanded = name.replace(/^~(?=[\\/])/, homedir);
    const files = path.isAbsolute(expanded) ? [expanded] : folders.map((folder) => path.join(folder, expanded));
    return files.flatMap((file) => {
      const program = which.sync(file, { nothrow: true, pathExt: '.COM;.EXE;.BAT;.CMD' }) ?? storeApp(file);
      return program ? [[program, ...args]] : [];
    });
  });
}

/** Finds a Microsoft Store app, such as its Python. Such an app is a special link that `which` cannot follow. */
function storeApp(file: string): string | undefined {
  const alias = file.replace(/(\.exe)?$/i, '.exe');
  return IS_WINDOWS && attempt(() => lstatSync(alias).isDirectory()) === false ? alias : undefined;
}

/** The environment for a child process: ours, without the variables that could change what it prints or does. */
export function cleanEnvironment(additions: Environment = {}): Environment {
  const kept = Object.entries(process.env).filter(([name]) => !UNWANTED.test(name));
  const locale = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};
  return { ...Object.fromEntries(kept), ...locale, NO_COLOR: '1', ...additions };
}

/** On Windows, adds the compiler's folder to PATH. Its helpers, such as cc1plus, need that to find their DLLs. */
export function pathFor([tool]: Command): Environment {
  if (!IS_WINDOWS) return {};
  const name = Object.keys(process.env).find((each) => each.toUpperCase() === 'PATH') ?? 'PATH';
  return { [name]: [path.dirname(tool), process.env[name]].join(path.delimiter) };
}

/** On Linux, wraps the command in a shell that raises the stack limit. Elsewhere, returns the command unchanged. */
export function withLargeStack(command: Command): Command {
  if (process.platform !== 'linux') return command;
  const script = `ulimit -c 0; ulimit -s ${STACK_BYTES / 1024} 2>/dev/null; exec "$@"`;
  return ['/bin/sh', '-c', script, 'sh', ...command];
}

/** The options that make the linker of GCC or Clang reserve a large stack. Linux uses `withLargeStack` instead. */
export function stackOptions(platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return [`-Wl,--stack,${STACK_BYTES}`];
  return platform === 'darwin' ? [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`] : [];
}

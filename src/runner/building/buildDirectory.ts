// The folder in which one solution is built, with methods that run compilers there.
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { message } from '../../core/message';
import type { CompileError, SolutionSource } from '../../judge/host';
import { BuildError, cancelled, cannotRun } from '../failure';
import { type Command, EXECUTABLE, type Environment, findCommands, pathFor } from '../processes/command';
import { Transcript } from '../processes/output';
import { type Ending, Supervised } from '../processes/supervised';
import { Cache, fingerprint } from './cache';
import { Places, type ScratchCopy } from './places';

/** File contents, keyed by path within the build folder. */
export type Files = Readonly<Record<string, string>>;

/** One way to compile a solution, such as under the C++17 standard. */
export interface CompileAttempt {
  readonly files: Files;
  /** The compiler command. It runs in the build folder, and must use relative paths to be cacheable. */
  readonly command: Command;
  readonly environment?: Environment;
  /**
   * The compiler's version, for the cache key. The executable's date is not enough: on macOS the executable is a stub
   * that stays the same when the compiler is updated.
   */
  readonly identity?: string;
  /** Whether the command also reads files outside the folder, in which case its result is not cached. */
  readonly readsOtherFiles?: boolean;
  /** Given the first attempt's compile errors, returns whether this attempt is worth making. */
  readonly mayHelp?: (errors: readonly CompileError[]) => boolean;
  /** Options that only speed up compiling. A failure that cites no source line is retried without them. */
  readonly quickOptions?: Command;
  readonly findShortcut?: () => Promise<CompilerShortcut | undefined>;
  /** Compiles in a running process, such as a javac server. If this returns undefined, `command` is run as usual. */
  readonly runInstead?: (seconds: number) => Promise<ToolResult | undefined>;
}

/** Options that make a compiler quicker and change nothing else, such as those that load a precompiled header. */
export interface CompilerShortcut {
  readonly options: Command;
  /** If a failed compiler's output matches this, `options` may have caused the failure. */
  readonly troubles: RegExp;
  discard(): Promise<void>;
}

interface Compiled {
  /** The index of the attempt that worked. */
  readonly attempt: number;
  /** What the compiler printed, such as its warnings. */
  readonly output: string;
}

export interface ToolResult {
  readonly exit: Ending['exit'];
  readonly output: string;
}

interface StoredFile {
  readonly name: string;
  readonly content: string | Buffer;
  readonly mode?: number;
}

/** How much compiler output is kept. One build can hold many candidate fixes, each with errors, so this is large. */
const PARSED_CHARACTERS = 1_000_000;
const TOOL_SECONDS = 180;
const TOOL_MEGABYTES = 4096;
/** Matches errors that are the solution's fault but cite none of its lines, such as a linker's missing `main`. */
const BLAMES_PROGRAM = /undefined (reference|symbol)|\b(win)?main\b|ladderlens_/i;

/** The cache of compiled solutions. The largest, Kotlin's and Rust's, take about 5 MB each. */
const builds = new Cache<Compiled & { readonly files: readonly StoredFile[] }>('builds', { most: 40 });

export class BuildDirectory {
  readonly folder: string;
  readonly places: Places;
  private hasCompiled = false;

  constructor(
    private readonly scratchFolder: string,
    readonly source: SolutionSource,
    readonly copy: ScratchCopy,
    readonly signal: AbortSignal,
    private readonly isFinal?: (errors: readonly CompileError[]) => boolean,
  ) {
    this.folder = path.join(scratchFolder, 'build');
    this.places = new Places(copy, source, this.folder);
    mkdirSync(this.folder);
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  write(files: Files): void {
    for (const [name, content] of Object.entries(files)) this.writeFile({ name, content });
  }

  /** Runs a compiler or another tool in the folder. Throws if it is cancelled or breaks a limit. */
  async runTool(command: Command, environment: Environment = {}, seconds = TOOL_SECONDS): Promise<ToolResult> {
    const { scratchFolder, folder, signal } = this;
    // A killed compiler leaves temporary files behind. Keep them in the scratch folder, which we delete later.
    const temporary = { TMPDIR: scratchFolder, TMP: scratchFolder, TEMP: scratchFolder };
    const transcript = new Transcript(PARSED_CHARACTERS / 2);
    const { exit, stopped } = await new Supervised({
      command,
      folder,
      environment: { ...temporary, ...pathFor(command), ...environment },
      seconds,
      megabytes: TOOL_MEGABYTES,
      signal,
      onOutput: (_, text) => transcript.add(text),
    }).ended;
    if (!stopped) return { exit, output: transcript.text };
    if (stopped === 'cancelled') throw cancelled();
    throw cannotRun(message('{0} was stopped: it needed over {1} s or {2} MB.', command[0], seconds, TOOL_MEGABYTES));
  }

  /**
   * Restores a cached build, or tries the attempts in order until one compiles. An attempt is skipped if its `mayHelp`
   * returns false. If all fail, throws the failure with the fewest errors, preferring one that cites a solution's line.
   */
  async compile(attempts: readonly CompileAttempt[]): Promise<Compiled> {
    const [tool] = attempts[0].command;
    const key = [attempts, fingerprint(tool), process.platform, process.arch];
    const cached = builds.get(key);
    if (cached) {
      await this.startOver();
      cached.files.forEach((file) => this.writeFile(file));
      return cached;
    }
    const failures: (ToolResult & { errors: CompileError[] })[] = [];
    for (const [index, attempt] of attempts.entries()) {
      if (failures.length > 0 && attempt.mayHelp?.(failures[0].errors) === false) continue;
      const result = await this.runAttempt(attempt);
      if (result.exit === 0) {
        const compiled = { attempt: index, output: result.output };
        if (!attempt.readsOtherFiles) await builds.set(key, { ...compiled, files: this.read() });
        return compiled;
      }
      const errors = this.places.compileErrors(result.output);
      if (this.isFinal?.(errors)) throw this.errorFrom(tool, result);
      failures.push({ ...result, errors });
    }
    const located = failures.filter(({ errors }) => errors.length > 0);
    throw this.errorFrom(tool, located.sort((a, b) => a.errors.length - b.errors.length).at(0) ?? failures[0]);
  }

  /** The compiled program's path. Throws if it cannot be run, which would otherwise look like the solution's crash. */
  executable(): string {
    const file = this.pathOf(EXECUTABLE);
    if (findCommands([[file]]).length > 0) return file;
    throw cannotRun(
      message(
        'The program was built, but this machine does not let it start from {0}. A virus scanner or a noexec mount can cause that.',
        path.dirname(this.scratchFolder),
      ),
    );
  }

  /** The error for a failed tool: a compile error if its output blames the solution, else "TOOL does not work". */
  errorFrom(tool: string, { exit, output }: ToolResult): BuildError {
    const rewritten = this.places.rewrite(output).trim();
    const readable = new Transcript();
    readable.add(rewritten);
    return rewritten !== output.trim() || BLAMES_PROGRAM.test(output)
      ? new BuildError({ kind: 'compile-error', output: readable.text, errors: this.places.compileErrors(output) })
      : cannotRun(message('{0} does not work: {1}', tool, readable.text || exit));
  }

  /** Runs the compiler. If a speed-up such as a precompiled header may have made it fail, retries without it. */
  private async runAttempt(attempt: CompileAttempt): Promise<ToolResult> {
    const { files, command, environment, quickOptions = [], findShortcut, runInstead } = attempt;
    await this.startOver();
    this.write(files);
    const done = await runInstead?.(TOOL_SECONDS);
    if (done) return done;
    const shortcut = await findShortcut?.();
    const isVerdict = ({ exit, output }: ToolResult): boolean =>
      exit === 0 || this.places.compileErrors(output).length > 0;
    const run = async (options: Command): Promise<ToolResult> => {
      const quick = await this.runTool([...command, ...options, ...quickOptions], environment);
      return quickOptions.length === 0 || isVerdict(quick)
        ? quick
        : this.runTool([...command, ...options], environment);
    };
    const quick = await run(shortcut?.options ?? []);
    if (!shortcut || quick.exit === 0 || (isVerdict(quick) && !shortcut.troubles.test(quick.output))) return quick;
    const plain = await run([]);
    if (plain.exit === 0) await shortcut.discard();
    return plain;
  }

  /** Deletes the files of the previous compilation, so that they cannot be mistaken for the next one's output. */
  private async startOver(): Promise<void> {
    if (this.hasCompiled) await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
    this.hasCompiled = true;
  }

  private writeFile({ name, content, mode }: StoredFile): void {
    mkdirSync(path.dirname(this.pathOf(name)), { recursive: true });
    writeFileSync(this.pathOf(name), content, { mode });
  }

  private read(): StoredFile[] {
    return readdirSync(this.folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
      const status = statSync(this.pathOf(name));
      return status.isFile() ? { name, mode: status.mode, content: readFileSync(this.pathOf(name)) } : [];
    });
  }
}

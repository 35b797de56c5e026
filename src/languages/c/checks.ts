// The run-time checks of C and C++: which ones work on this machine, how to turn them on, and how to read their reports.
import { release } from 'node:os';
import { type Message, message } from '../../core/message';
import type { BuildDirectory, Files } from '../../runner/building/buildDirectory';
import { Cache, DAY, MINUTE } from '../../runner/building/cache';
import { readHarness } from '../../runner/harnessFiles';
import type { ReportedFault } from '../../runner/language';
import { type Command, EXECUTABLE, type Environment } from '../../runner/processes/command';
import { type Compiler, has, linkOptions } from './compiler';

/**
 * The kinds of run-time checks, from best to worst:
 *
 * - `sanitizers`: AddressSanitizer and UndefinedBehaviorSanitizer, as on LeetCode.
 * - `compiler`: the checks that need no run-time library, for MinGW. The harness's `checks.c` prints their reports.
 * - `library`: only the assertions of the C++ library.
 */
export type Checks = 'sanitizers' | 'compiler' | 'library';

/** The kinds of undefined behaviour that stop a program on LeetCode, besides a bad address or index. */
const UNDEFINED = ['signed-integer-overflow', 'null', 'return', 'integer-divide-by-zero'];
/** How long to wait for an empty test program, since on some systems the sanitizers hang before `main`. */
const START_SECONDS = 10;

/** Sanitizer options that strip the build folder from stack traces, since a cached program's folder is long gone. */
const TRACES = 'strip_path_prefix=/build/:allow_addr2line=1';

export const CHECKED_ENVIRONMENT: Environment = {
  // LeetCode reports neither a memory leak nor an index between a vector's size and its capacity.
  ASAN_OPTIONS: `detect_leaks=0:detect_container_overflow=0:quarantine_size_mb=32:handle_abort=1:${TRACES}`,
  // Print a stack trace, from which we read the faulty line. The report starts with a `file:line` too, but we cannot
  // parse that when it is joined to the program's last print, as happens if the print had no line break.
  UBSAN_OPTIONS: `print_stacktrace=1:${TRACES}`,
  GLIBCXX_DEBUG_MESSAGE_LENGTH: '1000',
};

export const TERSE_ENVIRONMENT: Environment = {
  ASAN_OPTIONS: `${CHECKED_ENVIRONMENT.ASAN_OPTIONS}:symbolize=0`,
  UBSAN_OPTIONS: 'symbolize=0',
};

const FAULT =
  /(?<=: runtime error: ).+|[Aa]ssertion .+ failed(?:: .+)?|(?<=[Ee]rror: )attempt to .+|(?<=what\(\): +)\S.*|uncaught exception of type .+|(?<=ERROR: AddressSanitizer: )[\w-]+/;
/** Matches the long end of a sanitizer's report: addresses and stack frames that the user does not need. */
const DETAILS = /^(?:={20,}\n==\d+==|AddressSanitizer:DEADLYSIGNAL| +#0 0x)[^]*/m;

const workingChecks = new Cache<Checks>('checks', { milliseconds: 5 * MINUTE });
/** Remembers for a week that the sanitizers hang, since finding that out is slow. */
const hangs = new Cache<true>('hangs', { milliseconds: 7 * DAY });

/** The compiler options for these checks. They include -O0, since optimising takes longer than running all boards. */
export function checkOptions(checks: Checks, { family }: Compiler): Command {
  if (checks === 'library') return ['-O0'];
  if (checks === 'sanitizers') {
    // -no-pie fixes the program's address. Newer kernels may otherwise load it into memory that older sanitizers need.
    const fixed = process.platform === 'linux' ? ['-no-pie'] : [];
    return ['-O0', '-g1', `-fsanitize=address,bounds,${UNDEFINED.join()}`, '-fno-sanitize-recover=all', ...fixed];
  }
  // Here the sanitizers' library does not work on the user's machine, and a plain -fsanitize would link that library.
  // Passing -fsanitize through -Xclang or -Wp adds the checks without the library.
  if (family === 'Clang') return ['-O0', '-Xclang', `-fsanitize=array-bounds,${UNDEFINED.join()}`];
  const each = ['bounds', ...UNDEFINED].map((name) => `-fsanitize=${name}`);
  return ['-O0', ['-Wp', ...each, '-fno-sanitize-recover=all'].join()];
}

/** Turns the C++ library's assertions on or off. GCC 15 and later turn them on by default in unoptimised builds. */
export function assertionOptions(compiler: Compiler, areOn: boolean): Command {
  if (compiler.library === 'LLVM')
    return [`-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_${areOn ? 'DEBUG' : 'NONE'}`];
  if (!areOn) return ['-D_GLIBCXX_NO_ASSERTIONS'];
  // Before GCC 8, only the slower debug mode checks an index.
  return [has(compiler, { GCC: 8, Clang: 0 }) ? '-D_GLIBCXX_ASSERTIONS' : '-D_GLIBCXX_DEBUG'];
}

/** The extra source file that prints fault reports when the sanitizers are unavailable. */
export function supportFor(checks: Checks | undefined, extension: string): Files {
  return checks && checks !== 'sanitizers' ? { [`ladderlens_checks.${extension}`]: readHarness('c/checks.c') } : {};
}

/** The best run-time checks with which an empty program builds and runs. If none work, gives `'library'` untested. */
export async function bestChecks(compiler: Compiler, extension: string, directory: BuildDirectory): Promise<Checks> {
  const { identity } = compiler;
  const key = [identity, release()];

  async function works(checks: Checks): Promise<boolean> {
    if (checks === 'sanitizers' && hangs.get(key)) return false;
    const files = { [`empty.${extension}`]: 'int main() {}\n', ...supportFor(checks, extension) };
    const options = [...checkOptions(checks, compiler), ...Object.keys(files), ...linkOptions(compiler)];
    let startedAt = Infinity;
    try {
      await directory.compile([{ files, command: [...compiler.command, ...options], identity }]);
      startedAt = performance.now();
      return (await directory.runTool([directory.pathOf(EXECUTABLE)], CHECKED_ENVIRONMENT, START_SECONDS)).exit === 0;
    } catch (error) {
      if (directory.signal.aborted) throw error;
      if (checks === 'sanitizers' && performance.now() - startedAt >= START_SECONDS * 1000) await hangs.set(key, true);
      return false;
    }
  }

  const known = workingChecks.get(key);
  if (known) return known;
  const best = (await works('sanitizers')) ? 'sanitizers' : (await works('compiler')) ? 'compiler' : 'library';
  await workingChecks.set(key, best);
  return best;
}

function inPlainWords(fault: string): Message | string {
  if (/__n < this->size\(\)|index out of bounds|out-of-bounds index|_M_range_check|std::out_of_range/.test(fault))
    return message('an index is out of range');
  if (/!(this->)?empty\(\)|an empty container/.test(fault)) return message('an item is taken from an empty container');
  if (/-buffer-(over|under)flow$/.test(fault)) return message('memory outside an array is used: {0}', fault);
  if (/-use-after-/.test(fault)) return message('memory is used after it was given up: {0}', fault);
  if (fault === 'stack-overflow') return message('the recursion goes too deep: {0}', fault);
  return fault === 'SEGV' ? message('an invalid address is used: {0}', fault) : fault;
}

/** The first fault that the output reports, without the addresses that differ from run to run. */
export function readFault(output: string): ReportedFault | undefined {
  const fault = FAULT.exec(output)?.[0];
  if (!fault) return undefined;
  const before = output.replace(DETAILS, '').trimEnd();
  const shortened = before.includes(fault) ? before : `${before}\nAddressSanitizer: ${fault}`.trimStart();
  return { cause: inPlainWords(fault), output: shortened };
}

// The `ladderlens` command: picks the subcommand, and turns whatever goes wrong into an exit code.
import { message } from '../core/message';
import { printLines, words } from './terminal';
import { EXIT, USAGE, UsageError } from './usage';

declare const LADDERLENS_VERSION: string;

async function run(args: string[]): Promise<number> {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  if (flags.includes('--help') || flags.includes('-h')) {
    printLines(process.stdout, USAGE);
    return EXIT.ok;
  }
  if (flags.includes('--version')) {
    printLines(process.stdout, [LADDERLENS_VERSION]);
    return EXIT.ok;
  }
  const [name, ...rest] = args;
  if (name === 'solve') return (await import('./solve')).solveCommand(rest);
  if (name === 'check') return (await import('./check')).checkCommand(rest);
  throw new UsageError(args.length ? message('There is no command "{0}".', name) : message('A command is missing.'));
}

function fail(error: NodeJS.ErrnoException): number {
  const isUsage = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  printLines(process.stderr, [
    `ladderlens: error: ${error.message}`,
    ...(isUsage ? [words(message('See "ladderlens --help".'))] : []),
  ]);
  return EXIT.cannotRun;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE is ignored: a reader such as `head` may close the pipe early, and the exit code must still give the result.
    if (error.code !== 'EPIPE') process.exit(stream === process.stdout ? fail(error) : EXIT.cannotRun);
  });
}

// If this command itself crashes, exit with 2. Node's default of 1 would mean that a solution or a board is wrong.
process.on('uncaughtException', (error) => process.exit(fail(error)));

void run(process.argv.slice(2))
  .catch(fail)
  .then((code) => (process.exitCode = code));

import { parseArgs } from 'node:util';
import sortedLastIndex from 'lodash/sortedLastIndex';
import { UNREACHABLE, describeAnswer, solve } from '../core/bfs';
import { type Board, FIRST_CELL } from '../core/board';
import { type Message, message } from '../core/message';
import { findBoards, whyNotRead } from '../formats';
import { disagreement, isError } from '../formats/faults';
import { readAnswerText } from '../formats/siblingFiles';
import type { Fault, FoundBoard, Reading } from '../formats/types';
import {
  STANDARD_INPUT,
  absolutePath,
  encodingWarning,
  nodeFiles,
  readInput,
  refuseUnknownEncoding,
  workspacePath,
} from './files';
import { printLines, words } from './terminal';
import { EXIT, UsageError } from './usage';

/** How many boards' answers are printed at a time, so that a huge file's output is never all in memory. */
const BOARDS_IN_A_BATCH = 1000;

interface SolveOptions {
  readonly json?: boolean;
  readonly force?: boolean;
  readonly encoding?: string;
}

/** One board's result, printed as a line of JSON with `--json`. */
interface Answer {
  readonly file: string;
  readonly line: number;
  readonly problem: string;
  readonly moves: number;
  readonly expected: number | null;
  /** The start, then the cell on which each move ends. Empty when the goal is unreachable. */
  readonly route: readonly number[];
}

/** Turns offsets into lines and columns, both counted from 1. */
function lineIndex(text: string): (offset: number) => { line: number; column: number } {
  const starts = [0];
  const lineBreak = /\r\n?|\n/g;
  while (lineBreak.test(text)) starts.push(lineBreak.lastIndex);
  return (offset) => {
    const line = sortedLastIndex(starts, offset);
    return { line, column: offset - starts[line - 1] + 1 };
  };
}

function sentence({ file, line, moves, expected, route }: Answer, name: string | undefined): string {
  const answer = describeAnswer(moves);
  const isUnexpected = expected !== null && expected !== moves;
  const result = words(isUnexpected ? message('{0}, expected {1}', answer, expected) : answer);
  const verdict = expected === moves ? ' ✓' : '';
  const label = name ? `${name.replaceAll('\n', ' ')}: ` : '';
  return `${file}:${line}: ${label}${result}${verdict}${route.length > 0 ? `  (${route.join(' → ')})` : ''}`;
}

function whyNoBoard(text: string, { named }: Reading): Message {
  if (text.trim() === '') return message('No board found: the file is empty, so --force would not help.');
  if (named) {
    return message(
      'No board found: there is no matrix of -1 and cells, and no ladders and snakes in the notation of a site. The file is already read as with --force.',
    );
  }
  const fault = whyNotRead(text);
  if (!fault) {
    return message(
      "No board found. A file that does not name the game must be board JSON, the judge's example, or one exact board and nothing else. Use --force to read it anyway.",
    );
  }
  const { line, column } = lineIndex(text)(fault.span.start);
  return message(
    "No board found. Without the game's name or --force a board must be exact, and this one is not, at line {0}, column {1}: {2}",
    line,
    column,
    fault.message,
  );
}

function answerTo(found: FoundBoard, board: Board, file: string, line: number): Answer {
  const { moves, route } = solve(board);
  return {
    file,
    line,
    problem: found.problem,
    moves,
    expected: found.expected?.moves ?? null,
    route: moves === UNREACHABLE ? [] : [FIRST_CELL, ...route.map(({ to }) => to)],
  };
}

function report(file: string, text: string, reading: Reading, { json }: SolveOptions): number {
  const placeOf = lineIndex(text);
  const printFaults = (faults: readonly Fault[]): void =>
    printLines(
      process.stderr,
      faults.map(({ span, severity, message: cause }) => {
        const { line, column } = placeOf(span.start);
        return `${file}:${line}:${column}: ${severity}: ${words(cause)}`;
      }),
    );
  let failed = false;
  for (let first = 0; first < reading.boards.length; first += BOARDS_IN_A_BATCH) {
    const answers: string[] = [];
    const faults: Fault[] = [];
    for (const found of reading.boards.slice(first, first + BOARDS_IN_A_BATCH)) {
      faults.push(...found.faults);
      if (!found.board) continue;
      const answer = answerTo(found, found.board, file, placeOf(found.span.start).line);
      answers.push(json ? JSON.stringify(answer) : sentence(answer, found.name));
      const differing = disagreement(found, answer.moves);
      // A wrong expected answer is only a warning in the editor. Here it is an error, so that the command exits with 1.
      if (differing) faults.push({ ...differing, severity: 'error' });
    }
    printLines(process.stdout, answers);
    printFaults(faults);
    failed ||= faults.some(isError);
  }
  printFaults(reading.faults);
  if (reading.faults.some(isError)) return EXIT.cannotRun;
  return failed ? EXIT.failed : EXIT.ok;
}

async function solveFile(file: string, options: SolveOptions): Promise<number> {
  const refuse = (reason: Message): number => {
    printLines(process.stderr, [`${file}: error: ${words(reason)}`]);
    return EXIT.cannotRun;
  };
  const input = await readInput(file, options.encoding);
  if ('refusal' in input) return refuse(input.refusal);
  const { text } = input.value;
  const warning = encodingWarning(text);
  if (warning) printLines(process.stderr, [`${file}: warning: ${words(warning)}`]);
  const reading = findBoards(text, {
    path: file === STANDARD_INPUT ? '' : workspacePath(file),
    forced: options.force,
    answerText: await readAnswerText(absolutePath(file), nodeFiles),
  });
  if (reading.boards.length + reading.faults.length === 0) return refuse(whyNoBoard(text, reading));
  return report(file, text, reading, options);
}

/** Runs `ladderlens solve` on each file, and returns the highest of their exit codes. */
export async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals: files } = parseArgs({
    args,
    options: { json: { type: 'boolean' }, force: { type: 'boolean' }, encoding: { type: 'string' } },
    allowPositionals: true,
  });
  if (files.length === 0) throw new UsageError(message('solve needs a file, or "-" for standard input.'));
  refuseUnknownEncoding(values.encoding);
  let worst: number = EXIT.ok;
  for (const file of files) worst = Math.max(worst, await solveFile(file, values));
  return worst;
}

// Reads the test cases that the user keeps for a solution.
import { type Node, type ParseError, findNodeAtLocation } from 'jsonc-parser';
import { fewestMoves } from '../core/bfs';
import type { Board } from '../core/board';
import { type Message, message } from '../core/message';
import { judgeInput, takesBoardsOf } from '../core/notation';
import { type ProblemId, violations } from '../core/problems';
import { type Span, overlaps } from '../core/text';
import { findBoards } from '../formats';
import { isError } from '../formats/faults';
import { parseJson } from '../formats/json/tokens';
import { casesFileOf, readAnswerText } from '../formats/siblingFiles';
import { lineNumberAt } from '../formats/text/strings';
import { plainView } from '../formats/text/views';
import type { FileReader, FoundBoard } from '../formats/types';
import type { CheckRequest } from './report/types';

interface CaseFile {
  /** The path relative to the solution's folder. */
  readonly name: string;
  readonly text: string;
  readonly answerText?: string;
  /** Whether the file may belong to another problem. If so, it is used only if it clearly holds this game's boards. */
  readonly shared?: boolean;
  /** Whether this is the solution's own `NAME.cases.json`, in which every entry should be a board. */
  readonly isSaved?: boolean;
}

const MAX_CASES_IN_A_FILE = 1000;
const MAX_FILES_IN_A_FOLDER = 200;
const MAX_NOTES = 5;

const inNaturalOrder = new Intl.Collator('en', { numeric: true });

/** Lists the test files that contest tools (cph, CP Editor, oj, atcoder-cli, acmx, leetgo) keep for a solution. */
async function toolFiles(folder: string, solution: string, files: FileReader): Promise<Omit<CaseFile, 'text'>[]> {
  const listed = async (subfolder: string, wanted: (name: string) => boolean): Promise<string[]> =>
    (await files.list((folder + subfolder).replace(/(?<=[^:])\/$/, '')))
      .filter(wanted)
      .sort((a, b) => inNaturalOrder.compare(a, b))
      .slice(0, MAX_FILES_IN_A_FOLDER)
      .map((name) => subfolder + name);
  // In `.cph/.sol.py_HASH.prob`, HASH comes from the absolute path. Ignore it, since the folder may have moved.
  const isCph = (name: string): boolean =>
    name.replace(/_[\da-f]{32}\.prob$/, '').normalize() === `.${solution.normalize()}`;
  const isInput = (name: string): boolean => /\.in$/i.test(name);
  const stem = solution.replace(/\.[^.]*$/, '').normalize();
  const isCpEditor = (name: string): boolean => /^(.*)_\d+\.in$/.exec(name.normalize())?.[1] === stem;
  const own = [...(await listed('.cph/', isCph)), ...(await listed('', isCpEditor))];
  const shared = await Promise.all(['test/', 'tests/', 'testcases/'].map((subfolder) => listed(subfolder, isInput)));
  return [
    ...own.map((name) => ({ name })),
    ...[...shared.flat(), 'testcases.txt'].map((name) => ({ name, shared: true })),
  ];
}

/** Returns the position of each entry in a cases file, which is JSON or JSON Lines. If invalid, returns the error. */
function listEntries(json: string): Span[] | ParseError {
  const spanAt = (base: number, { offset, length }: Node): Span => ({
    start: base + offset,
    end: base + offset + length,
  });
  const { root, error } = parseJson(json);
  if (error) {
    const lines = [...json.matchAll(/[^\r\n]+/g)].map((line) => ({ start: line.index, ...parseJson(line[0]) }));
    if (lines.some((line) => line.error)) return error;
    return lines.flatMap((line) => (line.root ? spanAt(line.start, line.root) : []));
  }
  if (!root) return [];
  const list = findNodeAtLocation(root, ['cases']) ?? root;
  return (list.type === 'array' ? (list.children ?? []) : [list]).map((node) => spanAt(0, node));
}

/**
 * A cases file should hold only cases, so each entry in which no board was found gets a note.
 * The notes are returned as functions: few are shown, and finding a line number is slow in a large file.
 */
function unreadEntries(name: string, text: string, boards: readonly FoundBoard[]): (() => Message)[] {
  const entries = listEntries(plainView(text));
  if ('error' in entries) {
    const line = lineNumberAt(text, entries.offset);
    return [() => message('Cases in {0} may have been missed: it is not valid JSON on line {1}.', name, line)];
  }
  const read = boards.flatMap(({ span, expected }) => (expected?.span ? [span, expected.span] : [span]));
  const place = ({ start }: Span): string => `${name}:${lineNumberAt(text, start)}`;
  return entries
    .filter((entry) => !read.some((span) => overlaps(span, entry)))
    .map((entry) => () => message('The case at {0} holds no board, so it was not run.', place(entry)));
}

export class UserCases {
  /** Messages about flaws in the case files read so far, such as an illegal board. */
  readonly notes: Message[] = [];
  private flawedCases = 0;
  private readonly inputs = new Set<string>();
  private readonly problem: ProblemId;
  private readonly solution: string;
  private readonly folderName: string;
  /** The path of the solution's folder, ending in a slash. Absent for an untitled text. */
  private readonly folder?: string;

  constructor(private readonly request: Pick<CheckRequest, 'source' | 'location' | 'files' | 'problem'>) {
    const { source, location, problem } = request;
    const parts = location?.split('/') ?? source.path.split(/[\\/]/).slice(-1);
    this.problem = problem;
    this.solution = parts[parts.length - 1];
    this.folderName = parts.at(-2) ?? '';
    this.folder = location?.slice(0, -this.solution.length);
  }

  /** The boards in `NAME.cases.json`. */
  saved(): Promise<Board[]> {
    return this.inFile({ name: casesFileOf(this.solution), isSaved: true });
  }

  /** The boards written in the solution's source, and those in the test files of contest tools such as cph. */
  async others(): Promise<Board[]> {
    const { source, files } = this.request;
    const boards = this.newBoardsIn({ name: this.solution, text: source.text });
    if (this.folder === undefined) return boards;
    for (const file of await toolFiles(this.folder, this.solution, files)) boards.push(...(await this.inFile(file)));
    return boards;
  }

  private async inFile(file: Omit<CaseFile, 'text'>): Promise<Board[]> {
    if (this.folder === undefined) return [];
    const { files } = this.request;
    const path = this.folder + file.name;
    const text = await files.read(path);
    if (typeof text === 'string')
      return this.newBoardsIn({ ...file, text, answerText: await readAnswerText(path, files) });
    if (text) this.note(() => message('The cases in {0} were not run. {1}', file.name, text.refusal));
    return [];
  }

  /** Returns the file's legal boards, leaving out those already found in this file or another. */
  private newBoardsIn(file: CaseFile): Board[] {
    const { name, text, answerText, shared } = file;
    const path = `${this.folderName}/${name}`;
    const reading = findBoards(text, { path, forced: !shared, answerText, maxBoards: MAX_CASES_IN_A_FILE });
    if (reading.capped)
      this.notes.push(message('Only the first {0} cases in {1} were read.', MAX_CASES_IN_A_FILE, name));
    const error = reading.faults.find(isError);
    if (error) this.notes.push(message('Cases in {0} may have been missed. {1}', name, error.message));
    if (file.isSaved && !error && !reading.capped)
      for (const note of unreadEntries(name, text, reading.boards)) this.note(note);
    return reading.boards
      .filter((found) => !shared || takesBoardsOf(this.problem, found.problem))
      .flatMap((found) => this.admit(found, file) ?? []);
  }

  private admit({ board, faults, expected, span }: FoundBoard, { name, text }: CaseFile): Board | undefined {
    const place = (): string => `${name}:${lineNumberAt(text, span.start)}`;
    const flaw = board ? violations(this.problem, board).at(0) : faults.find(isError);
    if (flaw) this.note(() => message('The case at {0} is not legal, so it was not run. {1}', place(), flaw.message));
    if (flaw || !board) return undefined;

    const moves = fewestMoves(board);
    if (expected && expected.moves !== moves) {
      this.note(() =>
        message(
          'The case at {0} expects {1}, but its answer is {2}, which the program was held to.',
          place(),
          expected.moves,
          moves,
        ),
      );
    }
    const input = judgeInput(this.problem, board);
    if (this.inputs.has(input)) return undefined;
    this.inputs.add(input);
    return board;
  }

  private note(text: () => Message): void {
    if (++this.flawedCases <= MAX_NOTES) this.notes.push(text());
    else if (this.flawedCases === MAX_NOTES + 1)
      this.notes.push(message('More of your cases are unreadable, illegal or expect a wrong answer.'));
  }
}

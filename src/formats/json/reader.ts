// Reads JSON, JSONC and JSON Lines token by token, so that a file which is still being typed keeps its boards.
// 1. Each key gives its value a role (`case.ts`).
// 2. An array is read as a matrix, or as a list of jumps. Failing both, its items are read one by one.
// 3. If the text names the game, its strings and comments are searched for boards too.
// 4. When an object closes, its ladders and snakes become a board. Its name and answer apply if it has just one board.
import { type JSONScanner, createScanner } from 'jsonc-parser';
import { message } from '../../core/message';
import { PROBLEM_IDS } from '../../core/problems';
import { type Span, textIn } from '../../core/text';
import { withExpectedAnswers } from '../expected/answers';
import { answerAt } from '../expected/labels';
import { warningAt } from '../faults';
import { Findings } from '../findings';
import { MAX_NESTING, TOO_DEEP } from '../limits';
import { MatrixReader } from '../matrix/reader';
import { foundPairs, hasExactShape } from '../pairs/board';
import { type ListLiteral, ListScanner, tokenIn } from '../pairs/listLiteral';
import { boardsInText } from '../prose/boardsInText';
import { matchAt } from '../text/strings';
import type { FoundBoard } from '../types';
import { type JsonCase, type Role, findRole, ruleWarnings, withNameAndAnswer, writtenPairs } from './case';
import { JSON_TOKEN } from './tokens';
import { mayHoldExactBoard, settleUnnamed } from './unnamed';

/** A JSON array or object whose closing bracket has not been reached yet. */
interface Container {
  readonly isObject: boolean;
  /** The index that the first board inside this container has, or will have, in the list of boards found. */
  readonly firstBoard: number;
  /**
   * In an object, what the key being read means, such as `ladders` or `expected`. In an array, what the key that the
   * array is stored under means.
   */
  role: Role;
  /** Whether it holds nested cases, as under `"cases"`. Its own name and answer then apply to none of them. */
  holdsOtherCases: boolean;
  valueCount: number;
  testCase?: JsonCase;
}

/** An expected answer as a JSON value: `4`, `4.0` or `"4\n"`. */
const ANSWER = /^("(?:\s|\\[nr])*)?(-1|\d{1,7})(?:\.0)?(?:(?:\s|\\[nr])*")?$/;
const NO_BOARD_ROLES: readonly Role[] = ['ladders', 'snakes', 'expected', 'output', 'name'];
const SIZE_ROLES: readonly Role[] = ['n', 'side', 'cells', 'size'];
const VALUE_AFTER_KEY = /\s*:\s*([\w.-]*)/y;
const TWO_NUMBERS = /^"\d+ \d+(?:\\n)?"$/;
const MAY_HOLD_BOARD = /-1|\d\s+\d|= ?[[{]/;

function caseIn(container: Container): JsonCase {
  return (container.testCase ??= { expected: [], output: [], warnings: [] });
}

/** Adds `by` to the offsets of a board that was found in a slice, so that they refer to the whole text. */
function shifted(found: FoundBoard, by: number): FoundBoard {
  const move = <T extends Span>(span: T): T => ({ ...span, start: span.start + by, end: span.end + by });
  const { expected } = found;
  return {
    ...found,
    span: move(found.span),
    expected: expected?.span ? { ...expected, span: move(expected.span) } : expected,
    faults: found.faults.map(({ span, fix, ...fault }) => ({
      ...fault,
      span: move(span),
      fix: fix && { ...fix, edits: fix.edits.map(move) },
    })),
    layout() {
      const { entries, rows, lists } = found.layout();
      return {
        entries: entries.map((entry) => ({ ...entry, span: move(entry.span) })),
        rows: rows.map(move),
        lists: lists?.map(({ anchor, items, count, pairs }) => ({
          anchor: move(anchor),
          items,
          count: count && move(count),
          pairs: pairs.map((pair) => ({ ...move(pair), from: move(pair.from), to: move(pair.to) })),
        })),
      };
    },
  };
}

class JsonReader {
  private readonly tokens: JSONScanner;
  private readonly matrices: MatrixReader;
  private readonly lists: ListScanner;
  private readonly boards: FoundBoard[] = [];
  /** The arrays and objects that are open at the current token, outermost first. */
  private readonly containers: Container[] = [];
  private expectsKey = false;
  private hasComments = false;

  constructor(
    private readonly text: string,
    private readonly findings: Findings,
  ) {
    this.tokens = createScanner(text, true);
    this.matrices = new MatrixReader(text, findings);
    this.lists = new ListScanner(text);
  }

  /** Undefined when the text turns out not to be JSON. */
  read(): FoundBoard[] | undefined {
    const { tokens, containers, boards, findings } = this;
    for (let sawValue = false; boards.length < findings.wanted; sawValue = true) {
      const previousEnd = tokens.getPosition();
      const kind: number = tokens.scan();
      const start = tokens.getTokenOffset();
      const opens = kind === JSON_TOKEN.openBrace || kind === JSON_TOKEN.openBracket;
      const mayBeOutermost = opens || (sawValue && (kind === JSON_TOKEN.end || kind === JSON_TOKEN.comma));
      if (containers.length > 0 ? kind === JSON_TOKEN.unknown : !mayBeOutermost) return undefined;
      if (start - previousEnd > 2) this.readComments(previousEnd, start);
      if (kind === JSON_TOKEN.end) break;
      if (opens && containers.length === MAX_NESTING) {
        findings.refuse(start, TOO_DEEP);
        break;
      }
      this.readToken(kind, start);
    }
    const isUnclosed = containers.length > 0;
    while (containers.length > 0) this.close();
    // An unclosed bracket and no boards: the text may not be JSON at all, so let the other readers try it.
    if (isUnclosed && findings.named && boards.length + findings.faults.length === 0) return undefined;
    boards.sort((a, b) => a.span.start - b.span.start);
    return this.hasComments ? withExpectedAnswers(this.text, boards) : boards;
  }

  private readToken(kind: number, start: number): void {
    const container = this.containers.at(-1);
    if (kind === JSON_TOKEN.colon) return;
    if (container && kind === JSON_TOKEN.string && this.expectsKey) return this.readKey(container, start);
    if (kind === JSON_TOKEN.closeBrace || kind === JSON_TOKEN.closeBracket) {
      this.close();
    } else if (kind !== JSON_TOKEN.comma) {
      if (container) container.valueCount++;
      if (kind === JSON_TOKEN.openBrace) this.open(true, 'other');
      else if (kind === JSON_TOKEN.openBracket) this.readArray(container, start);
      else if (container) this.readScalar(container, kind, { start, end: this.tokens.getPosition() });
    }
    // In an object, expect a key after every value and not only after a comma, so that a missing comma does no harm.
    this.expectsKey = this.containers.at(-1)?.isObject ?? false;
  }

  private open(isObject: boolean, role: Role): void {
    this.containers.push({ isObject, role, firstBoard: this.boards.length, holdsOtherCases: false, valueCount: 0 });
  }

  private readKey(container: Container, start: number): void {
    const key = this.tokens.getTokenValue();
    container.role = findRole(key);
    this.expectsKey = false;
    if (container.role !== 'rule') return;
    const end = this.tokens.getPosition();
    const value = matchAt(VALUE_AFTER_KEY, this.text, end)?.[1] ?? '';
    caseIn(container).warnings.push(...ruleWarnings(key, { start, end }, value));
  }

  private readArray(container: Container | undefined, start: number): void {
    const { matrix } = this.matrices;
    const role = container?.role ?? 'board';
    if (container?.isObject && (role === 'ladders' || role === 'snakes')) {
      const list = this.listAt(start);
      if (!list) return this.open(false, role);
      caseIn(container)[role] = list;
      return this.tokens.setPosition(list.anchor.end);
    }
    if (role === 'board' || (this.findings.named && !NO_BOARD_ROLES.includes(role))) {
      const found = this.matrices.boardAt(start, role !== 'board' ? 'prose' : container ? 'case' : 'alone');
      if (found) this.boards.push(found);
      // Skip to the end of the matrix. If it has a typo, its unbalanced brackets would break our count of open arrays.
      const end = found?.span.end;
      if (end && (end !== matrix.end || this.text[end - 1] === ']')) return this.tokens.setPosition(end);
    } else {
      matrix.scan(start);
    }
    return matrix.ending === 'closed' ? this.tokens.setPosition(matrix.end) : this.open(false, role);
  }

  /** The list of jumps at `start`, if any. A list of words, such as `["a.png", "b.png"]`, does not count. */
  private listAt(start: number): ListLiteral | undefined {
    const nested = this.lists.listAt(start, 'nested');
    if (nested) return this.lists.ending === 'closed' ? nested : undefined;
    const flat = this.lists.listAt(start, 'flat');
    return flat && flat.words.length <= Math.min(1, flat.pairs.length) ? flat : undefined;
  }

  private readScalar(container: Container, kind: number, span: Span): void {
    const { text, tokens } = this;
    const role = container.isObject ? container.role : undefined;
    // In an array such as `[board, 4]`, the second value is the expected answer.
    const endsRow = !role && container.valueCount === 2 && kind === JSON_TOKEN.number;
    if (role === 'expected' || role === 'output' || endsRow) {
      const [, quote = '', digits] = ANSWER.exec(textIn(text, span).slice(0, 40)) ?? [];
      if (!digits) return;
      const answer = answerAt(span.start + quote.length, digits);
      caseIn(container)[role === 'output' ? role : 'expected'].push(endsRow ? { ...answer, isUnmarked: true } : answer);
    } else if (role && SIZE_ROLES.includes(role)) {
      // In `{"n": 3, "size": 10}`, `n` may be the number of ladders, so any other size key wins over it.
      if (role !== 'n' || !caseIn(container).size) caseIn(container).size = { ...tokenIn(text, span), role };
    } else if (role === 'problem' && PROBLEM_IDS.some((id) => id === tokens.getTokenValue())) {
      caseIn(container).problem = tokens.getTokenValue() as JsonCase['problem'];
    } else if (kind === JSON_TOKEN.string && role === 'name') {
      caseIn(container).name ??= tokens.getTokenValue();
    } else if (kind === JSON_TOKEN.string && this.findings.named) {
      // A string may hold a board. Skip one like `"3 7"`, probably a size, unless its key is `board` or `input`.
      if (role === 'board' || !TWO_NUMBERS.test(textIn(text, span))) this.readEmbedded(span.start + 1, span.end - 1);
    }
  }

  private readComments(start: number, end: number): void {
    if (!this.text.slice(start, end).includes('/')) return;
    this.hasComments = true;
    if (!this.findings.named) return;
    const before = this.boards.length;
    this.readEmbedded(start, end);
    // The enclosing object's name and expected answer do not apply to a board in a comment.
    const container = this.containers.at(-1);
    if (container && this.boards.length > before) container.holdsOtherCases = true;
  }

  private readEmbedded(start: number, end: number): void {
    const slice = this.text.slice(start, end);
    if (!MAY_HOLD_BOARD.test(slice)) return;
    const inner = new Findings(true, this.findings.wanted - this.boards.length, false, this.findings.matrixProblem);
    for (const found of boardsInText(slice, inner)) this.boards.push(shifted(found, start));
    for (const fault of inner.faults) this.findings.refuse(start + fault.span.start, fault.message);
  }

  private addPairs(testCase: JsonCase): void {
    const { text, findings } = this;
    const around = this.containers.flatMap((container) => container.testCase ?? []).reverse();
    const written = writtenPairs(text, [testCase, ...around]);
    if (findings.named || hasExactShape(written)) this.boards.push(foundPairs(text, written, findings.named));
    else findings.noteNearMiss(() => foundPairs(text, written, false));
  }

  /** Attaches a JSON object's warnings, such as about an ignored key, to its first board, `boards[index]`. */
  private addWarnings({ warnings, size, ladders, snakes }: JsonCase, index: number): void {
    const found = this.boards[index];
    const isSizeLate = size && !(ladders && snakes) && size.start > found.span.start && found.layout().lists;
    if (isSizeLate) {
      const reason = message('This size is ignored, since it comes after the boards. Move it above them.');
      warnings.push(warningAt(size, reason));
    }
    if (warnings.length > 0) this.boards[index] = { ...found, faults: [...found.faults, ...warnings] };
  }

  private close(): void {
    const { boards } = this;
    const { isObject, firstBoard, testCase, holdsOtherCases, valueCount } = this.containers.pop()!;
    if (testCase?.ladders && testCase.snakes) this.addPairs(testCase);
    if (boards.length === firstBoard) return;
    if (testCase) {
      this.addWarnings(testCase, firstBoard);
      const isOneCase = boards.length === firstBoard + 1 && !holdsOtherCases && (isObject || valueCount === 2);
      if (isOneCase) boards[firstBoard] = withNameAndAnswer(boards[firstBoard], testCase);
    }
    const parent = this.containers.at(-1);
    if (parent && (holdsOtherCases || (isObject && parent.role !== 'board'))) parent.holdsOtherCases = true;
  }
}

/**
 * Finds the boards in a JSON text. Returns undefined if the text is not JSON, or if it does not mention the game and
 * fails the quick test `mayHoldExactBoard`. After an undefined result, the caller must discard `findings`.
 */
export function boardsInJson(plain: string, findings: Findings): FoundBoard[] | undefined {
  const boards = findings.named || mayHoldExactBoard(plain) ? new JsonReader(plain, findings).read() : undefined;
  return boards && !findings.named ? settleUnnamed(plain, boards, findings) : boards;
}

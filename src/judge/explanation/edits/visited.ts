// Changes to how visited cells are tested and marked.
import { type Message, message } from '../../../core/message';
import { type Span, type TextEdit, contains, replacement } from '../../../core/text';
import type { SyntaxNode } from '../../../source/tree';
import { groupBy } from '../groups';
import { type Change, Cost, change, withCost } from './change';
import {
  type Access,
  accessesIn,
  binaryOf,
  isSame,
  joined,
  namesIn,
  testsIn,
  withNegations,
  withoutOperand,
} from './expressions';
import { CodeLayout } from './layout';
import type { Program } from './program';
import type { Put, SearchCode } from './searchCode';
import { assignedIn, ifsIn, isExit, onlyLeaves, siblingsOf, statementOf, statementsIn } from './statements';
import { type VisitedSet, type VisitedTest, findVisitedSets } from './visitedSets';

/** A new array of marks is this much longer than the board, so that a roll past the last cell stays inside it. */
const SPARE_CELLS = 10;

interface Rewrite {
  readonly edits: readonly TextEdit[];
  readonly removesTests?: boolean;
  readonly removesMarks?: boolean;
}

/** The code that an `if` guards. That is its body, except that `if (…) continue;` guards the rest of its block. */
function guardedCode({ branch }: Pick<VisitedTest, 'branch'>): Span {
  const { node, then } = branch;
  return onlyLeaves(branch) ? { start: node.start, end: statementOf(node).parent?.end ?? 0 } : then;
}

function isBeside(mark: Access, put: Put): boolean {
  return siblingsOf(statementOf(mark.node)).some((each) => contains(each, put.node));
}

/**
 * Skips `cell` if `isMarked` holds, just before the statement `mark` marks it. If the statement above is an
 * `if (…) continue`, the test is added to that condition.
 */
export function skipIfMarked(
  program: Program,
  layout: CodeLayout,
  mark: SyntaxNode,
  cell: SyntaxNode,
  isMarked: string,
): Change[] {
  const statement = statementOf(mark);
  const above = program.as(
    'branch',
    siblingsOf(statement).findLast(({ end }) => end <= statement.start),
  );
  if (above && !above.otherwise && statementsIn(above.then).at(0)?.is('continue_statement'))
    return change(lacksVisitedTest(program.lineOf(above.node), cell), joined(program, above.condition, 'or', isMarked));
  const why = message(
    'Line {0} marks `{1}`, but goes on even if that cell was marked before.',
    program.lineOf(mark),
    cell.text,
  );
  return change(why, layout.before(statement, layout.skipIf(isMarked)));
}

function lacksVisitedTest(line: number, cell: SyntaxNode): Message {
  return message('The condition on line {0} does not ask whether `{1}` was visited.', line, cell.text);
}

class VisitedEditor {
  constructor(
    private readonly program: Program,
    private readonly layout: CodeLayout,
    private readonly search: SearchCode,
    private readonly set: VisitedSet,
  ) {}

  /**
   * Adds a visited test and a visited mark where a cell is queued without them, as in a bare `queue.append(to)`.
   * If the program has a test or mark in the wrong place, moving that code is tried first, and its old line is blamed.
   */
  whereQueued(queued: readonly Put[]): Change[] {
    const { set, program } = this;
    const untested = queued.find((put) => !set.tests.some((test) => this.guards(test, put)));
    const unmarked = queued.find((put) => this.marksOf(put).length === 0);
    const { node, cell } = untested ?? unmarked ?? queued[0];
    const line = program.lineOf(node);
    const atPut = untested
      ? message('Line {0} queues `{1}` without asking whether that cell was visited.', line, cell.text)
      : unmarked &&
        message('Line {0} queues `{1}` without marking it, so it can be queued again and again.', line, cell.text);
    const atRemoval = (removesTests?: boolean): Change['why'] => {
      const strays = [...(removesTests ? this.strayTests(queued, set.tests) : []), ...this.strayMarks(queued)];
      const own = program.lineOf((strays.at(0) ?? queued[0]).node);
      return message(
        'Line {0} looks at another cell, but only the queued one, `{1}`, is to be tested and marked.',
        own,
        cell.text,
      );
    };
    const test = untested && this.strayTests(queued, set.tests).find((each) => contains(guardedCode(each), node));
    const mark = unmarked && set.marks.find((each) => this.isOfTakenCell(each));
    const atTest =
      test &&
      message(
        'The visited test on line {0} has to be for the cell that line {1} queues, and to come once that is known.',
        program.lineOf(test.node),
        line,
      );
    const atMark =
      mark &&
      message(
        'Line {0} marks a cell only when it leaves the queue, so line {1} can queue it again and again.',
        program.lineOf(mark.node),
        program.lineOf(unmarked.node),
      );
    // If every cell is marked, and the program has tests that are all in place, it is likely to lack one more.
    const lacksOnlyTest =
      untested && !unmarked && set.tests.length > 0 && this.strayTests(queued, set.tests).length === 0;
    return this.withAdded(queued, set.tests).flatMap(({ edits, removesTests, removesMarks }) => {
      const why = (removesTests ? atTest : undefined) ?? (removesMarks ? atMark : undefined);
      return withCost(
        why || lacksOnlyTest ? Cost.likely : Cost.usual,
        change(why ?? atPut ?? atRemoval(removesTests), edits),
      );
    });
  }

  /**
   * Moves a visited test out of a condition such as `if (jump && !visited[end])`, and into the body. Left in the
   * condition, it makes a jump to a visited cell look like no jump at all.
   */
  insideBranch(queued: readonly Put[]): Change[] {
    const { set, program } = this;
    const looksUpJump = (condition: SyntaxNode): boolean =>
      accessesIn(program, condition).some(({ name }) => name !== set.name);
    const skipsOtherCode = ({ condition, then, otherwise }: VisitedTest['branch']): boolean =>
      otherwise !== undefined ||
      (looksUpJump(condition) && (assignedIn(program, then).length > 0 || statementsIn(then).slice(1).some(isExit)));
    const chained = set.tests.filter(
      ({ node, branch }) => skipsOtherCode(branch) && binaryOf(withNegations(program, node).parent),
    );
    if (chained.length === 0) return [];
    const why = message(
      'A jump is taken even if its end was visited, so the test on line {0} moves inside its branch.',
      program.lineOf(chained[0].node),
    );
    const trusted = set.tests.filter((test) => !chained.includes(test));
    return this.withAdded(queued, trusted).flatMap(({ edits }) => change(why, edits));
  }

  /**
   * Makes visited tests and marks use the cell that is queued. It fixes this:
   *     if (!seen[landing]) { seen[landing] = true; queue.push(end); }
   */
  ofQueuedCell(queued: readonly Put[]): Change[] {
    const { set, program } = this;
    const turned = (access: Access, isNear: (put: Put) => boolean): (Access & { cell: SyntaxNode }) | [] => {
      const near = queued.filter(isNear);
      return near.length === 1 && !isSame(access.key, near[0].cell) ? { ...access, cell: near[0].cell } : [];
    };
    const tests = set.tests.flatMap((test) => turned(test, (put) => contains(guardedCode(test), put.node)));
    const marks = set.marks.flatMap((mark) => turned(mark, (put) => isBeside(mark, put)));
    return [tests, marks, [...tests, ...marks]]
      .filter((accesses) => accesses.length > 0)
      .flatMap((accesses) => {
        const [{ node, key, cell }] = accesses;
        const why = message(
          'Line {0} looks at `{1}`, but the cell to test and mark is the one that is queued, `{2}`.',
          program.lineOf(node),
          key.text,
          cell.text,
        );
        return change(
          why,
          accesses.map((each) => replacement(each.key, each.cell.text)),
        );
      });
  }

  /**
   * Adds the missing visited mark for a cell that the program tests but never marks. Here it adds `seen[to] = True`:
   *     if not seen[to]: seen[jumps[to]] = True; queue.append(jumps[to])
   */
  whereTested(queued: readonly Put[]): Change[] {
    const { set, program, layout } = this;
    return this.strayTests(queued, set.tests).flatMap(({ node, key, branch }) => {
      if (!queued.some((put) => contains(guardedCode({ branch }), put.node))) return [];
      const why = message(
        'Line {0} asks whether `{1}` was visited, but not every cell that gets past it is marked.',
        program.lineOf(node),
        key.text,
      );
      const mark = [layout.statement(set.add(key.text))];
      const edits = onlyLeaves(branch)
        ? layout.after(branch.node, mark)
        : layout.before(statementsIn(branch.then)[0], mark);
      return withCost(Cost.likely, change(why, edits), { about: [node] });
    });
  }

  /** Skips a cell that leaves the queue a second time, in a program that marks cells as they leave it. */
  whereTaken(): Change[] {
    const { set, program, layout } = this;
    const about = this.search.puts.map(({ node }) => node);
    return set.marks
      .filter((mark) => this.isOfTakenCell(mark))
      .flatMap(({ node, key }) => skipIfMarked(program, layout, node, key, set.has(key.text)))
      .map((each) => ({ ...each, about }));
  }

  /**
   * Adds code before the loop over the die that skips the cell if it is visited, and otherwise marks it as visited.
   * This can hide a fault in an existing visited test, so it is tried late.
   */
  beforeRolls(): Change[] {
    const { set, program, layout } = this;
    return this.search.rolls.slice(0, 1).flatMap(({ loop, from }) => {
      const place =
        siblingsOf(loop.node).find((each) => program.as('loop', each) && namesIn(each).includes(namesIn(from)[0])) ??
        loop.node;
      const why = message(
        'Line {0} rolls from `{1}` even if it has rolled from that cell before.',
        program.lineOf(place),
        from.text,
      );
      const lines = [...layout.skipIf(set.has(from.text)), layout.statement(set.add(from.text))];
      const about = this.search.puts.map(({ node }) => node);
      const changes = change(why, this.declaration(), layout.before(place, lines));
      return withCost(Cost.odd, changes, { about, isInformed: set.tests.length + this.search.marks.length === 0 });
    });
  }

  /** Adds the visited test to an `if` that decides whether a cell is queued, giving `if (to <= 100 && !seen[to])`. */
  inCondition(queued: readonly Put[]): Change[] {
    const { set, program, search } = this;
    const cellsOf = (put: Put): SyntaxNode[] => [
      put.cell,
      ...set.marks.flatMap((mark) => (isBeside(mark, put) ? mark.key : [])),
    ];
    return queued
      .filter((put) => !set.tests.some((test) => this.guards(test, put)))
      .flatMap((put) => cellsOf(put).map((cell) => ({ ...put, cell })))
      .flatMap(({ node: put, cell }) => {
        const isKnown = (at: SyntaxNode): boolean =>
          !assignedIn(program, search.loop.body).some(
            (name) => name.start > at.start && name.start < put.start && namesIn(cell).includes(name.text),
          );
        return ifsIn(program, search.loop.body).flatMap((branch) => {
          const { node, condition, then, otherwise } = branch;
          const skips =
            onlyLeaves(branch) &&
            then.text.includes('continue') &&
            siblingsOf(node).some((each) => each.start > node.start && contains(each, put));
          const guarded = guardedCode({ branch });
          // Do not add this cell's test to a condition that also guards the queueing of a different cell.
          const guardsOthers = queued.some(
            (other) => contains(guarded, other.node) && !cellsOf(other).some((each) => isSame(each, cell)),
          );
          if (!isKnown(node) || guardsOthers || !(skips || (contains(then, put) && !otherwise))) return [];
          const edit = skips
            ? joined(program, condition, 'or', set.has(cell.text))
            : joined(program, condition, 'and', set.lacks(cell.text));
          const why = lacksVisitedTest(program.lineOf(node), cell);
          return withCost(Cost.common + 0.3, change(why, edit), { about: [put] });
        });
      });
  }

  /** The visited tests that a fix should keep. Each has no `else`, and guards code that marks and queues its cell. */
  sound(): VisitedTest[] {
    return this.set.tests.filter(
      (test) =>
        !test.branch.otherwise &&
        this.search.puts.some((put) => this.guards(test, put) && this.marksOf(put).length > 0),
    );
  }

  /** The changes that each remove one visited test, or one statement that marks a cell as visited. */
  removals(): Change[] {
    const { set, program } = this;
    const ofTests = set.tests.flatMap((test) =>
      change(
        message('The visited test on line {0} stops a move that has to be made.', program.lineOf(test.node)),
        this.withoutTests([test]),
      ),
    );
    const ofMarks = set.marks.flatMap((mark) => {
      const why = message(
        'Line {0} marks `{1}`, which keeps a later move from ending on that cell.',
        program.lineOf(mark.node),
        mark.key.text,
      );
      const isOfQueued = this.search.puts.some((put) => this.marksOf(put).includes(mark));
      return withCost(isOfQueued ? Cost.rare : Cost.common + 0.3, change(why, this.withoutMark(mark)));
    });
    return [...withCost(Cost.rare, ofTests), ...ofMarks];
  }

  /** The visited tests that may be misplaced. A test is in place if it is `trusted` and guards one of `queued`. */
  private strayTests(queued: readonly Put[], trusted: readonly VisitedTest[]): VisitedTest[] {
    return this.set.tests.filter((test) => !trusted.includes(test) || !queued.some((put) => this.guards(test, put)));
  }

  /** The marks that may be misplaced. A mark is in place if the same block queues the cell that it marks. */
  private strayMarks(queued: readonly Put[]): Access[] {
    return this.set.marks.filter((mark) => !queued.some((put) => this.marksOf(put).includes(mark)));
  }

  /** The ways to add the missing visited tests and marks, with and without removing the misplaced ones. */
  private withAdded(queued: readonly Put[], trusted: readonly VisitedTest[]): Rewrite[] {
    const { program, layout } = this;
    const isTested = (put: Put): boolean => trusted.some((test) => this.guards(test, put));
    const strayTests = this.strayTests(queued, trusted);
    const withoutOperands = strayTests.flatMap(({ node }) => withoutOperand(withNegations(program, node)) ?? []);
    const withoutMarks = this.strayMarks(queued).flatMap((mark) => this.withoutMark(mark) ?? []);
    const unwrapped = strayTests
      .filter(
        ({ branch }) =>
          !branch.otherwise &&
          testsIn(program, branch.condition).every((test) => strayTests.some(({ node }) => node === test.node)),
      )
      .map(({ branch }) => branch.then);
    const removal = this.withoutTests(strayTests);
    const [removesTests, removesMarks] = [removal.length > 0, withoutMarks.length > 0];
    return [true, false].flatMap((skips) => {
      const added = [
        ...this.declaration(),
        ...queued.flatMap((put) => this.guarded(put, !isTested(put), this.marksOf(put).length === 0, skips)),
      ];
      const withoutTests = [...layout.outdented(added, unwrapped), ...removal];
      return [
        { edits: added },
        { edits: withoutTests, removesTests },
        { edits: [...added, ...withoutMarks], removesMarks },
        { edits: [...withoutTests, ...withoutMarks], removesTests, removesMarks },
        { edits: [...added, ...withoutOperands, ...withoutMarks], removesMarks },
      ];
    });
  }

  /** Whether this visited mark is for the cell just taken from the queue: it comes before any roll or queueing. */
  private isOfTakenCell({ node, key }: Access): boolean {
    const { puts, rolls } = this.search;
    if (this.program.as('constant', key)) return false;
    const later = [...rolls.map(({ loop }) => loop.node), ...puts.map((put) => put.node)];
    return (
      later.every(({ start }) => node.end <= start) &&
      !puts.some((put) => this.marksOf(put).some((mark) => mark.node === node))
    );
  }

  private declaration(): TextEdit[] {
    const { declaration } = this.set;
    return declaration ? this.layout.before(this.search.loop.node, [declaration]) : [];
  }

  /**
   * Whether a visited test or mark is about the cell that `put` queues. Both must use the same expression, and none of
   * that expression's variables may be assigned between them.
   */
  private isFor({ node, key }: Access, put: Put): boolean {
    const [start, end] = [Math.min(node.end, put.node.end), Math.max(node.start, put.node.start)];
    const changed = assignedIn(this.program, this.search.loop.node).filter((name) => contains({ start, end }, name));
    return isSame(key, put.cell) && !changed.some(({ text }) => namesIn(key).includes(text));
  }

  private guards(test: VisitedTest, put: Put): boolean {
    return contains(guardedCode(test), put.node) && this.isFor(test, put);
  }

  private marksOf(put: Put): Access[] {
    return this.set.marks.filter((mark) => isBeside(mark, put) && this.isFor(mark, put));
  }

  private guarded(put: Put, needsTest: boolean, needsMark: boolean, skips: boolean): TextEdit[] {
    const { set, layout, program } = this;
    const [cell, statement] = [put.cell.text, statementOf(put.node)];
    const mark = needsMark ? [layout.statement(set.add(cell))] : [];
    if (!needsTest) return needsMark ? layout.before(statement, mark) : [];
    // Assignments for the queued cell, such as `dist[to] = …`, go inside the new `if` along with `queue.append(to)`.
    const notesCell = (each: SyntaxNode): boolean =>
      program.all('assignment', each).some(({ targets }) => {
        const key = program.as('index', targets[0])?.keys[0];
        return key && each.is('expression_statement') && this.isFor({ node: each, name: '', key }, put);
      });
    const marks = this.marksOf(put).map(({ node }) => statementOf(node));
    const outermost = marks.find((each) => each.parent !== statement.parent) ?? statement;
    const group = siblingsOf(outermost).filter(
      (each) => contains(each, statement) || marks.includes(each) || notesCell(each),
    );
    const surroundings = skips
      ? { before: [...layout.skipIf(set.has(cell)), ...mark] }
      : layout.onlyIf(set.lacks(cell), mark);
    return layout.surround(group[0], group[group.length - 1], surroundings);
  }

  /** Removes a visited mark, and its `if` if that holds nothing else. Of `a[i] = a[j] = true`, only one mark goes. */
  private withoutMark({ node }: Access): TextEdit | undefined {
    const value = node.field('right');
    if (value && (this.program.as('assignment', value) ?? this.program.as('assignment', node.parent)))
      return replacement({ start: node.start, end: value.start }, '');
    const statement = statementOf(node);
    const branch = this.program.around('branch', statement).at(0);
    const isAlone = branch && !branch.otherwise && statementsIn(branch.then).every((each) => each === statement);
    return this.layout.remove(isAlone ? branch.node : statement);
  }

  /**
   * Removes tests from their conditions. An `if` that would have no test left is removed, or left alone if it has an
   * `else`.
   */
  private withoutTests(tests: readonly VisitedTest[]): TextEdit[] {
    const { program, layout } = this;
    return [...new Set(tests.map(({ branch }) => branch))].flatMap((branch) => {
      const own = new Set(tests.filter((test) => test.branch === branch).map(({ node }) => node));
      if (own.size < testsIn(program, branch.condition).length)
        return [...own].flatMap((node) => withoutOperand(withNegations(program, node)) ?? []);
      if (branch.otherwise) return [];
      if (onlyLeaves(branch)) return layout.remove(branch.node) ?? [];
      if (!branch.node.is('elif_clause')) return layout.unwrap(branch.node, branch.then) ?? [];
      return replacement({ start: branch.node.start, end: branch.condition.end }, 'else');
    });
  }
}

export function soundTests(program: Program, search: SearchCode): VisitedTest[] {
  const layout = new CodeLayout(program);
  return findVisitedSets(program, search).flatMap((set) => new VisitedEditor(program, layout, search, set).sound());
}

/** Lists the changes that use the program's own visited sets, followed by the changes that add a new visited set. */
export function visitedChanges(program: Program, layout: CodeLayout, search: SearchCode, lastCell: number): Change[] {
  const sets = findVisitedSets(program, search);
  const queues = [...groupBy(search.puts, ({ queue }) => queue).values()];
  const withOwn = sets.flatMap((set) => {
    const editor = new VisitedEditor(program, layout, search, set);
    return [
      ...queues.flatMap((puts) => [
        ...editor.ofQueuedCell(puts),
        ...editor.inCondition(puts),
        ...editor.whereTested(puts),
        ...editor.whereQueued(puts),
        ...editor.insideBranch(puts),
      ]),
      ...editor.removals(),
      ...editor.whereTaken(),
      ...editor.beforeRolls(),
    ];
  });
  const name = program.freeName('visited', 'seen', 'reached');
  if (!name || program.as('function', search.loop.node)) return withOwn;
  const editor = new VisitedEditor(program, layout, search, {
    ...program.spelling.newSet(name, lastCell + SPARE_CELLS),
    name,
    tests: [],
    marks: [],
  });
  // No new set is needed if the block that queues a cell already marks a cell as visited.
  const marked = sets.flatMap(({ marks }) => marks.map(({ node }) => statementOf(node).parent));
  const unmarked = queues.map((puts) => puts.filter(({ node }) => !marked.includes(statementOf(node).parent)));
  const withNew = unmarked.flatMap((puts) => {
    if (puts.length === 0) return [];
    const [{ node, cell }] = puts;
    const isAsked = sets.some(({ tests }) => tests.some(({ key }) => isSame(key, cell)));
    const why = message(
      'Line {0} can queue `{1}` again and again, so it gets a visited set of its own.',
      program.lineOf(node),
      cell.text,
    );
    return withCost(Cost.rare, editor.whereQueued(puts), isAsked ? { why } : {});
  });
  return [...withOwn, ...withNew, ...editor.beforeRolls()];
}

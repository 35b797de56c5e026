// The boards found in one version of a document, with their answers and their places in the text.
import { type ShortestPaths, describeAnswer, fewestMoves, solve } from '../../core/bfs';
import type { Board } from '../../core/board';
import { t, words } from '../../core/message';
import type { Span } from '../../core/text';
import { isError } from '../../formats/faults';
import type { Entry, Fault, FoundBoard, Layout, Reading } from '../../formats/types';

/** The editor handles only this many boards in one file. The command line is not bound by this limit. */
export const MAX_BOARDS = 500;

export interface DocumentReading extends Reading {
  readonly playable: readonly DocumentBoard[];
}

/** A board that was read without errors. `paths` and `layout` are computed on first use, since few boards need them. */
export class DocumentBoard {
  readonly moves: number;
  private knownPaths?: ShortestPaths;
  private knownLayout?: Layout;

  constructor(
    readonly found: FoundBoard,
    readonly board: Board,
    /** The board's index among all the document's boards, including those with errors. */
    readonly index: number,
  ) {
    this.moves = fewestMoves(board);
  }

  get paths(): ShortestPaths {
    return (this.knownPaths ??= solve(this.board));
  }

  get layout(): Layout {
    return (this.knownLayout ??= this.found.layout());
  }

  /** The lens's text, such as `4 moves`. With an expected answer, it is `4 moves ✓` or `4 moves ✗ expected 3`. */
  get title(): string {
    const { expected } = this.found;
    const answer = words(describeAnswer(this.moves));
    if (!expected) return answer;
    return expected.moves === this.moves ? `${answer} ✓` : t('{0} ✗ expected {1}', answer, expected.moves);
  }

  entryAt(offset: number): Entry | undefined {
    return this.layout.entries.find(({ span }) => touches(span, offset));
  }
}

/** Whether the cursor is inside the span or at either end of it. */
function touches({ start, end }: Span, cursor: number): boolean {
  return start <= cursor && cursor <= end;
}

export function withAnswers(reading: Reading): DocumentReading {
  const playable = reading.boards.flatMap((found, index) =>
    found.board ? new DocumentBoard(found, found.board, index) : [],
  );
  return { ...reading, playable };
}

export function boardAt({ playable }: DocumentReading, offset: number): DocumentBoard | undefined {
  return playable.find(({ found }) => touches(found.span, offset));
}

export function firstError({ faults, boards }: Pick<Reading, 'faults' | 'boards'>): Fault | undefined {
  return [...faults, ...boards.flatMap((found) => found.faults)].find(isError);
}

import { type ShortestPaths, fewestMoves, solve } from '../../core/bfs';
import type { Board } from '../../core/board';
import type { Entry, FoundBoard, Layout } from '../../formats/types';
import { touches } from '../text';

/** A playable board in one version of a document. What few features need is worked out once, when asked. */
export class DocumentBoard {
  readonly moves: number;
  private knownPaths?: ShortestPaths;
  private knownLayout?: Layout;

  constructor(
    readonly found: FoundBoard,
    readonly board: Board,
    /** Its place among all the document's boards, broken ones included. */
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

  entryAt(offset: number): Entry | undefined {
    return this.layout.entries.find(({ span }) => touches(span, offset));
  }
}

import type { Span } from '../../core/text';

/** The marker value for an entry that is no integer, such as `2.5` or `null`. */
export const NOT_AN_INTEGER = -(2 ** 30);
/** A matrix entry above this value may be stored as this value, since both numbers are off the board. */
export const HUGE = 10 ** 8;

/** An integer as code or an exported table may write it: `4`, `4i32`, `4L`, `4.0`, `"4"`. */
const TYPED_INTEGER = /^(["']?)([+-]?\d+)(?:\.0*|_?i(?:16|32|64|size)|[lL]{1,2})?\1$/;

export function entryValue(written: string): number {
  const digits = TYPED_INTEGER.exec(written)?.[2];
  return digits === undefined ? NOT_AN_INTEGER : Math.max(-HUGE, Math.min(Number(digits), HUGE));
}

function grown(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 4);
  larger.set(array);
  return larger;
}

/** The base class of the matrix scanners. It holds the last matrix read, and reuses its arrays to save memory. */
export abstract class ScannedMatrix {
  /** The entries of all rows, in text order; `count` of them are in use. */
  values: Int32Array = new Int32Array(16);
  count = 0;
  rowCount = 0;
  start = 0;
  /** The offset just after the matrix, or where scanning failed. */
  end = 0;
  ending: 'closed' | 'broken off' | 'too large' = 'closed';
  /** The index of the first entry that lacks the comma before it, in a matrix that uses commas. -1 if none does. */
  entryWithoutComma = -1;

  protected entryStarts: Int32Array = new Int32Array(16);
  protected entryEnds: Int32Array = new Int32Array(16);
  private readonly rowStarts: number[] = [];
  private readonly rowEnds: number[] = [];
  private readonly rowLengths: number[] = [];

  constructor(readonly text: string) {}

  /** Reads from `start` as far as the text is a matrix. */
  abstract scan(start: number): void;

  get entries(): Int32Array {
    return this.values.subarray(0, this.count);
  }

  entrySpan(index: number): Span {
    return { start: this.entryStarts[index], end: this.entryEnds[index] };
  }

  rowSpan(row: number): Span {
    return { start: this.rowStarts[row], end: this.rowEnds[row] };
  }

  rowLength(row: number): number {
    return this.rowLengths[row];
  }

  protected reset(start: number): void {
    this.start = this.end = start;
    this.count = this.rowCount = 0;
    this.ending = 'broken off';
    this.entryWithoutComma = -1;
  }

  protected addEntry(value: number, start: number, end: number): void {
    if (this.count === this.values.length) {
      this.values = grown(this.values);
      this.entryStarts = grown(this.entryStarts);
      this.entryEnds = grown(this.entryEnds);
    }
    this.values[this.count] = value;
    this.entryStarts[this.count] = start;
    this.entryEnds[this.count++] = end;
  }

  protected addRow(length: number, start: number, end: number): void {
    this.rowStarts[this.rowCount] = start;
    this.rowEnds[this.rowCount] = end;
    this.rowLengths[this.rowCount++] = length;
  }
}

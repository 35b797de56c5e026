import { endOf } from '../text/spans';
import { matchAt } from '../text/strings';
import { MatrixScanner } from './scanner';
import { MORE_ROWS } from './syntax';

/** A comma, comment markers, a remark, or the dash of a list in YAML or Markdown. */
const BETWEEN_ROWS = /[ \t]*,?[ \t]*(?:(?:\/\/|#) [^\r\n]*)?(?:[\r\n][\s/#*>]{0,200}(?:- )?)?/y;
const BLANK_LINE = /(?:\n|\r(?!\n))[ \t/#*>]*[\r\n]/;

/** Reads rows that have a bracket each, and none around them all. */
export class LooseRowsScanner extends MatrixScanner {
  override scan(start: number): void {
    const { text } = this;
    this.reset(start);
    let [count, end] = [0, start];
    while (text[this.end] === text[start] && this.scanRow(text.charCodeAt(start))) {
      [count, end] = [this.count, endOf(this.rowSpan(this.rowCount - 1))];
      const between = matchAt(BETWEEN_ROWS, text, end)![0];
      if (this.rowCount >= this.rowLength(0) && BLANK_LINE.test(between)) return this.close(count, end);
      this.end = end + between.length;
    }
    if (this.ending !== 'too large' && !matchAt(MORE_ROWS, text, end)) this.close(count, end);
  }

  private close(count: number, end: number): void {
    [this.count, this.end, this.ending] = [count, end, 'closed'];
    if (!this.sawComma) this.entryWithoutComma = -1;
  }
}

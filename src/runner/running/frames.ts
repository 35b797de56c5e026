import { Transcript } from '../processes/transcript';

/** What a harness printed up to one of its markers, and the rest of the marker's line. */
interface Frame {
  readonly printed: string;
  readonly answer: string;
}

/** Splits one output stream at a marker that no program can guess, however the stream is cut into chunks. */
export class FrameReader {
  readonly frames: Frame[] = [];
  /** The bytes printed since the last frame. */
  size = 0;
  private printed = new Transcript();
  private answer?: Transcript;
  private undecided = '';

  constructor(
    private readonly marker: string,
    private readonly mostBytes: number,
  ) {}

  /** What was printed since the last frame. */
  get rest(): string {
    return this.printed.text + this.undecided;
  }

  /** Past the limit, nothing more is read. */
  get isOverLimit(): boolean {
    return this.size > this.mostBytes;
  }

  add(chunk: string): void {
    let text = this.undecided + chunk;
    this.undecided = '';
    while (!this.isOverLimit) {
      const delimiter = this.answer ? '\n' : this.marker;
      const found = text.indexOf(delimiter);
      const end = found >= 0 ? found : Math.max(text.length - delimiter.length + 1, 0);
      const part = text.slice(0, end);
      (this.answer ?? this.printed).add(part);
      this.size += Buffer.byteLength(part);
      if (found < 0 || this.isOverLimit) {
        this.undecided = this.isOverLimit ? '' : text.slice(end);
        return;
      }
      text = text.slice(end + delimiter.length);
      if (this.answer) this.closeFrame(this.answer.text);
      else this.answer = new Transcript();
    }
  }

  private closeFrame(answer: string): void {
    this.frames.push({ printed: this.printed.text, answer });
    this.printed = new Transcript();
    this.answer = undefined;
    this.size = 0;
  }
}

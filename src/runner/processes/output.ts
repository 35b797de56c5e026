// Collects what a process prints, in bounded memory.
const READABLE_CHARACTERS = 16_000;

/** Keeps only the start and the end of a long text. */
export class Transcript {
  private head = '';
  private tail = '';
  private isCut = false;

  constructor(private readonly half = READABLE_CHARACTERS / 2) {}

  add(text: string): void {
    const room = this.half - this.head.length;
    this.head += text.slice(0, room);
    this.tail += text.slice(room);
    if (this.tail.length > this.half) {
      this.tail = this.tail.slice(-this.half);
      this.isCut = true;
    }
  }

  get text(): string {
    return `${this.head}${this.isCut ? '\n…\n' : ''}${this.tail}`.replaceAll('\r\n', '\n');
  }
}

interface Frame {
  /** What the solution printed for one input. The harness ends that output with a random string, the marker. */
  readonly printed: string;
  /** The text after the marker, on the same line. On stdout it is the function's answer; on stderr, the time taken. */
  readonly answer: string;
}

/** Splits a harness's output into one frame for each `marker` line, even if a marker spans two chunks. */
export class FrameReader {
  readonly frames: Frame[] = [];
  /** The number of bytes printed since the last marker line, which ended the previous input's output. */
  private size = 0;
  private printed = new Transcript();
  private answer?: Transcript;
  /** The end of the last chunk, which may turn out to be the start of a marker. */
  private undecided = '';

  constructor(
    private readonly marker: string,
    private readonly mostBytes: number,
  ) {}

  /** What was printed since the last marker line, which ended the previous input's output. */
  get rest(): string {
    return this.printed.text + this.undecided;
  }

  /** Whether the output for one input has exceeded `mostBytes`. After that, `add` ignores all text. */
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

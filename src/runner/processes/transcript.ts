const READABLE_CHARACTERS = 16_000;

/** Collects text of any length in bounded memory, keeping its start and its end. */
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

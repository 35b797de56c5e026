import { mkdir } from 'node:fs/promises';
import path from 'node:path';

/** How many steps up a program may take from its working folder and still be in a place of its own. */
export const STEPS_UP = 3;

/** Working folders, one for each process that runs at a time. They are reused, to make a start cheap. */
export class WorkingFolders {
  private readonly free: string[] = [];
  private made = 0;

  constructor(private readonly root: string) {}

  async take(): Promise<string> {
    const reused = this.free.pop();
    if (reused) return reused;
    const folder = path.join(this.root, `run${this.made++}`, ...Array<string>(STEPS_UP).fill('in'));
    await mkdir(folder, { recursive: true });
    return folder;
  }

  async use<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = await this.take();
    try {
      return await work(folder);
    } finally {
      this.free.push(folder);
    }
  }
}

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const MOST_MILLISECONDS = 3000;

/** What a program such as `ps` prints. Empty when it fails, takes too long, or cannot start, which can throw at once. */
export async function outputOf(file: string, args: readonly string[]): Promise<string> {
  try {
    const options = { windowsHide: true, timeout: MOST_MILLISECONDS, killSignal: 'SIGKILL' } as const;
    return (await promisify(execFile)(file, args, options)).stdout;
  } catch {
    return '';
  }
}

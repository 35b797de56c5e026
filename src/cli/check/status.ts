import { inWords } from '../../core/message';
import type { Progress } from '../../judge/report/types';

export function progressText(progress: Progress): string {
  switch (progress.stage) {
    case 'building':
      return 'Building…';
    case 'retried':
      return 'Checking…';
    case 'running':
      return `${inWords(progress.family)}…`;
    case 'shrinking':
      return 'It fails. Looking for a smaller board…';
    case 'naming':
      return 'It fails. Looking for the cause…';
    case 'fixing':
      return progress.isChecking ? 'Checking a change in full…' : `Changes tried: ${progress.tried}…`;
  }
}

/** Keeps one line up to date on a terminal, and writes nothing to a file or a pipe. */
export function statusLine(stream: NodeJS.WriteStream): (text: string) => void {
  let shown = '';
  return (text) => {
    if (!stream.isTTY || text === shown) return;
    stream.write(`\r${' '.repeat(shown.length)}\r${text}`);
    shown = text;
  };
}

import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { type Message, message } from '../core/message';
import type { Decoded } from '../formats/files/decode';
import { MAX_DOCUMENT_BYTES } from '../formats/limits';
import type { Attempt, FileReader } from '../formats/types';

export const STANDARD_INPUT = '-';

function reasonOf(error: unknown): Message {
  const { code, message: detail } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return message('There is no such file.');
  if (code === 'EISDIR') return message('This is a folder, not a file.');
  return message('The file cannot be read: {0}', detail);
}

/** Reads and decodes a file, or standard input for `-`. It stops at the size limit, so an endless stream does no harm. */
export async function readInput(file: string): Promise<Attempt<Decoded>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_DOCUMENT_BYTES) break;
    }
  } catch (error) {
    return { refusal: reasonOf(error) };
  }
  const { decode } = await import('../formats/files/decode');
  return decode(Buffer.concat(chunks));
}

export const nodeFiles: FileReader = {
  async read(file) {
    // A pipe that only happens to have a sibling's name would never end.
    const stats = await stat(file).catch(() => undefined);
    if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
    const input = await readInput(file);
    return 'value' in input ? input.value.text : input;
  },
  list: (folder) => readdir(folder).catch(() => []),
};

/** With `/` between the parts, as a `FileReader` takes it. */
export function absolutePath(file: string): string {
  return path.resolve(file).replaceAll(path.sep, '/');
}

/** The path that may name the game. The workspace is the current folder, or for a file outside it, the file's own. */
export function workspacePath(file: string): string {
  const relative = path.relative('.', file);
  const isOutside = relative.startsWith(`..${path.sep}`) || path.isAbsolute(relative);
  const workspace = path.resolve(isOutside ? path.dirname(file) : '.');
  return path.relative(path.dirname(workspace), file).replaceAll(path.sep, '/');
}

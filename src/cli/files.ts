import { isUtf8 } from 'node:buffer';
import { type BigIntStats, createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { type Message, message } from '../core/message';
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from '../formats/limits';
import type { Attempt, FileReader } from '../formats/types';
import { UsageError } from './usage';

export const STANDARD_INPUT = '-';

/** Maps a path whose name is not UTF-8 to that name's raw bytes, without which Node cannot open the file. */
const undecodedNames = new Map<string, Buffer>();

function onDisk(file: string): Buffer {
  const whole = path.resolve(file);
  const folder = path.dirname(whole);
  if (undecodedNames.size === 0 || folder === whole) return Buffer.from(file);
  const name = undecodedNames.get(whole) ?? Buffer.from(path.basename(whole));
  return Buffer.concat([onDisk(folder), Buffer.from(path.sep), name]);
}

/** Lists a folder. A name that is not UTF-8 is decoded as CP949, which ZIP files from Korean Windows use. */
export async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(onDisk(folder), 'buffer')).map((bytes) => {
    if (isUtf8(bytes)) return bytes.toString();
    const name = legacyHookDecode(bytes, 'euc-kr');
    undecodedNames.set(path.resolve(folder, name), bytes);
    return name;
  });
}

/** A file's status, following symbolic links. Undefined if it cannot be read, as when there is no such file. */
export function statsOf(file: string): Promise<BigIntStats | undefined> {
  return stat(onDisk(file), { bigint: true }).catch(() => undefined);
}

function describeError(error: unknown): Message {
  const { code, message: detail } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return message('There is no such file.');
  if (code === 'EISDIR') return message('This is a folder, not a file.');
  if (code === 'EACCES' || code === 'EPERM') return message('You have no permission to read this.');
  return message('The file cannot be read: {0}', detail);
}

export function refuseUnknownEncoding(label = 'utf-8'): void {
  if (normalizeEncoding(label)) return;
  throw new UsageError(message('--encoding is a name such as utf-16le, or euc-kr for CP949, not "{0}".', label));
}

/**
 * The text of a file, or of standard input for `-`. A byte order mark decides the encoding; without one it is
 * `encoding`, a label of the Encoding Standard such as `euc-kr`.
 */
export async function readInput(file: string, encoding = 'utf-8'): Promise<Attempt<{ text: string }>> {
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(onDisk(file), { highWaterMark: 2 ** 20 });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      // The size is checked as the bytes come, since a stream may never end.
      if (size > MAX_DOCUMENT_BYTES) return { refusal: TOO_LARGE };
    }
    const text = legacyHookDecode(Buffer.concat(chunks), encoding);
    return text.includes('\0') ? { refusal: message('This is a binary file, not text.') } : { value: { text } };
  } catch (error) {
    return { refusal: describeError(error) };
  }
}

/** Warns if some bytes could not be decoded, since they may have been Korean labels or names. */
export function encodingWarning(text: string): Message | undefined {
  if (!text.includes('\uFFFD')) return undefined;
  return message('Some characters could not be read. If the file is saved as CP949, add --encoding euc-kr.');
}

export const nodeFiles: FileReader = {
  async read(file) {
    // Skip special files: reading a named pipe that happens to have the wanted name would block forever.
    const stats = await statsOf(file);
    if (!stats?.isFile() && !stats?.isDirectory()) return undefined;
    const input = await readInput(file);
    return 'value' in input ? input.value.text : input;
  },
  list: (folder) => namesIn(folder).catch(() => []),
};

/** The absolute path with `/` as its separator, which is the form that a `FileReader` takes. */
export function absolutePath(file: string): string {
  return path.resolve(file).replaceAll(path.sep, '/');
}

/**
 * Shortens a path before it is searched for signs of the game, so that an outer folder named `909` (LeetCode's number
 * for the problem) does not count. With `/home/me` as the current folder:
 * - `/home/me/boj/1.in` gives `me/boj/1.in`.
 * - `/tmp/boj/1.in` is outside the current folder, so it keeps only its own folder: `boj/1.in`.
 */
export function workspacePath(file: string): string {
  const relative = path.relative('.', file);
  const isOutside = relative.startsWith(`..${path.sep}`) || path.isAbsolute(relative);
  const workspace = path.resolve(isOutside ? path.dirname(file) : '.');
  return path.relative(path.dirname(workspace), file).replaceAll(path.sep, '/');
}

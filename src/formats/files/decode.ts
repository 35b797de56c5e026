import { message } from '../../core/message';
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from '../limits';
import type { Attempt } from '../types';

interface Decoded {
  readonly text: string;
  /** Absent for UTF-8. */
  readonly encoding?: string;
}

const SNIFFED_BYTES = 4096;

/** By its byte order mark, or by the zero that fills half of every ASCII character. */
function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'UTF-16LE';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'UTF-16BE';
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  start.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  const [even, odd] = zeros;
  if (Math.max(even, odd) < start.length / 8 || Math.min(even, odd) * 4 >= Math.max(even, odd)) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

function toText(bytes: Uint8Array): Decoded {
  const encoding = utf16Encoding(bytes);
  if (encoding) return { text: new TextDecoder(encoding).decode(bytes), encoding };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { text: new TextDecoder('euc-kr').decode(bytes), encoding: 'CP949' };
  }
}

/** A file's text, without its byte order mark. */
export function decode(bytes: Uint8Array): Attempt<Decoded> {
  if (bytes.length > MAX_DOCUMENT_BYTES) return { refusal: TOO_LARGE };
  const value = toText(bytes);
  return value.text.includes('\0') ? { refusal: message('This is a binary file, not text.') } : { value };
}

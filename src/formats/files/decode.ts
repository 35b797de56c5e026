// The entry of a bundle of its own, since the detector is large. Reach it through `import()` only.
import { chardet } from 'jschardet';
import { message } from '../../core/message';
import { MAX_DOCUMENT_BYTES, TOO_LARGE } from '../limits';
import type { Attempt } from '../types';

export interface Decoded {
  readonly text: string;
  /** Absent for UTF-8. */
  readonly encoding?: string;
}

const DETECTION: chardet.DetectOptions = {
  includeEncodings: ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp949'],
  noMatchEncoding: 'cp949',
};

/** `TextDecoder`'s label for each of the detector's names. Any other name is a kind of UTF-8. */
function labelOf(detected: string | null, [firstByte]: Uint8Array): string | undefined {
  // The detector leaves the byte order of "UTF-16" to the mark, which `TextDecoder` does not follow.
  if (detected === 'UTF-16') return firstByte === 0xfe ? 'UTF-16BE' : 'UTF-16LE';
  return { 'utf-16-le': 'UTF-16LE', 'utf-16-be': 'UTF-16BE', CP949: 'EUC-KR' }[detected ?? ''];
}

/** A file's text, without its byte order mark. */
export function decode(bytes: Uint8Array): Attempt<Decoded> {
  if (bytes.length > MAX_DOCUMENT_BYTES) return { refusal: TOO_LARGE };
  const detected = chardet.detect(bytes, DETECTION).encoding;
  const label = labelOf(detected, bytes);
  const text = new TextDecoder(label).decode(bytes);
  if (text.includes('\0')) return { refusal: message('This is a binary file, not text.') };
  return { value: { text, encoding: detected === 'CP949' ? detected : label } };
}

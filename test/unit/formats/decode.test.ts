import assert from 'node:assert/strict';
import { decode } from '../../../src/formats/files/decode';

const TEXT = '뱀\n1 1\n5 88\n94 90';

describe('decode', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const saved = {
    'UTF-8 with a byte order mark': Buffer.from(`\ufeff${TEXT}`),
    'UTF-16LE': utf16(`\ufeff${TEXT}`),
    'UTF-16BE': utf16(`\ufeff${TEXT}`).swap16(),
    'UTF-16 without a byte order mark': utf16(TEXT),
    CP949: Buffer.concat([Buffer.from([0xb9, 0xec]), Buffer.from(TEXT.slice(1))]),
  };
  for (const [name, bytes] of Object.entries(saved)) {
    it(`reads ${name}`, () => assert.equal(decode(bytes).value.text, TEXT));
  }
});

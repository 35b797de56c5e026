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

  const others = {
    'an answer as PowerShell saves it': [utf16('\ufeff4\r\n'), '4\r\n', 'UTF-16LE'],
    'UTF-16BE without a byte order mark': [utf16(TEXT).swap16(), TEXT, 'UTF-16BE'],
    'one Korean letter in CP949': [Buffer.from([0xb4, 0xe4]), '답', 'CP949'],
  };
  for (const [name, [bytes, text, encoding]] of Object.entries(others)) {
    it(`reads ${name}, and names the encoding`, () => assert.deepEqual(decode(bytes).value, { text, encoding }));
  }

  for (const text of [
    '',
    '4',
    'é',
    '답',
    '1\u00a01',
    '[[−1]]',
    '\x1b[31m4\x1b[0m',
    'BM 1 1',
    '# coding: cp949\n# 뱀',
  ]) {
    it(`reads ${JSON.stringify(text)} as UTF-8`, () =>
      assert.deepEqual(decode(Buffer.from(text)).value, { text, encoding: undefined }));
  }
});

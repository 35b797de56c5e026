import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readFault } from '../../../src/languages/c/checks';
import { FrameReader, Transcript } from '../../../src/runner/processes/output';

describe("a sanitizer's report", () => {
  it("is cut short, but the program's own line of equals signs is not taken for one", () => {
    const printed = `${'='.repeat(30)}\ncell 7`;
    const report = `${'='.repeat(65)}\n==12==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60`;
    assert.equal(readFault(`${printed}\n${report}`).output, `${printed}\nAddressSanitizer: heap-buffer-overflow`);
    const overflow = `${printed}\na.cpp:9:5: runtime error: signed integer overflow`;
    assert.equal(readFault(overflow).output, overflow);
  });
});

describe('a transcript', () => {
  it('keeps the start and the end of a long text', () => {
    const transcript = new Transcript(3);
    ['ab', 'cdefg', 'hi'].forEach((part) => transcript.add(part));
    assert.equal(transcript.text, 'abc\n…\nghi');
  });

  it('has plain line feeds, even where a chunk ends within a Windows line end', () => {
    const transcript = new Transcript();
    ['4\r', '\n5\r\n'].forEach((part) => transcript.add(part));
    assert.equal(transcript.text, '4\n5\n');
  });
});

describe("a harness's frames", () => {
  it('are the same however the stream is cut', () => {
    const text = (units) => fc.string({ unit: fc.constantFrom(...units) });
    const frames = fc.array(fc.record({ printed: text('<M1\n뱀'), answer: text('-14') }));
    const property = fc.property(frames, fc.integer({ min: 1, max: 9 }), (written, size) => {
      const stream = `${written.map(({ printed, answer }) => `${printed}<M>${answer}\n`).join('')}rest<M`;
      const reader = new FrameReader('<M>', 1000);
      for (let start = 0; start < stream.length; start += size) reader.add(stream.slice(start, start + size));
      assert.deepEqual([reader.frames, reader.rest], [written.map((frame) => ({ ...frame })), 'rest<M']);
    });
    fc.assert(property, { seed: 909 });
  });

  it('stop at a board that prints too much', () => {
    const reader = new FrameReader('<M>', 5);
    reader.add('abcd<M>1\nabcd<M>2\nabcdef<M>3\n');
    assert.deepEqual([reader.frames.map((frame) => frame.answer), reader.isOverLimit], [['1', '2'], true]);
  });
});

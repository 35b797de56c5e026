import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../support/machine';
import { wordingCalls } from '../support/texts';

const read = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');
const distinct = (matches) => [...new Set(matches)].sort();
const placeholders = (text) => distinct(text.match(/\{\d+\}/g));

describe('texts in the source', () => {
  const korean = JSON.parse(read('media/l10n/bundle.l10n.ko.json'));
  let calls;
  before(() => (calls = wordingCalls()));

  it('are literals, which a translator can find', () => {
    assert.deepEqual(
      calls.filter(({ text }) => text === undefined).map(({ place }) => place),
      [],
    );
  });

  it('get one argument for each placeholder', () => {
    for (const { place, text, count } of calls) {
      assert.deepEqual(placeholders(text), distinct(Array.from({ length: count }, (_, index) => `{${index}}`)), place);
    }
  });

  it('are exactly those of the Korean bundle', () => {
    assert.deepEqual(distinct(Object.keys(korean)), distinct(calls.map(({ text }) => text)));
  });

  it('keep their placeholders in Korean', () => {
    for (const [english, translated] of Object.entries(korean)) {
      assert.deepEqual(placeholders(translated), placeholders(english), english);
    }
  });
});

describe('texts in the manifest', () => {
  const english = JSON.parse(read('package.nls.json'));
  const korean = JSON.parse(read('package.nls.ko.json'));

  it('are all there in both languages', () => {
    const keys = distinct(read('package.json').match(/(?<="%)[\w.]+(?=%")/g));
    assert.deepEqual(distinct(Object.keys(english)), keys);
    assert.deepEqual(distinct(Object.keys(korean)), keys);
  });

  it('are in Korean, with the same command links', () => {
    const links = (text) => distinct(text.match(/command:[\w.]+/g));
    for (const [key, text] of Object.entries(english)) {
      assert.match(korean[key], /\p{Script=Hangul}/u, key);
      assert.deepEqual(links(korean[key]), links(text), key);
    }
  });
});

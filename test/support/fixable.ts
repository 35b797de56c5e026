// The right programs of test/fixtures/fixable, and faults to put into them.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './machine';

/** A program with each `[old, new]` edit made. */
export function fixable(file, ...edits) {
  const original = path.join(ROOT, 'test/fixtures/fixable', file);
  const text = edits.reduce(
    (before, [old, replacement]) => {
      assert.ok(before.includes(old), `${file} has no ${old}`);
      return before.replace(old, () => replacement);
    },
    fs.readFileSync(original, 'utf8').replaceAll('\r', ''),
  );
  return { path: original, text };
}

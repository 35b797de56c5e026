import assert from 'node:assert/strict';
import fs from 'node:fs';

/** The program in a file, with each `[old, new]` edit made. An edit that finds nothing to change fails the test. */
export function editedProgram(path, edits) {
  const text = edits.reduce(
    (before, [old, replacement]) => {
      assert.ok(before.includes(old), `${path} has no ${old}`);
      return before.replace(old, () => replacement);
    },
    fs.readFileSync(path, 'utf8').replaceAll('\r', ''),
  );
  return { path, text };
}

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { createHost } from '../../src/service/host';
import { checkSolution } from '../../src/service/checkSolution';
import { ROOT } from '../support/machine';

/** A program of test/fixtures/faulty, with each `[old, new]` edit made. Some have no fault until they are edited. */
export function edited(file, ...edits) {
  const original = path.join(ROOT, 'test/fixtures/faulty', file);
  const text = edits.reduce(
    (before, [old, replacement]) => {
      assert.ok(before.includes(old), `${file} has no ${old}`);
      return before.replace(old, () => replacement);
    },
    fs.readFileSync(original, 'utf8').replaceAll('\r', ''),
  );
  return { path: original, text };
}

/** Checks a source with its real toolchain. The report comes with its mistakes' ids. */
export async function checkSource(source, host = createHost({})) {
  const files = { read: async () => undefined, list: async () => [] };
  const report = await checkSolution({ source, host, files, signal: new AbortController().signal });
  const ids = (mistakes) => mistakes.map(({ id }) => id);
  return { ...report, names: ids(report.mistakes), others: ids(report.alternatives) };
}

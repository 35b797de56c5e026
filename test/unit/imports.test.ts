import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { sourceFiles } from '../support/texts';

/** The source files that one imports, types included. */
function importsOf(file, all) {
  return ts
    .preProcessFile(fs.readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => path.resolve(path.dirname(file), fileName))
    .flatMap((target) => all.filter((other) => [`${target}.ts`, path.join(target, 'index.ts')].includes(other)));
}

describe('imports', () => {
  it('form no cycle', () => {
    const all = sourceFiles();
    const done = new Set();
    function visit(file, trail) {
      assert.ok(!trail.includes(file), [...trail.slice(trail.indexOf(file)), file].join(' imports '));
      if (!done.has(file)) for (const next of importsOf(file, all)) visit(next, [...trail, file]);
      done.add(file);
    }
    for (const file of all) visit(file, []);
  });
});

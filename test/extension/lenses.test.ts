import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import {
  BOJ_SAMPLE,
  SAMPLE,
  closeAll,
  diagnosticsOf,
  expectGrid,
  expectTitles,
  lensesOf,
  onlyDiagnostic,
  open,
  openUntitled,
  pathOf,
  replace,
  run,
  titlesOf,
  withSetting,
  write,
} from './workspace';

const TINY = '[[-1,-1],[-1,3]]';
const WALLED = '[[1,1,-1],[1,1,1],[-1,1,1]]';

describe('lenses', () => {
  afterEach(closeAll);

  it('give each board its answer, on its first line', async () => {
    const document = await open('three.json', `[\n${TINY},\n${WALLED},\n${SAMPLE}\n]`);
    const lenses = await lensesOf(document);
    assert.deepEqual(
      lenses.map(({ command, range }) => [range.start.line, command.title]),
      [
        [1, '1 move'],
        [2, 'Unreachable (-1)'],
        [3, '4 moves'],
      ],
    );
  });

  it('tick an expected answer that agrees, show both when it does not, and follow the text', async () => {
    const document = await open('expected.json', `{ "board": ${SAMPLE}, "expected": 4 }`);
    assert.deepEqual(await titlesOf(document), ['4 moves ✓']);
    await replace(document, '15', '36');
    assert.deepEqual(await titlesOf(document), ['1 move ✗ expected 4']);
  });

  it('read an untitled text, and source code that names the game', async () => {
    assert.deepEqual(await titlesOf(await openUntitled(BOJ_SAMPLE)), ['3 moves']);
    const source = await open('test_909.py', `assert solve(${TINY}) == 1\n`);
    assert.deepEqual(await titlesOf(source), ['1 move ✓']);
  });

  it('follow the answer file beside an input', async () => {
    write('test/one.out', '3\n');
    const document = await open('test/one.in', BOJ_SAMPLE);
    assert.deepEqual(await titlesOf(document), ['3 moves ✓']);
    // The watcher starts a moment after the document opens.
    await eventually(async () => {
      write('test/one.ans', '5\n');
      assert.deepEqual(await titlesOf(document), ['3 moves ✗ expected 5']);
    });
    fs.rmSync(pathOf('test/one.ans'));
    await expectTitles(document, ['3 moves ✓']);
  });

  it('forget an answer file that came and went too quickly for a file event', async () => {
    const document = await open('test/brief.in', BOJ_SAMPLE);
    assert.deepEqual(await titlesOf(document), ['3 moves']);
    write('test/brief.ans', '5\n');
    // Any cause of a new reading will do, as long as it is not the file's own event.
    await run('ladderlens.forceReading');
    assert.deepEqual(await titlesOf(document), ['3 moves ✗ expected 5']);
    fs.rmSync(pathOf('test/brief.ans'));
    await expectTitles(document, ['3 moves']);
  });

  it('number the boards that share a line, and fold a long row of them', async () => {
    assert.deepEqual(await titlesOf(await open('two.json', `[${TINY},${WALLED}]`)), [
      '#1: 1 move',
      '#2: Unreachable (-1)',
    ]);
    const titles = await titlesOf(await open('row.json', `[${Array(20).fill(TINY)}]`));
    assert.deepEqual(titles.slice(7), ['#8: 1 move', '12 more…']);
  });

  it('are capped, and say so', async () => {
    const titles = await titlesOf(await open('many.jsonl', `${TINY}\n`.repeat(100_000)));
    assert.equal(titles.filter((title) => title === '1 move').length, 500);
    assert.ok(titles.includes('Only the first 500 boards of this file are answered here'));
  });

  it('stay out of an unrelated file until reading is forced', async () => {
    const document = await open('memo.py', `import sys\nmemo = ${TINY}\nprint(memo)\n`);
    assert.deepEqual(await titlesOf(document), []);
    await run('ladderlens.forceReading');
    assert.deepEqual(await titlesOf(document), ['1 move']);
    await run('ladderlens.stopForcing');
    assert.deepEqual(await titlesOf(document), []);
  });

  it('take the name of the game from a folder', async () => {
    const document = await open('snakes-and-ladders/memo.py', `import sys\nmemo = ${TINY}\n`);
    assert.deepEqual(await titlesOf(document), ['1 move']);
  });

  it('stay out of excluded files', async () => {
    const document = await open('generated/case.json', TINY);
    for (const glob of ['generated/**', '**/case.json']) {
      await withSetting('exclude', [glob], () => expectTitles(document, []));
      await expectTitles(document, ['1 move']);
    }
  });

  it('open the grid beside the editor, as the command does', async () => {
    const document = await open(
      'named.json',
      `[{ "name": "first", "board": ${TINY} },\n{ "name": "second", "board": ${SAMPLE} }]`,
    );
    const [, { command }] = await lensesOf(document);
    await run(command.command, ...command.arguments);
    assert.equal((await expectGrid('Grid: named.json · second')).group.viewColumn, vscode.ViewColumn.Two);
    await open('alone.txt', BOJ_SAMPLE);
    await run('ladderlens.showGrid');
    await expectGrid('Grid: alone.txt');
  });

  it('wait for a pause in a large text, and then answer its latest version', async () => {
    const document = await open('large.json', `${SAMPLE}${' '.repeat(600_000)}`);
    assert.deepEqual(await titlesOf(document), ['4 moves']);
    await replace(document, '15', '36');
    await expectTitles(document, ['1 move']);
  });
});

describe('diagnostics', () => {
  afterEach(closeAll);

  it('underline the exact token of a broken board, and leave the others answered', async () => {
    const document = await open('909/broken.json', `[[[-1,-1],[-1,77]],\n${SAMPLE}]`);
    const { range, severity, message } = await onlyDiagnostic(document);
    assert.equal(document.getText(range), '77');
    assert.equal(severity, vscode.DiagnosticSeverity.Error);
    assert.match(message, /1 to 4/);
    assert.deepEqual(await titlesOf(document), ['4 moves']);
    await replace(document, '77', '3');
    await eventually(() => assert.deepEqual(diagnosticsOf(document), []));
  });

  it("warn of a board outside the judge's constraints, and answer it", async () => {
    const document = await open('16928/chain.txt', '1 1\n2 50\n50 3\n');
    assert.equal((await onlyDiagnostic(document)).severity, vscode.DiagnosticSeverity.Warning);
    assert.deepEqual(await titlesOf(document), ['10 moves']);
  });

  it('go when the document closes', async () => {
    const document = await openUntitled('BOJ 16928\n1 1\n2 500\n50 3\n');
    await onlyDiagnostic(document);
    await closeAll();
    await eventually(() => assert.deepEqual(diagnosticsOf(document), []));
  });
});

import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../support/eventually';
import { MEND, leavingTrace, rightSolution, wrongSolution } from '../support/programs';
import {
  closeAll,
  expectGrid,
  expectTitles,
  lensesOf,
  onlyDiagnostic,
  open,
  pathOf,
  rangeOf,
  replace,
  run,
  titlesOf,
  withSetting,
} from './workspace';

const root = vscode.extensions.getExtension('ladderlens.ladderlens').extensionPath;
const IDLE = ['Check solution', 'Stress test'];

async function check(document) {
  await run('ladderlens.checkSolution', document.uri);
  return (await titlesOf(document))[0];
}

function outputText() {
  return vscode.workspace.textDocuments
    .filter(({ uri }) => uri.scheme === 'output' && uri.path.includes('Ladder Lens'))
    .map((document) => document.getText())
    .join('');
}

describe('checking', () => {
  afterEach(closeAll);

  it('is offered on the entry point, and runs nothing until asked', async () => {
    const document = await open('idle.js', leavingTrace(rightSolution(root), pathOf('idle.ran')));
    const lenses = await lensesOf(document);
    assert.deepEqual(await titlesOf(document), IDLE);
    assert.equal(lenses[0].range.start.line, rangeOf(document, 'function snakesAndLadders').start.line);
    await replace(document, 'const goal', 'const  goal');
    await document.save();
    assert.equal(fs.existsSync(pathOf('idle.ran')), false);
    await check(document);
    assert.equal(fs.existsSync(pathOf('idle.ran')), true);
  });

  it('judges the unsaved text, and shows the result until the text changes', async () => {
    const document = await open('unsaved.js', wrongSolution(root));
    assert.match(await check(document), /^✗ Wrong answer.* snake/i);
    await expectGrid('Grid: unsaved.js');
    await replace(document, ...MEND);
    assert.deepEqual(await titlesOf(document), IDLE);
    const [, boards] = /^✓ Passed\D*([\d,]+) boards/.exec(await check(document));
    assert.ok(Number(boards.replace(',', '')) >= 1000);
  });

  it('remembers a file that does not name the game once it is checked, until told to forget it', async () => {
    const document = await open('a.js', 'console.log(17);\n');
    assert.deepEqual(await titlesOf(document), []);
    assert.match(await check(document), /^✗ Wrong answer/);
    await replace(document, '17', '3');
    assert.deepEqual(await titlesOf(document), IDLE);
    await run('ladderlens.forgetSolution');
    assert.deepEqual(await titlesOf(document), []);
  });

  it('leaves no lens in a file that is no program', async () => {
    assert.equal(await check(await open('shopping.md', '# Milk\n')), undefined);
  });

  it("underlines a compiler's error until the text changes, and shows it until the next check", async () => {
    const document = await open('typo.js', rightSolution(root).replace('const goal =', 'const goal = ='));
    assert.match(await check(document), /^✗/);
    const { range } = await onlyDiagnostic(document);
    assert.equal(range.start.line, rangeOf(document, 'const goal').start.line);
    await eventually(() => assert.match(outputText(), /SyntaxError/));
    await replace(document, '= =', '=');
    await eventually(() =>
      assert.ok(!vscode.languages.getDiagnostics(document.uri).some((d) => d.source === 'Ladder Lens')),
    );
    await check(document);
    await eventually(() => assert.doesNotMatch(outputText(), /SyntaxError/));
  });

  it('says why a misspelt LeetCode solution was checked as a program for BOJ', async () => {
    const document = await open('misspelt.js', 'function snakesAndLadder(board) { = }\n');
    assert.match(await check(document), /^✗ Compile error/);
    await eventually(() => assert.match(outputText(), /checked as a BOJ program/));
  });

  it('says that it cannot run without the toolchain that a setting names', async () => {
    const document = await open('16928.py', 'print(input())\n');
    await withSetting('toolchains', { python: pathOf('no-such-python') }, async () => {
      assert.match(await check(document), /^✗ .*no-such-python.*no such program/);
    });
  });

  it('stops a stress test when asked, and ends its processes', async () => {
    const document = await open('stress.js', leavingTrace(rightSolution(root), pathOf('stress.pids')));
    const running = run('ladderlens.stressTest', document.uri);
    await eventually(async () => assert.match((await titlesOf(document)).join('|'), /\d{4,} boards so far…\|Stop$/));
    await run('ladderlens.stopChecking');
    await running;
    assert.match((await titlesOf(document))[0], /^✓/);
    for (const pid of fs.readFileSync(pathOf('stress.pids'), 'utf8').trim().split('\n')) {
      await eventually(() => assert.throws(() => process.kill(Number(pid), 0), { code: 'ESRCH' }));
    }
  });

  it("runs the solution on one of its cases, and shows the program's prints", async () => {
    await open('chatty.js', rightSolution(root).replace('const moves', 'console.log("goal is", goal); const moves'));
    const cases = await open('chatty.cases.json', '[[-1,-1],[-1,3]]');
    await expectTitles(cases, ['1 move']);
    await run('ladderlens.runOnBoard');
    await eventually(() => assert.match(outputText(), /chatty\.js[^]*goal is 4[^]*Right: your program answers 1\./));
  });

  it("finds the walkthrough's mistake in an untitled text", async () => {
    await run('ladderlens.checkExampleSolution');
    const { document } = vscode.window.visibleTextEditors.find((editor) => editor.document.isUntitled);
    assert.match((await titlesOf(document))[0], /^✗ Wrong answer.* snake/i);
  });
});

// Runs inside the extension host, and writes its rows to the file that LADDERLENS_ROWS names.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { closeAll, open, replace, run as command } from '../../extension/workspace';
import { MEND, rightSolution, wrongSolution } from '../../support/programs';
import { longestStall } from './typing';

const root = vscode.extensions.getExtension('ladderlens.ladderlens').extensionPath;
const STRESS_MS = 15_000;
const EDITING_MINUTES = 5;
/** Some edits come before a check starts, some while it runs, and some after it has ended. */
const GAPS_MS = [100, 450, 600, 900, 150, 500, 3000];
/** The process that cleans up after a crash stays for half a minute. */
const SETTLE_MS = 35_000;

async function stallRow() {
  const document = await open('stressed.js', rightSolution(root));
  await sleep(3000);
  const baseline = await longestStall(() => sleep(STRESS_MS));
  const measured = await longestStall(async () => {
    const running = command('ladderlens.stressTest', document.uri);
    await sleep(STRESS_MS);
    await command('ladderlens.stopChecking');
    await running;
  });
  return { name: 'Longest stall during a stress test', baseline, measured, unit: 'ms' };
}

function leftovers() {
  const children = execFileSync('ps', ['-Ao', 'ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => parseInt(line) === process.pid && line.includes('harness'));
  return children.length + fs.readdirSync(os.tmpdir()).filter((name) => name.startsWith('ladderlens-')).length;
}

/** What the editor's thread keeps alive. Resident memory also grows while a collector has no reason to run. */
function liveMegabytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

async function editingRows() {
  const document = await open('edited.js', wrongSolution(root));
  const before = leftovers();
  await command('ladderlens.keepChecking', document.uri);
  const [leastMegabytes, heapMegabytes] = [[], []];
  for (let minute = 0, edit = 0; minute < EDITING_MINUTES; minute++) {
    const samples = [];
    for (const end = Date.now() + 60_000; Date.now() < end; edit++) {
      await replace(document, ...(edit % 2 ? MEND.toReversed() : MEND));
      await replace(document, 'const goal', `/* ${edit} */ const goal`);
      await sleep(GAPS_MS[edit % GAPS_MS.length]);
      samples.push(process.memoryUsage.rss() / 2 ** 20);
    }
    leastMegabytes.push(Math.min(...samples));
    heapMegabytes.push(liveMegabytes());
  }
  await sleep(SETTLE_MS);
  return [
    {
      name: 'Memory in the last minute of edits, against the second',
      baseline: leastMegabytes[1],
      measured: leastMegabytes.at(-1),
      unit: 'MB',
    },
    {
      name: 'Live heap after the last minute of edits, against the second',
      baseline: heapMegabytes[1],
      measured: heapMegabytes.at(-1),
      unit: 'MB',
    },
    { name: 'Processes and scratch folders after the edits', baseline: before, measured: leftovers(), unit: 'left' },
  ];
}

export async function run() {
  const rows = await { stall: stallRow, editing: editingRows }[process.env.LADDERLENS_MEASURE]();
  await closeAll();
  fs.writeFileSync(process.env.LADDERLENS_ROWS, JSON.stringify(rows));
}

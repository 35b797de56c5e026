// Runs inside the extension host, and writes its rows to the file that LADDERLENS_ROWS names.
import fs from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { closeAll, open, withSetting } from '../../extension/workspace';
import { boardsJson, otherSource } from '../reading';

const BYTES = 5 * 1024 * 1024;
const KEYSTROKES = 30;
const KEYSTROKE_MS = 100;
/** Long enough for the reading that follows a pause in the typing. */
const SETTLE_MS = 2500;

export async function longestStall(activity) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  await activity();
  delays.disable();
  return delays.max / 1e6;
}

async function type(document) {
  for (let count = 0; count < KEYSTROKES; count++) {
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, new vscode.Position(0, 0), ' ');
    await Promise.all([vscode.workspace.applyEdit(edit), sleep(KEYSTROKE_MS)]);
  }
}

async function stallsOf(document) {
  await sleep(SETTLE_MS);
  return {
    'while typing': await longestStall(() => type(document)),
    'after typing': await longestStall(() => sleep(SETTLE_MS)),
  };
}

export async function run() {
  const files = {
    'of boards': ['cases.txt', boardsJson(BYTES)],
    'that names the game': ['snakes-and-ladders.txt', otherSource(BYTES)],
    'with no board': ['other.txt', otherSource(BYTES)],
  };
  const rows = [];
  for (const [kind, [name, text]] of Object.entries(files)) {
    const document = await open(name, text);
    let excluded;
    await withSetting('exclude', ['**'], async () => (excluded = await stallsOf(document)));
    for (const [when, measured] of Object.entries(await stallsOf(document))) {
      rows.push({ name: `Longest stall ${when} in 5 MB ${kind}`, baseline: excluded[when], measured, unit: 'ms' });
    }
    await closeAll();
  }
  fs.writeFileSync(process.env.LADDERLENS_ROWS, JSON.stringify(rows));
}

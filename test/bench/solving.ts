import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { fewestMoves } from '../../src/core/bfs';
import { findBoards } from '../../src/formats';
import { boardsJson } from './reading';

const BYTES = 5 * 1024 * 1024;
const RUNS = 25;

/** Both sides start from boards already read, and stop at the goal. */
export function measureSolving() {
  const text = boardsJson(BYTES);
  const boards = findBoards(text, { path: 'cases.json' }).boards.map(({ board }) => board);
  const input = JSON.stringify(JSON.parse(text).map(({ board }) => board));
  const python = JSON.parse(execFileSync('python3', [path.join(__dirname, 'plain_bfs.py')], { input }).toString());
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const answers = boards.map(fewestMoves);
    const elapsed = performance.now() - start;
    assert.deepEqual(answers, python.answers);
    return elapsed;
  });
  return { name: `Solve ${boards.length} 20×20 boards`, baseline: python.ms, measured: Math.min(...times), unit: 'ms' };
}

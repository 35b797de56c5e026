// Checking while typing: from a request to the result on the last counterexample, in a service that is running.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PROBLEMS } from '../../src/core/problems';
import { CheckService } from '../../src/service';
import { inTemporaryFolder, right, userPath } from '../toolchains/support';
import { fakeFiles } from '../unit/judge/support/fakeHost';
import { pythonItself } from './running';

const EDITS = 11;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function untilRetried(service, problem, source) {
  const controller = new AbortController();
  const start = performance.now();
  let milliseconds;
  const onProgress = ({ stage, passes }) => {
    if (stage !== 'retried') return;
    if (passes === 1) milliseconds = performance.now() - start;
    controller.abort();
  };
  const request = { source, settings: {}, firstBoards: PROBLEMS[problem].samples.slice(0, 1) };
  await service.run('check', request, { files: fakeFiles(), signal: controller.signal, onProgress });
  assert.ok(milliseconds, 'The first board did not pass.');
  return milliseconds;
}

/** Each request has another text, as after an edit. The two sides take turns. */
function measure(language, extension, interpreter) {
  return inTemporaryFolder(async (folder) => {
    const empty = path.join(folder, `empty.${extension}`);
    writeFileSync(empty, '');
    const service = new CheckService();
    const rows = [];
    try {
      for (const problem of ['leetcode', 'boj']) {
        const [baselines, times] = [[], []];
        for (let edit = 0; edit < EDITS; edit++) {
          const text = right(problem, extension) + '\n'.repeat(edit);
          times.push(await untilRetried(service, problem, { path: userPath(extension), text }));
          const start = performance.now();
          execFileSync(interpreter, [empty]);
          baselines.push(performance.now() - start);
        }
        const name = `From an edit to its first result: ${PROBLEMS[problem].name} in ${language}`;
        rows.push({ name, baseline: median(baselines), measured: median(times), unit: 'ms' });
      }
      return rows;
    } finally {
      await service.close();
    }
  });
}

export const measureLiveInPython = async () => measure('Python', 'py', await pythonItself());
export const measureLiveInJavaScript = () => measure('JavaScript', 'js', process.execPath);

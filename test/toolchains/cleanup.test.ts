import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { treeUsage } from '../../src/runner/processes/usage';
import { eventually } from '../support/eventually';
import { build, collect, inTemporaryFolder, inputsOf, runnerOf, withVariables } from './support';

const input = inputsOf('boj').slice(0, 1);

/** A program that starts a child and a grandchild, writes down all three and its folder, and then does something. */
function family(record, then, { detached = false, childLives = 120_000 } = {}) {
  const spawning = (code) =>
    `require('child_process').spawn(process.execPath, ['-e', ${JSON.stringify(code)}], { detached: ${detached} })`;
  // They end by themselves in time, should a test fail.
  const live = (milliseconds) => `setTimeout(process.exit, ${milliseconds});`;
  return `const child = ${spawning(`console.log(${spawning(live(120_000))}.pid); ${live(childLives)}`)};
    child.stdout.once('data', (grandchild) => {
      const pids = [process.pid, child.pid, Number(grandchild)];
      const record = ${JSON.stringify(record)};
      require('fs').writeFileSync(record, JSON.stringify({ pids, folder: process.cwd() }));
      ${then}
    });`;
}

/** A process that has ended holds no memory, even before its parent has collected it. */
async function isAlive(pid) {
  return (await treeUsage(pid))[0]?.megabytes > 0;
}

function recorded(record) {
  return eventually(() => JSON.parse(readFileSync(record, 'utf8')));
}

async function assertRunning(record) {
  const { pids, folder } = await recorded(record);
  assert.deepEqual([await Promise.all(pids.map(isAlive)), existsSync(folder)], [[true, true, true], true]);
}

async function assertGone(record) {
  const { pids, folder } = await recorded(record);
  const scratch = /^.*ladderlens-[^\\/]+/.exec(folder)[0];
  await eventually(async () => {
    assert.deepEqual([await Promise.all(pids.map(isAlive)), existsSync(scratch)], [[false, false, false], false]);
  });
}

const withRecord = (work) => inTemporaryFolder((folder) => work(path.join(folder, 'record.json')));

describe('the whole process tree ends and the scratch files go', function () {
  this.timeout(120_000);
  const patient = { settings: { timeLimitSeconds: 100 } };

  for (const [when, status, then, options] of [
    ['the program ends', 'answered', 'process.exit();'],
    ['it breaks a limit', 'output-limit', 'for (;;) console.log("x".repeat(999));'],
    ['its children left its group', 'answered', 'setTimeout(process.exit, 1500);', { detached: true }],
    [
      'a grandchild left its group and outlived its parent',
      'answered',
      'child.on("exit", () => setTimeout(process.exit, 500));',
      { detached: true, childLives: 1500 },
    ],
  ]) {
    it(`when ${when}`, () =>
      withRecord(async (record) => {
        const runner = await runnerOf('boj', 'js', family(record, then, options), patient);
        const [run] = await collect(runner, input);
        await runner.dispose();
        assert.equal(run.status, status);
        await assertGone(record);
      }));
  }

  for (const [when, end] of [
    ['the run is cancelled', (_, controller) => controller.abort()],
    ['the runner is disposed of', (runner) => runner.dispose()],
  ]) {
    it(`when ${when}`, () =>
      withRecord(async (record) => {
        const runner = await runnerOf('boj', 'js', family(record, ''), patient);
        const controller = new AbortController();
        const runs = collect(runner, input, controller.signal);
        await assertRunning(record);
        await end(runner, controller);
        assert.deepEqual(await runs, []);
        await runner.dispose();
        await assertGone(record);
      }));
  }

  /** Runs `program` from another process, and kills that process once `isReady` resolves. */
  async function killCheck(program, isReady) {
    const script = `require(${JSON.stringify(path.join(__dirname, 'support'))})
      .runOnce('boj', 'js', ${JSON.stringify(program)}, ${JSON.stringify(patient.settings)});`;
    const parent = spawn(process.execPath, ['-r', 'tsx/cjs', '-e', script], { cwd: __dirname, stdio: 'ignore' });
    try {
      await isReady();
    } finally {
      parent.kill('SIGKILL');
    }
  }

  it('when the process that runs the check is killed', () =>
    withRecord(async (record) => {
      await killCheck(family(record, ''), () => assertRunning(record));
      await assertGone(record);
    }));

  it('when the process that runs the check is killed, and a grandchild has left the group', () =>
    withRecord(async (record) => {
      const program = family(record, 'setTimeout(process.exit, 120_000);', { detached: true, childLives: 1500 });
      await killCheck(program, async () => {
        const { pids } = await recorded(record);
        await eventually(async () => assert.deepEqual(await Promise.all(pids.map(isAlive)), [true, false, true]));
      });
      await assertGone(record);
    }));

  it('when a build is cancelled', () =>
    withRecord(async (record) => {
      const compiler = path.join(path.dirname(record), 'compiler.js');
      writeFileSync(compiler, family(record, ''));
      const settings = { toolchains: { c: [process.execPath, compiler] } };
      const controller = new AbortController();
      const built = build('boj', 'c', 'int main() {}', { settings, signal: controller.signal });
      await assertRunning(record);
      controller.abort();
      assert.equal((await built).kind, 'cannot-run');
      await assertGone(record);
    }));

  it('when a build fails, with nothing written beside the solution', () =>
    inTemporaryFolder(async (folder) => {
      const file = path.join(folder, 'main.c');
      const built = await withVariables({ TMPDIR: folder, TEMP: folder }, () =>
        build('boj', 'c', 'oops', { path: file }),
      );
      assert.deepEqual([built.kind, readdirSync(folder)], ['compile-error', []]);
    }));
});

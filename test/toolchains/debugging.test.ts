import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inWords } from '../../src/core/message';
import { createHost } from '../../src/service/host';
import { answersOf, edited, inTemporaryFolder, inputsOf, lineOf, right, userPath } from './support';

const launchOf = (problem, extension, text, path = userPath(extension)) =>
  createHost({}).prepareDebugging({ path, text }, problem, inputsOf(problem)[0]);

/** Starts what a debugger would, which gives the program no standard input. */
function start({ runtimeExecutable, python, program, args, cwd, env }) {
  const all = { cwd, env: { ...process.env, ...env }, encoding: 'utf8' };
  return spawnSync(runtimeExecutable ?? python, [program, ...args], all);
}

describe('a launch for the debugger', function () {
  this.timeout(60_000);

  for (const problem of ['leetcode', 'boj']) {
    for (const extension of ['js', 'ts', 'py']) {
      it(`runs a .${extension} solution for ${problem} on the board, and then goes`, async () => {
        const launch = await launchOf(problem, extension, right(problem, extension));
        const { stdout, stderr } = start(launch.configuration);
        await launch.dispose();
        assert.deepEqual([stdout.trim(), stderr], [answersOf(problem)[0], '']);
        assert.equal(launch.extensionId, extension === 'py' ? 'ms-python.debugpy' : undefined);
        assert.ok(!existsSync(launch.configuration.cwd));
      });
    }

    // A breakpoint binds by the same file and line as a trace shows.
    for (const [extension, from, to] of [
      ['py', 'cell = queue.popleft()', 'oops()'],
      ['ts', 'const end =', 'oops(); const end ='],
    ]) {
      it(`gives .${extension} code for ${problem} the user's file and lines`, async () => {
        const text = edited(right(problem, extension), from, to);
        const launch = await launchOf(problem, extension, text);
        const { stderr } = start(launch.configuration);
        await launch.dispose();
        const file = extension === 'py' ? `${userPath(extension)}", line ` : `${pathToFileURL(userPath(extension))}:`;
        const place = file + lineOf(text, 'oops');
        assert.ok(stderr.includes(place), stderr);
      });
    }
  }

  it("enters a function in JavaScript first for the board, and not for the file's own tests", async () => {
    const traced = edited(right('leetcode', 'js'), 'const cells', 'console.error(board.length); $&');
    const tests = `const small = () => [[-1, -1], [-1, -1]]
      snakesAndLadders(small());
      [small()].map(snakesAndLadders);
      (function main() { console.log({ snakesAndLadders }.snakesAndLadders(small())); })();`;
    const launch = await launchOf('leetcode', 'js', traced + tests);
    const { stdout, stderr } = start(launch.configuration);
    await launch.dispose();
    assert.deepEqual([stdout, stderr], [`(skipped)\n${answersOf('leetcode')[0]}\n`, '6\n']);
  });

  if (process.platform !== 'win32') {
    it('takes Node from PATH on the desktop, where the editor acts as Node only by a variable that the debugger drops', () =>
      inTemporaryFolder((folder) => {
        const editor = join(folder, 'editor');
        const standIn = `#!/bin/sh\n[ "$ELECTRON_RUN_AS_NODE" ] && exec "${process.execPath}" "$@"\necho a window opens`;
        writeFileSync(editor, standIn, { mode: 0o755 });
        const source = { path: userPath('js'), text: right('boj', 'js') };
        const script = `process.execPath = ${JSON.stringify(editor)};
          process.versions.electron = '35.0.0';
          process.env.PATH = ${JSON.stringify(folder)};
          require('../../src/service/host').createHost({})
            .prepareDebugging(...${JSON.stringify([source, 'boj', inputsOf('boj')[0]])})
            .then(({ reason, configuration, dispose }) => {
              if (reason) return console.log(reason.id);
              const { runtimeExecutable, program, args, cwd, env } = configuration;
              const options = { cwd, env: { ...env, ELECTRON_RUN_AS_NODE: undefined }, stdio: 'inherit' };
              require('child_process').spawnSync(runtimeExecutable, [program, ...args], options);
              return dispose();
            });`;
        const debug = () =>
          spawnSync(process.execPath, ['-r', 'tsx/cjs', '-e', script], { cwd: __dirname, encoding: 'utf8' });
        assert.match(debug().stdout, /Install it from nodejs\.org/);
        symlinkSync(process.execPath, join(folder, 'node'));
        assert.equal(debug().stdout.trim(), answersOf('boj')[0]);
      }));
  }

  it('is refused for another language, an untitled text and a syntax error', async () => {
    assert.match(inWords((await launchOf('boj', 'cpp', '')).reason), /For C\+\+, copy the input/);
    assert.match(inWords((await launchOf('boj', 'js', '', 'Untitled.js')).reason), /Save the solution/);
    assert.equal((await launchOf('boj', 'py', '\n)')).errors[0].line, 2);
  });
});

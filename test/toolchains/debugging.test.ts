import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inWords } from '../../src/core/message';
import { createHost } from '../../src/service/host';
import { answersOf, edited, inputsOf, lineOf, right, userPath } from './support';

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

  it('is refused for another language, an untitled text and a syntax error', async () => {
    assert.match(inWords((await launchOf('boj', 'cpp', '')).reason), /For C\+\+, copy the input/);
    assert.match(inWords((await launchOf('boj', 'js', '', 'Untitled.js')).reason), /Save the solution/);
    assert.equal((await launchOf('boj', 'py', '\n)')).errors[0].line, 2);
  });
});

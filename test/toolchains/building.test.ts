import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inWords } from '../../src/core/message';
import { onPath } from '../support/machine';
import { assertRight, build, inTemporaryFolder, right, runOnce, runnerOf, withVariables } from './support';

async function refusal(...args) {
  const built = await build(...args);
  assert.equal(built.kind, 'cannot-run');
  return inWords(built.reason);
}

describe('building', function () {
  this.timeout(120_000);

  for (const [extension, advice] of Object.entries({
    py: /Install it from python\.org/,
    cpp: /Install g\+\+/,
    c: /Install gcc/,
    java: /Install a JDK/,
    rs: /Install Rust/,
    kt: /Install the Kotlin/,
  })) {
    it(`says what to install for .${extension}`, () =>
      inTemporaryFolder(async (empty) => {
        const bare = { PATH: empty, JAVA_HOME: empty, HOME: empty, USERPROFILE: empty };
        assert.match(await withVariables(bare, () => refusal('boj', extension, right('boj', extension))), advice);
      }));
  }

  it('needs nothing on PATH for JavaScript and TypeScript', () =>
    withVariables({ PATH: '' }, () => assertRight('boj', 'ts', right('boj', 'ts'))));

  it('passes over a python3 that only points at a store, as the stub of Windows does', () =>
    inTemporaryFolder((folder) => {
      const stub = 'echo Python was not found; run without arguments to install from the Microsoft Store';
      writeFileSync(path.join(folder, 'python3'), `#!/bin/sh\n${stub.replace(';', '\\;')}\nexit 49\n`, { mode: 0o755 });
      writeFileSync(path.join(folder, 'python3.bat'), `@${stub}\r\n@exit /b 9009\r\n`);
      return withVariables({ PATH: folder + path.delimiter + process.env.PATH }, async () => {
        await assertRight('boj', 'py', right('boj', 'py'));
        process.env.PATH = folder;
        assert.match(await refusal('boj', 'py', 'print(1)'), /Python 3\.8 or later was not found/);
      });
    }));

  it('builds with GCC on macOS, which refuses a priority on a constructor', () => {
    const settings = { toolchains: { c: ['gcc', '-D__APPLE__', '-Dconstructor(priority)=!'] } };
    return assertRight('leetcode', 'c', right('leetcode', 'c'), { settings });
  });

  it('uses the toolchain and options of a setting', async () => {
    const text = '#include <stdio.h>\nint main() { printf("%d %ld", MINE, __STDC_VERSION__); }';
    const run = await runOnce('boj', 'c', text, { toolchains: { c: [onPath('gcc'), '-DMINE=7', '-std=c99'] } });
    assert.equal(run.answer, '7 199901');
  });

  it('names a setting that points at nothing', async () => {
    const settings = { toolchains: { go: '/no/such/go' } };
    assert.match(await refusal('boj', 'go', right('boj', 'go'), { settings }), /set to "\/no\/such\/go"/);
  });

  it('does not blame the solution for a compiler that is broken', async () => {
    const broken = [process.execPath, '-e', 'console.error("no developer tools"); process.exit(1)', '--'];
    const reason = await refusal('boj', 'c', right('boj', 'c'), { settings: { toolchains: { c: broken } } });
    assert.match(reason, /does not work: no developer tools/);
  });

  it('refuses an unknown language, a file without the function and a huge one', async () => {
    assert.match(await refusal('boj', 'rb', 'puts 1'), /ladderlens\.customLanguages/);
    assert.match(await refusal('leetcode', 'py', 'print(1)'), /does not define snakesAndLadders/);
    assert.match(await refusal('boj', 'py', '#'.repeat(2 ** 21)), /the limit is 1024 KB/);
  });

  it('takes the language of an untitled text from the editor', () =>
    assertRight('boj', '', right('boj', 'py'), { path: 'Untitled-1', languageId: 'python' }));

  it('gives 2 s to a compiled language and 5 s to the rest', async () => {
    const runners = await Promise.all(['c', 'py'].map((each) => runnerOf('boj', each, right('boj', each))));
    await Promise.all(runners.map((runner) => runner.dispose()));
    assert.deepEqual(
      runners.map((runner) => runner.timeLimitSeconds),
      [2, 5],
    );
  });

  describe('a custom language', () => {
    const compiled = { compile: ['gcc', '-x', 'c', '{source}', '-o', '{program}'], run: ['{program}'] };
    const settings = { customLanguages: { mine: compiled, '.snake': { run: ['python3', '{source}'] } } };

    it('runs a script', () => assertRight('boj', 'snake', right('boj', 'py'), { settings }));

    it('compiles a program', () => assertRight('boj', 'mine', right('boj', 'c'), { settings }));

    it('places a compile error', async () => {
      const built = await build('boj', 'mine', '\nint main() { oops; }', { settings });
      assert.deepEqual([built.kind, built.errors[0].line], ['compile-error', 2]);
    });

    it('says what is wrong with its setting', async () => {
      const reasonFor = (mine) => refusal('boj', 'mine', '', { settings: { customLanguages: { mine } } });
      assert.match(await reasonFor({ run: ['no-such-program'] }), /needs "no-such-program"/);
      assert.match(await reasonFor({ run: [7] }), /needs "run"/);
    });
  });

  it('compiles a text once, whatever its file is called', () =>
    inTemporaryFolder(async (folder) => {
      const log = path.join(folder, 'log');
      const counting = `if (process.argv.includes('solution.c')) require('fs').appendFileSync(${JSON.stringify(log)}, '+');
        require('child_process').execFileSync('gcc', process.argv.slice(1));`;
      const settings = { toolchains: { c: [process.execPath, '-e', counting, '--'] } };
      const compilationsAfter = async (text, file) => {
        await assertRight('boj', 'c', text, { settings, path: path.join(folder, file) });
        return readFileSync(log, 'utf8').length;
      };
      const cache = path.join(folder, 'cache');
      mkdirSync(cache);
      await withVariables({ XDG_CACHE_HOME: cache, LOCALAPPDATA: cache, HOME: cache }, async () => {
        assert.equal(await compilationsAfter(right('boj', 'c'), 'a.c'), 1);
        assert.equal(await compilationsAfter(right('boj', 'c'), 'b.c'), 1);
        assert.equal(await compilationsAfter(`${right('boj', 'c')}int more;`, 'a.c'), 2);
      });
    }));
});

// What other systems' toolchains do, played by scripts around this machine's own.
import assert from 'node:assert/strict';
import childProcess, { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inWords } from '../../src/core/message';
import { check } from '../../src/judge/check';
import { harnessPath } from '../../src/runner/harnessFiles';
import { checkIfSolution } from '../../src/service/identify';
import { jsonLines, ladderlens } from '../support/cli';
import { onPath } from '../support/machine';
import { requestOf } from '../support/requests';
import { cacheIn } from './cacheSupport';
import {
  assertRight,
  edited,
  executable,
  hostThatOnlyChecks,
  inTemporaryFolder,
  lineOf,
  right,
  runOnce,
  smallLibrary,
  userPath,
} from './support';

const inCpp = (problem, statement) => edited(right(problem, 'cpp'), 'queue<int> waiting;', `${statement}\n$&`);
const inC = (statement) => edited(right('leetcode', 'c'), /snakesAndLadders\(.*\{/, `$&\n${statement}`);

/** Runs the command line in a folder whose `bin` comes first on PATH, and which has a cache of its own. */
function checkIn(folder, name, text) {
  writeFileSync(path.join(folder, name), text);
  const env = { ...process.env, ...cacheIn(folder), PATH: `${folder}/bin:${process.env.PATH}` };
  const { stdout, stderr } = ladderlens(['check', '--json', name], { cwd: folder, env });
  return jsonLines(stdout)[0] ?? assert.fail(stderr);
}

if (process.platform !== 'win32') {
  describe('a compiler without sanitizers', function () {
    this.timeout(240_000);
    const withCompiler = (refused, work) =>
      inTemporaryFolder((folder) => {
        const cpp = executable(path.join(folder, 'g++'), `case "$*" in *${refused}*) exit 1;; esac; exec g++ "$@"`);
        return work({ toolchains: { cpp: [cpp, `-I${smallLibrary(folder)}`] } });
      });
    const reportOn = (text, settings) =>
      check(requestOf({ path: userPath('cpp'), text }, undefined, hostThatOnlyChecks(settings)));

    for (const [fault, statement, refused] of [
      ["a vector's index", 'volatile int past = moves[goal + 1];', '-fsanitize='],
      ["an array's index", 'int few[3] = {}; volatile int past = few[side + 1];', '-fsanitize=address'],
    ]) {
      it(`stops a LeetCode solution at ${fault}, on its line`, () =>
        withCompiler(refused, async (settings) => {
          const text = inCpp('leetcode', statement);
          const { verdict, summary } = await reportOn(text, settings);
          assert.deepEqual(
            [verdict, inWords(summary)],
            ['runtime-error', `Runtime error on line ${lineOf(text, 'past')}.`],
          );
        }));
    }

    it("lets an index into reserved room pass, and the address of an array's end", () =>
      withCompiler('-fsanitize=address', (settings) => {
        const text = inCpp('leetcode', 'vector<int> v; v.reserve(9); v[3] = 1; int a[3]; fill(&a[0], &a[3], 0);');
        return assertRight('leetcode', 'cpp', text, { settings, notes: [/has none that work/] });
      }));

    it("heads a BOJ program's right answers by the line that takes from an empty queue", () =>
      withCompiler('-fsanitize=address', async (settings) => {
        const text = inCpp('boj', 'queue<int> none;\nvolatile int first = map[1];\nfirst = none.front();');
        const { summary, caveats } = await reportOn(text, settings);
        assert.deepEqual(
          [inWords(summary), caveats[0].line],
          ['May fail on BOJ: an item is taken from an empty container.', lineOf(text, 'none.front')],
        );
      }));
  });

  describe('on a stand-in for macOS', function () {
    this.timeout(240_000);

    it('sanitizers that hang are waited for once, and an overflow is still found', () =>
      inTemporaryFolder((folder) => {
        const starts = path.join(folder, 'starts');
        const hanging = executable(path.join(folder, 'hanging'), `echo >> '${starts}'; exec sleep 99`);
        const gcc = `case "$*" in *-fsanitize=address*) exec cp '${hanging}' program;; esac; exec ${onPath('gcc')} "$@"`;
        executable(path.join(folder, 'bin/gcc'), gcc);
        assert.equal(checkIn(folder, 'a.c', right('leetcode', 'c')).verdict, 'passed');
        const text = inC('volatile int most = INT_MAX; most = most + 1;');
        assert.equal(checkIn(folder, 'a.c', text).headline, `Runtime error on line ${lineOf(text, 'most')}.`);
        assert.equal(readFileSync(starts, 'utf8'), '\n');
      }));

    it('a build in C is not reused once its launcher leads to another compiler', () =>
      inTemporaryFolder((folder) => {
        const options = path.join(folder, 'options');
        executable(path.join(folder, 'bin/gcc'), `exec ${onPath('gcc')} -w $(cat '${options}') "$@"`);
        const text = `#ifdef NEWER\n#error gone\n#endif\n${right('boj', 'c')}`;
        writeFileSync(options, '');
        assert.equal(checkIn(folder, '16928.c', text).verdict, 'passed');
        writeFileSync(options, '-DNEWER -D__VERSION__=99');
        assert.equal(checkIn(folder, '16928.c', text).verdict, 'compile-error');
      }));

    it('a build in Java is not reused once its stubs lead to an older JDK', () =>
      inTemporaryFolder(async (folder) => {
        const release = path.join(folder, 'release');
        const chosen = `release=$(cat '${release}')`;
        // The seventh and eighth bytes of a class file are its release plus 44.
        const java = `${chosen}; [ "$1" = -fullversion ] && echo "$release" && exit
          for word; do [ "$last" = -cp ] && classes=$word; last=$word; done
          [ $(od -An -j7 -N1 -tu1 "$classes/Solution.class") -le $((release + 44)) ] && exec java "$@"`;
        executable(path.join(folder, 'java'), java);
        const javac = executable(path.join(folder, 'javac'), `${chosen}; exec javac --release "$release" "$@"`);
        for (const version of ['17', '11']) {
          writeFileSync(release, version);
          await assertRight('leetcode', 'java', right('leetcode', 'java'), {
            settings: { toolchains: { java: javac } },
          });
        }
      }));
  });

  describe('on a stand-in for Windows', function () {
    this.timeout(120_000);

    it('a call is timed though its lines end with a carriage return', () =>
      inTemporaryFolder(async (folder) => {
        const textMode = `sed -i 's/\\\\n"/\\\\r\\\\n"/' main.c 2>/dev/null; exec gcc "$@"`;
        const settings = { toolchains: { c: executable(path.join(folder, 'gcc'), textMode) } };
        const { answer, milliseconds } = await runOnce('leetcode', 'c', right('leetcode', 'c'), settings);
        assert.deepEqual([answer, typeof milliseconds], ['4', 'number']);
      }));

    it('a header is precompiled by a Node whose cpSync and rmSync crash', () =>
      inTemporaryFolder(async (folder) => {
        const [entry, lock, preload] = ['entry', 'lock', 'crashing.js'].map((name) => path.join(folder, name));
        mkdirSync(lock);
        writeFileSync(preload, "const fs = require('fs'); fs.cpSync = fs.rmSync = () => process.exit(9);");
        const compiler = executable(path.join(folder, 'g++'), 'touch library.h.gch');
        const [header, compiled, outcome] = ['library.h', 'library.h.gch', 'outcome'].map((name) =>
          path.join(entry, name),
        );
        const task = {
          command: [compiler],
          header,
          text: '',
          compiled,
          outcome,
          lock,
          temporaryRoot: folder,
          milliseconds: 60_000,
        };
        const args = ['--require', preload, harnessPath('cpp/precompile.js'), JSON.stringify(task)];
        await once(spawn(process.execPath, args, { detached: true }), 'exit');
        assert.deepEqual([JSON.parse(readFileSync(outcome, 'utf8')).files.length, existsSync(lock)], [2, false]);
      }));
  });
}

describe('a machine that is out of processes', function () {
  this.timeout(120_000);

  /** Checks a right solution, of whose processes those that `fails` picks by their number do not start. */
  async function checkWhere(fails, code = 'EAGAIN') {
    const real = childProcess.spawn;
    let count = 0;
    childProcess.spawn = (file, args, options) => {
      if (!args.some((word) => word.endsWith('solution.js')) || !fails(count++)) return real(file, args, options);
      throw Object.assign(new Error(`spawn ${code}`), { code });
    };
    const request = requestOf({ path: userPath('js'), text: right('leetcode', 'js') });
    return checkIfSolution(request).finally(() => (childProcess.spawn = real));
  }

  it('is waited for, and leaves a clean pass', async () => {
    const { verdict, caveats } = await checkWhere((count) => count % 2 === 0);
    assert.deepEqual([verdict, caveats], ['passed', []]);
  });

  it('is waited for in the same way when Windows has the program open elsewhere', async () => {
    const { verdict, caveats } = await checkWhere((count) => count % 2 === 0, 'UNKNOWN');
    assert.deepEqual([verdict, caveats], ['passed', []]);
  });

  it('gives no verdict when that lasts', async () => {
    const { verdict, summary } = await checkWhere((count) => count > 0);
    assert.equal(verdict, 'cannot-run');
    assert.match(inWords(summary), /could not start a process.*EAGAIN/);
  });
});

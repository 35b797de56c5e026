import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compileInResident } from '../../src/languages/java/residentJavac';
import { inTemporaryFolder } from './support';

const RIGHT = 'class Main {}';

/** Compiles a text. Gives the compiler's result, and whether it wrote the class. */
function compile(text, { java = ['java'], signal = new AbortController().signal } = {}) {
  return inTemporaryFolder(async (folder) => {
    const file = path.join(folder, 'Main.java');
    writeFileSync(file, text);
    const result = await compileInResident(java, ['-d', folder, file], signal, 120);
    return { ...result, hasClass: existsSync(path.join(folder, 'Main.class')) };
  });
}

describe('the resident javac', function () {
  this.timeout(240_000);

  it('gives each of several builds at once its own result', async () => {
    const [wrong, right] = await Promise.all([compile('class Main {\n  int moves = "six";\n}'), compile(RIGHT)]);
    assert.deepEqual(right, { exit: 0, output: '', hasClass: true });
    assert.deepEqual([wrong.exit, wrong.hasClass], [1, false]);
    assert.match(wrong.output, /Main\.java:2: /);
  });

  it('leaves the build to javac where it cannot start', async () => {
    for (const java of [['java', '-XX:+NoSuchOption'], ['no-such-java']])
      assert.deepEqual(await compile(RIGHT, { java }), { hasClass: false });
  });

  it('ends a build that is cancelled, and serves the next', async () => {
    const cancel = new AbortController();
    // Other options need a new process, which cannot have answered by the next turn.
    const cancelled = compile(RIGHT, { java: ['java', '-Dfresh'], signal: cancel.signal });
    setImmediate(() => cancel.abort());
    assert.deepEqual(await cancelled, { hasClass: false });
    assert.equal((await compile(RIGHT)).hasClass, true);
  });
});

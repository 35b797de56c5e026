import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { solutionsUnder } from '../../src/cli/folders';
import { readInput } from '../../src/cli/files';
import { inWords } from '../../src/core/message';
import { jsonLines, ladderlens } from '../support/cli';
import { temporaryFolder } from '../support/folder';
import { ROOT } from '../support/machine';

const RIGHT = fs.readFileSync(path.join(ROOT, 'test/fixtures/solutions/leetcode/right.js'));
const NOBODY = 65534;

describe('a folder as people have it', function () {
  this.timeout(120_000);
  const folder = temporaryFolder();
  const { inside } = folder;
  const check = (name) => jsonLines(ladderlens(['check', '--json', name], { cwd: folder.path }).stdout);

  it('has names in CP949, under which solutions and their cases are found', () => {
    const named = (name) =>
      Buffer.concat([Buffer.from(`${folder.path}/`), Buffer.from('b9ec8c63', 'hex'), Buffer.from(name)]);
    fs.mkdirSync(named(''));
    fs.writeFileSync(named('/a.js'), RIGHT);
    fs.writeFileSync(named('/a_1.in'), '[[-1,-1],[-1,4]]');
    fs.writeFileSync(named('/a_1.ans'), '2');
    const [{ file, verdict, notes }, ...others] = check('.');
    assert.deepEqual([file, verdict, others], ['뱀똠/a.js', 'passed', []]);
    assert.match(notes.join(), /a_1\.in:1 expects 2/);
  });

  it('has links to a solution, to nothing and to itself', () => {
    fs.mkdirSync(inside('week'));
    fs.writeFileSync(inside('kept.js'), RIGHT);
    fs.symlinkSync('../kept.js', inside('week/a.js'));
    fs.symlinkSync('gone.js', inside('week/snakes-and-ladders.js'));
    fs.symlinkSync('.', inside('week/again'));
    assert.deepEqual(
      check('week').map(({ file, verdict }) => `${file} ${verdict}`),
      ['week/a.js passed', 'week/snakes-and-ladders.js cannot-run'],
    );
  });

  it('has a subfolder that may not be read, which is told, and ends nothing', async () => {
    fs.chmodSync(folder.path, 0o755);
    fs.mkdirSync(inside('locked'), 0);
    fs.symlinkSync('gone.js', inside('snakes-and-ladders.js'));
    // Root may read everything.
    const user = process.geteuid();
    if (user === 0) process.seteuid(NOBODY);
    try {
      const { solutions } = await solutionsUnder(folder.path, new AbortController().signal);
      assert.deepEqual(solutions, [inside('locked'), inside('snakes-and-ladders.js')]);
      assert.equal(inWords((await readInput(solutions[0])).refusal), 'You have no permission to read this.');
    } finally {
      process.seteuid(user);
      fs.chmodSync(inside('locked'), 0o700);
    }
  });
});

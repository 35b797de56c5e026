import assert from 'node:assert/strict';
import { Places } from '../../../src/runner/building/places';

const FILE = 'C:\\풀이 $1\\a.java';
const placesIn = (name, linesBefore = 0) =>
  new Places({ name, linesBefore }, { path: FILE, text: '\n'.repeat(19) }, 'C:\\Temp (1)\\build');

describe('places in the scratch copy', () => {
  it("become the user's, with either kind of slash", () => {
    const printed = 'C:\\Temp (1)\\build\\s.js:5:2 file:///C:/Temp (1)/build/s.js:6 ./s.js(7,3) s.js';
    assert.equal(placesIn('s.js', 1).rewrite(printed), `${FILE}:4:2 ${FILE}:5 ${FILE}(6,3) ${FILE}`);
  });

  it('are told from files with a similar name', () => {
    const printed = 'lib/s.js:1 tests.js:2 s.json:3';
    assert.equal(placesIn('s.js').rewrite(printed), printed);
  });

  it('stay within the file when they point at supplied lines', () => {
    assert.equal(placesIn('s.go', 1).rewrite('s.go:1 s.go:99'), `${FILE}:1 ${FILE}:20`);
  });

  it('are the innermost frame of a trace', () => {
    assert.deepEqual(placesIn('s.js').crashPlace('at f (s.js:3:9)\nat s.js:8:1'), { line: 3, column: 9 });
    assert.deepEqual(placesIn('s.py').crashPlace('File "s.py", line 8\nFile "s.py", line 3'), { line: 3, column: 1 });
    assert.equal(placesIn('s.py').crashPlace('Killed'), undefined);
    const frames = 'at row (s.js:2:1)\nat f (s.js:5:9)\nat f (s.js:5:9)\nat s.js:8:1';
    const lineAfter = (error) => placesIn('s.js').crashPlace(`${error}\n${frames}`).line;
    assert.deepEqual([lineAfter('TypeError'), lineAfter('RangeError: Maximum call stack size exceeded')], [2, 5]);
  });

  it('are errors, and not warnings or notes', () => {
    const printed = [
      "s.c: In function 'main':",
      's.c:2:5: warning: unused',
      's.c:3:7: fatal error: x.h: No such file',
      's.c:4:1: note: here',
      's.c:5:2: error[E0425]: no such value',
      's.c:6: error: cannot find symbol',
      '  a = b;',
      '      ^',
    ];
    assert.deepEqual(placesIn('s.c').compileErrors(printed.join('\n')), [
      { line: 3, column: 7, text: 'x.h: No such file' },
      { line: 5, column: 2, text: 'no such value' },
      { line: 6, column: 7, text: 'cannot find symbol' },
    ]);
  });
});

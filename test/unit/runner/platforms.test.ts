// What Windows and macOS need, tried without them.
import assert from 'node:assert/strict';
import path from 'node:path';
import { commandFrom, findCommands, stackOptions } from '../../../src/runner/processes/command';
import { readPs, readTasklist } from '../../../src/runner/processes/usage';
import { executable, inTemporaryFolder, withVariables } from '../../toolchains/support';

describe('looking for a program', () => {
  if (process.platform !== 'win32') {
    it('tries each folder of PATH but never the working folder, and takes ~ for the home folder', () =>
      inTemporaryFolder(async (folder) => {
        const [first, second, near] = ['a b', '도구', 'near'].map((name) =>
          executable(path.join(folder, name, 'gcc'), ''),
        );
        const PATH = [`${folder}/a b`, '', '.', path.relative('.', path.dirname(near)), `${folder}/도구`].join(':');
        const found = await withVariables({ PATH, HOME: folder }, () => findCommands([['gcc', '-w'], ['~/near/gcc']]));
        assert.deepEqual(found, [[first, '-w'], [second, '-w'], [near]]);
      }));
  }

  it('reads a setting as one path or as a list of words, and as nothing else', () => {
    assert.deepEqual(commandFrom('C:\\Program Files\\go.exe'), ['C:\\Program Files\\go.exe']);
    assert.deepEqual(commandFrom(['py', '-3']), ['py', '-3']);
    for (const setting of [undefined, null, '', ' ', [], [1], ['gcc', 2], {}])
      assert.equal(commandFrom(setting), undefined);
  });
});

describe('starting a program', () => {
  it('asks each linker for a stack of 256 MB', () => {
    assert.deepEqual(['win32', 'darwin', 'linux'].map(stackOptions), [
      ['-Wl,--stack,268435456'],
      ['-Wl,-stack_size,0x10000000'],
      [],
    ]);
  });
});

describe('what a process has used', () => {
  it('is read from ps with its descendants and no others', () => {
    const table = [
      '  1     0  9000  9:59.00',
      ' 52    51  1024  0:00.25',
      ' 50     1  2048  1:01.50',
      ' 51    50   512 1:00:00',
      '',
    ];
    assert.deepEqual(readPs(table.join('\n'), [50]), [
      { pid: 50, megabytes: 2, cpuSeconds: 61.5 },
      { pid: 51, megabytes: 0.5, cpuSeconds: 3600 },
      { pid: 52, megabytes: 1, cpuSeconds: 0.25 },
    ]);
    assert.deepEqual(readPs(table.join('\n'), [7]), []);
  });

  it('is read from ps with the descendants found earlier, each once, even if their parent has exited', () => {
    const table = ['50 1 1 0:00', '51 50 1 0:00', '53 1 1 0:00', '54 53 1 0:00', '60 1 1 0:00'].join('\n');
    assert.deepEqual(
      readPs(table, [50, 51, 52, 53]).map(({ pid }) => pid),
      [50, 51, 53, 54],
    );
  });

  for (const size of ['1,048,576 K', '1.048.576 K', '1\u00a0048\u00a0576 Ko']) {
    it(`is read from tasklist as ${size}`, () => {
      const row = `"program.exe","4312","Console","1","${size}"\r\n`;
      assert.deepEqual(readTasklist(row, 4312), [{ pid: 4312, megabytes: 1024 }]);
    });
  }

  it('is nothing when tasklist finds no such process', () => {
    assert.deepEqual(readTasklist('정보: 실행 중인 작업 중 지정된 조건에 일치하는 작업이 없습니다.\r\n', 4312), []);
  });
});

// What Windows and macOS need, tried without them.
import assert from 'node:assert/strict';
import { homedir } from 'node:os';
import path from 'node:path';
import { candidatePaths, commandFrom } from '../../../src/runner/building/toolchain';
import { spawnArguments, stackOptions } from '../../../src/runner/processes/command';
import { readPs, readTasklist } from '../../../src/runner/processes/usage';

describe('looking for a program', () => {
  it('tries each folder of PATH with each runnable extension on Windows', () => {
    const environment = { Path: '"C:\\Program Files\\Kotlin";;.;D:\\도구', PathExt: '.EXE;.BAT;.JS' };
    assert.deepEqual(candidatePaths('kotlinc', environment, 'win32'), [
      'C:\\Program Files\\Kotlin\\kotlinc.EXE',
      'C:\\Program Files\\Kotlin\\kotlinc.BAT',
      'D:\\도구\\kotlinc.EXE',
      'D:\\도구\\kotlinc.BAT',
    ]);
  });

  it('adds no extension to a name that has one, but does to a version number', () => {
    assert.deepEqual(candidatePaths('C:\\mingw\\g++.exe', {}, 'win32'), ['C:\\mingw\\g++.exe']);
    assert.ok(candidatePaths('python3.12', { PATH: 'C:\\py' }, 'win32').includes('C:\\py\\python3.12.EXE'));
  });

  it('never looks in the working folder', () => {
    assert.deepEqual(candidatePaths('gcc', { PATH: ':.:bin:/usr/bin', Path: '/other' }, 'darwin'), ['/usr/bin/gcc']);
    assert.deepEqual(candidatePaths('gcc', {}, 'linux'), []);
  });

  it('takes ~ for the home folder', () => {
    assert.deepEqual(candidatePaths('~/bin/go.exe', {}, process.platform).map(path.normalize), [
      path.join(homedir(), 'bin/go.exe'),
    ]);
  });

  it('reads a setting as one path or as a list of words, and as nothing else', () => {
    assert.deepEqual(commandFrom('C:\\Program Files\\go.exe'), ['C:\\Program Files\\go.exe']);
    assert.deepEqual(commandFrom(['py', '-3']), ['py', '-3']);
    for (const setting of [undefined, null, '', ' ', [], [1], ['gcc', 2], {}])
      assert.equal(commandFrom(setting), undefined);
  });
});

describe('starting a program', () => {
  it('uses no shell for an executable', () => {
    const expected = { file: 'C:\\a b\\g++.exe', args: ['x & y'], verbatim: false };
    assert.deepEqual(spawnArguments(['C:\\a b\\g++.exe', 'x & y'], 'win32'), expected);
    assert.equal(spawnArguments(['/opt/tool.bat'], 'darwin').file, '/opt/tool.bat');
  });

  it('quotes whatever cmd.exe would act on for a batch file', () => {
    const { file, args, verbatim } = spawnArguments(
      ['C:\\R&D (x86)\\kotlinc.BAT', '-d', 'a=b', '%HOME%', 'say "x"'],
      'win32',
    );
    assert.match(file, /\\System32\\cmd\.exe$/);
    assert.equal(args.at(-1), '""C:\\R&D (x86)\\kotlinc.BAT" -d "a=b" ""^%"HOME"^%"" "say ""x""""');
    assert.ok(verbatim);
  });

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
    assert.deepEqual(readPs(table.join('\n'), 50), [
      { pid: 50, megabytes: 2, cpuSeconds: 61.5 },
      { pid: 51, megabytes: 0.5, cpuSeconds: 3600 },
      { pid: 52, megabytes: 1, cpuSeconds: 0.25 },
    ]);
    assert.deepEqual(readPs(table.join('\n'), 7), []);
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

import assert from 'node:assert/strict';
import { checkAll, faultsOf, read } from './reading';

const PAIRS = '"ladders": [[3, 22], [5, 8], [11, 26]], "snakes": [[17, 4], [27, 2]]';
const GEEKS = 'Input: n = 6, lad[] = [3, 22, 11, 35], sn[] = [17, 4, 34, 1]\nOutput: 3';

describe("a site's example", () => {
  checkAll(
    {
      'of GeeksforGeeks needs no title': [GEEKS, '3=3'],
      'of its board of 30 needs none': ['Input:\nN = 4\narr[] = {3, 22, 5, 8, 11, 26, 27, 1}\nOutput: 3', '3=3'],
      'of HackerRank needs no label': ['2\n1\n5 88\n1\n94 90\n2\n11 54\n60 66\n1\n45 8\n', '4 9'],
      'in its early layout needs none': ['1\n2,1\n11,54 60,66\n45,8\n', '9'],
      'without a label is none if a case is missing': ['2\n1\n5 88\n1\n94 90\n', ''],
      'without a label is none if more follows': ['1\n1\n5 88\n1\n94 90\n7\n', ''],
      'without a label is none if it may be a small graph': ['1\n1\n2 5\n1\n4 3\n', ''],
      'without a label is none if it is one row': ['1\n4\n3 22 5 8 11 26 27 1\n', ''],
      "of another problem's two lists is none": ['Input: A = [[1, 2], [3, 4]]\nB = [[2, 1], [4, 3]]\nOutput: 2', ''],
      "of another problem's array is none": ['Input:\nN = 4\narr[] = {3, 22, 5, 8}\nOutput: 22', ''],
    },
    { forced: false },
  );

  checkAll({
    'may be several cases of flat rows': ['2\n2\n3 22 27 1\n1\n2 29\n', '3 2'],
    "that starts as a flat row does is still HackerRank's": ['1\n1\n2 3\n1\n29 1\n', '17'],
    'has an error for a count that is wrong': ['N = 3\narr[] = {3, 22, 5, 8, 11, 26, 27, 1}', 'error'],
    'has an error for a list of odd length': ['n = 6, lad[] = [3, 22, 11], sn[] = [17, 4]', 'error'],
    'has an error for a number lost between commas': ['n = 6, lad[] = [3, 22, , 35], sn[] = [17, 4]', 'error'],
    'has an error for a comma in place of a digit': ['{"ladders": [[5, 88]], "snakes": [[,4, 90]]}', 'error'],
    'may be nested arrays of Java or Go': [
      'quickestWayUp(new int[][]{{5, 88}}, new int[][]{{94, 90}});\nquickestWayUp([][]int{{5, 88}}, [][]int{{94, 90}})',
      '4 4',
    ],
    'may be lists that are wrapped in calls': [
      'snakeLadder(new ArrayList<>(List.of(List.of(11, 54), List.of(60, 66))), np.array([[45, 8]]))',
      '9',
    ],
    'has an error for a cell beyond its side': ['n = 5, lad[] = [3, 26], sn[] = [17, 4]', 'error'],
    'is not read from a variable that code changes': [
      'up = [[3, 54]]\nup.append([37, 100])\ndown = [[56, 33]]\nassert quickestWayUp(up, down) == 3',
      '',
    ],
  });

  it('belongs to the site that its path names, inside a JSON string too', () => {
    const problemOf = (text) => read(text, { path: 'code360/snakes-and-ladders.json' }).boards[0].problem;
    const texts = ['{"board": [[-1,-1],[-1,3]]}', '{"input": "[[-1,-1],[-1,3]]"}'];
    assert.deepEqual(texts.map(problemOf), ['code360', 'code360']);
  });

  it("is read under a heading that is only its site's name, but not under another problem's", () => {
    const count = (heading) => read(`## Snakes and Ladders\n## ${heading}\n${GEEKS}`, { forced: false, path: 'a.md' });
    assert.deepEqual([count('GeeksforGeeks').boards.length, count('GeeksforGeeks: Two Sum').boards.length], [1, 0]);
  });
});

describe('board JSON', () => {
  const sizeOf = (keys) => {
    const { board, problem } = read(`{${keys}, ${PAIRS}}`).boards[0];
    return [board.cells, board.columns, problem];
  };

  it('takes its size from n, size or cells', () => {
    assert.deepEqual(sizeOf('"n": 6'), [36, 6, 'geeksforgeeks']);
    assert.deepEqual(sizeOf('"size": 6'), [36, 6, 'geeksforgeeks']);
    assert.deepEqual(sizeOf('"size": 30'), [30, 6, 'geeksforgeeks-30']);
    assert.deepEqual(sizeOf('"cells": 100'), [100, 10, 'boj']);
    assert.deepEqual(sizeOf('"cells": 37').slice(0, 2), [37, 7]);
  });

  it("keeps 100 cells when n counts the ladders, as BOJ's N does", () => {
    assert.deepEqual(sizeOf('"n": 3, "m": 2'), [100, 10, 'boj']);
  });

  it('warns of an n that may count the cells', () => {
    assert.deepEqual(faultsOf(`{"n": 30, ${PAIRS}}`), [
      'warning at 30: n is the side, so the board has 900 cells. For 30 cells, name the key "cells".',
    ]);
  });

  it('has an error for a size that no board has', () => {
    assert.match(faultsOf(`{"n": 1001, ${PAIRS}}`).join(), /^error at 1001: 1001 is no side of a board/);
    assert.match(faultsOf(`{"cells": 0, ${PAIRS}}`).join(), /^error at 0: 0 is no number of cells/);
  });

  it('warns of a key that would change the rules, unless it has the usual value', () => {
    assert.match(faultsOf(`{"die": 4, ${PAIRS}}`).join(), /^warning at "die": The key die is ignored/);
    assert.deepEqual(faultsOf(`{"die": 6, ${PAIRS}}`), []);
  });
});

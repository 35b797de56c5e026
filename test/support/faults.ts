// Faulty programs, made from those of test/fixtures. The laws are tested on their stored traces, and the rest by running them.

const LEVELS = 'leetcode/levels.py';
const LATE = 'leetcode/lookup-at-dequeue.js';
const DISTANCES = 'leetcode/distances.c';
const JOINED = 'leetcode/joined-rows.py';
const HEAP = 'leetcode/heap.py';
const SWEEPS = 'leetcode/sweeps.js';
const ONE_TABLE = 'boj/one-table.c';
const TWO_TABLES = 'boj/two-tables.py';
const NEXT_CELLS = 'boj/next-cells.py';
const RECURSION = 'boj/recursion.py';
const LATE_LADDER = 'boj/ladder-at-dequeue.py';

/**
 * `program` is a file and the `[old, new]` edits that break it. A row has one or more of these:
 * - `law`, with the sentence that is `seen`, and a part of the line that the fault is `at`
 * - `names`: the ids of its mistakes
 * - `unnamed`: a fault outside the catalogue, with the `mostJumps` of its shrunk board, and any other `verdict`
 */
export const FAULTS = [
  {
    program: [
      LEVELS,
      ['r % 2 == 1', 'r % 2 == 0'],
      ['dest = nxt if entry(nxt) == -1 else entry(nxt)', 'dest = nxt'],
      ['if square == n * n:', 'if entry(square) != -1: square = entry(square)\n                if square == n * n:'],
    ],
    law: 'own-entry',
    seen: /For cell 1, line 9 reads board\[1]\[1]\. Cell 1 is board\[1]\[0]\./,
    at: 'r % 2 == 0',
  },
  {
    program: ['leetcode/positions.py', ['reversed(range(n))', 'range(n)']],
    law: 'own-entry',
    seen: /For cell 2, line 15 reads board\[0]\[1]/,
    at: 'for r in range(n)',
  },
  {
    program: [LEVELS, ['board[n - 1 - r][c]', 'board[r][c]']],
    law: 'own-entry',
    seen: /^For cell 2, line 9 reads board\[0]\[1]\. Cell 2 is board\[2]\[1]\./,
    at: 'board[r][c]',
    names: 'rows-from-top',
  },
  {
    program: [DISTANCES, ['(n - 1 - row) % 2', 'row % 2']],
    law: 'own-entry',
    seen: /For cell 4, line 13 reads board\[0]\[1]/,
    at: 'if (row % 2)',
    names: 'parity-from-top',
  },
  {
    program: [LEVELS, ['r % 2 == 1', 'r % 2 == 0']],
    law: 'own-entry',
    seen: /For cell 3, line 9 reads board\[0]\[0]/,
    at: 'r % 2 == 0',
  },
  {
    program: [LATE, ['let r = n - 1; r >= 0; r--', 'let r = 0; r < n; r++']],
    law: 'own-entry',
    seen: /^For cell 8, line 13 gets the entry of cell 2\./,
    at: 'let r = 0',
    names: 'rows-from-top',
  },
  {
    program: [JOINED, ['reversed(board)', 'board']],
    law: 'own-entry',
    seen: /For cell 2, line 14 gets the entry of cell 8/,
    at: 'enumerate(board)',
  },
  {
    program: [JOINED, ['i % 2 == 0', 'i % 2 == 1']],
    law: 'own-entry',
    seen: /For cell 3, line 14 gets the entry of cell 4/,
    at: 'i % 2 == 1',
  },
  {
    program: [JOINED, ['row if i % 2 == 0 else row[::-1]', 'row']],
    law: 'own-entry',
    seen: /For cell 3, line 14 gets the entry of cell 4/,
    at: 'flat.extend(row)',
  },
  {
    program: [
      JOINED,
      [
        'for i, row in enumerate(reversed(board)):\n            flat.extend(row if i % 2 == 0 else row[::-1])',
        'board.reverse()\n        for i in range(0, n, 2):\n            board[i].reverse()',
      ],
      [
        'flat[nxt] if flat[nxt] != -1 else nxt',
        'board[(nxt - 1) // n][(nxt - 1) % n]\n                if to == -1: to = nxt',
      ],
    ],
    law: 'own-entry',
    seen: /For cell 3, line 15 gets the entry of cell 4/,
    at: 'range(0, n, 2)',
  },
  {
    program: ['leetcode/joined-rows.cpp', ['(n - i) % 2 == 0', 'i % 2']],
    law: 'own-entry',
    seen: /For cell 3, line 15 gets the entry of cell 4/,
    at: 'if (i % 2)',
  },
  { program: [ONE_TABLE, ['die <= 6', 'die <= 7']], law: 'real-edge', seen: /rolls a 7/, at: 'die <= 7' },
  {
    program: [LATE, ['if (line[at] !== -1)', 'if (line[at] > at)']],
    law: 'real-edge',
    seen: /lands on the snake 7→3, but the search does not take it/,
    at: 'line[at] > at',
    names: 'snake-ignored',
  },
  {
    program: [
      LEVELS,
      ['if dest not in seen:', 'if entry(dest) != -1: dest = entry(dest)\n                    if dest not in seen:'],
    ],
    law: 'real-edge',
    seen: /takes a second jump from there/,
    at: 'dest = entry(dest)',
  },
  {
    program: [NEXT_CELLS, ['range(n + m)', 'range(n)']],
    law: 'real-edge',
    seen: /lands on the snake 52→51, but the search does not take it/,
    at: 'range(n):',
  },
  {
    program: [ONE_TABLE, ['i < n + m', 'i < n']],
    law: 'real-edge',
    seen: /lands on the snake 52→51, but the search does not take it/,
    at: 'i < n;',
    names: 'snake-ignored',
  },
  {
    program: [HEAP, ['flat[ahead] - 1', 'flat[ahead]']],
    law: 'real-edge',
    seen: /but the search goes to cell/,
    at: 'else flat[ahead]',
  },
  {
    program: [TWO_TABLES, ['deque([1])', 'deque([0])']],
    law: 'real-edge',
    seen: /starts at cell 0, not at cell 1/,
    at: 'deque([0])',
  },
  {
    program: ['boj/neighbours.cpp', ['pips <= 6', 'pips <= 7']],
    law: 'real-edge',
    seen: /from cell 2 to cell 9 in one move, which no roll does/,
    at: 'pips <= 7',
  },
  {
    program: ['boj/comprehension.py', ['range(1, 7)', 'range(1, 8)']],
    law: 'real-edge',
    seen: /rolls a 7/,
    at: 'range(1, 8)',
  },
  {
    program: ['boj/from-goal.py', ['cell + 6', 'cell + 7']],
    law: 'real-edge',
    seen: /goes back from cell 100 to cell 93, but no move leads from 93 to 100/,
    at: 'cell + 7',
  },
  {
    program: [SWEEPS, ['from + 6', 'from + 7']],
    law: 'real-edge',
    seen: /rolls a 7|which no (roll does|route achieves)/,
    at: 'from + 7',
  },
  {
    program: ['boj/unrolled.js', ['cell + 6 <= 100', 'cell + 6 < 100']],
    law: 'tried-edge',
    seen: /a roll of 6 from cell 94 to cell 100/,
    at: 'cell + 6 < 100',
  },
  {
    program: [SWEEPS, ['from < goal', 'from < goal - 1']],
    law: 'tried-edge',
    seen: /from cell 15 to cell 16, which the search never tries/,
    at: 'from < goal - 1',
  },
  {
    program: [LEVELS, ['range(1, 7)', 'range(1, 6)']],
    law: 'tried-edge',
    seen: /a roll of 6 from cell 1 to cell 7, which the search never tries/,
    at: 'range(1, 6)',
    names: 'die-1-to-5',
  },
  {
    program: [RECURSION, ['range(6, 0, -1)', 'range(5, 0, -1)']],
    law: 'tried-edge',
    seen: /a roll of 6 .* never tries/,
    at: 'range(5, 0, -1)',
  },
  {
    program: ['boj/neighbours.cpp', ['pips <= 6', 'pips < 6']],
    law: 'tried-edge',
    seen: /a roll of 6 .* never tries/,
    at: 'pips < 6',
  },
  {
    program: ['boj/from-goal.py', ['cell + 6', 'cell + 5']],
    law: 'tried-edge',
    seen: /a roll of 6 .* never tries/,
    at: 'cell + 5',
  },
  {
    program: ['leetcode/furthest.py'],
    law: 'one-route',
    seen: /follows one route only/,
    at: 'at = max(',
    names: 'greedy',
  },
  {
    program: [LATE, ['rolls + 1', 'rolls + 2']],
    law: 'count',
    seen: /counts 2 for cell 4, but the way there took 1 move/,
    at: 'rolls + 2',
  },
  {
    program: [DISTANCES, ['dist[1] = 0', 'dist[1] = 1']],
    law: 'count',
    seen: /count starts at 1 before any move is made/,
    at: 'dist[1] = 1',
    names: 'count-plus-one',
  },
  {
    program: [JOINED, ['deque([(1, 0)])', 'deque([(1, 1)])']],
    law: 'count',
    seen: /count starts at 1 before any move is made/,
    at: 'deque([(1, 1)])',
  },
  {
    program: [DISTANCES, ['dist[cur] + 1', 'dist[cur] + 1 + (board[row][col] > 0)']],
    law: 'count',
    seen: /^The search counts 2 for cell 9, but the way there took 1 move\./,
    at: 'board[row][col] > 0);',
    names: 'jump-costs-roll',
  },
  {
    program: [NEXT_CELLS, ['to <= 100', 'to < 100']],
    law: 'relaxed-edge',
    seen: /from cell 94 to cell 100, but line 10 stops it/,
    at: 'to < 100',
  },
  {
    program: [DISTANCES, ['if (dist[to] != -1)', 'if (to < next || dist[to] != -1)']],
    law: 'relaxed-edge',
    seen: /^A best route needs a roll of 6 from cell 19 to cell 24, but line 14 stops it\./,
    at: 'to < next',
    names: 'snake-dead-end',
  },
  {
    program: [
      DISTANCES,
      [
        'if (dist[to] != -1)',
        'if (to != next && dist[next] < 0) dist[next] = dist[cur] + 1;\n if (dist[to] != -1 && dist[to] <= dist[cur] + 1)',
      ],
      ['queue[head++];', 'queue[head++]; if (cur == 1) dist[cur] = 0;'],
    ],
    law: 'own-mark',
    seen: /to cell (\d+)\. Line 15 stops it, after line 14 marked cell \1\. One mark stands both/,
    at: 'dist[next] =',
  },
  { program: ['leetcode/dead-end.cpp'], law: 'relaxed-edge', seen: /but line 14 stops it/, at: 'line[next] < next' },
  {
    program: [
      'leetcode/returns-at-push.java',
      ['if (visited[to])', 'if (visited[next] || visited[to])'],
      ['visited[to] = true', 'visited[next] = visited[to] = true'],
    ],
    law: 'own-mark',
    seen: /Line 14 stops it, after line 15 marked cell 7\. One mark stands both for landing/,
    at: 'visited[next] ||',
    names: 'visited-shared',
  },
  {
    program: [
      RECURSION,
      ['def walk', 'seen = set()\ndef walk'],
      ['turns >= best[cell]:\n        return', 'cell in seen:\n        return\n    seen.add(cell)'],
    ],
    law: 'own-mark',
    seen: /The search goes deep first, so a longer route got there before\./,
    at: 'cell in seen',
  },
  {
    program: [TWO_TABLES, ['q.popleft()', 'q.pop()']],
    law: 'relaxed-edge',
    seen: /\(1 move\) still waits/,
    at: 'q.pop()',
  },
  {
    program: [LATE_LADDER],
    law: 'relaxed-edge',
    seen: /Cell 8 \(2 moves\) is taken while cell 13 \(1 move\) still waits/,
    at: 'append((moves_to',
    names: 'jump-requeued-at-back',
  },
  {
    program: [NEXT_CELLS, ['at == 100', 'at >= 99']],
    law: 'relaxed-edge',
    seen: /from cell 99 to cell 100, but line 7 stops it/,
    at: 'at >= 99',
  },
  {
    program: [HEAP, ['heapq.heappop(heap)', 'heap.pop()']],
    law: 'relaxed-edge',
    seen: /\(1 move\) still waits/,
    at: 'heap.pop()',
  },
  {
    program: ['leetcode/table.py'],
    law: 'enough-passes',
    seen: /Cell 16 gets its count of 2 moves after the last pass has left it/,
    at: 'for i in range(1, last)',
    names: 'forward-dp',
  },
  {
    program: [RECURSION, ['turns + 1', 'turns + 2']],
    law: 'answer',
    seen: /in 17 moves, but line 22 answers 34/,
    at: 'turns + 2',
  },
  {
    program: [LEVELS, ['turns += 1', 'turns += 2']],
    law: 'answer',
    seen: /in 1 move, but line 18 answers 2/,
    at: 'turns += 2',
  },
  {
    program: [ONE_TABLE, ['", count)', '", count - 1)']],
    law: 'answer',
    seen: /in 17 moves, but line 23 answers 16/,
    at: 'count - 1',
    names: 'count-minus-one',
  },
  {
    program: [
      LEVELS,
      ['if square == n * n:\n                    return turns\n                ', ''],
      ['dest = nxt if', 'if nxt == n * n: return turns + 1\n                    dest = nxt if'],
    ],
    law: 'answer',
    seen: /reaches cell 9 in 1 move, but line 21 answers 2/,
    at: 'if nxt == n * n',
  },
  {
    program: [LEVELS, ['seen = {1}', 'if board[0][0] != -1: return -1\n        seen = {1}']],
    law: 'answer',
    seen: /answers -1 before any search/,
    at: 'board[0][0] != -1',
  },
  {
    program: [ONE_TABLE, ['now == 100', 'now >= 99']],
    law: 'answer',
    seen: /in 9 moves, but line 23 answers 8/,
    at: 'now >= 99',
    unnamed: 'cell 99 as the goal',
    mostJumps: 2,
  },
  {
    program: [
      NEXT_CELLS,
      ['= throws[at] + 1', '= -1'],
      ['return throws[100]', 'return moves'],
      ['at = waiting', 'at, moves = waiting'],
      ['waiting = [1]', 'waiting = [(1, 0)]'],
      ['append(ends[to])', 'append((ends[to], moves + 1))'],
    ],
    law: 'no-repeat',
    seen: /Cell \d+ is queued over and over: \d+ times/,
    at: 'throws[ends[to]] = -1',
  },
  {
    program: [
      LEVELS,
      ['                        seen.add(dest)\n', ''],
      ['if square == n * n:', 'seen.add(square)\n                if square == n * n:'],
    ],
    law: 'no-repeat',
    seen: /Cell \d+ is queued over and over: \d+ times/,
    at: 'seen.add(square)',
  },
  {
    program: [LEVELS, ['if dest not in seen:', 'if True:']],
    law: 'no-repeat',
    seen: /Cell 2 is queued over and over: \d+ times/,
    at: 'if True:',
  },
  {
    program: [RECURSION, ['turns >= best', 'turns > best']],
    law: 'no-repeat',
    seen: /Cell \d+ is entered over and over: \d+ times/,
    at: 'turns > best[cell]',
  },
  {
    program: [SWEEPS, ['    changed = false', '    changed = true']],
    law: 'progress',
    seen: /The loop at line 7 goes round and round/,
    at: 'changed = true',
  },
  {
    program: [LEVELS, ['c = n - 1 - c', 'c = n - c']],
    law: 'in-range',
    seen: /stops at line 9, as it uses board\[/,
    at: 'c = n - c',
  },
  {
    program: [TWO_TABLES, ['nx <= 100', 'nx <= 101']],
    law: 'in-range',
    seen: /stops at line 13, as it uses visited\[101]/,
    at: 'nx <= 101',
  },
  {
    program: [TWO_TABLES, ['    for d in', '    print(x)\n    for d in']],
    law: 'one-output',
    seen: /Line 11 prints before the last answer/,
    at: 'print(x)',
  },
  {
    program: [LEVELS, ['seen = {1}', ''], ['class Solution', 'seen = {1}\nclass Solution']],
    law: 'fresh-state',
    seen: /Line 25 finds in `seen` what line 26 left there for an earlier board/,
    at: 'not in seen',
  },
  {
    program: [
      DISTANCES,
      ['int snakesAndLadders', 'int most;\nint snakesAndLadders'],
      ['return dist[goal];', 'if (dist[goal] > most)\n most = dist[goal];\n return dist[goal] < 0 ? -1 : most;'],
    ],
    law: 'fresh-state',
    seen: /Line 20 finds in `most` what line 21 left there for an earlier board/,
    at: '> most',
  },
  {
    program: [
      LEVELS,
      [
        'dest = nxt if entry(nxt) == -1 else entry(nxt)',
        'dest = nxt if entry(nxt) == -1 else entry(nxt)\n                    for _ in range(n * n):\n                        if entry(dest) != -1: dest = entry(dest)',
      ],
    ],
    names: 'chained-jumps',
  },
  {
    program: [LATE, ['queue.push([next,', 'queue.push([line[next] === -1 ? next : line[next],']],
    names: 'chained-jumps',
  },
  {
    program: [
      LEVELS,
      [
        'dest = nxt if entry(nxt) == -1 else entry(nxt)',
        'dest = nxt if entry(nxt) == -1 else entry(nxt)\n                    if nxt not in seen: seen.add(nxt); q.append(nxt)',
      ],
    ],
    names: 'optional-jump',
  },
  {
    program: [
      ONE_TABLE,
      [
        'push(warp[next] ? warp[next] : next, count + 1, warp[next]);',
        'if (warp[next]) push(warp[next], count + 1, 1); push(next, count + 1, 0);',
      ],
    ],
    names: 'optional-jump',
  },
  { program: [TWO_TABLES, ['nx = snakes[nx]', 'continue']], names: 'snake-dead-end' },
  { program: ['boj/dead-end.cpp'], names: 'snake-dead-end' },
  { program: ['leetcode/prev-flag.py'], names: 'no-jump-after-jump' },
  {
    program: [
      ONE_TABLE,
      [
        'push(warp[next] ? warp[next] : next, count + 1, warp[next]);',
        'int up = flag[head] ? 0 : warp[next]; push(up ? up : next, count + 1, up);',
      ],
    ],
    names: 'no-jump-after-jump',
  },
  {
    program: ['leetcode/prev-flag.py', [' and not prev', '\n                if jumped and prev: continue']],
    names: 'no-landing-on-jump-after-jump',
  },
  {
    program: [ONE_TABLE, ['if (next > 100)', 'if (next > 100 || (flag[head] && warp[next]))']],
    names: 'no-landing-on-jump-after-jump',
  },
  {
    program: [LEVELS, ['return turns', 'return turns\n                elif entry(square) == n * n: return turns + 1']],
    names: 'early-exit-on-jump-to-goal',
  },
  {
    program: ['boj/relaxing.c', ['if (to[now]) relax', 'if (now == 100) break;\nif (to[now]) relax']],
    names: 'jump-requeued-at-back',
  },
  {
    program: [LEVELS, ['if dest not in seen:', 'if nxt not in seen:'], ['seen.add(dest)', 'seen.update((nxt, dest))']],
    names: 'visited-shared',
  },
  { program: [LATE, ['leftToRight ? board', 'r % 2 ? board']], names: 'parity-from-top' },
  { program: [LEVELS, ['if r % 2 == 1:', 'if False:']], names: 'no-zigzag' },
  { program: [ONE_TABLE, ['die <= 6', 'die < 6']], names: 'die-1-to-5' },
  { program: [ONE_TABLE, ['push(1, 0, 0)', 'push(1, 1, 0)']], names: 'count-plus-one' },
  {
    program: [
      LEVELS,
      [
        'dest = nxt if entry(nxt) == -1 else entry(nxt)',
        'dest = nxt if entry(nxt) == -1 else entry(nxt)\n                    if dest == n * n: return turns',
      ],
    ],
    names: 'count-minus-one',
  },
  {
    program: ['boj/relaxing.c', ['relax(to[now], best[now])', 'relax(to[now], best[now] + 1)']],
    names: 'jump-costs-roll',
  },
  { program: ['boj/furthest.c'], names: 'greedy' },
  {
    program: [LATE_LADDER, ['marked.add(moves_to', 'if moves_to[spot] < spot: continue\n        marked.add(moves_to']],
    names: 'snake-dead-end jump-requeued-at-back',
  },
  { program: [LEVELS, ['if r % 2 == 1:', 'if False:'], ['range(1, 7)', 'range(1, 6)']], names: 'no-zigzag die-1-to-5' },
  {
    program: [
      LEVELS,
      ['seen = {1}', 'seen = [0] * (n * n)'],
      ['dest not in seen', 'not seen[dest]'],
      ['seen.add(dest)', 'seen[dest] = 1'],
    ],
    unnamed: 'an array one too short',
    mostJumps: 0,
    verdict: 'runtime-error',
  },
  {
    program: [
      DISTANCES,
      [
        'int to = board[row][col] > 0 ? board[row][col]',
        'int to = (signed char) board[row][col] > 0 ? board[row][col]',
      ],
    ],
    unnamed: 'a destination that overflows a byte',
    mostJumps: 1,
  },
  {
    program: [DISTANCES, ['return dist[goal]', 'return (signed char) dist[goal]']],
    unnamed: 'a count that overflows a byte',
    mostJumps: 140,
  },
  { program: [LEVELS, ['        return -1', '        return 0']], unnamed: '0 for an unreachable goal', mostJumps: 6 },
  {
    program: [DISTANCES, ['board[row][col] > 0', 'board[row][col] > 1']],
    unnamed: 'a jump to cell 1 taken for none',
    mostJumps: 1,
  },
  {
    program: [LEVELS, ['board[n - 1 - r][c]', 'board[c][n - 1 - r]']],
    unnamed: 'rows and columns swapped',
    mostJumps: 1,
  },
  { program: [LEVELS, ['while q:', 'while q and turns < 50:']], unnamed: 'a cap on the moves', mostJumps: 0 },
  {
    program: [DISTANCES, ['if (dist[to] != -1) continue;', 'board[row][col] = -1;\nif (dist[to] != -1) continue;']],
    unnamed: 'a jump wiped once it is seen',
    mostJumps: 6,
  },
  { program: [ONE_TABLE, ['i < n + m', 'i < n + m - 1']], unnamed: 'the last pair unread', mostJumps: 2 },
  { program: [ONE_TABLE, ['warp[x] = y;', 'if (i) warp[x] = y;']], unnamed: 'the first pair skipped', mostJumps: 2 },
  { program: [ONE_TABLE, ['i < n + m', 'i < n + m && i < 29']], unnamed: 'room for only 29 pairs', mostJumps: 30 },
  {
    program: [ONE_TABLE, ['warp[x] = y;', 'if (i < n) warp[x] = y; else warp[y] = x;']],
    unnamed: 'each snake stored upside down',
    mostJumps: 2,
  },
  {
    program: [TWO_TABLES, ['nx <= 100 and not visited[nx]', 'not visited[nx] and nx <= 100']],
    unnamed: 'a roll past the end of a list',
    mostJumps: 2,
    verdict: 'runtime-error',
  },
];

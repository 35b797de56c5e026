import assert from 'node:assert/strict';
import { inWords } from '../../../src/core/message';
import { applyEdits } from '../../../src/core/text';
import { propose } from '../../../src/judge/explanation/edits/propose';
import { dieLoop } from '../../../src/judge/explanation/edits/searchCode';
import { fixable, programOf } from '../../support/fixable';
import { candidatesFor } from './support';

const indented = (depth, ...lines) => lines.map((line) => `${' '.repeat(depth)}${line}\n`).join('');

const PAIRS_JUMP = '\t\t\tif (warp[goes]) goes = warp[goes];\n';
const PAIRS_QUEUEING =
  '\t\t\tif (!been[goes]) {\n\t\t\t\tbeen[goes] = true;\n\t\t\t\topen.push({goes, used + 1});\n\t\t\t}\n';
const PAIRS_ROLLS = '\t\tfor (int pips';
const JUMP_WHEN_TAKEN = '\t\tif (warp[spot]) {\n\t\t\topen.push({warp[spot], used});\n\t\t\tcontinue;\n\t\t}\n';
const STEPS_VISITS = indented(16, 'if (known.contains(goes)) continue;', 'known.add(goes);');
const FLAT_JUMP = indented(16, 'if (flat[goes] != -1) goes = flat[goes];');
const FLAT_GOAL = indented(16, 'if (goes == last) return now[1] + 1;');
const TABLES_MOVE = fixable('tables.py').text.match(/ {8}if goes in ladders[^]*append\(goes\)\n/)[0];
const VISITED_TEST = '    if (known.has(goes)) continue;\n';
const JUMP_OR_NOT = indented(4, 'if (warp[goes]) goes = warp[goes];', 'else {', '  known.add(goes);', '}');
const LEVEL = fixable('levels.py').text.match(/ {12}for _ in.*\n([^]*append\(there\)\n)/);

/** A move with a branch for a jump, which marks and queues the end, and another for a plain cell. */
const branches = (jump, plain) =>
  `\t\t\t${jump} {\n\t\t\t\tbeen[warp[goes]] = true;\n\t\t\t\topen.push({warp[goes], used + 1});\n\t\t\t} ${plain} {\n\t\t\t\tbeen[goes] = true;\n\t\t\t\topen.push({goes, used + 1});\n\t\t\t}\n`;

/**
 * The reason that is given, a right program, and the edits that put a fault into it. The fix gives that program
 * again, unless `mended` has the edits that give it from the faulty one.
 */
const INFORMED = [
  [/^Line 28 queues `goes` without asking/, 'Steps.java', [[STEPS_VISITS, indented(16, 'known.add(goes);')]]],
  [/^Line 20 queues `goes` without marking it/, 'lines.js', [['    known.add(goes);\n', '']]],
  [
    /^Line 19 looks at `k`, but the cell to test and mark/,
    'levels.ts',
    [
      ['!done[goes]', '!done[k]'],
      ['done[goes] =', 'done[k] ='],
    ],
  ],
  [
    /^The visited test on line 19 has to be for the cell that line 21 queues/,
    'levels.ts',
    [['!done[goes]', '!done[k]']],
    {
      mended: [
        [
          'if (!done[k]) {\n          done[goes] = true;\n          open.push(goes);\n        }',
          'if (done[goes]) continue;\n        done[goes] = true;\n        open.push(goes);',
        ],
      ],
    },
  ],
  [
    /moves inside its branch/,
    'pairs.cpp',
    [[PAIRS_JUMP + PAIRS_QUEUEING, branches('if (warp[goes] && !been[warp[goes]])', 'else if (!been[goes])')]],
    { mended: [[' && !been[warp[goes]]) {', ') {\n\t\t\t\tif (been[warp[goes]]) continue;']] },
  ],
  [
    /queues `ladders\[goes\]` without asking/,
    'tables.py',
    [
      [
        TABLES_MOVE,
        indented(
          8,
          'if goes in ladders:',
          '    throws[ladders[goes]] = throws[spot] + 1',
          '    line.append(ladders[goes])',
          'elif throws[goes] == -1:',
          '    throws[goes] = throws[spot] + 1',
          '    line.append(goes)',
        ),
      ],
    ],
    {
      mended: [
        ['    throws[ladders', `    if throws[ladders[goes]] == -1:\n${' '.repeat(16)}throws[ladders`],
        ['line.append(ladders', '    line.append(ladders'],
      ],
    },
  ],
  [
    /queues `goes` without asking/,
    'Steps.java',
    [
      [STEPS_VISITS, ''],
      ['        Set<Integer> known = new HashSet<>();\n', ''],
    ],
    {
      mended: [
        ['        while (!open', '        boolean[] visited = new boolean[110];\n        while (!open'],
        [
          '                open.add(new Step(goes',
          `${indented(16, 'if (visited[goes]) continue;', 'visited[goes] = true;')}                open.add(new Step(goes`,
        ],
      ],
    },
  ],
  [
    /^Line 15 marks `spot`, but goes on even if that cell was marked before/,
    'lines.js',
    [
      ['    known.add(goes);\n', ''],
      ['  for (let pips', '  known.add(spot);\n  for (let pips'],
    ],
    { mended: [['  known.add(spot)', '  if (known.has(spot)) continue;\n  known.add(spot)']] },
  ],
  [
    /^Line 23 marks `k`, which keeps a later move from ending on that cell/,
    'array-queue.c',
    [['done[goes] = 1;\n                line', 'done[k] = done[goes] = 1;\n                line']],
  ],
  [
    /line 21 is right without `throws\[ladders\[goes]] == -1`/,
    'tables.py',
    [['in ladders:', 'in ladders and throws[ladders[goes]] == -1:']],
  ],
  [
    /line 31 lets the move stay on the jump’s start/,
    'pairs.cpp',
    [[PAIRS_JUMP + PAIRS_QUEUEING, branches('if (warp[goes] && !been[warp[goes]])', 'else if (!been[goes])')]],
    { mended: [['(!been[goes])', '(!been[goes] && !warp[goes])']] },
  ],
  [
    /^Line 19 asks whether `k` was visited, but not every cell that gets past it is marked/,
    'levels.ts',
    [['!done[goes]', '!done[k]']],
    { mended: [['          done[goes] = true', '          done[k] = true;\n          done[goes] = true']] },
  ],
  [
    /^Line 15 marks a cell only when it leaves the queue, so line 21 can queue it again/,
    'lines.js',
    [
      ['    known.add(goes);\n', ''],
      ['  for (let pips', '  known.add(spot);\n  for (let pips'],
    ],
  ],
  [
    /is not a choice/,
    'pairs.cpp',
    [[PAIRS_JUMP, '\t\t\tif (warp[goes]) {\n\t\t\t\topen.push({warp[goes], used + 1});\n\t\t\t}\n']],
    { mended: [['used + 1});\n', 'used + 1});\n\t\t\t\tcontinue;\n']] },
  ],
  [
    /gives a jump a branch of its own/,
    'pairs.cpp',
    [[PAIRS_JUMP + PAIRS_QUEUEING, branches('if (warp[goes])', 'else if (!been[goes])')]],
  ],
  [
    /takes a jump only when its start leaves the queue/,
    'pairs.cpp',
    [
      [PAIRS_JUMP, ''],
      [PAIRS_ROLLS, JUMP_WHEN_TAKEN + PAIRS_ROLLS],
    ],
  ],
  [
    /queues a jump’s end behind cells/,
    'pairs.cpp',
    [
      [PAIRS_JUMP, ''],
      [PAIRS_ROLLS, JUMP_WHEN_TAKEN + PAIRS_ROLLS],
    ],
    { mended: [['open.push({warp[spot], used});\n\t\t\tcontinue;', 'spot = warp[spot];']] },
  ],
  [/follows one jump into the next/, 'Flat.java', [['if (flat[goes]', 'while (flat[goes]']]],
  [/^Line 23 follows one jump into the next/, 'tables.py', [['elif', 'if']]],
  [/leaves out the snakes/, 'levels.py', [['target != -1', 'target > there']]],
  [/leaves out the snakes/, 'tables.py', [['goes = snakes[goes]', 'continue']]],
  [/^Line 19 tests for the goal before the jump/, 'Flat.java', [[FLAT_JUMP + FLAT_GOAL, FLAT_GOAL + FLAT_JUMP]]],
  [/passes the last cell/, 'lines.js', [['    if (goes > 100) continue;\n', '']]],
  [
    /the level’s size is taken before it/,
    'levels.ts',
    [
      ['    const size = open.length;\n', ''],
      ['i < size', 'i < open.length'],
    ],
  ],
  [
    /the level’s size is taken before it/,
    'array-queue.c',
    [
      ['        int size = tail;\n', ''],
      ['head < size', 'head < tail'],
    ],
  ],
  [/counts a move for each cell/, 'levels.py', [[LEVEL[0], LEVEL[1].replace(/^ {4}/gm, '')]]],
  [/in the order in which they came, which line 17/, 'levels.py', [['popleft', 'pop']]],
  [/in the order in which they came/, 'Steps.java', [['pollFirst', 'pollLast']]],
  [/in the order in which they came/, 'lines.js', [['shift', 'pop']]],
  [
    /in the order in which they came/,
    'pairs.cpp',
    [
      ['queue<', 'stack<'],
      ['<queue>', '<stack>'],
      ['front().first, used = open.front()', 'top().first, used = open.top()'],
    ],
  ],
  [/direction depends on how far it is from the bottom/, 'levels.ts', [['up % 2', '(n - 1 - up) % 2']]],
  [/Cells count from 1/, 'levels.py', [['square - 1,', 'square,']]],
  [/counts from the wrong edge/, 'levels.py', [['[side - 1 - up]', '[up]']]],
  [
    /wrong way round: it needs `board\[side - 1 - up]\[along]`/,
    'levels.py',
    [['[side - 1 - up][along]', '[along][side - 1 - up]']],
  ],
  [
    /Every other row runs from right to left/,
    'levels.py',
    [[indented(12, 'if up % 2 == 1:', '    along = side - 1 - along'), '']],
    { mended: [['[along]', '[along if up % 2 == 0 else side - 1 - along]']] },
  ],
  [
    /Every other row runs from right to left, which line \d leaves out/,
    'levels.py',
    [[indented(12, 'if up % 2 == 1:', '    along = side - 1 - along'), '']],
  ],
  [
    /early answer on line 4/,
    'levels.py',
    [['        last =', '        if board[0][0] != -1:\n            return -1\n        last =']],
  ],
  [/has to lead to -1/, 'levels.py', [['return -1', 'return turns']]],
  [/prints something that is not the answer/, 'tables.py', [['    for pips', '    print(spot)\n    for pips']]],
  [
    /can overwrite `throws\[goes]` with a larger value/,
    'tables.py',
    [],
    { mended: [['= throws[spot] + 1', '= min(throws[goes], throws[spot] + 1)']] },
  ],
  [
    /^Line 28 needs `float\('inf'\)`, not `0`/,
    'tables.py',
    [['print(throws[100])', 'best = 0\nbest = min(best, throws[100])\nprint(best)']],
    { mended: [['best = 0', "best = float('inf')"]] },
  ],
];

const OF_ONE_LANGUAGE = [
  [/names `open.shift`, but does not call it/, 'lines.js', [['shift()', 'shift']]],
  [/names `line.popleft`, but does not call it/, 'tables.py', [['popleft()', 'popleft']]],
  [/has to give a whole number/, 'levels.ts', [['Math.floor((square - 1) / n)', '(square - 1) / n']]],
  [
    /^A jump costs no move, so line 22 has to put its end at the front/,
    'tables.py',
    [
      ['goes = ladders[goes]', 'line.append((ladders[goes], spot))'],
      ['line.append(goes)', 'line.append((goes, spot + 1))'],
    ],
    { mended: [['append((ladders', 'appendleft((ladders']] },
  ],
  [
    /needs `used \+ 1`, not `used`/,
    'lines.js',
    [
      ['const [spot, used]', '[spot, used]'],
      ['used + 1', 'used'],
    ],
    { mended: [['goes, used]', 'goes, used + 1]']] },
  ],
  [
    /needs `throws\[spot] \+ 1`, not `throws\[spot]`/,
    'tables.py',
    [
      ['[-1] * 101', '[False] * 101'],
      ['throws[100]', 'throws[100] - 1'],
      ['throws[spot] + 1', 'throws[spot]'],
    ],
    { mended: [['= throws[spot]', '= throws[spot] + 1']] },
  ],
  [/leaves the numbers as text/, 'lines.js', [['.map(Number)', '']]],
  [/leaves the numbers as text/, 'tables.py', [['top = map(int, input().split())', 'top = input().split()']]],
  [/^The type `char` on line \d+ cannot hold/, 'pairs.cpp', [['int warp', 'char warp']]],
  [/holds whatever was in memory/, 'array-queue.c', [[' = {0}', '']]],
  [
    /compares two Integer objects/,
    'Steps.java',
    [['now.spot == 100', 'warps.get(1) == warps.get(2)']],
    { mended: [[' == warps.get(2)', '.equals(warps.get(2))']] },
  ],
  [
    /largest integer overflows/,
    'Flat.java',
    [['count = 0', 'count = 0, far = Integer.MAX_VALUE']],
    { mended: [['Integer.MAX_VALUE', '1000000000']] },
  ],
  [
    /even if an earlier level had them/,
    'tables.py',
    [['    spot = line.popleft()\n', '    line = {spot + 1 for spot in line}\n']],
    {
      mended: [
        ['while line', 'seen = set()\nwhile line'],
        ['in line}', 'in line} - seen\n    seen |= line'],
      ],
    },
  ],
];

const SLIPS = [
  [/needs the number of cells, `n \* n`, not the board’s side/, 'array-queue.c', [['k <= n * n', 'k <= n']]],
  [
    /^Line 18 belongs inside the block that starts on line 20/,
    'lines.js',
    [
      [
        '    if (warp[goes] !== 0) goes = warp[goes];\n    if (known.has(goes)) continue;\n',
        VISITED_TEST + JUMP_OR_NOT,
      ],
    ],
    {
      mended: [
        [VISITED_TEST, ''],
        ['else {\n', `else {\n  ${VISITED_TEST}`],
      ],
    },
  ],
  [
    /^The condition on line 21 also has to ask `goes in snakes`/,
    'tables.py',
    [],
    { mended: [['if goes in ladders', 'if goes in ladders or goes in snakes']] },
  ],
  [
    /also has to ask `goes not in snakes`/,
    'tables.py',
    [['if throws[goes] == -1', 'if goes not in ladders and goes > 0']],
    { mended: [['not in ladders', 'not in ladders and goes not in snakes']] },
  ],
  [
    /goes on without looking for a jump in `warp`/,
    'pairs.cpp',
    [[PAIRS_JUMP, '']],
    { mended: [['\t\t\tif (!been', '\t\t\tif (warp[goes] > 0) goes = warp[goes];\n\t\t\tif (!been']] },
  ],
  [
    /needs `not any\(/,
    'tables.py',
    [['if goes in ladders', 'if any(goes == foot for foot in ladders)']],
    { mended: [['if any(', 'if not any(']] },
  ],
  [/off by one: it needs `board.length - 1`/, 'Flat.java', [], { mended: [['board.length', 'board.length - 1']] }],
  [
    /wrong variable: it needs `ups`, not `downs`/,
    'pairs.cpp',
    [
      ['int main', 'int first(pair<int, int> ups) { return ups.first; }\nint main'],
      ['cin >> ups >>', 'cin >> downs >>'],
    ],
    { mended: [['cin >> downs >>', 'cin >> ups >>']] },
  ],
  [/wrong variable: it needs `been`, not `warp`/, 'pairs.cpp', [['!been[goes]', '!warp[goes]']]],
  [/wrong way round: it needs `{goes, now\[1] \+ 1}`/, 'Flat.java', [['goes, now[1] + 1', 'now[1] + 1, goes']]],
  [/off by one: it needs `side - 1`, not `side - 2`/, 'levels.py', [['[side - 1 - up]', '[side - 2 - up]']]],
  [/^Line 25 needs `pips\+\+`, not `pips--`/, 'pairs.cpp', [['pips++', 'pips--']]],
  [
    /can overwrite `ups` with a larger value/,
    'tables.py',
    [['print(throws[100])', 'if downs: ups = throws[100]']],
    { mended: [['ups = throws[100]', 'ups = min(ups, throws[100])']] },
  ],
  [
    /needs `appendleft`, not `append`/,
    'tables.py',
    [['spot = line.popleft()', 'spot = line.pop()\n    line.appendleft(1)']],
    { mended: [['line.append(goes)', 'line.appendleft(goes)']] },
  ],
  [
    /^What the condition on line 19 guards has to be done every time/,
    'levels.ts',
    [['          open.push(goes);\n', '          open.push(goes);\n          // Kept.\n']],
    {
      mended: [
        [
          'if (!done[goes]) {\n          done[goes] = true;\n          open.push(goes);\n          // Kept.\n        }',
          'done[goes] = true;\n        open.push(goes);\n        // Kept.',
        ],
      ],
    },
  ],
  [
    /^Line 18 changes `k`, which the loop on line 16 counts with/,
    'levels.ts',
    [
      [
        'const goes = board[row][column] === -1 ? k : board[row][column]',
        'if (board[row][column] > 0) k = board[row][column]',
      ],
    ],
    {
      mended: [
        [
          'k = spot + 1; k <= Math.min(spot + 6, n * n); k++) {',
          'landed = spot + 1; landed <= Math.min(spot + 6, n * n); landed++) {\n        let k = landed;',
        ],
      ],
    },
  ],
  [/^Line 21 needs `face`, not `1`/, 'levels.py', [['here + face', 'here + 1']]],
  [
    /needs `throws\[goes] <= spot`/,
    'tables.py',
    [
      ['goes in ladders', 'throws[goes] < spot'],
      ['goes in snakes', 'throws[1] < spot'],
    ],
    {
      mended: [
        ['goes] < spot', 'goes] <= spot'],
        ['1] < spot', '1] <= spot'],
      ],
    },
  ],
  [
    /goes on past a roll of 6/,
    'pairs.cpp',
    [['pips <= 6', 'spot + pips <= 100']],
    { mended: [['pips <= 100', 'pips <= 100 && pips <= 6']] },
  ],
  [
    /does not ask whether an index is below 0/,
    'pairs.cpp',
    [['spot + pips', 'spot - pips']],
    { mended: [['if (warp[goes])', 'if (goes >= 0 && warp[goes])']] },
  ],
  [/^Line 27 uses the wrong variable: it needs `goes`, not `gose`/, 'tables.py', [['append(goes)', 'append(gose)']]],
  [/^Line 10 uses the wrong variable: it needs `spot`, not `sopt`/, 'lines.js', [['[spot, used]', '[sopt, used]']]],
  [/off by one: it needs `now.used \+ 1`, not `now.used`/, 'Steps.java', [['now.used + 1', 'now.used']]],
  [/^Line 25 needs `pips <= 6`, not `pips < 6`/, 'pairs.cpp', [['pips <= 6', 'pips < 6']]],
  [/off by one: it needs `7`, not `6`/, 'levels.py', [['range(1, 7)', 'range(1, 6)']]],
  [/off by one: it needs `last \+ 1`, not `last`/, 'Flat.java', [['int[last + 1]', 'int[last]']]],
  [/becomes `continue`/, 'array-queue.c', [['continue', 'break']]],
  [/becomes `break`/, 'lines.js', [['break', 'continue']]],
  [/so `break` follows it/, 'pairs.cpp', [['\t\t\tbreak;\n', '']]],
  [/assigns with `=`/, 'pairs.cpp', [['spot == 100', 'spot = 100']]],
  [/compares with `==`/, 'tables.py', [['throws[goes] = ', 'throws[goes] == ']]],
  [/needs `turns \+= 1`/, 'levels.py', [['turns += 1', 'turns = 1']]],
  [/needs `!rightwards`, not `rightwards`/, 'Flat.java', [['= !rightwards', '= rightwards']]],
  [/needs `true`, not `false`/, 'Flat.java', [['rightwards = true', 'rightwards = false']]],
  [/is right without `used > 0`/, 'lines.js', [['!== 0)', '!== 0 && used > 0)']]],
  [/wrong variable: it needs `downs`, not `ups`/, 'tables.py', [['range(downs)', 'range(ups)']]],
  [/wrong way round: it needs `warp\[from\] = to`/, 'pairs.cpp', [['warp[from] = to', 'warp[to] = from']]],
  [/wrong way round: it needs `\[row, column\]`/, 'levels.ts', [['[row, column]', '[column, row]']]],
  [
    /^Line 31 belongs outside the block that starts on line 16/,
    'levels.py',
    [['            turns += 1', '                turns += 1']],
  ],
  [/belongs inside the block/, 'levels.py', [['            turns += 1', '        turns += 1']]],
  [
    /^The branch on line 32 does harm/,
    'pairs.cpp',
    [['used + 1});\n', 'used + 1});\n\t\t\t\tif (goes > spot + 6) break;\n']],
  ],
];

/** A right program and one of its lines. Without that line, a change puts the statement back. */
const MISSING = [
  ['pairs.cpp', '\tcin >> ups >> downs;\n'],
  ['pairs.cpp', '\t\tcin >> from >> to;\n'],
  ['pairs.cpp', '\t\twarp[from] = to;\n'],
  ['pairs.cpp', '\topen.push({1, 0});\n'],
  ['pairs.cpp', '\t\topen.pop();\n'],
  ['pairs.cpp', '\t\t\tcout << used;\n'],
  ['pairs.cpp', '\t\t\t\tbeen[goes] = true;\n'],
  ['pairs.cpp', '\t\t\t\topen.push({goes, used + 1});\n'],
  ['tables.py', '    snakes[head] = tail\n'],
  ['tables.py', 'throws[1] = 0\n'],
  ['tables.py', '            throws[goes] = throws[spot] + 1\n'],
  ['tables.py', '            line.append(goes)\n'],
  ['tables.py', 'print(throws[100])\n'],
  ['levels.py', '            turns += 1\n'],
  ['Steps.java', '        open.add(new Step(1, 0));\n'],
  ['Steps.java', '                System.out.println(now.used);\n'],
  ['Steps.java', '                open.add(new Step(goes, now.used + 1));\n'],
  ['lines.js', '  warp[from] = to;\n'],
  ['lines.js', '    open.push([goes, used + 1]);\n'],
];

describe('a missing statement', () => {
  const withoutBlankLines = (text) => text.replace(/\n\n+/g, '\n');
  for (const [file, line] of MISSING) {
    it(`${file}: ${line.trim()}`, async () => {
      const texts = (await candidatesFor(fixable(file, [line, '']))).map(({ text }) => withoutBlankLines(text));
      const sorted = (text) => text.split('\n').sort().join('\n');
      assert.ok(texts.map(sorted).includes(sorted(withoutBlankLines(fixable(file).text))));
    });
  }
});

describe('a statement whose absence leaves a trace', () => {
  const CASES = [
    [
      'a table that an empty loop should fill',
      '#define FAR 999\nint moves[101];\nint main() { for (int i = 0; i < 101; i++) {} return moves[9]; }',
      'moves[i] = FAR;',
    ],
    [
      'a flag that is only ever set as it started',
      'int main() { bool up = true; for (int i = 0; i < 9; i++) { if (up) { go(); } else { up = true; } } }',
      'up = !up;',
    ],
    [
      'a step that never turns round',
      'int main() { int step = 1; for (int row = 0; row < 9; row++) { go(row, step); } }',
      'step = -step;',
    ],
    [
      'a counter that is used before it is set',
      'int main() { int at; for (int i = 0; i < 9; i++) { for (int j = 0; j < 9; j++) { flat[at] = j; at++; } } }',
      'int at; at = 1; for',
    ],
    [
      'a queue whose front is dropped unread',
      'int main() { queue<int> open; int at; while (!open.empty()) { open.pop(); go(at); } }',
      'at = open.front(); open.pop();',
    ],
    [
      'a grid of marks that is never tested',
      'bool seen[9][9];\nint main() { for (int r = 0, c = 0; ; r++) { seen[r][c] = true; go(r, c); } }',
      'if (seen[r][c]) continue; seen[r][c] = true;',
    ],
    [
      'a mark that means "not yet visited"',
      'int main() { vector<bool> fresh(9, true); for (int at = 0; ; at++) { if (fresh[at]) { go(at); } } }',
      'fresh[at] = false;',
    ],
    [
      'the first cell of a queue that is an array',
      'int main() { int line[99]; int head = 0, tail = 0; while (head < tail) { int at = line[head++]; line[tail++] = at + 1; } }',
      'line[tail++] = 1; while',
    ],
    [
      'a push beside a mark, in a loop that holds another',
      'int main() { queue<int> open; open.push(1); while (open.size()) { int to = open.front(); open.pop(); while (warp[to]) to = warp[to]; seen[to] = true; } }',
      'seen[to] = true; open.push(to);',
    ],
    [
      'a push of the entry that the branch tests',
      'int board[9][9];\nint main() { queue<int> open; for (int to = 0; ; to++) { if (board[to][0] == -1) { open.push(to); } else { } } }',
      'else { open.push(board[to][0]); }',
    ],
    [
      'a pair for a table that only a function looks into',
      'int go(int *ends) { return ends[9]; }\nint main() { int warp[101]; for (;;) { int from, to; cin >> from >> to; } go(warp); }',
      'warp[from] = to;',
    ],
    [
      'a heap that is never popped',
      'int main() { priority_queue<int, vector<int>> open; while (!open.empty()) { int at = open.top(); go(at); } }',
      'open.pop();',
    ],
    [
      'a pair that is read but not stored',
      'int main() { int warp[101]; warp[1] = 1; Line line; while (more()) { line = next(); int from = line.number(); int to = line.number(); } }',
      'warp[from] = to;',
    ],
  ];
  for (const [title, text, statement] of CASES) {
    it(`is put back: ${title}`, async () => {
      const changed = await candidatesFor({ path: 'a.cpp', text });
      assert.ok(
        changed.some((each) => each.text.includes(statement)),
        statement,
      );
    });
  }
});

describe('a variable that is read but never set', () => {
  const PLACES = {
    local: [],
    global: [
      ['\tint ups, downs;\n', ''],
      ['int main', 'int ups, downs;\nint main'],
    ],
  };
  for (const [place, edits] of Object.entries(PLACES)) {
    it(`is the first thing tried where another is set twice, if it is ${place}`, async () => {
      const [first] = await candidatesFor(fixable('pairs.cpp', ...edits, ['>> downs', '>> ups']));
      assert.match(first.why, /wrong variable: it needs `downs`, not `ups`/);
    });
  }
});

describe('a change that would spoil the other copies of its build', () => {
  it('is not made by renaming the function that the judge calls', async () => {
    const changed = await candidatesFor({ path: 'a.js', text: 'var snakesAndLadders = (board) => board[0][cell];' });
    assert.ok(changed.some(({ text }) => text.includes('[0][board]')));
    assert.ok(changed.every(({ text }) => text.startsWith('var snakesAndLadders')));
  });

  it('is not made by using a macro above its definition', async () => {
    const text = 'int above(int a) { return a; }\n#define SIDE 20\nint below(int b) { return b; }';
    const changed = await candidatesFor({ path: 'a.c', text });
    const uses = ['a', 'b'].map((name) => changed.some((each) => each.text.includes(`${name}) { return SIDE;`)));
    assert.deepEqual(uses, [false, true]);
  });

  it('is not made by calling `max` in a C program that defines only `min`', async () => {
    const callsMax = async (...names) => {
      const macros = names.map((name) => `#define ${name}(a, b) (a)\n`).join('');
      const changed = await candidatesFor({ path: 'a.c', text: `${macros}int main() { return min(1, 2); }` });
      return changed.some(({ text }) => text.includes('max(1, 2)'));
    };
    assert.deepEqual([await callsMax('min'), await callsMax('min', 'max')], [false, true]);
  });
});

describe('a write that is not recorded', () => {
  /** What writes, the program, the line that uses the result, the variable written, and a change to the write. */
  const CASES = [
    [
      'a function that gives its results through pointers',
      {
        path: 'a.c',
        text: 'void locate(int *row) {\n*row = 8;\n}\nint main() {\nint r; locate(&r);\nreturn moves[r];\n}',
      },
      6,
      'r',
      '2,8,9',
    ],
    [
      'a library call that fills a table',
      { path: 'a.cpp', text: 'int moves[101];\nint main() {\nmemset(moves, 0, 404);\nreturn moves[9];\n}' },
      4,
      'moves',
      '3,0,-1',
    ],
  ];
  for (const [title, source, line, variable, changed] of CASES) {
    it(`counts as a cause of whatever its variable causes: ${title}`, async () => {
      const program = await programOf(source);
      const outside = (...names) =>
        propose(program, { problem: 'boj', source: {} }, undefined, {
          lines: new Map([[line, 0]]),
          names: new Map(names),
        }).find(({ why }) => why.args.join() === changed).isOutsideSlice;
      assert.deepEqual([outside(), outside([variable, 0])], [true, false]);
    });
  }
});

async function reasonFor(faulty, mended, options) {
  const found = (await candidatesFor(faulty, options)).find(({ text }) => text === mended);
  return found?.why ?? assert.fail(`No change gives this:\n${mended}`);
}

function proposes(title, entries, options = {}) {
  describe(title, () => {
    for (const [why, file, fault, { mended } = {}] of entries) {
      it(`${file}: ${why.source.replace(/[\\^]/g, '')}`, async () => {
        const expected = mended ? fixable(file, ...fault, ...mended) : fixable(file);
        assert.match(await reasonFor(fixable(file, ...fault), expected.text, options), why);
      });
    }
  });
}

proposes('a change that knows the problem', INFORMED, { hasRoles: true });
proposes('a change that knows the language', OF_ONE_LANGUAGE);
proposes('a change for a slip', SLIPS);

describe('a loop over the die', () => {
  for (const landings of ['range(at + 1, at + 7)', '(at + 1, at + 2)', '[at + pips for pips in range(1, 7)]']) {
    it(`is known by ${landings}`, async () => {
      const program = await programOf({ path: 'a.py', text: `for to in ${landings}:\n    visit(to)\n` });
      const { from, landing } = dieLoop(program, program.all('loop')[0]);
      assert.deepEqual([from?.text, landing?.text], ['at', 'to']);
    });
  }
});

describe('the line that a change blames', () => {
  const UNFINISHED = [
    ['levels.ts', ['  return -1;\n', '']],
    ['lines.js', ['    if (goes > 100) continue;\n', '']],
    ['pairs.cpp', ['\t\t\tbreak;\n', '']],
  ];
  for (const [file, edit] of UNFINISHED) {
    it(`is one that it edits, or next to one that it adds, in ${file}`, async () => {
      const program = await programOf(fixable(file, edit));
      const distance = (line, { start, end }) => Math.max(program.lineAt(start) - line, line - program.lineAt(end));
      const changes = propose(program, { problem: file === 'levels.ts' ? 'leetcode' : 'boj', source: {} });
      const far = changes.filter(({ why, edits }) => edits.every((each) => distance(why.args[0], each) > 1));
      assert.deepEqual([changes.length > 100, far.map(({ why }) => why)], [true, []]);
    });
  }
});

describe('a change that edits several lines', () => {
  const changesIn = async (text, why) => {
    const changes = propose(await programOf({ path: 'a.py', text }), { problem: 'boj', source: {} });
    return changes.filter((each) => why.test(inWords(each.why)));
  };

  it('names each line that it alters', async () => {
    const changes = await changesIn('a = 99\nb = 1\nc = 99\n', /^Line 1 is off by one: it needs `100`/);
    assert.deepEqual(
      changes.map(({ alters }) => alters),
      [[1], [1, 3]],
    );
  });

  it('names each line that it removes, even right below another', async () => {
    const changes = await changesIn('a = 1\nprint(a)\nprint(b)\nprint(c)\n', /^Line 2 prints something/);
    assert.deepEqual(changes.map(({ alters }) => alters).sort(), [[2], [2, 3], [2, 4]]);
  });

  it('names the place that a statement moves to', async () => {
    const text = 'for i in cells:\n    go(i)\n    stay(i)\n    print(i)\n    wait(i)\n';
    const changes = await changesIn(text, /^Line 2 belongs outside/);
    assert.deepEqual(changes.map(({ addsAt }) => addsAt).sort(), [[1], [5]]);
  });
});

describe('the kinds of value in Java', () => {
  const textsFor = async (body) => {
    const text = `class Main { static Map<Integer, Integer> warp; static boolean[] seen; static int[] moves; void go(int at) { ${body} } }`;
    return (await candidatesFor({ path: 'Main.java', text })).map((each) => each.text).join('\n');
  };

  it('let an entry of a map of numbers change places with a number', async () => {
    assert.match(await textsFor('line.add(new int[] {at + 1, warp.get(at)});'), /{warp\.get\(at\), at \+ 1}/);
  });

  it('let a table of counts stand for a table of flags only in a print', async () => {
    const texts = await textsFor('if (seen[at]) moves[at] = 1; System.out.println(seen[100]);');
    assert.deepEqual([texts.includes('println(moves[100])'), texts.includes('if (moves[at])')], [true, false]);
  });
});

describe('a pair that is read the wrong way round', () => {
  it('is swapped where it is read, if its letters are `e, s`', async () => {
    const changes = await candidatesFor({ path: 'a.py', text: 'warp = {}\ne, s = pair()\nwarp[s] = e\n' });
    assert.match(changes.find(({ why }) => why.includes('wrong way round')).why, /^Line 2 /);
  });
});

describe('a variable that is only counted down', () => {
  it('is offered as a missing term only if no loop tests it', async () => {
    const isOffered = async (use) => {
      const text = `int main() { int size = count(), at = 1; ${use} { go(at); } }`;
      return (await candidatesFor({ path: 'a.cpp', text })).some((each) => each.text.includes('go(at + size)'));
    };
    assert.deepEqual([await isOffered('while (size--)'), await isOffered('size--;')], [false, true]);
  });
});

describe('a table of jumps', () => {
  const getsLookUp = async (table, last) => {
    const text = `for a, b in pairs:\n    ${table}[a] = b\nfor pips in range(1, 7):\n    to = at + pips\n    ${last}\n`;
    const changes = await candidatesFor({ path: 'a.py', text: `${table} = {}\n${text}` });
    return changes.some(({ why }) => why.includes('without looking for a jump'));
  };

  for (const table of ['jumps', 'self.jumps']) {
    it(`is said to be left out only if nothing reads it: ${table}`, async () => {
      assert.deepEqual([await getsLookUp(table, 'go(to)'), await getsLookUp(table, `go(${table}[to])`)], [true, false]);
    });
  }
});

describe('a table of flags that is first cleared', () => {
  it('gets its missing mark as a flag, and never as a count', async () => {
    const body = 'for (int i = 0; i < 9; i++) seen[i] = false; for (int at = 0; ; at++) { if (!seen[at]) { go(at); } }';
    const changes = await candidatesFor({ path: 'a.cpp', text: `bool seen[9];\nint main() { ${body} }` });
    const marks = changes.flatMap(({ why, text }) =>
      /does not go on to set/.test(why) ? /seen\[at] = (.*?);/.exec(text)[1] : [],
    );
    assert.deepEqual(marks, ['true', 'false']);
  });
});

describe('a loop that runs off the start of a row', () => {
  it('gets a test of its index', async () => {
    const text = 'int main() { int at = 8; while (at < 9) { go(row[at]); at--; } }';
    const changed = await candidatesFor({ path: 'a.cpp', text });
    assert.ok(changed.some((each) => each.text.includes('while (at >= 0 && at < 9)')));
  });
});

describe('a list of columns that is never turned round', () => {
  it('is reversed after each row', async () => {
    const rows =
      'def snakesAndLadders(board):\n    for r in rows:\n        for c in columns:\n            go(board[r][c])\n';
    const why = await reasonFor({ path: 'a.py', text: rows }, `${rows}        columns.reverse()\n`);
    assert.equal(why, 'Every other row runs from right to left, which line 4 leaves out.');
  });
});

describe('an empty arm beside one that copies a row', () => {
  const withArms = (first, second) =>
    `for row in board:\n    if odd:\n        ${first}\n    else:\n        ${second}\n`;
  for (const [empty, other] of [
    ['cells += row[::-1]', 'cells += row'],
    ['cells.extend(row)', 'cells.extend(reversed(row))'],
  ]) {
    it(`gets that row the other way round: ${empty}`, async () => {
      const why = await reasonFor({ path: 'a.py', text: withArms('pass', other) }, withArms(empty, other));
      assert.equal(why, `A statement is missing at line 3: \`${empty}\`.`);
    });
  }
});

describe('two changes that mean the same', () => {
  const changedConditions = async (condition) => {
    const texts = await candidatesFor(fixable('pairs.cpp', ['spot == 100', condition]));
    return texts.map(({ text }) => /if \((spot.*ups.*?)\)/.exec(text)?.[1]);
  };

  it('are tried as `a <= b`, and not as `a < b + 1`', async () => {
    const tried = await changedConditions('spot < ups');
    assert.deepEqual([tried.includes('spot <= ups'), tried.includes('spot < ups + 1')], [true, false]);
  });

  it('are tried as `a < b` before `a <= b - 1`', async () => {
    const tried = await changedConditions('spot < ups - 1');
    assert.equal(
      tried.find((each) => ['spot < ups', 'spot <= ups - 1'].includes(each)),
      'spot < ups',
    );
  });
});

describe('a vector whose arguments look like parameters', () => {
  const CASES = [
    ['moves(ups * ups)', 'moves(ups * ups + 1)'],
    ['moves(ups)', 'moves(ups + 1)'],
    ['moves(ups * ups, INT_MAX)', 'moves(ups * ups + 1, INT_MAX)'],
    ['seen(downs), moves(ups)', 'seen(downs), moves(ups + 1)'],
  ];
  for (const [declared, mended] of CASES) {
    it(`can be made longer: ${declared}`, async () => {
      const withVector = (text) => fixable('pairs.cpp', ['\topen.push({1', `\tvector<int> ${text};\n\topen.push({1`]);
      assert.match(await reasonFor(withVector(declared), withVector(mended).text), /off by one/);
    });
  }

  it('is told from the declaration of a function, and from a call', async () => {
    const text = `vector<int> bfs(Node *root);
      struct Board { vector<int> path(Cell); };
      void run() { int step(Cell); vector<int> empty(); vector<int> at = this->place(cell, n); }`;
    const { solution, root } = await programOf({ path: 'a.cpp', text });
    const declared = root.findAll('function_declarator').map(({ parts }) => parts[0].text);
    assert.deepEqual([declared, solution.tree.hasErrors], [['bfs', 'path', 'run', 'step', 'empty'], false]);
  });

  it('has an argument list, as any other variable has', async () => {
    const { root } = await programOf({ path: 'a.cpp', text: 'void run() { vector<bool> seen(size, false); }' });
    const types = root.findAll('argument_list')[0].parts.map(({ type }) => type);
    assert.deepEqual(types, ['identifier', 'false']);
  });
});

describe('a pass over a table', () => {
  const repeats = async (last) => {
    const loop = `for (int i = 1; i < 100; i++) { warp[i + 1] = min(warp[i + 1], warp[i] + 1); ${last} }`;
    const changes = await candidatesFor(fixable('pairs.cpp', ['\topen.push({1', `\t${loop}\n\topen.push({1`]));
    return changes.some(({ why }) => why.startsWith('One pass'));
  };

  it('is repeated, unless the loop already goes back by itself', async () => {
    assert.deepEqual([await repeats(''), await repeats('i = warp[i];')], [true, false]);
  });
});

describe('a statement too many', () => {
  it('is removed, and never made a copy of its neighbour', async () => {
    const mark = indented(4, 'known.add(goes);');
    const faulty = fixable('lines.js', [mark, mark + indented(4, 'known.add(used);')]);
    const texts = (await candidatesFor(faulty)).map(({ text }) => text);
    assert.ok(texts.includes(fixable('lines.js').text));
    assert.ok(!texts.some((text) => text.includes(mark + mark)));
  });
});

describe('a variable that is never given its value', () => {
  it('gets the board’s side in the function that uses it', async () => {
    const withStart = (start) => ({
      path: 'Solution.java',
      text: `class Solution {
  int n;
  int row(int cell) { return (cell - 1) / n; }
  int snakesAndLadders(int[][] board) {
    int moves = 0;${start}
    return board[row(n)][moves];
  }
}\n`,
    });
    const texts = (await candidatesFor(withStart(''))).map(({ text }) => text);
    assert.ok(texts.includes(withStart('\n    n = board.length;').text));
  });
});

describe('the size of a global in C++', () => {
  it('is changed only to another size, since all copies construct their globals in one process', async () => {
    const source = fixable('pairs.cpp', ['int main', 'vector<int> moves(100, -1);\nint main']);
    const sizes = (await candidatesFor(source)).map(({ text }) => /moves\((.*?),/.exec(text)[1]);
    assert.deepEqual([...new Set(sizes)].sort(), ['100', '1000', '101', '99']);
  });

  it('is not changed to another variable, or lowered, since it may be 0', async () => {
    const source = fixable('pairs.cpp', ['int main', 'int SIZE, INF = 1e9;\nvector<int> moves(SIZE, -1);\nint main']);
    const sizes = (await candidatesFor(source)).map(({ text }) => /moves\((.*?),/.exec(text)[1]);
    assert.deepEqual([...new Set(sizes)].sort(), ['SIZE', 'SIZE + 1']);
  });

  it('can be raised to hold the largest board', async () => {
    const program = await programOf(fixable('pairs.cpp', ['int main', 'int moves[100005];\nint main']));
    const changes = propose(program, { problem: 'geeksforgeeks', source: {} });
    assert.ok(changes.some(({ edits }) => applyEdits(program.text, edits).includes('moves[1000001]')));
  });
});

describe('an answer that is never printed', () => {
  const withEnding = (ending) => ({ path: 'main.py', text: `def search(start):\n    return start + 16\n${ending}\n` });

  for (const ending of ['search(1)', 'pass']) {
    it(`is printed in the place of ${ending}`, async () => {
      const texts = (await candidatesFor(withEnding(ending))).map(({ text }) => text);
      assert.ok(texts.includes(withEnding('print(search(1))').text));
    });
  }
});

describe('a test that is turned round', () => {
  it('gets parentheses if it has an operator with no opposite', async () => {
    const texts = (await candidatesFor(fixable('pairs.cpp', ['if (warp[goes])', 'if (warp[goes] & 127)']))).map(
      ({ text }) => text,
    );
    const has = (code) => texts.some((text) => text.includes(code));
    assert.deepEqual([has('if (!(warp[goes] & 127))'), has('if (!warp[goes] & 127)')], [true, false]);
  });
});

describe('a change that a compiler would refuse', () => {
  const REFUSED = [
    [
      'Steps.java',
      /goes = done\[goes]/,
      ['Set<Integer> known = new HashSet<>()', 'boolean[] done = new boolean[101]'],
      ['known.contains(goes)', 'done[goes]'],
    ],
    [
      'pairs.cpp',
      /\bpips : faces\[pips]|: warp\[spot]|>> pips|\bpips = /,
      ['int main', 'vector<int> faces[101];\nint main'],
      ['int pips = 1; pips <= 6; pips++', 'const auto &pips : faces[spot]'],
    ],
    [
      'pairs.cpp',
      /place\([^()]*\b(row|column)\b/,
      ['int main', 'pair<int, int> place(int cell) { return {cell / 10, cell % 10}; }\nint main'],
      ['if (warp[goes]) goes = warp[goes];', 'auto [row, column] = place(goes);\nif (warp[goes]) goes = warp[goes];'],
    ],
    [
      'pairs.cpp',
      /been\[spot]/,
      ['bool been[101]', 'bool been[11][10]'],
      ['!been[goes]', '!been[goes / 10][goes % 10]'],
      ['been[goes] =', 'been[goes / 10][goes % 10] ='],
    ],
  ];
  for (const [file, refused, ...edits] of REFUSED) {
    it(`is not proposed for ${file}: ${refused.source}`, async () => {
      const program = await programOf(fixable(file, ...edits));
      const loop = program.all('loop').find(({ node }) => node.is('while_statement'));
      const rolls = program.all('loop', loop.body).flatMap((each) => dieLoop(program, each));
      const changes = propose(program, { problem: 'boj', source: {} }, { loop, rolls, puts: [], marks: [] });
      const texts = changes.slice(0, 120).map(({ edits: own }) => applyEdits(program.text, own));
      assert.deepEqual([texts.length, texts.filter((text) => refused.test(text))], [120, []]);
    });
  }
});

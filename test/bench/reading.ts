// The inputs and measurements for reading text. Times are the least of several interleaved runs.
import { fewestMoves, solve } from '../../src/core/bfs';
import { findBoards } from '../../src/formats';

const MEGABYTE = 1024 * 1024;
const RUNS = 9;
const JUMP_SHARE = 0.15;
/** An id of 16928 would name the game. */
const FIRST_ID = 100_000;

function randomNumbers(seed = 909) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function randomMatrix(side, random) {
  const entry = () => (random() < JUMP_SHARE ? 1 + Math.floor(random() * side * side) : -1);
  const matrix = Array.from({ length: side }, () => Array.from({ length: side }, entry));
  matrix[side - 1][0] = matrix[0][side % 2 ? side - 1 : 0] = -1;
  return matrix;
}

/** Decoded from bytes, so that it is one flat string, as a file's text is. */
function flat(text) {
  return Buffer.from(text).toString();
}

function filled(bytes, item, separator) {
  const items = [];
  for (let size = 0; size < bytes; size += items.at(-1).length + separator.length)
    items.push(item(FIRST_ID + items.length));
  return items.join(separator);
}

export function boardsJson(bytes, side = 20) {
  const random = randomNumbers();
  return flat(`[${filled(bytes, () => JSON.stringify({ board: randomMatrix(side, random), expected: 4 }), ',\n')}]`);
}

/** Records with the words and numbers that come closest to a board's. */
function otherJson(bytes) {
  const random = randomNumbers();
  const record = (id) => ({
    id,
    name: `snake_case item ${id}`,
    input: 'keyboard',
    price: Math.round(random() * 1e6) / 100,
    tags: ['header', 'loader'],
    steps: [
      [0, -1],
      [-1, 0],
      [Math.floor(random() * 1e4), 1],
    ],
  });
  return flat(`[${filled(bytes, (id) => JSON.stringify(record(id)), ',\n')}]`);
}

/** Another problem's cases: matrices of small numbers, -1 among them. */
function otherMatrices(bytes) {
  const random = randomNumbers();
  const entry = () => Math.floor(random() * 12) - 2;
  const matrix = () => Array.from({ length: 4 }, () => Array.from({ length: 5 }, entry));
  return flat(`[${filled(bytes, () => JSON.stringify({ input: matrix(), output: entry() }), ',\n')}]`);
}

export function otherSource(bytes) {
  const source = (id) =>
    `// Adds the header to the loader's list.\nfunction add${id}(board, input) {\n  const steps = [[0, -1], [-1, 0]];\n` +
    `  return board.indexOf(input[${id % 1000}]) === -1 ? steps : [];\n}\n`;
  return flat(filled(bytes, source, '\n'));
}

/** The clock also counts other processes, and CPU time other threads, so the lesser is nearer the truth. */
function milliseconds(work) {
  const [started, before] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.min(performance.now() - started, (user + system) / 1000);
}

function timed(name, baseline, measured) {
  const runs = Array.from({ length: RUNS }, () => [milliseconds(baseline), milliseconds(measured)]);
  const least = (side) => Math.min(...runs.map((run) => run[side]));
  return { name, baseline: least(0), measured: least(1), unit: 'ms' };
}

function readAndSolve(text, search = fewestMoves) {
  const { boards } = findBoards(text, { path: 'cases.json' });
  if (boards.length === 0) throw new Error('The benchmark found no board to solve.');
  for (const { board } of boards) search(board);
  return boards;
}

function dismiss(text) {
  const { boards, named } = findBoards(text, { path: 'project/data' });
  if (named || boards.length > 0) throw new Error('The benchmark was to dismiss this text.');
}

/** The bytes that the boards of a text keep alive. It needs Node's `--expose-gc`. */
function keptBytes(text) {
  const used = () => {
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  const before = used();
  const kept = Array.from({ length: 5 }, () => readAndSolve(text));
  return (used() - before) / kept.length;
}

export function measureReading() {
  const text = boardsJson(5 * MEGABYTE);
  return [
    timed(
      'Find, read and solve 5 MB of 20×20 boards',
      () => JSON.parse(text),
      () => readAndSolve(text),
    ),
  ];
}

export function measureDismissal() {
  const [records, matrices] = [otherJson(5 * MEGABYTE), otherMatrices(5 * MEGABYTE)];
  const kinds = {
    'JSON records': [records, records],
    'JSON matrices': [matrices, matrices],
    source: [records, otherSource(5 * MEGABYTE)],
  };
  return Object.entries(kinds).map(([kind, [json, text]]) =>
    timed(
      `Dismiss 5 MB of ${kind} with no board`,
      () => JSON.parse(json),
      () => dismiss(text),
    ),
  );
}

/**
 * The smaller text's time is the mean of ten runs in a row, since one short run can miss every garbage collection.
 * The search runs to its end, as it does for the grid, so that no size is lucky enough to meet its goal early.
 */
function timedTenfold(name, small, large) {
  const tenTimes = () => {
    for (let run = 0; run < 10; run++) readAndSolve(small, solve);
  };
  const row = timed(name, tenTimes, () => readAndSolve(large, solve));
  return { ...row, baseline: row.baseline / 10 };
}

export function measureScaling() {
  const oneBoard = (side) => flat(JSON.stringify(randomMatrix(side, randomNumbers())));
  const sizes = {
    boards: [boardsJson(MEGABYTE / 2), boardsJson(5 * MEGABYTE)],
    'cells (to 316×316)': [oneBoard(100), oneBoard(316)],
    'cells (to 1000×1000)': [oneBoard(316), oneBoard(1000)],
  };
  return Object.entries(sizes).flatMap(([what, [small, large]]) => {
    const time = timedTenfold(`Ten times the ${what}: time`, small, large);
    if (!globalThis.gc) return [time];
    const [baseline, measured] = [small, large].map((text) => keptBytes(text) / MEGABYTE);
    return [time, { name: `Ten times the ${what}: memory`, baseline, measured, unit: 'MB' }];
  });
}

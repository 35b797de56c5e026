// The cells' backgrounds, the lines between them, and the small signs on them: dice, start, goal and marks.
import { rowCount } from '../../core/board';
import type { Face, Tone } from '../model/scene';
import { type Canvas, type Point, cellCentre, cellCorner, polyline, spaced } from './geometry';
import { type Colour, type Palette, type Shape, shape } from './svg';

const FILLS: Readonly<Partial<Record<Tone, readonly [Colour, number]>>> = {
  route: ['route', 0.24],
  mistake: ['mistake', 0.1],
  visited: ['ink', 0.16],
  queued: ['search', 0.26],
  current: ['route', 0.4],
};

export function cellFill({ palette }: Canvas, { cell, tone, heat }: Face): string {
  if (heat !== undefined) return palette('search', 0.06 + heat * 0.5);
  // Cells with consecutive numbers are always adjacent, so shading the even ones makes a chequerboard.
  return palette(...(FILLS[tone] ?? ['ink', cell % 2 === 0 ? 0.035 : 0]));
}

/** A frame or stripes, so that a cell's state can be seen without telling colours apart. */
function drawPattern(canvas: Canvas, { cell, tone }: Face): Shape[] {
  const { size, palette } = canvas;
  const { x, y } = cellCorner(canvas, cell);
  const frame = { x: x + 1.5, y: y + 1.5, width: size - 3, height: size - 3, rx: 2 };
  if (tone === 'current') return [shape('rect', { ...frame, stroke: palette('ink'), 'stroke-width': 2.5 })];
  if (tone === 'queued') {
    return [shape('rect', { ...frame, stroke: palette('search'), 'stroke-width': 1.5, 'stroke-dasharray': '3 4' })];
  }
  if (tone !== 'unreachable') return [];
  const stripes = spaced(size / 4, size * 1.75, size / 4).map((reach) => {
    const [near, far] = [Math.max(0, reach - size), Math.min(reach, size)];
    return polyline([
      { x: x + near, y: y + far },
      { x: x + far, y: y + near },
    ]);
  });
  return [shape('path', { d: stripes.join(''), stroke: palette('ink', 0.25) })];
}

/** Draws the grid lines. A darker wall separates the rows, with a gap where the path turns up into the next row. */
function drawLines({ board, size, palette }: Canvas): Shape[] {
  const [width, height] = [board.columns * size, rowCount(board) * size];
  const between = (count: number): number[] => Array.from({ length: count - 1 }, (_, index) => (index + 1) * size);
  const levels = between(rowCount(board));
  const rules = [...between(board.columns).map((x) => `M${x} 0v${height}`), ...levels.map((y) => `M0 ${y}h${width}`)];
  const walls = levels.map((level, index) => `M${index % 2 === 0 ? 0 : size} ${height - level}h${width - size}`);
  const edge = { x: 0.5, y: 0.5, width: width - 1, height: height - 1 };
  return [
    shape('path', { d: rules.join(''), stroke: palette('rule') }),
    shape('path', { d: walls.join(''), stroke: palette('ink', 0.42) }),
    shape('rect', { ...edge, stroke: palette('ink', 0.42) }),
  ];
}

export function drawTiles(canvas: Canvas, faces: readonly Face[]): Shape {
  const { size } = canvas;
  // One path for each colour keeps a 50×50 board quick to draw.
  const squares = new Map<string, string>();
  for (const face of faces) {
    const { x, y } = cellCorner(canvas, face.cell);
    const fill = cellFill(canvas, face);
    squares.set(fill, `${squares.get(fill) ?? ''}M${x} ${y}h${size}v${size}h${-size}z`);
  }
  return shape('g', {}, [
    shape('g', { 'shape-rendering': 'crispEdges' }, [
      ...Array.from(squares, ([fill, d]) => shape('path', { d, fill })),
      ...drawLines(canvas),
    ]),
    ...faces.flatMap((face) => drawPattern(canvas, face)),
  ]);
}

/** The dots on each face of a die, as positions 0 to 8 in a 3×3 grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** A die narrower than this shows a digit, which is easier to read than dots. */
const MIN_PIPPED_WIDTH = 12;

export function drawDie(
  palette: Palette,
  { x, y }: Point,
  width: number,
  roll: number,
  colour: Colour = 'path',
): Shape {
  const fill = palette('paper');
  const body = { x: x - width / 2, y: y - width / 2, width, height: width, rx: width * 0.22, fill: palette(colour) };
  const pip = (place: number): Shape => {
    const [across, down] = [(place % 3) - 1, Math.floor(place / 3) - 1];
    return shape('circle', { cx: x + across * width * 0.22, cy: y + down * width * 0.26, r: width * 0.095, fill });
  };
  const digit = { x, y: y + width * 0.32, fill, 'font-size': width * 0.9, 'font-weight': 700, 'text-anchor': 'middle' };
  const face = width >= MIN_PIPPED_WIDTH && roll in PIPS ? PIPS[roll].map(pip) : [shape('text', digit, [String(roll)])];
  return shape('g', { class: 'die' }, [shape('rect', body), ...face]);
}

export function drawStart(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cellCentre(canvas, cell);
  const ring = { cx: x, cy: y, r: size * 0.13, fill: palette('paper'), stroke: palette('path') };
  return shape('g', { class: 'start' }, [
    shape('circle', { ...ring, 'stroke-width': size * 0.035 }),
    shape('circle', { cx: x, cy: y, r: size * 0.06, fill: palette('path') }),
  ]);
}

/** The goal is drawn as a star, since anything square would be mistaken for a die. */
export function drawGoal(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cellCentre(canvas, cell);
  const points = Array.from({ length: 10 }, (_, index) => {
    const [radius, angle] = [size * (index % 2 === 0 ? 0.18 : 0.085), (index * Math.PI) / 5];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  const outline = { stroke: palette('path'), 'stroke-width': size * 0.03 };
  return shape('path', { class: 'goal', d: `${polyline(points)}Z`, fill: palette('route'), ...outline });
}

/** Draws corner brackets on the cell that the solution's current line of code is working on. */
export function drawSpot(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cellCorner(canvas, cell);
  const [inset, arm] = [1.5, size * 0.25];
  const side = size - 2 * inset;
  const frame = { x: x + inset, y: y + inset, width: side, height: side };
  const pen = { stroke: palette('ink'), 'stroke-width': Math.min(3.5, size / 9), 'stroke-linecap': 'butt' };
  const dashes = { 'stroke-dasharray': `${2 * arm} ${side - 2 * arm}`, 'stroke-dashoffset': arm };
  return shape('rect', { class: 'spot', 'data-spot': cell, ...frame, ...pen, ...dashes });
}

/** Marks the cell where the program goes wrong: a frame, with `!` in its corner. */
export function drawSlip(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cellCorner(canvas, cell);
  const radius = Math.max(5, size * 0.13);
  const [cx, cy] = [x + size - radius, y + radius];
  const frame = { x: x + 1.5, y: y + 1.5, width: size - 3, height: size - 3, rx: 3 };
  const mark = { x: cx, y: cy + radius * 0.55, 'font-size': radius * 1.55, 'font-weight': 700 };
  return shape('g', { class: 'slip', 'data-slip': cell }, [
    shape('rect', { ...frame, stroke: palette('mistake'), 'stroke-width': Math.min(3, size / 12) }),
    shape('circle', { cx, cy, r: radius, fill: palette('mistake') }),
    shape('text', { ...mark, 'text-anchor': 'middle', fill: palette('paper') }, ['!']),
  ]);
}

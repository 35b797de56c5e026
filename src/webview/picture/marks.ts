// The small signs on the board: dice, the start, the goal and a mistake's slip.
import { type Canvas, type Point, centreOf, cornerOf, polyline } from './geometry';
import type { Colour, Palette } from './palette';
import { type Shape, shape } from './shape';

/** Each face's pips, as places 0 to 8 on a three by three lattice. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** On a narrower die a digit is easier to read than pips. */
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
  const { x, y } = centreOf(canvas, cell);
  const ring = { cx: x, cy: y, r: size * 0.13, fill: palette('paper'), stroke: palette('path') };
  return shape('g', { class: 'start' }, [
    shape('circle', { ...ring, 'stroke-width': size * 0.035 }),
    shape('circle', { cx: x, cy: y, r: size * 0.06, fill: palette('path') }),
  ]);
}

/** A star, since anything square would pass for a die. */
export function drawGoal(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = centreOf(canvas, cell);
  const points = Array.from({ length: 10 }, (_, index) => {
    const [radius, angle] = [size * (index % 2 === 0 ? 0.18 : 0.085), (index * Math.PI) / 5];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  const outline = { stroke: palette('path'), 'stroke-width': size * 0.03 };
  return shape('path', { class: 'goal', d: `${polyline(points)}Z`, fill: palette('route'), ...outline });
}

/** Corner brackets, which tell the cell that a line works on from the framed one that is being expanded. */
export function drawSpot(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cornerOf(canvas, cell);
  const [inset, arm] = [1.5, size * 0.25];
  const side = size - 2 * inset;
  const frame = { x: x + inset, y: y + inset, width: side, height: side };
  const pen = { stroke: palette('ink'), 'stroke-width': Math.min(3.5, size / 9), 'stroke-linecap': 'butt' };
  const dashes = { 'stroke-dasharray': `${2 * arm} ${side - 2 * arm}`, 'stroke-dashoffset': arm };
  return shape('rect', { class: 'spot', 'data-spot': cell, ...frame, ...pen, ...dashes });
}

/** A frame round the cell, with an exclamation mark in its corner. */
export function drawSlip(canvas: Canvas, cell: number): Shape {
  const { size, palette } = canvas;
  const { x, y } = cornerOf(canvas, cell);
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

// A route from cell to cell with its rolls, or the six rolls of one dequeue.
import type { Move } from '../../core/bfs';
import type { Jump } from '../../core/board';
import type { Scene } from '../model/scene';
import { type Canvas, between, centreOf, polyline, spaced } from './geometry';
import { CROWDED_COUNT, drawJump, trailOf } from './jumps';
import { drawDie } from './marks';
import { type Shape, shape } from './shape';

/** In a smaller cell a die would cover the numbers; the list of moves still gives the rolls. */
const MIN_SIZE_FOR_DICE = 24;

function walksOf({ moves }: Scene): Move[] {
  return moves.filter(({ from, landed }) => landed > from);
}

function lineOf(canvas: Canvas, scene: Scene): string {
  const cellsOf = ({ from, landed }: Move): number[] => spaced(from, landed, 1);
  return walksOf(scene)
    .map((move) => polyline(cellsOf(move).map((cell) => centreOf(canvas, cell))))
    .join('');
}

/** None, when the route's own jumps are a crowd. */
export function highlightedJumps({ taken }: Scene): readonly Jump[] {
  return taken.length <= CROWDED_COUNT ? taken : [];
}

function dieWidth({ size }: Canvas): number {
  return Math.max(10, size * 0.3);
}

function drawRolls(canvas: Canvas, { moves, taken }: Scene): Shape[] {
  return [
    ...taken.map((jump) => drawJump(canvas, jump)),
    ...moves.map(({ roll, landed }) => drawDie(canvas.palette, centreOf(canvas, landed), dieWidth(canvas), roll)),
  ];
}

function drawRoute(canvas: Canvas, scene: Scene): Shape[] {
  const { size, palette } = canvas;
  const isMistake = scene.movesAre === 'mistake';
  const colour = isMistake ? 'mistake' : 'path';
  const width = Math.max(1.5, size * 0.04);
  const stop = ({ to }: Move): Shape => {
    const { x, y } = centreOf(canvas, to);
    return shape('circle', { cx: x, cy: y, r: width * 1.7, fill: palette(colour) });
  };
  // A die sits on the last border that its move crosses, where no cell has a number.
  const die = ({ roll, landed }: Move): Shape => {
    const place = between(centreOf(canvas, landed - 1), centreOf(canvas, landed), 0.5);
    return drawDie(palette, place, dieWidth(canvas), roll, colour);
  };
  const dashes = isMistake ? `${Math.ceil(width * 2)} ${Math.ceil(width * 2.5)}` : 'none';
  const pen = { stroke: palette(colour), 'stroke-width': width, 'stroke-dasharray': dashes };
  return [
    shape('path', { d: lineOf(canvas, scene), ...pen }),
    ...highlightedJumps(scene).map((jump) => drawJump(canvas, jump)),
    ...scene.moves.map(stop),
    ...(size >= MIN_SIZE_FOR_DICE && scene.taken.length <= CROWDED_COUNT ? walksOf(scene).map(die) : []),
  ];
}

/** The broad stroke under a route. It is a layer of its own, so that it covers no other jump. */
export function drawHighlight(canvas: Canvas, scene: Scene): Shape[] {
  const { size, palette } = canvas;
  if (scene.movesAre === 'rolls') return [];
  const trails = highlightedJumps(scene).map((jump) => trailOf(canvas, jump));
  // In small cells the labels leave little of it showing.
  const strength = size < 36 ? 0.7 : 0.45;
  const stroke = scene.movesAre === 'mistake' ? palette('mistake', 0.25) : palette('route', strength);
  return [shape('path', { d: lineOf(canvas, scene) + trails.join(''), stroke, 'stroke-width': 6 + size * 0.2 })];
}

export function drawMoves(canvas: Canvas, scene: Scene): Shape {
  return shape('g', { class: scene.movesAre }, (scene.movesAre === 'rolls' ? drawRolls : drawRoute)(canvas, scene));
}

// A route from cell to cell with its rolls, or the six rolls of one dequeue.
import type { Move } from '../../core/bfs';
import type { Scene } from '../model/scene';
import { type Canvas, between, centreOf, polyline, spaced } from './geometry';
import { drawJump, trailOf } from './jumps';
import { drawDie } from './marks';
import { type Shape, shape } from './shape';

/** In a smaller cell a die would cover the numbers; the list of moves still gives the rolls. */
const MIN_SIZE_FOR_DICE = 24;
/** A route that takes more jumps than this is a crowd of its own. */
const MAX_HIGHLIGHTED_JUMPS = 40;

function walkOf(canvas: Canvas, { from, landed }: Move): string {
  return polyline(spaced(from, landed, 1).map((cell) => centreOf(canvas, cell)));
}

function dieWidth({ size }: Canvas): number {
  return Math.max(10, size * 0.27);
}

function drawRolls(canvas: Canvas, { moves, taken }: Scene): Shape[] {
  return [
    ...taken.map((jump) => drawJump(canvas, jump)),
    ...moves.map(({ roll, landed }) => drawDie(canvas.palette, centreOf(canvas, landed), dieWidth(canvas), roll)),
  ];
}

function drawRoute(canvas: Canvas, { moves, movesAre, taken }: Scene): Shape[] {
  const { size, palette } = canvas;
  const isMistake = movesAre === 'mistake';
  const colour = isMistake ? 'mistake' : 'ink';
  const walks = moves.filter(({ from, landed }) => landed > from);
  const line = walks.map((move) => walkOf(canvas, move)).join('');
  const jumps = taken.length <= MAX_HIGHLIGHTED_JUMPS ? taken : [];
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
  return [
    shape('path', {
      d: line + jumps.map((jump) => trailOf(canvas, jump)).join(''),
      stroke: isMistake ? palette('mistake', 0.25) : palette('route', 0.5),
      'stroke-width': 4 + size * 0.22,
    }),
    shape('path', {
      d: line,
      stroke: palette(colour),
      'stroke-width': width,
      'stroke-dasharray': isMistake ? `${Math.ceil(width * 2)} ${Math.ceil(width * 2.5)}` : 'none',
    }),
    ...jumps.map((jump) => drawJump(canvas, jump)),
    ...moves.map(stop),
    ...(size >= MIN_SIZE_FOR_DICE ? walks.map(die) : []),
  ];
}

export function drawMoves(canvas: Canvas, scene: Scene): Shape {
  return shape('g', { class: scene.movesAre }, (scene.movesAre === 'rolls' ? drawRolls : drawRoute)(canvas, scene));
}

// Draws snakes and ladders: as pictures, or as thin arrows when the board has too many.
import { type Jump, isLadder } from '../../core/board';
import { type JumpKind, jumpKind } from '../model/phrases';
import { type Canvas, type Point, type Spine, cellCentre, createSpine, distance, polyline, spaced } from './geometry';
import { type Colour, type Shape, shape } from './svg';

/**
 * The unhighlighted jumps become thin arrows when their total length exceeds this many cell widths for each cell of the
 * board. On a board of 100 cells, that is a total of 120 cell widths.
 */
const CROWDED_DENSITY = 1.2;
/** A board with more jumps than this is drawn more plainly, for example with thin arrows for snakes and ladders. */
export const CROWDED_COUNT = 40;

export function jumpColour(jump: Jump): Colour {
  const kind = jumpKind(jump);
  return kind === 'loop' ? 'ink' : kind;
}

/** The unit, in pixels, for a snake's or ladder's thickness. The added 10 keeps them visible on small cells. */
function gauge({ size }: Canvas): number {
  return 10 + size * 0.72;
}

/** Whether a snake would be drawn along a ladder, as when it leads from the ladder's top back to its foot. */
function liesOnLadder(canvas: Canvas, snake: Jump): boolean {
  const isAlong = (inner: Jump, outer: Jump): boolean => {
    const [start, end] = [cellCentre(canvas, outer.from), cellCentre(canvas, outer.to)];
    const detourBy = (point: Point): number => distance(start, point) + distance(point, end) - distance(start, end);
    return [inner.from, inner.to].every((cell) => detourBy(cellCentre(canvas, cell)) < canvas.size / 20);
  };
  return canvas.board.jumps.some((jump) => isLadder(jump) && (isAlong(snake, jump) || isAlong(jump, snake)));
}

/**
 * How far a jump bends sideways, in cells: to the right if positive, when facing the jump's end. The bend keeps a jump
 * off the route's line, and a snake off a ladder. `winding` is true when the jump is drawn as a winding snake.
 */
function bowDepth(canvas: Canvas, jump: Jump, winding: boolean): number {
  const [start, end] = [cellCentre(canvas, jump.from), cellCentre(canvas, jump.to)];
  const offRoute = start.y === end.y || Math.abs(jump.to - jump.from) === 1 ? (end.x < start.x ? -0.28 : 0.28) : 0;
  if (!winding || !liesOnLadder(canvas, jump)) return offRoute;
  if (offRoute !== 0) return start.y === end.y ? -offRoute : offRoute;
  // Bend towards the middle of the board, so that the snake is not clipped at the board's edge.
  return start.x + end.x > canvas.board.columns * canvas.size ? 0.6 : -0.6;
}

function jumpSpine(canvas: Canvas, jump: Jump, winding = false): Spine {
  const [start, end] = [cellCentre(canvas, jump.from), cellCentre(canvas, jump.to)];
  const cells = distance(start, end) / canvas.size;
  const bow = bowDepth(canvas, jump, winding) * canvas.size;
  const bends = Math.max(2, Math.round(cells * 1.1));
  const sway = winding ? canvas.size * Math.min(0.16, 0.06 + cells * 0.025) : 0;
  return createSpine(start, end, (share) => {
    const arch = Math.sin(Math.PI * share);
    return bow * arch + sway * Math.sin(Math.PI * bends * share) * Math.min(1, 3 * arch);
  });
}

function arrowhead({ at }: Spine, tip: number, length: number): string {
  const base = tip - length;
  return `${polyline([at(tip), at(base, length * 0.55), at(base + length * 0.2), at(base, -length * 0.55)])}Z`;
}

function ladder(canvas: Canvas, jump: Jump): Shape[] {
  const unit = gauge(canvas);
  const spine = jumpSpine(canvas, jump);
  const { at, length } = spine;
  const [half, head] = [unit * 0.085, unit * 0.24];
  const [foot, tip] = [unit * 0.04, length - unit * 0.06];
  const top = tip - head * 0.85;
  const rail = (across: number): string => polyline(spaced(foot, top, unit / 4).map((along) => at(along, across)));
  const rungs = spaced(foot + half, top - half, unit * 0.17).map((along) =>
    polyline([at(along, -half), at(along, half)]),
  );
  const colour = canvas.palette('ladder');
  return [
    // A strip of the background colour keeps the rungs distinct over a route's highlight.
    shape('path', { d: rail(0), stroke: canvas.palette('paper'), 'stroke-width': half * 2, 'stroke-linecap': 'butt' }),
    shape('path', { d: rail(-half) + rail(half), stroke: colour, 'stroke-width': unit * 0.04 }),
    shape('path', { d: rungs.join(''), stroke: colour, 'stroke-width': unit * 0.028 }),
    shape('path', { d: arrowhead(spine, tip, head), fill: colour }),
  ];
}

/** The snake's head is on the jump's start, and its tail points at the cell where the move ends. */
function snake(canvas: Canvas, jump: Jump): Shape[] {
  const unit = gauge(canvas);
  const spine = jumpSpine(canvas, jump, true);
  const { at, length } = spine;
  const [colour, paper] = [canvas.palette('snake'), canvas.palette('paper')];
  const tip = length - unit * 0.06;
  const tail = tip - unit * 0.14;
  const stations = spaced(0, tail, unit / 10);
  const flank = (sign: number): Point[] =>
    stations.map((along) => at(along, sign * unit * (0.018 + 0.052 * (1 - (along / tail) ** 2))));
  const disc = (along: number, across: number, radius: number, fill: string): Shape => {
    const { x, y } = at(along * unit, across * unit);
    return shape('circle', { cx: x, cy: y, r: radius * unit, fill });
  };
  const tongue = [-1, 1].map((sign) => polyline([at(0), at(-unit * 0.21), at(-unit * 0.26, sign * unit * 0.035)]));
  return [
    shape('path', { d: `${polyline([...flank(1), ...flank(-1).reverse()])}Z`, fill: colour }),
    shape('path', {
      d: polyline(spaced(unit * 0.24, tail * 0.8, unit / 10).map((along) => at(along))),
      stroke: canvas.palette('snake', 0.3),
      'stroke-width': unit * 0.036,
      'stroke-dasharray': `0.1 ${Math.round(unit * 0.14)}`,
    }),
    shape('path', { d: arrowhead(spine, tip, unit * 0.2), fill: colour }),
    shape('path', { d: tongue.join(''), stroke: colour, 'stroke-width': unit * 0.018 }),
    disc(0.02, 0, 0.112, colour),
    disc(-0.07, 0, 0.078, colour),
    disc(-0.02, 0.052, 0.026, paper),
    disc(-0.02, -0.052, 0.026, paper),
  ];
}

function loop(canvas: Canvas, { from }: Jump): Shape[] {
  const { x, y } = cellCentre(canvas, from);
  return [shape('circle', { cx: x, cy: y, r: canvas.size * 0.12, stroke: canvas.palette('ink', 0.7) })];
}

const DRAWINGS: Readonly<Record<JumpKind, (canvas: Canvas, jump: Jump) => Shape[]>> = { ladder, snake, loop };

export function drawJump(canvas: Canvas, jump: Jump): Shape {
  const kind = jumpKind(jump);
  return shape('g', { class: kind, 'data-from': jump.from }, DRAWINGS[kind](canvas, jump));
}

/** The middle line of a jump's drawing, for a highlight to follow. */
export function jumpTrail(canvas: Canvas, jump: Jump): string {
  if (jumpKind(jump) === 'loop') return '';
  const { at, length } = jumpSpine(canvas, jump, jumpKind(jump) === 'snake');
  return polyline(spaced(0, length, canvas.size / 8).map((along) => at(along)));
}

/** Draws the jumps of one kind as thin arrows: solid for ladders, and dashed for snakes. */
function thinArrows(canvas: Canvas, jumps: readonly Jump[], kind: 'ladder' | 'snake'): Shape[] {
  const spines = jumps.filter((jump) => jumpKind(jump) === kind).map((jump) => jumpSpine(canvas, jump));
  const lines = spines.map(({ at, length }) => polyline(spaced(0, length, length / 6).map((along) => at(along))));
  const heads = spines.map((spine) => arrowhead(spine, spine.length, gauge(canvas) * 0.18));
  const colour = canvas.palette(kind);
  return [
    shape('path', { d: lines.join(''), stroke: colour, 'stroke-dasharray': kind === 'snake' ? '4 3' : 'none' }),
    shape('path', { d: heads.join(''), fill: colour }),
  ];
}

/** Draws the jumps that are not highlighted. The more of the board they cover, the fainter they are. */
export function drawIdleJumps(canvas: Canvas, jumps: readonly Jump[]): Shape {
  const lengths = jumps.map(({ from, to }) => distance(cellCentre(canvas, from), cellCentre(canvas, to)) / canvas.size);
  const density = lengths.reduce((sum, length) => sum + length, 0) / canvas.board.cells;
  if (density <= CROWDED_DENSITY && jumps.length <= CROWDED_COUNT) {
    const drawings = jumps.map((jump) => drawJump(canvas, jump));
    return shape('g', { class: 'idle', opacity: 0.68 - density * 0.3 }, drawings);
  }
  const arrows = [...thinArrows(canvas, jumps, 'ladder'), ...thinArrows(canvas, jumps, 'snake')];
  return shape('g', { class: 'idle crowded', opacity: Math.max(0.07, Math.min(0.45, 0.5 / density ** 0.7)) }, arrows);
}

/** Whether a route takes so many jumps that highlighting them would cover the whole board. */
export function isTangled(taken: readonly Jump[]): boolean {
  return taken.length > CROWDED_COUNT;
}

// Points and lines on a drawn board, in pixels.
import { type Board, positionOf } from '../../core/board';
import { type Palette, rounded } from './svg';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What the drawing functions share: the board, the cell size and the colours. */
export interface Canvas {
  readonly board: Board;
  /** A cell's width in pixels. */
  readonly size: number;
  readonly palette: Palette;
}

export function cellCorner({ board, size }: Canvas, cell: number): Point {
  const { row, column } = positionOf(board, cell);
  return { x: column * size, y: row * size };
}

/** The point that routes and jumps are drawn through. It is just below the middle, clear of the cell's label. */
export function cellCentre(canvas: Canvas, cell: number): Point {
  const { x, y } = cellCorner(canvas, cell);
  return { x: x + canvas.size / 2, y: y + canvas.size * 0.54 };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

export function between(one: Point, other: Point, share: number): Point {
  return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
}

function written({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(written).join(' ')}`;
}

/** Like `polyline`, with rounded corners. If `share` is 0.3, a corner's curve replaces 30% of each adjacent segment. */
export function smoothLine(points: readonly Point[], share: number): string {
  const bends = points.slice(1, -1).map((corner, index) => {
    const [before, after] = [points[index], points[index + 2]];
    if (before.x === after.x || before.y === after.y) return '';
    const [start, end] = [between(corner, before, share), between(corner, after, share)];
    return `L${written(start)}Q${written(corner)} ${written(end)}`;
  });
  return `M${written(points[0])}${bends.join('')}L${written(points[points.length - 1])}`;
}

/**
 * A snake's or ladder's centre line. `at` gives the point `along` pixels from the start and `across` pixels to the
 * right, as seen when facing the end.
 */
export interface Spine {
  readonly length: number;
  readonly at: (along: number, across?: number) => Point;
}

/**
 * A curve from `start` to `end`. `swerve` gives its sideways distance from the straight line: `swerve(0.5)` is the
 * distance halfway along, in pixels. A positive distance is to the right, when facing `end`.
 */
export function createSpine(start: Point, end: Point, swerve: (share: number) => number): Spine {
  const length = distance(start, end);
  const aside = (point: Point, from: Point, to: Point, by: number): Point => {
    const scale = by / distance(from, to);
    return { x: point.x - (to.y - from.y) * scale, y: point.y + (to.x - from.x) * scale };
  };
  const middle = (along: number): Point =>
    aside(between(start, end, along / length), start, end, swerve(along / length));
  return { length, at: (along, across = 0) => aside(middle(along), middle(along - 1), middle(along + 1), across) };
}

/** Evenly spaced values from `first` to `last`, about `gap` apart. */
export function spaced(first: number, last: number, gap: number): number[] {
  const gaps = Math.max(1, Math.round((last - first) / gap));
  return Array.from({ length: gaps + 1 }, (_, index) => first + ((last - first) * index) / gaps);
}

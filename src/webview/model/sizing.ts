// How large a cell is drawn, in pixels.
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];
export const MAX_ZOOM = Math.max(...ZOOMS);

const LARGEST = 104;
/** A board shrinks to the panel's height only while it stays this easy to read; the page can scroll. */
const COMFORTABLE = 34;
/** Fits 20 cells into a narrow side panel. */
const SMALLEST = 13;
/** A board past the judges' sizes has four digits to a cell, and scrolls sooner. */
const SMALLEST_FOR_FOUR_DIGITS = 28;

/** Two boards are easier to compare when both are in sight, which is worth smaller cells. */
const SMALLEST_IN_A_PAIR = 22;
/** Under a narrower board, its route and notes would be a column of single words. */
const NARROWEST_OF_A_PAIR = 190;

export interface Room {
  readonly width: number;
  readonly height: number;
}

/** The next zoom up or down. */
export function zoomed(zoom: number, direction: 1 | -1): number {
  return (direction > 0 ? ZOOMS.find((next) => next > zoom) : ZOOMS.findLast((next) => next < zoom)) ?? zoom;
}

/** The size at which `boards` boards fit the room: side by side where both stay readable, else one under another. */
export function fittedSize(side: number, { width, height }: Room, boards = 1): number {
  const gap = 16;
  const shared = (width - gap * (boards - 1)) / boards / side;
  const across = shared >= SMALLEST_IN_A_PAIR && shared * side >= NARROWEST_OF_A_PAIR ? shared : width / side;
  const smallest = side * side < 1000 ? SMALLEST : SMALLEST_FOR_FOUR_DIGITS;
  return Math.floor(Math.max(smallest, Math.min(LARGEST, across, Math.max(COMFORTABLE, height / side))));
}

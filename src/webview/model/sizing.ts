// How large a cell is drawn, in pixels.
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];
export const MAX_ZOOM = Math.max(...ZOOMS);

const LARGEST = 104;
/** Cells shrink to fit the panel's height only down to this size. After that the page scrolls. */
const COMFORTABLE = 34;
/** Even where room is tight, the whole board is at least this tall. */
const SMALLEST_BOARD = 160;
/** The smallest cell, which fits 20 columns into a narrow side panel. */
const SMALLEST = 13;
/** The smallest cell on a board with four-digit cell numbers. */
const SMALLEST_FOR_FOUR_DIGITS = 28;

/** The smallest cell at which two boards are shown side by side. It is low, since seeing both helps to compare them. */
const SMALLEST_IN_A_PAIR = 22;
/** The narrowest board of a pair. Under a narrower one, its route and notes would wrap after every word. */
const NARROWEST_OF_A_PAIR = 190;

interface Room {
  readonly width: number;
  readonly height: number;
  /** The text around the board must be in view together with it, so small cells are better than scrolling. */
  readonly isTight?: boolean;
}

/** The next zoom up or down. */
export function zoomed(zoom: number, direction: 1 | -1): number {
  return (direction > 0 ? ZOOMS.find((next) => next > zoom) : ZOOMS.findLast((next) => next < zoom)) ?? zoom;
}

const GAP = 16;

function widthInPair(width: number): number {
  return (width - GAP) / 2;
}

/** Whether two boards stay readable side by side. */
export function fitsTwo(side: number, width: number): boolean {
  return widthInPair(width) >= Math.max(side * SMALLEST_IN_A_PAIR, NARROWEST_OF_A_PAIR);
}

/** The cell size at which a board fits `room`. With `boards` of 2, it gets half the width if both stay readable. */
export function fittedSize(side: number, { width, height, isTight }: Room, boards = 1): number {
  const across = (boards > 1 && fitsTwo(side, width) ? widthInPair(width) : width) / side;
  const down = Math.max(isTight ? SMALLEST_BOARD / side : COMFORTABLE, height / side);
  const smallest = side * side < 1000 ? SMALLEST : SMALLEST_FOR_FOUR_DIGITS;
  return Math.floor(Math.max(smallest, Math.min(LARGEST, across, down)));
}

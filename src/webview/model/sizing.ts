// Works out how large to draw the board's cells.
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];
export const MAX_ZOOM = Math.max(...ZOOMS);

const LARGEST = 104;
/** Cells normally shrink no further than this to fit a short panel. The page scrolls instead. */
const COMFORTABLE = 34;
/** While a failure or a search is shown, the whole board may shrink to this many pixels to fit a short panel. */
const SMALLEST_BOARD = 160;
/** The minimum cell size, before any zoom. It lets 20 columns fit into a narrow side panel. */
const SMALLEST = 13;
/** Replaces `SMALLEST` on a board with four-digit cell numbers. */
const SMALLEST_FOR_FOUR_DIGITS = 28;

/** Two boards go side by side only if the width allows cells this large. A low limit favours seeing both at once. */
const SMALLEST_IN_A_PAIR = 22;
/** Two boards go side by side only if each gets this width. With less, the text below would wrap at every word. */
const NARROWEST_OF_A_PAIR = 190;

interface Room {
  readonly width: number;
  readonly height: number;
  /** True when the text around the board must stay in view too, so cells shrink further before the page scrolls. */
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

/** The cell size that fits a board in the room. If `boards` is 2 and they fit side by side, they share the width. */
export function fittedSize(side: number, { width, height, isTight }: Room, boards = 1): number {
  const across = (boards > 1 && fitsTwo(side, width) ? widthInPair(width) : width) / side;
  const down = Math.max(isTight ? SMALLEST_BOARD / side : COMFORTABLE, height / side);
  const smallest = side * side < 1000 ? SMALLEST : SMALLEST_FOR_FOUR_DIGITS;
  return Math.floor(Math.max(smallest, Math.min(LARGEST, across, down)));
}

import { cellAt, positionOf } from '../../core/numbering';

/** The cell that a key moves to, by its place on the screen and not by its number. Undefined for other keys. */
export function cellAfterKey(side: number, cell: number, key: string, withControl: boolean): number | undefined {
  const { row, column } = positionOf(side, cell);
  const last = side - 1;
  if (withControl) return { Home: 1, End: side * side }[key];
  const places: Partial<Record<string, [number, number]>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, last), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, last)],
    Home: [row, 0],
    End: [row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  const place = places[key];
  return place && cellAt(side, ...place);
}

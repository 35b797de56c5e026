// What the pointer, the keyboard and the inspector's buttons do to a cell.
import { type Size, cellAt, positionOf, rowCount } from '../../core/board';
import { analyse } from '../model/analysis';
import { type Edit, type Gesture, type Refusal, begin, finish, remove } from '../model/editing';
import { zoomed } from '../model/sizing';
import type { Store } from '../model/state';

function submit(store: Store, outcome: Edit | Refusal | undefined): void {
  store.set({ gesture: undefined, refusal: outcome && 'refusal' in outcome ? outcome.refusal : undefined });
  if (outcome && 'type' in outcome) store.post(outcome);
}

export function beginGesture(store: Store, cell: number, end: Gesture['end']): void {
  store.set({ refusal: undefined, ...begin(store.state.view, cell, end) });
}

function cancelGesture(store: Store): void {
  submit(store, undefined);
}

export function removeJump(store: Store, cell: number): void {
  submit(store, remove(store.state.view, cell));
}

/** Handles a click or Enter on a cell: finishes any edit in progress, or selects the cell and shows it in the file. */
function activate(store: Store, cell: number): void {
  const { view, gesture } = store.state;
  if (gesture) {
    // Select the jump's start, so that pressing Delete next removes that jump.
    store.set({ selected: gesture.end === 'to' ? gesture.cell : cell });
    submit(store, finish(view, gesture, cell));
  } else {
    store.set({ selected: cell, refusal: undefined });
    // While the user steps through their solution, its code must stay visible, so do not open the board's file over it.
    if (!store.state.isOwnSearch) store.post({ type: 'reveal', cell });
  }
}

/**
 * The cell that a key moves to. Keys follow the layout on the screen, except that Ctrl+Home and Ctrl+End go to the
 * start and the goal. Undefined for a key that does not move.
 */
export function cellAfterKey(size: Size, cell: number, key: string, withControl: boolean): number | undefined {
  const { row, column } = positionOf(size, cell);
  const [lastRow, lastColumn] = [rowCount(size) - 1, size.columns - 1];
  if (withControl) return { Home: 1, End: size.cells }[key];
  const places: Partial<Record<string, [number, number]>> = {
    ArrowUp: [Math.max(row - 1, 0), column],
    ArrowDown: [Math.min(row + 1, lastRow), column],
    ArrowLeft: [row, Math.max(column - 1, 0)],
    ArrowRight: [row, Math.min(column + 1, lastColumn)],
    Home: [row, 0],
    End: [row, lastColumn],
    PageUp: [0, column],
    PageDown: [lastRow, column],
  };
  const place = places[key];
  return place && Math.min(cellAt(size, ...place), size.cells);
}

type Command = () => void;

/** The key's name for shortcuts. A non-Latin letter is named by its physical key, so Korean ㅓ counts as `j`. */
function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code.slice(-1).toLowerCase() : key;
}

function focusedCell({ target }: Event): number {
  return Number((target as HTMLElement).dataset.cell);
}

function gridCommand(store: Store, event: KeyboardEvent): Command | undefined {
  const { view, gesture, zoom } = store.state;
  const cell = focusedCell(event);
  const key = keyName(event);
  const withControl = event.ctrlKey || event.metaKey;
  const goTo = (selected: number): void => store.set({ selected, pointed: undefined, refusal: undefined });
  const next = cellAfterKey(view.board, cell, key, withControl);
  if (next !== undefined) return () => goTo(next);
  if (withControl) return undefined;
  const commands: Partial<Record<string, Command>> = {
    Enter: () => activate(store, cell),
    ' ': () => activate(store, cell),
    Escape: () => (gesture ? cancelGesture(store) : store.set({ selected: undefined, refusal: undefined })),
    Delete: () => removeJump(store, cell),
    Backspace: () => removeJump(store, cell),
    j: () => (gesture ? activate(store, cell) : beginGesture(store, cell, 'to')),
    m: () => (gesture ? activate(store, cell) : beginGesture(store, cell, 'from')),
    f: () => goTo(analyse(view.board).destinations.get(cell) ?? cell),
    '+': () => store.set({ zoom: zoomed(zoom, 1) }),
    '=': () => store.set({ zoom: zoomed(zoom, 1) }),
    '-': () => store.set({ zoom: zoomed(zoom, -1) }),
    '0': () => store.set({ zoom: 1 }),
  };
  return commands[key];
}

function historyCommand(store: Store, event: KeyboardEvent): Command | undefined {
  const key = keyName(event);
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return undefined;
  return () => store.post({ type: key === 'y' || event.shiftKey ? 'redo' : 'undo' });
}

function listen(target: HTMLElement, commandFor: (event: KeyboardEvent) => Command | undefined): void {
  target.addEventListener('keydown', (event) => {
    const command = event.altKey ? undefined : commandFor(event);
    if (!command) return;
    // Keep VS Code from acting on the key too.
    event.preventDefault();
    event.stopPropagation();
    command();
  });
}

export function listenToKeyboard(grid: HTMLElement, store: Store): void {
  listen(grid, (event) => gridCommand(store, event));
  listen(document.body, (event) => historyCommand(store, event));
  grid.addEventListener('focusin', (event) => {
    const selected = focusedCell(event);
    if (selected !== store.state.selected) store.set({ selected });
  });
}

/** The pointer must move this many pixels to start a drag, so that a shaky click on a cell's border stays a click. */
const DRAG_THRESHOLD = 6;

/** Finds the cell by position, because during a drag every event has the whole grid as its target. */
function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const found = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-cell]');
  return found ? Number(found.dataset.cell) : undefined;
}

/** A click selects a cell. A drag from A to B makes a jump from A to B. With Shift, it moves A's jump to start on B. */
export function listenToPointer(grid: HTMLElement, store: Store): void {
  let press: { readonly cell: number; readonly event: PointerEvent; dragged: boolean } | undefined;

  grid.addEventListener('pointerdown', (event) => {
    const cell = cellUnder(event);
    if (event.button !== 0 || cell === undefined) return;
    press = { cell, event, dragged: false };
    grid.setPointerCapture(event.pointerId);
  });

  grid.addEventListener('pointermove', (event) => {
    const pointed = cellUnder(event);
    if (pointed !== store.state.pointed) store.set({ pointed });
    if (!press || press.dragged || pointed === press.cell || store.state.gesture) return;
    if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) < DRAG_THRESHOLD) return;
    press.dragged = true;
    beginGesture(store, press.cell, press.event.shiftKey ? 'from' : 'to');
  });

  grid.addEventListener('pointerup', (event) => {
    const released = press;
    press = undefined;
    if (!released) return;
    const cell = cellUnder(event);
    if (!store.state.gesture) {
      if (!released.dragged) activate(store, released.cell);
    } else if (cell === undefined) cancelGesture(store);
    else activate(store, cell);
  });

  grid.addEventListener('pointercancel', () => {
    press = undefined;
    cancelGesture(store);
  });
  grid.addEventListener('pointerleave', () => store.set({ pointed: undefined }));
}

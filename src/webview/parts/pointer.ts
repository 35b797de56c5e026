import { activate, beginGesture, cancelGesture } from '../commands';
import type { Store } from '../store';

/** A click that wobbles over a border by fewer pixels is not a drag. */
const DRAG_THRESHOLD = 6;

/** By position, since a captured pointer's events all name the element that holds it. */
function cellUnder({ clientX, clientY }: PointerEvent): number | undefined {
  const found = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-cell]');
  return found ? Number(found.dataset.cell) : undefined;
}

/** A click selects a cell. A drag sets where its jump leads, or with Shift moves the jump's start. */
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

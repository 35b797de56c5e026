// What the pointer, the keyboard and the inspector's buttons can each do to a cell.
import { type Edit, type Gesture, type Refusal, begin, finish, remove } from './model/editing';
import type { Store } from './store';

function submit(store: Store, outcome: Edit | Refusal | undefined): void {
  store.set({ gesture: undefined, refusal: outcome && 'refusal' in outcome ? outcome.refusal : undefined });
  if (outcome && 'type' in outcome) store.post(outcome);
}

export function beginGesture(store: Store, cell: number, end: Gesture['end']): void {
  store.set({ refusal: undefined, ...begin(store.state.view, cell, end) });
}

export function cancelGesture(store: Store): void {
  submit(store, undefined);
}

export function removeJump(store: Store, cell: number): void {
  submit(store, remove(store.state.view, cell));
}

/** Ends the gesture under way on this cell, or else shows the cell's entry in the text. */
export function activate(store: Store, cell: number): void {
  const { view, gesture } = store.state;
  if (gesture) {
    // The selection goes to the jump's start, where Delete takes the jump away again.
    store.set({ selected: gesture.end === 'to' ? gesture.cell : cell });
    submit(store, finish(view, gesture, cell));
  } else {
    store.set({ selected: cell, refusal: undefined });
    // The board's text would take the place of the solution that is being stepped through.
    if (!store.state.isOwnSearch) store.post({ type: 'reveal', cell });
  }
}

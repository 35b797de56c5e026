import type { FailureView } from '../../protocol';
import { button, element, setText, whenChanged } from '../dom';
import type { Part, Store } from '../store';
import { t } from '../words';

/** A note of more lines, such as a stack trace, is folded so that the board stays in sight. */
const MAX_OPEN_LINES = 4;

function folded(note: string): HTMLElement | string {
  const [first, ...rest] = note.split('\n');
  return rest.length < MAX_OPEN_LINES ? note : element('details', {}, element('summary', {}, first), rest.join('\n'));
}

function placeList(store: Store, { places = [] }: FailureView): HTMLElement[] {
  const items = places.map(({ line, text }) => {
    const link = button(t('Line {0}', line), () => store.post({ type: 'showLine', line }), { class: 'link' });
    return element('li', {}, link, ' ', text);
  });
  return items.length > 0 ? [element('ul', { class: 'places' }, ...items)] : [];
}

function explanation(store: Store, failure: FailureView): HTMLElement[] {
  const { mistakes, notes } = failure;
  const named = mistakes.flatMap(({ title, explanation }) => [element('h2', {}, title), element('p', {}, explanation)]);
  const items = notes.map((note) => element('li', {}, folded(note)));
  const noteList = items.length > 0 ? [element('ul', { class: 'notes' }, ...items)] : [];
  return [...placeList(store, failure), ...named, ...noteList];
}

/** How the user's program failed on this board, and why. */
export function createFailure(store: Store): Part {
  const summary = element('p', { class: 'summary' });
  const progress = element('p', { class: 'hint' });
  const details = element('div');
  const status = element('div', { role: 'status' }, summary, progress);
  const root = element('section', { class: 'failure', 'aria-label': t('Counterexample') }, status, details);
  const draw = whenChanged((failure?: FailureView) => {
    root.hidden = !failure;
    setText(summary, failure?.summary);
    setText(progress, failure?.shrinking ? t('Looking for a smaller board…') : '');
    details.replaceChildren(...(failure ? explanation(store, failure) : []));
  });
  return {
    element: root,
    update({ view, step }) {
      draw(view.failure);
      // The stepper and the board need the room.
      details.hidden = step !== undefined;
    },
  };
}

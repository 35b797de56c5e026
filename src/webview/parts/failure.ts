import type { FailureView } from '../../protocol';
import { element, setText, whenChanged } from '../dom';
import type { Part } from '../store';
import { t } from '../words';

/** A note of more lines, such as a stack trace, is folded so that the board stays in sight. */
const MAX_OPEN_LINES = 4;

function folded(note: string): HTMLElement | string {
  const [first, ...rest] = note.split('\n');
  return rest.length < MAX_OPEN_LINES ? note : element('details', {}, element('summary', {}, first), rest.join('\n'));
}

function explanation({ mistakes, notes }: FailureView): HTMLElement[] {
  const named = mistakes.flatMap(({ title, explanation }) => [element('h2', {}, title), element('p', {}, explanation)]);
  const items = notes.map((note) => element('li', {}, folded(note)));
  return items.length > 0 ? [...named, element('ul', { class: 'notes' }, ...items)] : named;
}

/** How the user's program failed on this board, and why. */
export function createFailure(): Part {
  const summary = element('p', { class: 'summary' });
  const progress = element('p', { class: 'hint' });
  const details = element('div');
  const status = element('div', { role: 'status' }, summary, progress);
  const root = element('section', { class: 'failure', 'aria-label': t('Counterexample') }, status, details);
  const draw = whenChanged((failure?: FailureView) => {
    root.hidden = !failure;
    setText(summary, failure?.summary);
    setText(progress, failure?.shrinking ? t('Looking for a smaller board…') : '');
    details.replaceChildren(...(failure ? explanation(failure) : []));
  });
  return { element: root, update: ({ view }) => draw(view.failure) };
}

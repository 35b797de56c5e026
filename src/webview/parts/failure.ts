import type { FailureView } from '../../protocol';
import { element, setText, whenChanged } from '../dom';
import type { Part } from '../store';
import { t } from '../words';

function explanation({ mistakes, notes }: FailureView): HTMLElement[] {
  const named = mistakes.flatMap(({ title, explanation }) => [element('h2', {}, title), element('p', {}, explanation)]);
  const items = notes.map((note) => element('li', {}, note));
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

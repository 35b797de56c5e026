import { lastCell } from '../../../core/board';
import { element, whenChanged } from '../../dom';
import { type Search, searchOf } from '../../model/search';
import { type Attempt, type Snapshot, snapshotAt } from '../../model/snapshot';
import type { Part } from '../../store';
import { t } from '../../words';
import { moveChip } from '../moveList';

const MAX_QUEUE_SHOWN = 120;

function outcomeInWords({ outcome }: Attempt, { replay }: Search): string {
  if (outcome === 'drop') return replay ? t('dropped') : t('already visited');
  if (outcome === 'count') return t('given a distance');
  return outcome === 'queue' ? t('queued') : '';
}

function attemptList({ attempts, current }: Snapshot, search: Search): HTMLElement | string {
  if (attempts.length === 0) {
    const isGoal = !search.replay && current?.cell === lastCell(search.board);
    return isGoal ? element('p', {}, t('This is the goal, so there is nothing to roll.')) : '';
  }
  const item = (attempt: Attempt): HTMLElement =>
    element(
      'li',
      { class: attempt.outcome === 'drop' ? '' : 'new' },
      moveChip(attempt),
      outcomeInWords(attempt, search),
    );
  return element('ol', { class: 'roll-list' }, ...attempts.map(item));
}

/** A solution may take from a heap or a stack, so its queue has no known front. */
function queueList({ queue }: Snapshot, { events, replay }: Search): HTMLElement[] {
  if (!events.some(({ kind }) => kind === 'queue')) return [];
  const items = queue.slice(0, MAX_QUEUE_SHOWN).map((cell) => element('li', {}, String(cell)));
  if (queue.length > MAX_QUEUE_SHOWN) items.push(element('li', { class: 'gap' }, '…'));
  const heading = replay ? t('Queue, oldest first ({0})', queue.length) : t('Queue, front first ({0})', queue.length);
  const empty = replay ? t('The queue is empty.') : t('The queue is empty, so the search is over.');
  return [
    element('h2', {}, heading),
    queue.length > 0 ? element('ol', { class: 'queue' }, ...items) : element('p', {}, empty),
  ];
}

function goalNote({ visited }: Snapshot, { board }: Search): HTMLElement | string {
  const moves = visited.get(lastCell(board));
  if (moves === undefined) return '';
  return element('p', { class: 'found' }, t('The goal has been reached, at distance {0}.', moves));
}

function key(visited: number): HTMLElement {
  const entry = (tone: string, words: string): HTMLElement => element('li', { class: tone }, words);
  return element(
    'ul',
    { class: 'key' },
    entry('current', t('Being expanded')),
    entry('queued', t('In the queue')),
    entry('visited', t('Done')),
    element('li', {}, t('Cells visited: {0}', visited)),
  );
}

/** What the search holds at the present step. */
export function createSearchPanel(): Part {
  const details = element('div');
  const root = element('section', { 'aria-label': t('State of the search') }, details);
  const draw = whenChanged((search: Search, step: number) => {
    const snapshot = snapshotAt(search, step);
    details.replaceChildren(
      attemptList(snapshot, search),
      ...queueList(snapshot, search),
      goalNote(snapshot, search),
      key(snapshot.visited.size),
    );
  });
  return {
    element: root,
    update(state) {
      root.hidden = state.step === undefined;
      if (state.step !== undefined) draw(searchOf(state), state.step);
    },
  };
}

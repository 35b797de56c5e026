// The panel beside a search: the rolls tried since the last dequeue, and the legend of the board's colours.
import { lastCell } from '../../core/board';
import { t } from '../../core/message';
import { type Part, element, whenChanged } from '../dom';
import { type Attempt, type Search, type Snapshot, shownSearch, snapshotAt } from '../model/stepping';
import { moveChip } from './moveList';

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

export function createSearchPanel(): Part {
  const details = element('div');
  const root = element('section', { 'aria-label': t('State of the search') }, details);
  const draw = whenChanged((search: Search, step: number) => {
    const snapshot = snapshotAt(search, step);
    details.replaceChildren(attemptList(snapshot, search), goalNote(snapshot, search), key(snapshot.visited.size));
  });
  return {
    element: root,
    update(state) {
      root.hidden = state.step === undefined;
      if (state.step !== undefined) draw(shownSearch(state), state.step);
    },
  };
}

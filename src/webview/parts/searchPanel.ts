import type { Expansion } from '../../core/bfs';
import { type Board, lastCell } from '../../core/board';
import { element, setText, whenChanged } from '../dom';
import { stepInWords } from '../model/phrases';
import { type Snapshot, snapshotAt } from '../model/replay';
import { analysisOf } from '../model/analysis';
import type { Part } from '../store';
import { t } from '../words';
import { moveChip } from './moveList';

const MAX_QUEUE_SHOWN = 120;

function rollList({ rolls }: Expansion): HTMLElement {
  if (rolls.length === 0) return element('p', {}, t('This is the goal, so there is nothing to roll.'));
  const items = rolls.map((roll) =>
    element(
      'li',
      { class: roll.queued ? 'new' : '' },
      moveChip(roll),
      roll.queued ? t('queued') : t('already visited'),
    ),
  );
  return element('ol', { class: 'roll-list' }, ...items);
}

function queueList(queue: Snapshot['queue']): HTMLElement {
  if (queue.length === 0) return element('p', {}, t('The queue is empty, so the search is over.'));
  const items = queue.slice(0, MAX_QUEUE_SHOWN).map((cell) => element('li', {}, String(cell)));
  if (queue.length > MAX_QUEUE_SHOWN) items.push(element('li', { class: 'gap' }, '…'));
  return element('ol', { class: 'queue' }, ...items);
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

/** What the BFS holds at the present step, to compare with a program's own debug prints. */
export function createSearchPanel(): Part {
  const heading = element('p', { class: 'step', role: 'status' });
  const details = element('div');
  const root = element('section', { 'aria-label': t('Breadth-first search') }, heading, details);

  const draw = whenChanged((board: Board, step: number) => {
    const { dequeues, solution } = analysisOf(board);
    const { current, queue, visited } = snapshotAt(dequeues, step);
    const found = t('The goal has been reached, at distance {0}.', solution.moves);
    setText(heading, stepInWords(dequeues, step));
    details.replaceChildren(
      current ? rollList(current) : '',
      element('h2', {}, t('Queue, front first ({0})', queue.length)),
      queueList(queue),
      visited.has(lastCell(board)) ? element('p', { class: 'found' }, found) : '',
      key(visited.size),
    );
  });

  return {
    element: root,
    update({ view, step, playing }) {
      root.hidden = step === undefined;
      // Steps that play by themselves come faster than a screen reader can speak.
      heading.ariaLive = playing ? 'off' : 'polite';
      if (step !== undefined) draw(view.board, step);
    },
  };
}

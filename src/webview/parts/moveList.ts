// A route as a list: as symbols under a drawn board, or as sentences in place of a board that is too large.
import type { Move } from '../../core/bfs';
import { type Board, sizeText } from '../../core/board';
import { t } from '../../core/message';
import { MAX_DRAWN_SIDE } from '../../protocol';
import { type Part, button, element, whenChanged } from '../dom';
import { analyse } from '../model/analysis';
import { jumpInWords, jumpKind, legInWords, moveInWords, splitIntoLegs, targetLabel } from '../model/phrases';
import type { Attempt } from '../model/stepping';
import { drawDie } from '../picture/cells';
import { shape, themePalette, toElement } from '../picture/svg';

/** By default, a long list shows this many items at first, followed by a button for more. */
const FIRST_ITEMS = 24;
const MORE_ITEMS = 500;
const DIE_WIDTH = 15;

function die(roll: number): SVGElement {
  const drawing = drawDie(themePalette, { x: DIE_WIDTH / 2, y: DIE_WIDTH / 2 }, DIE_WIDTH, roll);
  return toElement(shape('svg', { width: DIE_WIDTH, height: DIE_WIDTH }, [drawing]));
}

/** A move as symbols: the die, the cells that it goes between, and any jump. A screen reader gets a sentence. */
export function moveChip({ roll, landed, to }: Attempt, from?: number): HTMLElement {
  const jump = { from: landed, to };
  const words =
    roll === undefined
      ? `${t('Cell {0}', landed)} ${to === landed ? '' : jumpInWords(jump)}`.trim()
      : moveInWords({ from: landed - roll, roll, landed, to });
  return element(
    'span',
    { class: 'move', role: 'img', 'aria-label': words, title: words },
    roll === undefined ? '' : die(roll),
    from === undefined ? String(landed) : `${from}→${landed}`,
    to === landed ? '' : element('b', { class: jumpKind(jump) }, targetLabel(jump)),
  );
}

function items<Item>(all: readonly Item[], show: (item: Item) => HTMLElement, limit = FIRST_ITEMS): HTMLElement[] {
  if (all.length <= limit + 1) return all.map(show);
  const shown = all.slice(0, limit).map(show);
  const more = button(
    t('{0} more…', all.length - limit),
    () => {
      const rest = items(all.slice(limit), show, MORE_ITEMS);
      gap.replaceWith(...rest);
      // The button is gone, so the focus moves to the first new item.
      rest[0].tabIndex = -1;
      rest[0].focus();
    },
    { class: 'link' },
  );
  const gap = element('li', { class: 'gap' }, more);
  return [...shown, gap];
}

/** A route as a list of symbols, with one item for each move. `limit` is how many are shown at first. */
export function routeInSigns(route: readonly Move[], limit?: number): HTMLElement {
  const chips = items(route, (move) => element('li', {}, moveChip(move, move.from)), limit);
  return element('ol', { class: 'moves' }, ...chips);
}

function routeInWords(route: readonly Move[]): HTMLElement {
  const lines = items(splitIntoLegs(route), (leg) => element('li', { value: leg.first }, legInWords(leg)));
  return element('ol', { class: 'told' }, ...lines);
}

/** Describes the route in sentences, for a board that is too large to draw. */
export function createBoardInWords(): Part {
  const root = element('div', { class: 'in-words' });
  const draw = whenChanged((board: Board) => {
    const { route } = analyse(board).paths;
    const reason = t(
      'This board is {0}. Above {1}×{1} the cells are too many to read, so the route is given in words.',
      sizeText(board),
      MAX_DRAWN_SIDE,
    );
    root.replaceChildren(
      element('p', {}, reason),
      route.length > 0 ? routeInWords(route) : element('p', {}, t('No route reaches the goal.')),
    );
  });
  return { element: root, update: ({ view }) => draw(view.board) };
}

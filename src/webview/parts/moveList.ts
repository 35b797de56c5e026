import type { Move } from '../../core/bfs';
import { FIRST_CELL } from '../../core/board';
import { element } from '../dom';
import { kindOf, moveInWords, targetOf } from '../model/phrases';
import { drawDie } from '../picture/marks';
import { themePalette } from '../picture/palette';
import { shape, toElement } from '../picture/shape';
import { t } from '../words';

/** A longer route is shown by its two ends. */
const MAX_MOVES = 60;
const DIE_WIDTH = 15;

/** A move in signs: the die, the cell that it lands on and that cell's jump. A screen reader gets a sentence. */
export function moveChip(move: Move): HTMLElement {
  const jump = { from: move.landed, to: move.to };
  const die = drawDie(themePalette, { x: DIE_WIDTH / 2, y: DIE_WIDTH / 2 }, DIE_WIDTH, move.roll);
  const words = moveInWords(move);
  return element(
    'span',
    { class: 'move', role: 'img', 'aria-label': words, title: words },
    toElement(shape('svg', { width: DIE_WIDTH, height: DIE_WIDTH }, [die])),
    String(move.landed),
    move.to === move.landed ? '' : element('b', { class: kindOf(jump) }, targetOf(jump)),
  );
}

function items(route: readonly Move[], show: (move: Move) => Node | string): HTMLElement[] {
  const item = (index: number): HTMLElement => element('li', { value: index + 1 }, show(route[index]));
  const run = (first: number, length: number): HTMLElement[] => Array.from({ length }, (_, at) => item(first + at));
  if (route.length <= MAX_MOVES) return run(0, route.length);
  const kept = MAX_MOVES / 2 - 1;
  const gap = element('li', { class: 'gap' }, t('… {0} more moves …', route.length - 2 * kept));
  return [...run(0, kept), gap, ...run(route.length - kept, kept)];
}

export function routeInSigns(route: readonly Move[]): HTMLElement {
  const start = element('li', { 'aria-hidden': 'true' }, element('span', { class: 'move' }, String(FIRST_CELL)));
  return element('ol', { class: 'moves' }, start, ...items(route, moveChip));
}

export function routeInWords(route: readonly Move[]): HTMLElement {
  return element('ol', { class: 'told' }, ...items(route, moveInWords));
}

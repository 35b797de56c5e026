// The interactive board: an ARIA grid of cell labels, laid over the SVG drawing, that takes clicks and keys.
import { FIRST_CELL, type Jump, cellAt, rowCount } from '../../core/board';
import { t } from '../../core/message';
import { element, whenChanged } from '../dom';
import { analyse } from '../model/analysis';
import { cellInWords } from '../model/phrases';
import type { Scene, Tone } from '../model/scene';
import type { State, Store } from '../model/state';
import { drawArtwork, drawSpotlit, layer } from '../picture/board';
import type { Canvas } from '../picture/geometry';
import { labeller } from '../picture/labels';
import { shape, themePalette, toElement } from '../picture/svg';
import { listenToKeyboard, listenToPointer } from './input';

export interface Grid {
  readonly element: HTMLElement;
  update(state: State, scene: Scene, size: number): void;
  focus(): void;
}

/** Hundreds of jumps may end on the selected or hovered cell. At most this many of them are highlighted. */
const MAX_SPOTLIT = 24;

/** The jumps to highlight: the one being edited, or else those that start or end on the selected or hovered cell. */
function spotlitJumps({ view: { board }, gesture, selected, pointed }: State): Jump[] {
  const { destinations } = analyse(board);
  if (gesture) {
    const target = pointed ?? selected ?? gesture.cell;
    const to = destinations.get(gesture.cell) ?? target;
    return [gesture.end === 'to' ? { from: gesture.cell, to: target } : { from: target, to }];
  }
  const isWatched = (cell: number): boolean => cell === pointed || cell === selected;
  const leaving = board.jumps.filter(({ from }) => isWatched(from));
  const arriving = board.jumps.filter(({ from, to }) => isWatched(to) && !isWatched(from));
  return [...arriving.slice(0, MAX_SPOTLIT), ...leaving];
}

function toneInWords(tone: Tone): string {
  const words: Partial<Record<Tone, string>> = {
    route: t('On the best route.'),
    visited: t('Visited.'),
    queued: t('In the queue.'),
    current: t('Being expanded.'),
  };
  return words[tone] ?? '';
}

export function createGrid(store: Store): Grid {
  const artwork = element('div', { class: 'layer', 'aria-hidden': 'true' });
  const spotlight = element('div', { class: 'layer spotlight', 'aria-hidden': 'true' });
  const grid = element('div', { role: 'grid' });
  const root = element('div', { class: 'board' }, artwork, spotlight, grid);
  const cells = new Map<number, HTMLElement>();
  /** The label last drawn in each cell, as JSON, so that a cell is redrawn only when its label changes. */
  const written = new WeakMap<HTMLElement, string>();
  /** The only cell that the Tab key can focus: the most recently selected, or else cell 1. */
  let tabStop: HTMLElement | undefined;

  const build = whenChanged((count: number, columns: number) => {
    const size = { cells: count, columns };
    cells.clear();
    const rows = Array.from({ length: rowCount(size) }, (_, row) => {
      const inRow = Array.from({ length: columns }, (_, column) => {
        const cell = cellAt(size, row, column);
        if (cell > count) return element('div', { class: 'gap', 'aria-hidden': 'true' });
        const created = element('div', { role: 'gridcell', 'data-cell': cell, tabindex: -1, 'aria-selected': 'false' });
        cells.set(cell, created);
        return created;
      });
      return element('div', { role: 'row' }, ...inRow);
    });
    grid.replaceChildren(...rows);
    grid.ariaLabel = t('Board, {0} by {1}', rowCount(size), columns);
  });

  const canvasFor = ({ board }: Scene, size: number): Canvas => ({ board, size, palette: themePalette });

  const draw = whenChanged((scene: Scene, size: number) => {
    const canvas = canvasFor(scene, size);
    root.style.setProperty('--cell', `${size}px`);
    artwork.replaceChildren(toElement(layer(canvas, drawArtwork(canvas, scene))));
    const write = labeller(canvas, scene);
    for (const [cell, target] of cells) {
      const face = scene.faces[cell - FIRST_CELL];
      const spoken = `${cellInWords(analyse(scene.board), cell)} ${toneInWords(face.tone)}`.trim();
      // A screen reader takes the cell's name from this image's label.
      const label = shape('svg', { role: 'img', 'aria-label': spoken }, write(face));
      const content = JSON.stringify(label);
      if (written.get(target) === content) continue;
      written.set(target, content);
      target.replaceChildren(toElement(label));
    }
  });

  function mark(selected?: number): void {
    const kept = tabStop?.isConnected ? tabStop : cells.get(FIRST_CELL);
    const target = selected === undefined ? kept : cells.get(selected);
    if (tabStop && tabStop !== target) Object.assign(tabStop, { tabIndex: -1, ariaSelected: 'false' });
    if (target) Object.assign(target, { tabIndex: 0, ariaSelected: String(selected !== undefined) });
    tabStop = target;
  }

  const keepInView = whenChanged<[selected: number | undefined, zoom: number]>((selected) => {
    // Do not scroll while the mouse button is down, or another cell would move under it and turn a click into a drag.
    if (selected === undefined || grid.matches(':active')) return;
    tabStop?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  const focus = (): void => tabStop?.focus({ preventScroll: true });
  // VS Code focuses the page's body, where the grid's keys do nothing, so pass the focus on to the selected cell.
  window.addEventListener('focus', () => {
    if (document.activeElement === document.body && store.state.selected !== undefined) focus();
  });
  listenToKeyboard(grid, store);
  listenToPointer(grid, store);
  return {
    element: root,
    focus,
    update(state, scene, size) {
      // Without `document.hasFocus()`, a redraw would steal the focus from a user who is typing in the text editor.
      const hadFocus = grid.contains(document.activeElement) && document.hasFocus();
      const canvas = canvasFor(scene, size);
      build(scene.board.cells, scene.board.columns);
      draw(scene, size);
      mark(state.selected);
      keepInView(state.selected, state.zoom);
      spotlight.replaceChildren(toElement(layer(canvas, drawSpotlit(canvas, spotlitJumps(state)))));
      grid.ariaReadOnly = String(state.view.readOnly !== undefined);
      root.classList.toggle('editing', state.gesture !== undefined);
      if (hadFocus) focus();
    },
  };
}

// The board with its route and, after a failure, the mistaken play beside it.
import type { Move } from '../../core/bfs';
import type { Board } from '../../core/board';
import type { FailureView } from '../../protocol';
import { element, whenChanged } from '../dom';
import { mistakeCaption } from '../model/phrases';
import { PASSED_THROUGH_SIGN, type Scene, UNREACHABLE_SIGN, mistakeScene, sceneOf } from '../model/scene';
import { fittedSize } from '../model/sizing';
import type { LabelMode, State } from '../model/state';
import { analysisOf } from '../model/analysis';
import { drawBoard } from '../picture/board';
import { themePalette } from '../picture/palette';
import { toElement } from '../picture/shape';
import type { Part, Store } from '../store';
import { t } from '../words';
import type { Grid } from './grid';
import { routeInSigns } from './moveList';

/** The height that the board leaves to the rest, which is more when the panels are under it and not beside it. */
function reservedHeight(stage: HTMLElement, { step }: State): number {
  if (stage.clientWidth !== stage.parentElement?.clientWidth) return 160;
  return step === undefined ? 260 : 370;
}

function routeOrNone(route: readonly Move[]): HTMLElement {
  return route.length > 0 ? routeInSigns(route) : element('p', {}, t('No route reaches the goal.'));
}

function footnotes(board: Board, labels: LabelMode): HTMLElement[] {
  const { route } = analysisOf(board).solution;
  const key = t(
    'A deeper shade is further from the start. {0} marks an unreachable cell, and {1} one that moves only pass through.',
    UNREACHABLE_SIGN,
    PASSED_THROUGH_SIGN,
  );
  return [routeOrNone(route), ...(labels === 'distance' ? [element('p', { class: 'hint' }, key)] : [])];
}

/** The sign that marks the slip's cell on the board. */
function slipSign(): HTMLElement {
  return element('b', { 'aria-hidden': 'true' }, '!');
}

function mistakenPlay(board: Board, play: NonNullable<FailureView['play']>, size: number): HTMLElement[] {
  const scene = mistakeScene(board, play);
  const caption = mistakeCaption(play);
  const picture = toElement(drawBoard({ side: scene.board.side, size, palette: themePalette }, scene));
  return [
    element('h2', {}, caption),
    element('div', { class: 'frame', role: 'img', 'aria-label': caption, tabindex: 0 }, picture),
    element(
      'div',
      { class: 'footnotes' },
      play.boardAsRead || play.route.length > 0 ? routeOrNone(play.route) : '',
      play.slip ? element('p', { class: 'slip-note' }, slipSign(), play.slip.note) : '',
    ),
  ];
}

export function createStage(store: Store, grid: Grid): Part {
  const heading = element('h2', {}, t('The right route'));
  const notes = element('div', { class: 'footnotes' });
  const right = element('div', { class: 'figure' }, heading, element('div', { class: 'frame' }, grid.element), notes);
  const mistaken = element('div', { class: 'figure mistaken' });
  const stage = element('div', { class: 'stage' }, right, mistaken);

  let scene: Scene;
  const compose = whenChanged((board: Board, labels: LabelMode, step?: number) => {
    scene = sceneOf(board, labels, step);
    notes.replaceChildren(...(step === undefined ? footnotes(board, labels) : []));
  });
  const drawMistake = whenChanged((board: Board, play: FailureView['play'], size: number) => {
    mistaken.replaceChildren(...(play ? mistakenPlay(board, play, size) : []));
  });

  function update(state: State): void {
    const { board, failure, stale } = state.view;
    const play = state.step === undefined ? failure?.play : undefined;
    const room = { width: stage.clientWidth, height: window.innerHeight - reservedHeight(stage, state) };
    const size = Math.round(fittedSize(board.side, room, play ? 2 : 1) * state.zoom);
    stage.style.setProperty('--board', `${size * board.side}px`);
    stage.classList.toggle('paired', play !== undefined);
    stage.classList.toggle('stale', stale !== undefined);
    stage.classList.toggle('scrolls', size * board.side > room.width);
    heading.hidden = mistaken.hidden = !play;
    compose(board, state.labels, state.step);
    grid.update(state, scene, size);
    drawMistake(board, play, size);
  }

  window.addEventListener('resize', () => store.set({}));
  return { element: stage, update };
}

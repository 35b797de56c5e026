// The "stage" is the area that shows the board, and sometimes a second board with the program's mistake.
import { t } from '../../core/message';
import type { GridView } from '../../protocol';
import { type Part, element, setText, whenChanged } from '../dom';
import { type Figure, composeFigures, paddingNote, withSlipFrom } from '../model/figures';
import { PASSED_THROUGH_SIGN, type Scene, UNREACHABLE_SIGN } from '../model/scene';
import { fitsTwo, fittedSize } from '../model/sizing';
import type { LabelMode, State, Store } from '../model/state';
import { drawBoard } from '../picture/board';
import { themePalette, toElement } from '../picture/svg';
import { slipSign } from './failure';
import type { Grid } from './grid';
import { routeInSigns } from './moveList';

/** Pixels reserved for the margins around a board's heading and notes, plus the "More details and tools" line. */
const GAPS = 60;
/**
 * The least height reserved for a failure's explanation. The explanation disappears when the user edits the solution,
 * and this keeps the board from resizing then.
 */
const LEAST_FOR_CAUSE = 130;
/** For a failure, only this many of the route's moves are listed at first, to leave room for the explanation. */
const MOVES_OF_A_FAILURE = 3;

function heatKey(): string {
  return t(
    'A deeper shade is further from the start. {0} marks an unreachable cell, and {1} a cell where no move can end.',
    UNREACHABLE_SIGN,
    PASSED_THROUGH_SIGN,
  );
}

function footnotes({ scene, hasRoute, note }: Figure, { failure }: GridView, hints: readonly string[]): HTMLElement[] {
  const route =
    scene.moves.length > 0
      ? routeInSigns(scene.moves, failure && MOVES_OF_A_FAILURE)
      : element('p', {}, t('No route reaches the goal.'));
  return [
    ...(hasRoute ? [route] : []),
    ...(note ? [element('p', { class: 'slip-note' }, slipSign(), note)] : []),
    ...hints.filter(Boolean).map((hint) => element('p', { class: 'hint' }, hint)),
  ];
}

interface Surroundings {
  /** The element that explains a failure. The board is sized so that both are in view. */
  readonly cause: HTMLElement;
  /** Where a failure's second board goes when the two boards do not fit side by side. */
  readonly overflow: HTMLElement;
}

export function createStage(store: Store, grid: Grid, { cause, overflow }: Surroundings): Part {
  const headings = [element('h2'), element('h2')];
  const notes = [element('div', { class: 'footnotes' }), element('div', { class: 'footnotes' })];
  const picture = element('div', { class: 'frame', role: 'img', tabindex: 0 });
  const frame = element('div', { class: 'frame' }, grid.element);
  const right = element('div', { class: 'figure' }, headings[0], frame, notes[0]);
  const mistaken = element('div', { class: 'figure mistaken' }, headings[1], picture, notes[1]);
  const stage = element('div', { class: 'stage' }, right);

  let figures: ReturnType<typeof composeFigures>;
  const compose = whenChanged(
    (view: GridView, labels: LabelMode, isApart: boolean, step?: number, isOwnSearch?: boolean) => {
      figures = composeFigures({ view, labels, step, isOwnSearch });
      if (isApart && figures.length === 2) figures = [withSlipFrom(...figures), { ...figures[1], note: undefined }];
      const [first, second] = figures;
      const hints = [labels === 'distance' && first.hasRoute ? heatKey() : '', paddingNote(first.scene)];
      figures.forEach((figure, index) => {
        setText(headings[index], figure.caption);
        notes[index].replaceChildren(...footnotes(figure, view, index === 0 ? hints : []));
      });
      headings[0].hidden = first.caption === '' || !(second ?? view.failure);
      mistaken.hidden = !second;
      picture.ariaLabel = second?.caption ?? null;
    },
  );
  const drawSecond = whenChanged((scene: Scene | undefined, size: number) => {
    const drawing = scene && drawBoard({ board: scene.board, size, palette: themePalette }, scene);
    picture.replaceChildren(...(drawing ? [toElement(drawing)] : []));
  });

  /** The height needed by everything except the board. It is greater when the side panels wrap below the board. */
  function heightOfRest({ view, step }: State): number {
    const isBeside = stage.clientWidth !== stage.parentElement?.clientWidth;
    const tallest = (parts: HTMLElement[]): number =>
      Math.max(...parts.map((part) => (stage.contains(part) ? part.offsetHeight : 0)));
    if (step !== undefined) return stage.offsetTop + tallest(headings) + GAPS + (isBeside || view.failure ? 0 : 100);
    if (!view.failure) return isBeside ? 160 : 260;
    const under = isBeside ? 0 : Math.max(cause.offsetHeight, LEAST_FOR_CAUSE);
    return stage.offsetTop + tallest(headings) + tallest(notes) + under + GAPS;
  }

  let rest = 0;
  // Measure only when the figures or the width change, so that expanding the list of moves does not resize the board.
  const measure = whenChanged<[figures: object, width: number]>(() => (rest = heightOfRest(store.state)));

  function update(state: State): void {
    const { view, step, zoom } = state;
    const { columns } = view.board;
    const width = stage.clientWidth;
    const isApart = view.failure !== undefined && step === undefined && !fitsTwo(columns, width);
    compose(view, state.labels, isApart, step, state.isOwnSearch);
    const [first, second] = figures;
    const areBeside = second !== undefined && fitsTwo(columns, width);
    const home = isApart && second ? overflow : stage;
    if (mistaken.parentElement !== home) home.append(mistaken);
    stage.classList.toggle('paired', areBeside && zoom <= 1);
    stage.classList.toggle('stepping', step !== undefined);
    stage.classList.toggle('stale', view.stale !== undefined);
    measure(figures, width);
    const room = {
      width,
      height: window.innerHeight - rest,
      isTight: step !== undefined || view.failure !== undefined,
    };
    const size = Math.round(fittedSize(columns, room, figures.length) * zoom);
    stage.parentElement?.classList.toggle('scrolls', size * columns > width);
    grid.update(state, first.scene, size);
    drawSecond(second?.scene, size);
  }

  window.addEventListener('resize', () => store.set({}));
  return { element: stage, update };
}

// The one or two boards that the page and the exported picture show, each with its caption and note.
import { sizeText } from '../../core/board';
import { t } from '../../core/message';
import type { FailureView, GridView } from '../../protocol';
import { type Scene, bestRouteScene, mistakeScene, searchScene } from './scene';
import type { State } from './state';
import { type Search, shownSearch } from './stepping';

export interface Figure {
  readonly scene: Scene;
  readonly caption: string;
  /** Says what goes wrong on the cell that is marked with `!`. */
  readonly note?: string;
  /** Whether to list the scene's moves under the board. If true with no moves, "No route reaches the goal" is shown. */
  readonly hasRoute: boolean;
}

/** The part of the page's state that decides which figures are drawn. */
export type Shown = Pick<State, 'view' | 'labels' | 'step' | 'isOwnSearch'>;

/** Whether the faulty line's explanation mentions the cell marked `!`. If so, a note on that mark would repeat it. */
export function isSlipTold({ play, places = [], nextStep }: FailureView): boolean {
  const cell = play?.slip?.cell;
  // Two cases do not count as a mention:
  // - A fix is on offer, which hides the explanation.
  // - A suspect line has the same number as the cell, so "12" in the text may mean line 12 and not cell 12.
  if (nextStep === 'apply' || places.some(({ line }) => line === cell)) return false;
  return places.at(0)?.text.split(/\D+/).includes(String(cell)) ?? false;
}

/** The board that shows the mistake. `replay` is what the program did, and `failure.play` is a guess at its route. */
function mistakenFigure({ board, failure, replay }: GridView): Figure | undefined {
  const seen = replay?.boardAsRead;
  const play = failure?.play;
  // `seen` is the misread board that the recording shows. The guessed route fits `seen` only if it was guessed for a
  // board with the same jumps. Otherwise draw `seen` without a route.
  const sortedJumps = ({ jumps }: GridView['board']): string =>
    String(jumps.map(({ from, to }) => `${from}>${to}`).sort());
  if (seen && !(play?.boardAsRead && sortedJumps(play.boardAsRead) === sortedJumps(seen))) {
    const scene = mistakeScene(board, { route: [], boardAsRead: seen });
    return { scene, caption: t('The board as your program reads it'), hasRoute: false };
  }
  if (!play) return undefined;
  const figure = {
    scene: mistakeScene(board, play),
    note: failure && isSlipTold(failure) ? undefined : play.slip?.note,
    hasRoute: true,
  };
  if (seen) return { ...figure, caption: t('The board as your program reads it') };
  if (play.boardAsRead) return { ...figure, caption: t('The board as your program seems to read it') };
  if (play.route.length > 0) return { ...figure, caption: t("Your program's likely route") };
  return { ...figure, caption: t('Your program finds no route'), hasRoute: false };
}

function searchFigure(search: Search, { labels }: Shown, step: number): Figure {
  const caption = search.replay?.boardAsRead ? t('The board as your program reads it') : '';
  return { scene: searchScene(search, labels, step), caption, hasRoute: false };
}

/** The real board, and sometimes a second figure: the program's mistake, or its search on a board that it misread. */
export function composeFigures(shown: Shown): [Figure] | [Figure, Figure] {
  const { view, labels, step } = shown;
  const padded = (figure: Figure): Figure =>
    figure.scene.board === view.board
      ? { ...figure, scene: { ...figure.scene, padding: view.failure?.padding } }
      : figure;
  const hasRoute = !view.failure?.hidesRoute;
  const right = (): Figure =>
    padded({
      scene: bestRouteScene(view.board, labels, !hasRoute),
      caption: hasRoute ? t('The right route') : t('The board, {0}', sizeText(view.board)),
      hasRoute,
    });
  if (step === undefined) {
    const mistaken = mistakenFigure(view);
    return mistaken ? [right(), padded(mistaken)] : [right()];
  }
  const search = shownSearch(shown);
  const stepped = searchFigure(search, shown, step);
  return search.replay?.boardAsRead ? [right(), stepped] : [padded(stepped)];
}

/**
 * Copies the mistake's note to the real board's figure, for when the mistake's figure is folded away. The `!` mark is
 * copied too, unless the mistake is on a misread board.
 */
export function withSlipFrom(right: Figure, { scene, note }: Figure): Figure {
  return scene.board === right.scene.board
    ? { ...right, scene: { ...right.scene, slip: scene.slip }, note }
    : { ...right, note };
}

/** The legend for the dimmed jumps; empty when there are none. */
export function paddingNote({ padding = [] }: Scene): string {
  if (padding.length === 0) return '';
  const jumps = padding.map(({ from, to }) => `${from}→${to}`).join(', ');
  return t('Dimmed: {0}, there only to make the board legal.', jumps);
}

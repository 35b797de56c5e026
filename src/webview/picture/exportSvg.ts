// Exports the board as a standalone SVG file, with a heading and the route written out.
import type { Move } from '../../core/bfs';
import { FIRST_CELL, rowCount, sizeText } from '../../core/board';
import { t } from '../../core/message';
import { analyse } from '../model/analysis';
import { type Figure, type Shown, composeFigures, paddingNote } from '../model/figures';
import { answerInWords, stepInWords, targetLabel } from '../model/phrases';
import { shownSearch, wrongAt } from '../model/stepping';
import { drawBoard } from './board';
import { textWidth } from './labels';
import { SVG_NAMESPACE, type Shape, printPalette as palette, shape, toMarkup } from './svg';

const FONTS = "'Segoe UI', 'Helvetica Neue', Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans', sans-serif";
const MARGIN = 24;
/** The most lines in one paragraph. A longer text, such as a very long route, is cut short with `…`. */
const MAX_LINES = 10;

/** A section of the picture: shapes whose top edge is at y = 0, and their total height. */
interface Block {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

function stacked(blocks: readonly Block[]): Block {
  let height = 0;
  const shapes = blocks.map((block) => {
    const placed = shape('g', { transform: `translate(0 ${height})` }, block.shapes);
    height += block.height;
    return placed;
  });
  return { height, shapes };
}

/** Wraps text to a width of `ems`, which SVG cannot do itself. Lines break at spaces, or inside an overlong word. */
function wrapped(text: string, ems: number): string[] {
  const lines = [''];
  const pieces = text.split(/(?<= )/).flatMap((word) => (textWidth(word) > ems ? [...word] : [word]));
  for (const piece of pieces) {
    if (textWidth(lines[lines.length - 1] + piece) > ems) lines.push('');
    lines[lines.length - 1] += piece;
  }
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), '…'] : lines;
}

function paragraph(text: string, width: number, font: number, weight = 400): Block {
  const leading = Math.round(font * 1.45);
  const lines = text === '' ? [] : wrapped(text, width / font);
  const style = { 'font-size': font, 'font-weight': weight, fill: palette('ink', weight > 400 ? 1 : 0.75) };
  const shapes = lines.map((line, index) => shape('text', { y: font + index * leading, ...style }, [line]));
  return { height: lines.length * leading, shapes };
}

function routeLine(route: readonly Move[]): string {
  const stops = route.map(({ landed, to }) => (landed === to ? to : `${landed}${targetLabel({ from: landed, to })}`));
  return route.length === 0 ? '' : [FIRST_CELL, ...stops].join(' → ');
}

/** The text above the exported board: any failure's summary, then its details or, while stepping, the current step. */
function remarks(shown: Shown, width: number): Block[] {
  const { view, step } = shown;
  const { summary = '', error, places = [], mistakes = [] } = view.failure ?? {};
  const plain = (text = ''): Block => paragraph(text, width, 14);
  const bold = (text = ''): Block => paragraph(text, width, 14, 600);
  if (step === undefined) {
    return [
      bold(summary),
      plain(error),
      ...places.map(({ line, text }) => plain(t('Line {0}: {1}', line, text.replaceAll('`', '')))),
      ...mistakes.flatMap(({ title, explanation }) => [bold(title), plain(explanation)]),
    ];
  }
  const search = shownSearch(shown);
  const { line } = search.events[search.steps[step]];
  const source = line === undefined ? '' : t('Line {0}: {1}', line, search.replay?.sourceLines[line] ?? '');
  return [bold(summary), bold(stepInWords(search, step)), plain(source), plain(wrongAt(search, step))];
}

/** The SVG file for what the page shows now. */
export function exportSvg(shown: Shown): string {
  const { view } = shown;
  const { board } = view;
  const size = Math.max(48, Math.min(160, Math.floor(560 / board.columns)));
  const boardWidth = size * board.columns;
  const answer = answerInWords(analyse(board).paths.moves);
  const draw = ({ scene, caption, note = '', hasRoute }: Figure, index: number, all: readonly Figure[]): Block =>
    stacked([
      paragraph(all.length > 1 ? caption : '', boardWidth, 15, 600),
      { height: size * rowCount(board) + 12, shapes: [drawBoard({ board: scene.board, size, palette }, scene)] },
      paragraph(index === 0 && hasRoute ? answer : '', boardWidth, 15, 600),
      paragraph(hasRoute ? routeLine(scene.moves) : '', boardWidth, 14),
      paragraph(index === 0 ? paddingNote(scene) : note, boardWidth, 14),
    ]);

  const figures = composeFigures(shown).map(draw);
  const innerWidth = figures.length * (boardWidth + MARGIN) - MARGIN;
  const content = stacked([
    paragraph(view.title, innerWidth, 20, 600),
    paragraph(view.subtitle, innerWidth, 14),
    ...remarks(shown, innerWidth),
    { height: 12, shapes: [] },
    {
      height: Math.max(...figures.map(({ height }) => height)),
      shapes: figures.map(({ shapes }, index) =>
        shape('g', { transform: `translate(${index * (boardWidth + MARGIN)} 0)` }, shapes),
      ),
    },
  ]);
  const [width, height] = [innerWidth + 2 * MARGIN, content.height + 2 * MARGIN];
  const root = { xmlns: SVG_NAMESPACE, width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  return `${toMarkup(
    shape('svg', { ...root, 'font-family': FONTS }, [
      shape('title', {}, [t('Snakes and ladders, {0}: {1}', sizeText(board), answer)]),
      shape('rect', { width, height, rx: 8, fill: palette('paper') }),
      shape('g', { transform: `translate(${MARGIN} ${MARGIN})` }, content.shapes),
    ]),
  )}\n`;
}

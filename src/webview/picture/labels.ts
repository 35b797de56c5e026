// Draws the text in a cell. It goes on top of everything else, outlined in the cell's colour so that it stays legible.
import { FIRST_CELL } from '../../core/board';
import { t } from '../../core/message';
import { targetLabel } from '../model/phrases';
import { type Face, type Scene, isPadding } from '../model/scene';
import { cellFill } from './cells';
import { type Canvas, cellCorner } from './geometry';
import { CROWDED_COUNT, isTangled, jumpColour } from './jumps';
import { type Shape, shape } from './svg';

/** A digit's width in ems, with room for a wide font. */
const DIGIT_WIDTH = 0.66;
const MIN_SIZE_FOR_CAPTIONS = 44;
/** In cells smaller than this, a jump that the route does not take is labelled `↑` and not `↑15`, for lack of room. */
const MIN_SIZE_FOR_TARGETS = 18;
/** The smallest cell in which a label such as `↓7` may move to the lower left corner, out of its jump's way. */
const MIN_SIZE_FOR_CORNERS = 32;
/** Below this font size, `[12][7]` is written `12,7`. */
const MIN_BRACKETED_FONT = 10;

interface Text {
  readonly text: string;
  readonly font: number;
  readonly isBold: boolean;
  readonly fill: string;
  readonly place: { readonly x: number; readonly y: number; readonly class?: string; readonly 'text-anchor'?: string };
}

function write({ text, font, isBold, fill, place }: Text, background: string): Shape {
  const rim = {
    stroke: background,
    'stroke-width': Math.max(0.5, font * 0.36 - 1.4),
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  };
  const type = { 'font-size': font, 'font-weight': isBold ? 700 : 400 };
  return shape('text', { ...place, ...type, fill, ...rim }, [text]);
}

/** A background for a jump's label, such as `↑15`, which would otherwise vanish against a ladder of the same colour. */
function plateUnder({ text, font, place }: Text, fill: string): Shape {
  const width = textWidth(text) * font;
  const x = place['text-anchor'] === 'end' ? place.x - width : place.x;
  return shape('rect', { class: 'plate', x, y: place.y - font * 0.85, width, height: font, rx: font * 0.3, fill });
}

/** Roughly how wide a text is, in ems. */
export function textWidth(text: string): number {
  const characterWidth = (character: string): number => {
    if ('[],. '.includes(character)) return DIGIT_WIDTH * 0.6;
    return character >= '\u2e80' ? 1 : DIGIT_WIDTH;
  };
  return [...text].reduce((sum, character) => sum + characterWidth(character), 0);
}

function withoutBrackets(label: string): string {
  return label.replace(/\[(\d+)\]\[(\d+)\]/, '$1,$2');
}

/** Returns a function that draws one cell's texts, relative to that cell's corner. All cells share one font size. */
export function labeller(canvas: Canvas, scene: Scene): (face: Face) => Shape[] {
  const { board, faces, taken, movesAre } = scene;
  const { size, palette } = canvas;
  const margin = Math.max(0.5, size * 0.09 - 1);
  const fitting = (text: string): number =>
    Math.min(6 + size * 0.15, size * 0.52, (size - 2 * margin) / textWidth(text));
  const longest = faces.reduce((found, { label }) => (label.length > found.length ? label : found), '');
  const shorten = fitting(longest) < MIN_BRACKETED_FONT ? withoutBrackets : String;
  const labelFont = fitting(shorten(longest));
  const targetFont = Math.min(fitting(`↑${board.cells}`), 5 + size * 0.14);
  const [head, foot] = [margin + labelFont * 0.85, size - margin - targetFont * 0.1];
  const takenStarts = new Set(taken.map(({ from }) => from));
  // The lower left corner is not free while a search is shown, since the dice of its rolls go there.
  const hasFreeCorner = size >= MIN_SIZE_FOR_CORNERS && movesAre !== 'rolls';
  const isRoomy = size >= MIN_SIZE_FOR_CAPTIONS;
  const fitsNumberToo =
    isRoomy && (textWidth(longest) + textWidth(` ${board.cells}`) * 0.75) * labelFont < size - 2 * margin;

  function label({ label: text, tone }: Face): Text {
    const isStop = tone === 'current' || ((tone === 'route' || tone === 'mistake') && !isTangled(taken));
    const place = { class: 'label', x: margin, y: head };
    return { text: shorten(text), font: labelFont, isBold: isStop, fill: palette('ink'), place };
  }

  /** A small cell number, for when the main label is a distance or the like. It helps to find where `↑15` leads. */
  function number({ cell, isNumbered }: Face): Text | undefined {
    if (isNumbered || !fitsNumberToo) return undefined;
    const place = { x: size - margin, y: head, 'text-anchor': 'end' };
    return { text: String(cell), font: labelFont * 0.75, isBold: false, fill: palette('ink', 0.7), place };
  }

  function target({ jump }: Face): Text | undefined {
    if (!jump) return undefined;
    const isTaken = takenStarts.has(jump.from);
    // If the jump leaves through the lower right corner, it would cross its label (`↓7`), so put the label on the left.
    const [start, end] = [cellCorner(canvas, jump.from), cellCorner(canvas, jump.to)];
    const isInTheWay = hasFreeCorner && end.x > start.x && end.y >= start.y;
    const recedes =
      isPadding(scene, jump.from) || (board.jumps.length > CROWDED_COUNT && (!isTaken || isTangled(taken)));
    return {
      text: isTaken || size >= MIN_SIZE_FOR_TARGETS ? targetLabel(jump) : targetLabel(jump).charAt(0),
      font: targetFont,
      isBold: !recedes,
      fill: palette(jumpColour(jump)),
      place: { class: 'target', y: foot, ...(isInTheWay ? { x: margin } : { x: size - margin, 'text-anchor': 'end' }) },
    };
  }

  function caption({ cell }: Face): Text | undefined {
    if (!isRoomy || (cell !== FIRST_CELL && cell !== board.cells)) return undefined;
    const text = cell === FIRST_CELL ? t('Start') : t('Goal');
    const place = { x: size / 2, y: foot, 'text-anchor': 'middle' };
    return { text, font: targetFont * 0.85, isBold: true, fill: palette('ink'), place };
  }

  return (face) => {
    const [background, jumpTarget] = [cellFill(canvas, face), target(face)];
    const texts = [label(face), number(face), jumpTarget ?? caption(face)];
    const written = texts.flatMap((text) => (text ? [write(text, background)] : []));
    return jumpTarget ? [plateUnder(jumpTarget, background), ...written] : written;
  };
}

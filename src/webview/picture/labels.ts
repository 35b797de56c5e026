// What is written in a cell. It lies above all else, with a rim in the cell's colour, so nothing hides it.
import { FIRST_CELL } from '../../core/board';
import { targetOf } from '../model/phrases';
import type { Face } from '../model/scene';
import { t } from '../words';
import type { Canvas } from './geometry';
import { colourOf } from './jumps';
import { type Shape, shape } from './shape';
import { fillOf } from './tiles';

/** A digit's width in ems, with room for a wide font. */
const DIGIT_WIDTH = 0.6;
const MIN_SIZE_FOR_CAPTIONS = 44;
/** Below this font size, `[12][7]` is written `12,7`. */
const MIN_BRACKETED_FONT = 9;

/** Roughly how wide a text is, in ems. */
export function widthOf(text: string): number {
  const widthOfCharacter = (character: string): number => {
    if ('[],. '.includes(character)) return DIGIT_WIDTH * 0.6;
    return character >= '\u2e80' ? 1 : DIGIT_WIDTH;
  };
  return [...text].reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

function withoutBrackets(label: string): string {
  return label.replace(/\[(\d+)\]\[(\d+)\]/, '$1,$2');
}

/** Gives the function that writes one cell of these, from the cell's own corner. All get one font size. */
export function labeller(canvas: Canvas, faces: readonly Face[]): (face: Face) => Shape[] {
  const { side, size, palette } = canvas;
  const margin = Math.max(0.5, size * 0.09 - 1);
  const fitting = (text: string): number => Math.min(6 + size * 0.15, size * 0.52, (size - 2 * margin) / widthOf(text));
  const longest = faces.reduce((found, { label }) => (label.length > found.length ? label : found), '');
  const shorten = fitting(longest) < MIN_BRACKETED_FONT ? withoutBrackets : String;
  const labelFont = fitting(shorten(longest));
  const targetFont = Math.min(fitting(`↑${side * side}`), 5.5 + size * 0.14);

  return (face) => {
    const write = (text: string, font: number, attributes: Shape['attributes']): Shape => {
      const rim = { stroke: fillOf(canvas, face), 'stroke-width': font * 0.32, 'stroke-linejoin': 'round' };
      return shape('text', { 'font-size': font, ...rim, 'paint-order': 'stroke', ...attributes }, [text]);
    };
    const isStop = face.tone === 'route' || face.tone === 'mistake' || face.tone === 'current';
    const texts = [
      write(shorten(face.label), labelFont, {
        class: 'label',
        x: margin,
        y: margin + labelFont * 0.85,
        fill: palette('ink'),
        'font-weight': isStop ? 700 : 400,
      }),
    ];
    const foot = { y: size - margin - targetFont * 0.1, 'font-weight': 700 };
    if (face.jump) {
      const fill = palette(colourOf(face.jump));
      const place = { ...foot, x: size - margin, 'text-anchor': 'end' };
      texts.push(write(targetOf(face.jump), targetFont, { class: 'target', ...place, fill }));
    } else if (size >= MIN_SIZE_FOR_CAPTIONS && (face.cell === FIRST_CELL || face.cell === side * side)) {
      const place = { ...foot, x: size / 2, 'text-anchor': 'middle' };
      const caption = face.cell === FIRST_CELL ? t('Start') : t('Goal');
      texts.push(write(caption, targetFont * 0.85, { ...place, fill: palette('ink') }));
    }
    return texts;
  };
}

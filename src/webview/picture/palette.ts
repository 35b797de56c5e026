/** Blue against orange, and every meaning has a shape too, so that no reader depends on telling hues apart. */
const PRINT_COLOURS = {
  paper: '#ffffff',
  ink: '#1f2430',
  rule: '#d5d9e0',
  ladder: '#0b66b3',
  snake: '#b0440a',
  /** The highlight under a route, and the line and dice upon it. */
  route: '#f2b705',
  path: '#3d3520',
  mistake: '#b0247f',
  search: '#12917e',
};

export type Colour = keyof typeof PRINT_COLOURS;

/** A colour at a strength from 0, which is the paper, to 1. */
export type Palette = (colour: Colour, strength?: number) => string;

/** Follows the editor's theme, through the variables of media/grid/theme.css. */
export const themePalette: Palette = (colour, strength = 1) =>
  strength === 1
    ? `var(--${colour})`
    : `color-mix(in srgb, var(--${colour}) ${Math.round(strength * 100)}%, var(--paper))`;

/** Plain colours on white, which every SVG viewer understands. */
export const printPalette: Palette = (colour, strength = 1) =>
  PRINT_COLOURS[colour].replace(/\w\w/g, (channel) =>
    Math.round(255 - (255 - parseInt(channel, 16)) * strength)
      .toString(16)
      .padStart(2, '0'),
  );

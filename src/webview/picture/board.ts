// Puts the layers of a board's picture together.
import { FIRST_CELL, type Jump, lastCell, rowCount } from '../../core/board';
import { type Scene, isPadding } from '../model/scene';
import { drawGoal, drawSlip, drawSpot, drawStart, drawTiles } from './cells';
import { type Canvas, cellCorner } from './geometry';
import { drawIdleJumps, drawJump, jumpColour, jumpTrail } from './jumps';
import { labeller } from './labels';
import { drawHighlight, drawMoves, highlightedJumps } from './moves';
import { type Shape, shape } from './svg';

const PADDING_OPACITY = 0.2;

export function layer({ board, size }: Canvas, shapes: readonly Shape[]): Shape {
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return shape('svg', { width: board.columns * size, height: rowCount(board) * size, ...pen }, shapes);
}

/** Draws everything but the cells' labels, which the interactive grid puts in its own HTML elements. */
export function drawArtwork(canvas: Canvas, scene: Scene): Shape[] {
  const { board, faces, slip, spot } = scene;
  const starts = new Set(highlightedJumps(scene).map(({ from }) => from));
  const idle = board.jumps.filter(({ from }) => !starts.has(from) && !isPadding(scene, from));
  const padding = board.jumps.filter(({ from }) => isPadding(scene, from));
  return [
    drawTiles(canvas, faces),
    ...drawHighlight(canvas, scene),
    shape(
      'g',
      { class: 'padding', opacity: PADDING_OPACITY },
      padding.map((jump) => drawJump(canvas, jump)),
    ),
    drawIdleJumps(canvas, idle),
    drawMoves(canvas, scene),
    drawStart(canvas, FIRST_CELL),
    drawGoal(canvas, lastCell(board)),
    ...(spot === undefined ? [] : [drawSpot(canvas, spot)]),
    ...(slip === undefined ? [] : [drawSlip(canvas, slip)]),
  ];
}

/** Highlights the jumps that the user selects, hovers over or edits. Each is drawn on a pale strip of its colour. */
export function drawSpotlit(canvas: Canvas, jumps: readonly Jump[]): Shape[] {
  const pen = { 'stroke-width': 10 + canvas.size * 0.16, 'stroke-linecap': 'butt', opacity: 0.85 };
  const strip = (jump: Jump): Shape =>
    shape('path', { d: jumpTrail(canvas, jump), stroke: canvas.palette(jumpColour(jump), 0.35), ...pen });
  return [...jumps.map(strip), ...jumps.map((jump) => drawJump(canvas, jump))];
}

/** The whole picture, labels included. */
export function drawBoard(canvas: Canvas, scene: Scene): Shape {
  const write = labeller(canvas, scene);
  const labels = scene.faces.map((face) => {
    const { x, y } = cellCorner(canvas, face.cell);
    return shape('g', { transform: `translate(${x} ${y})` }, write(face));
  });
  return layer(canvas, [...drawArtwork(canvas, scene), ...labels]);
}

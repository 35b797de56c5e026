// Puts the layers of a board's picture together.
import { FIRST_CELL, type Jump, lastCell } from '../../core/board';
import type { Scene } from '../model/scene';
import { type Canvas, cornerOf } from './geometry';
import { drawIdleJumps, drawJump, trailOf } from './jumps';
import { labeller } from './labels';
import { drawGoal, drawSlip, drawStart } from './marks';
import { drawHighlight, drawMoves, highlightedJumps } from './moves';
import { type Shape, shape } from './shape';
import { drawTiles } from './tiles';

export function layer({ side, size }: Canvas, shapes: readonly Shape[]): Shape {
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return shape('svg', { width: side * size, height: side * size, ...pen }, shapes);
}

/** Everything but the labels, which the grid puts into its own cells. */
export function drawArtwork(canvas: Canvas, scene: Scene): Shape[] {
  const { board, faces, slip } = scene;
  const starts = new Set(highlightedJumps(scene).map(({ from }) => from));
  const idle = board.jumps.filter(({ from }) => !starts.has(from));
  return [
    drawTiles(canvas, faces),
    ...drawHighlight(canvas, scene),
    drawIdleJumps(canvas, idle),
    drawMoves(canvas, scene),
    drawStart(canvas, FIRST_CELL),
    drawGoal(canvas, lastCell(board)),
    ...(slip === undefined ? [] : [drawSlip(canvas, slip)]),
  ];
}

/** Jumps lifted above the rest, each on a strip of clean paper. */
export function drawSpotlit(canvas: Canvas, jumps: readonly Jump[]): Shape[] {
  const strip = { stroke: canvas.palette('paper'), 'stroke-width': 4 + canvas.size * 0.22, opacity: 0.7 };
  const trails = jumps.map((jump) => trailOf(canvas, jump));
  return [
    shape('path', { d: trails.join(''), 'stroke-linecap': 'butt', ...strip }),
    ...jumps.map((jump) => drawJump(canvas, jump)),
  ];
}

/** The whole picture, labels included. */
export function drawBoard(canvas: Canvas, scene: Scene): Shape {
  const write = labeller(canvas, scene);
  const labels = scene.faces.map((face) => {
    const { x, y } = cornerOf(canvas, face.cell);
    return shape('g', { transform: `translate(${x} ${y})` }, write(face));
  });
  return layer(canvas, [...drawArtwork(canvas, scene), ...labels]);
}

// What a picture of the board shows, before any size or colour is chosen.
import type { Move } from '../../core/bfs';
import { type Board, FIRST_CELL, type Jump, NO_JUMP, lastCell, positionOf } from '../../core/board';
import type { FailureView } from '../../protocol';
import { type BoardAnalysis, analyse, howReached } from './analysis';
import type { LabelMode } from './state';
import { type Search, snapshotAt, wrongAt } from './stepping';

export type Tone = 'plain' | 'route' | 'mistake' | 'visited' | 'queued' | 'current' | 'unreachable';

export interface Face {
  readonly cell: number;
  readonly label: string;
  /** Whether `label` is the cell's number, and not its indices, value or distance. */
  readonly isNumbered: boolean;
  readonly jump?: Jump;
  readonly tone: Tone;
  /** The cell's distance for the heat map, scaled from 0 at the start to 1 on the furthest cell. */
  readonly heat?: number;
}

export interface Scene {
  readonly board: Board;
  /** How each cell looks, in order of cell number. */
  readonly faces: readonly Face[];
  /** The moves of a route, or the rolls tried from one dequeued cell. */
  readonly moves: readonly Move[];
  readonly movesAre: 'route' | 'mistake' | 'rolls';
  /** The snakes and ladders that the route takes, or that the search has followed since its last dequeue. */
  readonly taken: readonly Jump[];
  /** The cell that is marked with `!`, where the program goes wrong. */
  readonly slip?: number;
  /** The cell that the solution's current line is working on. */
  readonly spot?: number;
  /** The jumps to dim: they play no part in the failure, and are there only to meet the problem's constraints. */
  readonly padding?: readonly Jump[];
}

/** The label of a cell that no route reaches. */
export const UNREACHABLE_SIGN = '∞';
/** The label of a cell where a roll can land but no move ends, because it has a jump. */
export const PASSED_THROUGH_SIGN = '–';

/** Whether the jump that starts on `cell` is dimmed. A jump that the moves take is never dimmed. */
export function isPadding({ padding = [], taken }: Scene, cell: number): boolean {
  const startsThere = ({ from }: Jump): boolean => from === cell;
  return padding.some(startsThere) && !taken.some(startsThere);
}

function allCells(board: Board): number[] {
  return Array.from({ length: lastCell(board) }, (_, index) => FIRST_CELL + index);
}

function plainFace({ board, destinations }: BoardAnalysis, cell: number, labels: LabelMode, tone: Tone): Face {
  const to = destinations.get(cell);
  const { row, column } = positionOf(board, cell);
  const label = { number: cell, index: `[${row}][${column}]`, value: to ?? NO_JUMP, distance: '' }[labels];
  const jump = to === undefined ? undefined : { from: cell, to };
  return { cell, label: String(label), isNumbered: labels === 'number', jump, tone };
}

function heatFace(analysis: BoardAnalysis, face: Face, furthest: number): Face {
  const reach = howReached(analysis, face.cell);
  if (reach === 'unreachable') return { ...face, label: UNREACHABLE_SIGN, tone: 'unreachable' };
  if (reach === 'passed-through') return { ...face, label: PASSED_THROUGH_SIGN, tone: 'plain' };
  const distance = analysis.paths.distances[face.cell];
  return { ...face, label: String(distance), tone: 'plain', heat: distance / Math.max(furthest, 1) };
}

type Landing = Pick<Move, 'landed' | 'to'>;

/** The board's jumps that lead from `landed` to `to`. If none do, as in a faulty move, one direct jump is made up. */
function jumpsTaken({ destinations }: BoardAnalysis, { landed, to }: Landing): Jump[] {
  const chain = new Map<number, Jump>();
  for (let from = landed; from !== to;) {
    const next = destinations.get(from);
    if (next === undefined || chain.has(from)) return [{ from: landed, to }];
    chain.set(from, { from, to: next });
    from = next;
  }
  return [...chain.values()];
}

function takenBy(analysis: BoardAnalysis, moves: readonly Landing[]): Jump[] {
  return moves.flatMap((move) => jumpsTaken(analysis, move));
}

function routeScene(
  analysis: BoardAnalysis,
  moves: readonly Move[],
  movesAre: 'route' | 'mistake',
  labels: LabelMode,
): Scene {
  const touched = new Set(moves.flatMap(({ from, landed, to }) => [from, landed, to]));
  const furthest = Math.max(...analysis.paths.distances);
  const faces = allCells(analysis.board).map((cell) => {
    const face = plainFace(analysis, cell, labels, touched.has(cell) ? movesAre : 'plain');
    return labels === 'distance' ? heatFace(analysis, face, furthest) : face;
  });
  return { board: analysis.board, faces, moves, movesAre, taken: takenBy(analysis, moves) };
}

export function bestRouteScene(board: Board, labels: LabelMode, hidesRoute = false): Scene {
  const analysis = analyse(board);
  return routeScene(analysis, hidesRoute ? [] : analysis.paths.route, 'route', labels);
}

/** The scene after a step of a search. The distances are those that the search computed, right or wrong. */
export function searchScene(search: Search, labels: LabelMode, step: number): Scene {
  const analysis = analyse(search.board);
  const { event, current, attempts, queue, visited } = snapshotAt(search, step);
  const waiting = new Set(queue);
  const toneOf = (cell: number): Tone => {
    if (cell === current?.cell) return 'current';
    if (waiting.has(cell)) return 'queued';
    return visited.has(cell) ? 'visited' : 'plain';
  };
  const faces = allCells(search.board).map((cell) => {
    const face = plainFace(analysis, cell, labels, toneOf(cell));
    return labels === 'distance' ? { ...face, label: String(visited.get(cell) ?? '') } : face;
  });
  const moves = attempts.flatMap(({ roll, landed, to }) =>
    roll === undefined ? [] : [{ from: landed - roll, roll, landed, to }],
  );
  const cell = search.replay && event.kind !== 'answer' ? event.cell : undefined;
  const mark = wrongAt(search, step) === undefined ? { spot: cell } : { slip: cell };
  return { board: search.board, faces, moves, movesAre: 'rolls', taken: takenBy(analysis, attempts), ...mark };
}

/** The scene of a faulty program's route, on the board as that program reads it. */
export function mistakeScene(board: Board, play: NonNullable<FailureView['play']>): Scene {
  return {
    ...routeScene(analyse(play.boardAsRead ?? board), play.route, 'mistake', 'number'),
    slip: play.slip?.cell,
  };
}

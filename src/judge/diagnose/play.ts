// Works out the route that a program with a known mistake takes on a board, and where it goes wrong, for display.
import { type Move, UNREACHABLE, solve } from '../../core/bfs';
import { type Board, DIE_FACES, destinations, lastCell } from '../../core/board';
import { type Message, message } from '../../core/message';
import type { MistakenPlay } from '../report/types';
import { Game, type RouteStep, firstStep, misread } from './game';
import type { MistakeModel } from './mistakeModel';
import { finalStep } from './predict';

type Slip = MistakenPlay['slip'];

function slipAt(cell: number, note: Message): Slip {
  return { cell, note };
}

function routeTo(last: RouteStep | undefined): Move[] {
  const route: Move[] = [];
  for (let step = last; step?.previous; step = step.previous) {
    const from = step.previous.cell;
    route.push({ from, roll: step.landed - from, landed: step.landed, to: step.cell });
  }
  return route.reverse();
}

function brokenRule(board: Board, route: readonly Move[]): Slip {
  const ends = destinations(board);
  for (const { from, roll, landed, to } of route) {
    const end = ends.get(landed) ?? landed;
    if (roll === 0) {
      return slipAt(from, message('It takes the jump from {0} to {1} without a roll that lands there.', from, to));
    }
    if (roll > DIE_FACES) return slipAt(from, message('It rolls a {0} from {1}.', roll, from));
    if (to === end) continue;
    return to === landed
      ? slipAt(landed, message('It stays on {0}, but landing there forces the jump to {1}.', landed, end))
      : slipAt(end, message('It goes on from {0} to {1}, but the move ends on {0}.', end, to));
  }
  return undefined;
}

/** A `Game` that records, in `movesTo`, the fewest moves in which the search reached each cell that it expanded. */
class WatchedGame extends Game {
  readonly movesTo = new Map<number, number>();

  override forEachMove(...[step, visit]: Parameters<Game['forEachMove']>): void {
    this.movesTo.set(step.cell, Math.min(routeTo(step).length, this.movesTo.get(step.cell) ?? Infinity));
    super.forEachMove(step, visit);
  }
}

function missedRoll({ roll, from, landed }: Move): Slip {
  return slipAt(landed, message('It misses the shorter way, which rolls a {0} from {1} to {2}.', roll, from, landed));
}

function missedMove(move: Move): Slip {
  const { landed, to } = move;
  if (landed === to) return missedRoll(move);
  return slipAt(landed, message('It misses the shorter way, which takes the jump from {0} to {1}.', landed, to));
}

/** Finds the first move of the `best` route that a program with this mistake can never make. */
function impossibleMove(board: Board, best: readonly Move[], model: MistakeModel): Slip {
  const game = new Game(board, model);
  let step = firstStep();
  for (const move of best) {
    const ends: number[] = [];
    game.forEachMove(step, (_from, _landed, end) => ends.push(end));
    if (!ends.includes(move.to))
      return move.roll > (model.highestRoll ?? DIE_FACES) ? missedRoll(move) : missedMove(move);
    step = game.advance(step, move.landed, move.to);
  }
  return undefined;
}

/** Finds the move of `best` that the program's `route` misses: a jump if possible, or else the first that differs. */
function overlookedMove(best: readonly Move[], route: readonly Move[], { movesTo }: WatchedGame): Slip {
  const jumps = best.filter(
    (move) => move.landed !== move.to && !route.some(({ landed, to }) => landed === move.landed && to === move.to),
  );
  const move =
    jumps.find((jump) => (movesTo.get(jump.to) ?? Infinity) > best.indexOf(jump) + 1) ??
    jumps.at(0) ??
    best.find(({ to }, index) => to !== route.at(index)?.to);
  return move && missedMove(move);
}

function miscount(board: Board, route: readonly Move[], count: number, { jumpCost }: MistakeModel): Slip {
  const jump = route.find(({ landed, to }) => landed !== to);
  if (jumpCost && jump) {
    return slipAt(jump.landed, message('It counts the jump from {0} to {1} as another move.', jump.landed, jump.to));
  }
  return slipAt(lastCell(board), message('It counts {0} where its route counts {1}.', count, route.length));
}

function misplacedJump(board: Board, asRead: Board): Slip {
  const read = destinations(asRead);
  const lost = board.jumps.find(({ from, to }) => read.get(from) !== to);
  return lost && slipAt(lost.from, message('It does not see that the jump to {0} starts on {1}.', lost.to, lost.from));
}

export function mistakenPlay(board: Board, model: MistakeModel): MistakenPlay {
  const game = new WatchedGame(board, model);
  const last = finalStep(game, model);
  const route = routeTo(last);
  const boardAsRead = misread(board, model);
  const misplaced = boardAsRead && misplacedJump(board, boardAsRead);
  if (misplaced) return { route, boardAsRead, slip: misplaced };

  const best = solve(board);
  const count = last ? last.count + (model.countOffset ?? 0) : UNREACHABLE;
  const isLonger = !last || route.length > best.moves;
  const slip =
    brokenRule(board, route) ??
    (isLonger
      ? (impossibleMove(board, best.route, model) ?? overlookedMove(best.route, route, game))
      : miscount(board, route, count, model));
  return { route, slip };
}

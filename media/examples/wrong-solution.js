// Snakes and Ladders, LeetCode 909.
// This solution passes both samples, and is wrong.

function snakesAndLadders(board) {
  // Cells run from the bottom row up, turning at each end.
  const turn = (row, up) => (up % 2 ? row.toReversed() : row);
  const jumps = [-1, ...board.toReversed().flatMap(turn)];
  const goal = jumps.length - 1;

  const moves = new Map([[1, 0]]);
  const queue = [1];
  for (const cell of queue) {
    for (let roll = 1; roll <= 6 && cell + roll <= goal; roll++) {
      let next = cell + roll;
      if (jumps[next] > next) next = jumps[next];
      if (jumps[next] > 0 && jumps[next] < next) next = jumps[next];
      if (moves.has(next)) continue;
      moves.set(next, moves.get(cell) + 1);
      queue.push(next);
    }
  }
  return moves.get(goal) ?? -1;
}

// Snakes and Ladders, LeetCode 909.
// This solution passes both samples, and is wrong.

function snakesAndLadders(board) {
  // Cells run from the bottom row up, turning at each end.
  const turn = (row, up) => (up % 2 ? row.toReversed() : row);
  const jumps = [-1, ...board.toReversed().flatMap(turn)];
  const goal = jumps.length - 1;

  const moves = new Map([[1, 0]]);
  for (const [cell, count] of moves) {
    if (cell === goal) return count;
    for (let roll = 1; roll <= 6 && cell + roll <= goal; roll++) {
      let next = cell + roll;
      if (jumps[next] > next) next = jumps[next];
      if (jumps[next] > 0 && jumps[next] < next) next = jumps[next];
      if (!moves.has(next)) moves.set(next, count + 1);
    }
  }
  return -1;
}

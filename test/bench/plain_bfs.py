"""The baseline for solving: reads boards as JSON from standard input, and prints its best time and its answers."""
import json
import sys
import time
from collections import deque


def fewest_moves(board):
    jumps = [-1]
    for up, row in enumerate(reversed(board)):
        jumps += row[::-1] if up % 2 else row
    goal = len(jumps) - 1
    moves = [-1] * (goal + 1)
    moves[1] = 0
    queue = deque([1])
    while queue:
        cell = queue.popleft()
        for landed in range(cell + 1, min(cell + 6, goal) + 1):
            end = landed if jumps[landed] == -1 else jumps[landed]
            if moves[end] == -1:
                moves[end] = moves[cell] + 1
                if end == goal:
                    return moves[end]
                queue.append(end)
    return -1


boards = json.load(sys.stdin)
times = []
for _ in range(5):
    start = time.perf_counter()
    answers = [fewest_moves(board) for board in boards]
    times.append(time.perf_counter() - start)
print(json.dumps({"ms": min(times) * 1000, "answers": answers}))

# Simulated annealing: random swaps, with ever fewer that do harm.
import json
import math
import os
import random
import sys

MOVES = 20_000  # More moves give a lower error.


def solve(grid: list, numbers: list[float]) -> None:
    random.seed(0)
    random.shuffle(numbers)
    board = Board(grid, numbers)
    show(grid, "Filled at random.")
    error = least = board.error()
    saved = [row[:] for row in grid]
    hottest = error / len(board.sums) or 1
    for move in range(MOVES if board.cells else 0):
        temperature = hottest * 0.01 ** (move / MOVES)
        i = random.randrange(len(board.cells))
        j = random.randrange(len(numbers))
        rise = board.error_after(i, j) - error
        if rise > 0 and random.random() > math.exp(-rise / temperature):
            continue
        board.swap(i, j)
        error += rise
        show(grid)
        if error < least:
            least = error
            saved = [row[:] for row in grid]
    grid[:] = saved
    show(grid, "Back to the best grid.")


class Board:
    """The first numbers of the list stand in the grid's empty cells."""

    def __init__(self, grid: list, numbers: list[float]) -> None:
        self.grid = grid
        self.numbers = numbers
        self.side = len(grid)
        places = [(r, c) for r in range(self.side) for c in range(self.side)]
        self.cells = [(r, c) for r, c in places if grid[r][c] is None]
        self.sums = [0] * 3 * self.side  # Rows, columns, then boxes.
        for r, c in places:
            self.add(r, c, grid[r][c] or 0)
        for index in range(len(self.cells)):
            self.put(index)

    def add(self, r: int, c: int, amount: float) -> None:
        n = math.isqrt(self.side)
        self.sums[r] += amount
        self.sums[self.side + c] += amount
        self.sums[2 * self.side + r // n * n + c // n] += amount

    def put(self, index: int) -> None:
        if index < len(self.cells):
            r, c = self.cells[index]
            self.add(r, c, self.numbers[index] - (self.grid[r][c] or 0))
            self.grid[r][c] = self.numbers[index]

    def swap(self, i: int, j: int) -> None:
        self.numbers[i], self.numbers[j] = self.numbers[j], self.numbers[i]
        self.put(i)
        self.put(j)

    def error(self) -> float:
        target = sum(self.sums) / len(self.sums)
        return sum([abs(total - target) for total in self.sums])

    def error_after(self, i: int, j: int) -> float:
        self.swap(i, j)
        error = self.error()
        self.swap(i, j)
        return error


SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(grid: list, remark: str = "") -> None:
    """Draws a step in Watch my program. None is an empty cell."""
    if SHOW_STEPS:
        cells = ("." if x is None else str(x) for row in grid for x in row)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {' '.join(cells)} # {remark}\n")


for text in sys.stdin:
    case = json.loads(text)
    grid = [[x or None for x in row] for row in case["puzzle"]]
    solve(grid, case["list"])
    for row in grid:
        print(*row)

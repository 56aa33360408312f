# Hill climbing: make swaps that lower the error, until there is none.
import json
import math
import os
import random
import sys


def solve(grid: list, numbers: list[float]) -> None:
    random.Random(0).shuffle(numbers)
    board = Board(grid, numbers)
    show(grid, "Filled at random.")
    rounding = 1e-9 * max(map(abs, board.sums + numbers))
    is_stuck = False
    while not is_stuck:
        is_stuck = True
        for i in range(len(board.cells)):
            errors = [board.error_after(i, j) for j in range(len(numbers))]
            if min(errors) < board.error() - rounding:
                board.swap(i, errors.index(min(errors)))
                show(grid)
                is_stuck = False
    show(grid, "Stuck: no swap lowers the error.")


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

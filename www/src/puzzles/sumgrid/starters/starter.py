import json
import os
import sys

SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(grid, remark=""):
    """Draws a step in Watch my program. None is an empty cell."""
    if SHOW_STEPS:
        cells = ("." if x is None else str(x) for row in grid for x in row)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {' '.join(cells)} # {remark}\n")


def solve(grid, numbers):
    """Puts one of the numbers in each cell that is None."""
    for row in grid:
        for c in range(len(row)):
            if row[c] is None:
                row[c] = numbers.pop()  # Valid, but far from the best.
                show(grid)


for text in sys.stdin:
    case = json.loads(text)
    grid = [[x or None for x in row] for row in case["puzzle"]]
    solve(grid, case["list"])
    for row in grid:
        print(*row)

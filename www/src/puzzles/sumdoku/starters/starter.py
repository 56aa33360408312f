import os
import sys

SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(grid, remark=""):
    """Draws a step in Watch my program. 0 is an empty cell."""
    if SHOW_STEPS:
        values = " ".join(str(d or ".") for row in grid for d in row)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {values} # {remark}\n")


def solve(right, below):
    """right[r][c] is the sign to the right of a cell, and below[r][c]
    the sign under it: "<", "=", ">", or "." where there is none."""
    grid = [[0] * 9 for _ in range(9)]
    for r in range(9):
        for c in range(9):
            # A Sudoku that ignores the signs. Choose a digit here.
            grid[r][c] = (3 * r + r // 3 + c) % 9 + 1
            show(grid)
    return grid


words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    k = next(words)
    right, below = [], []
    for r in range(9):
        signs = next(words)
        right.append(f"{signs[:2]}.{signs[2:4]}.{signs[4:]}.")
        below.append(next(words) if r % 3 < 2 else "." * 9)
    print(k)
    for row in solve(right, below):
        print(*row)

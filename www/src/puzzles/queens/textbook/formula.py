# A formula: two staircases of knight's moves, for any N from 4.
import os
import sys


def solve(n: int) -> list:
    # These count from 1, and the output from 0.
    evens = list(range(2, n + 1, 2))
    odds = list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1] + odds[3:] + [5]
    if n % 6 == 3:
        evens = evens[1:] + [2]
        odds = odds[2:] + [1, 3]
    columns = [None] * n
    for row, column in enumerate(evens + odds):
        columns[row] = column - 1
        show(columns)
    return columns


SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(columns: list, remark: str = "") -> None:
    """Draws a step in Watch my program. None is an empty row."""
    if SHOW_STEPS:
        values = " ".join("." if c in (None, -1) else str(c) for c in columns)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {values} # {remark}\n")


count, *sizes = map(int, sys.stdin.read().split())
for n in sizes:
    print(n)
    print(*solve(n))

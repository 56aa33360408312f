import os
import sys

SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(columns, remark=""):
    """Draws a step in Watch my program. None is an empty row."""
    if SHOW_STEPS:
        values = " ".join("." if c in (None, -1) else str(c) for c in columns)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {values} # {remark}\n")


def solve(n):
    """Returns the column of each row's queen, counted from 0."""
    columns = [None] * n
    for row in range(n):
        columns[row] = row  # Choose a safe column here.
        show(columns)
    return columns


count, *sizes = map(int, sys.stdin.read().split())
for n in sizes:
    print(n)
    print(*solve(n))

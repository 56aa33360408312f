# Backtracking. It is right, but too slow from about N = 20 on.
import os
import sys


def is_safe(columns: list, row: int, column: int) -> bool:
    for r, c in enumerate(columns[:row]):
        if c == column or abs(c - column) == row - r:
            return False
    return True


def fill(columns: list, row: int) -> bool:
    """Says whether the rows from here down could be filled."""
    if row == len(columns):
        return True
    for column in range(len(columns)):
        if is_safe(columns, row, column):
            columns[row] = column
            show(columns)
            if fill(columns, row + 1):
                return True
            columns[row] = None
            show(columns, f"Row {row + 2} has no square left.")
    return False


def solve(n: int) -> list:
    columns = [None] * n
    fill(columns, 0)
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

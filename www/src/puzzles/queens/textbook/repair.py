# Min-conflicts: place every queen, then move the attacked ones.
import os
import random
import sys


def attempt(n: int) -> list | None:
    """Returns a solution, or None if it seems stuck."""
    columns = [None] * n
    # How many queens stand on each column and each diagonal.
    down = [0] * n
    rising = [0] * 2 * n
    falling = [0] * 2 * n

    def count(row: int, change: int) -> None:
        c = columns[row]
        down[c] += change
        rising[row + c] += change
        falling[row - c] += change

    def load(row: int, c: int) -> int:
        return down[c] + rising[row + c] + falling[row - c]

    free = random.sample(range(n), n)
    for row in range(n):
        safe = (c for c in free if load(row, c) == 0)
        columns[row] = next(safe, free[0])
        free.remove(columns[row])
        count(row, +1)
        show(columns)

    for _ in range(10 * n):
        # A queen counts on each of her own three lines.
        attacked = [r for r, c in enumerate(columns) if load(r, c) > 3]
        if not attacked:
            return columns
        row = random.choice(attacked)
        count(row, -1)
        loads = [load(row, c) for c in range(n)]
        least = min(loads)
        best = [c for c in range(n) if loads[c] == least]
        columns[row] = random.choice(best)
        count(row, +1)
        show(columns)
    return None


def solve(n: int) -> list:
    random.seed(0)
    while True:
        if columns := attempt(n):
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

# Backtracking. Small digits go first, row by row, so the first
# solution is the smallest. It is right, but too slow for some sets.
import os
import sys


def obeys(sign: str, a: int, b: int) -> bool:
    right_sign = "<" if a + b < 10 else "=" if a + b == 10 else ">"
    return sign in (".", right_sign)


def solve(right: list[str], below: list[str]) -> list:
    """right[r][c] is the sign to the right of a cell, and below[r][c]
    the sign under it: "<", "=", ">", or "." where there is none."""
    grid = [[0] * 9 for _ in range(9)]

    def fits(r: int, c: int, digit: int) -> bool:
        top = r - r % 3
        left = c - c % 3
        return (
            digit not in grid[r]
            and obeys(right[r][c - 1], grid[r][c - 1], digit)
            and obeys(below[r - 1][c], grid[r - 1][c], digit)
            and all(digit not in row[left : left + 3] for row in grid[top:r])
            and all(row[c] != digit for row in grid)
        )

    def fill(cell: int) -> bool:
        """Says whether the cells from here on could be filled."""
        if cell == 81:
            return True
        r, c = divmod(cell, 9)
        for digit in range(1, 10):
            if fits(r, c, digit):
                grid[r][c] = digit
                show(grid)
                if fill(cell + 1):
                    return True
                grid[r][c] = 0
                show(grid)
        return False

    fill(0)
    return grid


SHOW_STEPS = "SHOW_STEPS" in os.environ


def show(grid: list, remark: str = "") -> None:
    """Draws a step in Watch my program. 0 is an empty cell."""
    if SHOW_STEPS:
        values = " ".join(str(d or ".") for row in grid for d in row)
        line = sys._getframe(1).f_lineno
        sys.stderr.write(f"show @{line} {values} # {remark}\n")


def answer(lines: list[str]) -> None:
    right = []
    below = []
    for r in range(9):
        signs = lines.pop(0)
        right.append(f"{signs[:2]}.{signs[2:4]}.{signs[4:]}.")
        below.append(lines.pop(0) if r % 3 < 2 else "." * 9)
    for row in solve(right, below):
        print(*row)


words = sys.stdin.read().split()
if len(words) == 15:  # Kattis gives one puzzle, with no numbers.
    answer(words)
else:
    for start in range(1, len(words), 16):
        print(words[start])
        answer(words[start + 1 : start + 16])

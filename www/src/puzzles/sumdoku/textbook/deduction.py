# Deduction (constraint propagation), with a guess when nothing follows.
# Guesses go row by row and small digits first, so the first solution
# is the smallest. It passes in Kattis's form, and on ten sets, as the
# real judges give. For 10,000 sets in two seconds, port it to C++.
import os
import sys

# A set of candidates is a number, in which bit d stands for the digit d.
ALL = 0b1111111110
DIGITS = [[d for d in range(1, 10) if s >> d & 1] for s in range(ALL + 1)]

ROWS = [range(9 * r, 9 * r + 9) for r in range(9)]
COLUMNS = [range(c, 81, 9) for c in range(9)]
CORNERS = [27 * r + 3 * c for r in range(3) for c in range(3)]
BOXES = [[at + i // 3 * 9 + i % 3 for i in range(9)] for at in CORNERS]
UNITS = ROWS + COLUMNS + BOXES
PEERS = [{p for u in UNITS if at in u for p in u} - {at} for at in range(81)]


def partners(totals: range) -> list[int]:
    """For each set of candidates, the digits that may stand next to it."""
    pairs = ({t - d for d in ds for t in totals if t != 2 * d} for ds in DIGITS)
    return [sum(1 << d for d in digits if 1 <= d <= 9) for digits in pairs]


PARTNERS = {
    "<": partners(range(3, 10)),
    "=": partners(range(10, 11)),
    ">": partners(range(11, 18)),
}


def deduce(grid: list, options: list[int], signs: list) -> bool:
    """Draws conclusions until none is left. False means a dead end."""
    before = None
    while options != before:
        before = options[:]
        for a, b, allowed in signs:
            options[a] &= allowed[options[b]]
            options[b] &= allowed[options[a]]
        for unit in UNITS:
            once = twice = 0
            for at in unit:
                twice |= once & options[at]
                once |= options[at]
            if once != ALL:
                return False
            for at in unit:
                if last_place := options[at] & ~twice:
                    options[at] = last_place
        for at in range(81):
            digits = DIGITS[options[at]]
            if not digits:
                return False
            if len(digits) == 1 and not grid[at // 9][at % 9]:
                grid[at // 9][at % 9] = digits[0]
                show(grid)
                for peer in PEERS[at]:
                    options[peer] &= ~options[at]
    return True


def search(grid: list, options: list[int], signs: list) -> list | None:
    while deduce(grid, options, signs):
        empty = [at for at in range(81) if not grid[at // 9][at % 9]]
        if not empty:
            return grid
        at = empty[0]
        digit = DIGITS[options[at]][0]
        guess = options[:at] + [1 << digit] + options[at + 1 :]
        if solution := search([row[:] for row in grid], guess, signs):
            return solution
        options[at] &= ~(1 << digit)
        show(grid, f"R{at // 9 + 1}C{at % 9 + 1} is not {digit}.")
    return None


def solve(right: list[str], below: list[str]) -> list:
    signs = []
    for at in range(81):
        r, c = divmod(at, 9)
        for sign, other in (right[r][c], at + 1), (below[r][c], at + 9):
            if sign != ".":
                signs.append((at, other, PARTNERS[sign]))
    return search([[0] * 9 for _ in range(9)], [ALL] * 81, signs)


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

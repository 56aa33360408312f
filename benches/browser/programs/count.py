"""Counts the ways to place N queens, by backtracking as a student writes it."""


def count(n: int, row: int, columns: list[bool], rising: list[bool], falling: list[bool]) -> int:
    if row == n:
        return 1
    ways = 0
    for column in range(n):
        if columns[column] or rising[row + column] or falling[row - column]:
            continue
        columns[column] = rising[row + column] = falling[row - column] = True
        ways += count(n, row + 1, columns, rising, falling)
        columns[column] = rising[row + column] = falling[row - column] = False
    return ways


n = 11
print(count(n, 0, [False] * n, [False] * 2 * n, [False] * 2 * n))

"""Balances the rows and columns of a grid by annealing, in one loop."""

import math
import random

random.seed(1)
grid = [[random.random() for _ in range(9)] for _ in range(9)]
error = math.inf
for _ in range(60_000):
    a, b, c, d = (random.randrange(9) for _ in range(4))
    grid[a][b], grid[c][d] = grid[c][d], grid[a][b]
    changed = sum(abs(sum(unit) - 4.5) for unit in [*grid, *zip(*grid)])
    if changed < error - 0.01 * math.log(random.random()):
        error = changed
    else:
        grid[a][b], grid[c][d] = grid[c][d], grid[a][b]
print(f"{error:.3f}")

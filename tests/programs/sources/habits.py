"""Does what its first line names, in the ways that contestants do."""

import functools
import os
import sys

sys.setrecursionlimit(10**6)


def depth(n: int) -> int:
    return n and depth(n - 1) + 1


@functools.cache
def cached_depth(n: int) -> int:
    return n and sum(cached_depth(below) for below in [n - 1]) + 1


wish, _, rest = os.read(0, os.fstat(0).st_size).decode().partition("\n")
match wish:
    case "sum":
        print(sum(map(int, rest.split())), "é")
    case "recurse":
        print(depth(100_000))
    case "cache":
        print(cached_depth(3000))
    case "divide":
        print(1 // 0)
    case "numpy":
        import numpy
    case "exit":
        print("so far")
        exit(3)

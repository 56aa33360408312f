"""Does what its first line names, in the ways that contestants do."""

import sys

sys.setrecursionlimit(10**6)


def depth(n: int) -> int:
    return n and depth(n - 1) + 1


match input():
    case "sum":
        print(sum(map(int, sys.stdin.read().split())), "é")
    case "recurse":
        print(depth(100_000))
    case "divide":
        print(1 // 0)
    case "numpy":
        import numpy
    case "exit":
        print("so far")
        exit(3)

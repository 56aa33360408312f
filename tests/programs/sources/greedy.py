"""Takes too much of what its input names, or counts the runs that have left a trace."""

import os
import sys

wish = input()
kept = []
if wish == "loop":
    print("begun", file=sys.stderr)
    while True:
        pass
while wish == "flood":
    print("queens" * 100)
while wish == "nibble":
    kept.append(bytearray(100_000))
if wish == "grab":
    kept.append(bytearray(300_000_000))
with open("trace", "a") as trace:
    trace.write("x")
sys.runs = getattr(sys, "runs", 0) + 1
print(os.path.getsize("trace") * sys.runs)

"""Times `plan` beside `--version`, in turns.

Usage: bench_plan.py PROGRAM
"""

import statistics
import subprocess
import sys
import time

RUNS = 41
COMMANDS = [["--version"], ["plan", "--recipe", "tensor2tensor", "--json"]]


def milliseconds(arguments):
    start = time.perf_counter()
    subprocess.run([sys.argv[1], *arguments], check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


rounds = [[milliseconds(each) for each in COMMANDS] for _ in range(RUNS)]
version, plan = map(statistics.median, zip(*rounds, strict=True))
print(f"plan {plan:.0f} ms, --version {version:.0f} ms: {plan / version:.2f} times as long (goal: at most 2)")

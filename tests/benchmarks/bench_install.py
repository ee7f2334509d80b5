"""Times tensor2tensor from start to installed, beside conda with pip and beside bare micromamba with uv.

Usage: bench_install.py PROGRAM

The two others are handed the wizard's finished lock. Each starts with empty caches of its own and then runs again.
Single runs vary by a fifth, so the close pair takes turns for several rounds, and their medians are compared.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import FORGE, RECIPE, timed, tools_of, variables

ROUNDS = 5
PROGRAM = Path(sys.argv[1]).resolve()
TOOLS = tools_of(PROGRAM)


def wizard(home, name):
    """Up to the first check, since the others verify nothing."""
    os.sync()
    start = time.perf_counter()
    command = [PROGRAM, "install", "--recipe", RECIPE, "--option", "cpu", "--name", name, "--yes", "--lang", "en"]
    with subprocess.Popen(command, env=variables(home), stderr=subprocess.PIPE, text=True) as run:
        installed = any("Package versions" in line for line in run.stderr)
        seconds = time.perf_counter() - start
        run.terminate()
    assert installed
    return seconds


def megabytes(folder):
    return int(subprocess.check_output(["du", "-sm", folder]).split()[0])


def rebuild(home, lock, conda, pip):
    """Seconds with cold caches, then with warm."""
    home.mkdir()
    conda_list, pip_list = home / "conda.txt", home / "pip.txt"
    conda_list.write_text("".join(f"{p['name']}={p['version']}={p['build']}\n" for p in lock["conda"]))
    pip_list.write_text(
        "".join(" --hash=sha256:".join([f"{p['name']}=={p['version']}", *p["sha256"]]) + "\n" for p in lock["pip"])
    )
    for prefix in (home / "cold", home / "warm"):
        install = [*pip(prefix / "bin" / "python"), "--no-deps", "--require-hashes", "-r", pip_list]
        yield timed(home, [conda, "create", *FORGE, "--prefix", prefix, "--file", conda_list], install)


def report(name, seconds):
    median = statistics.median(seconds)
    print(f"  {name} {median:.1f} s ({min(seconds):.1f} to {max(seconds):.1f})", end="")
    return median


ours, bare = [], []
for _ in range(ROUNDS):
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch) / "wizard"
        cold = wizard(home, "cold")
        first_disk = megabytes(home)
        ours.append([cold, wizard(home, "warm")])
        more_disk = megabytes(home) - first_disk
        lock = json.loads((home / "envs/cold/.repro-wizard/lock.json").read_text())
        tools = TOOLS / "micromamba", lambda python: [TOOLS / "uv", "pip", "install", "--python", python]
        bare.append(list(rebuild(Path(scratch) / "bare", lock, *tools)))

with tempfile.TemporaryDirectory() as scratch:
    root = Path(scratch)
    timed(root / "tools", [TOOLS / "micromamba", "create", *FORGE, "--prefix", root / "conda", "conda"])
    tools = root / "conda/bin/conda", lambda python: [python, "-m", "pip", "install"]
    usual = list(rebuild(root / "usual", lock, *tools))

for turn, (caches, goal) in enumerate([("cold", 3), ("warm", 5)]):
    print(f"tensor2tensor, {caches} caches")
    mine = report("wizard", [each[turn] for each in ours])
    print(f"\n  conda and pip {usual[turn]:.1f} s: the wizard is {usual[turn] / mine:.1f} times as fast (goal: {goal})")
    floor = report("bare micromamba and uv", [each[turn] for each in bare])
    print(f": the wizard takes {mine / floor:.2f} times as long (goal: at most 1.1)")
print(f"second environment: {more_disk} MB on {first_disk} MB: {more_disk / first_disk:.1%} more (goal: under 20%)")

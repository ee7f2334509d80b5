"""Times the window: its start against an empty Qt window, opening an environment, and floods of output.

It draws on $DISPLAY, or off screen if there is none. Exits 1 if a goal is missed.
"""

import argparse
import filecmp
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

MOST_TIMES_EMPTY = 2
MOST_TIMES_FIRST_PAINT = 1.5
LONGEST_STALL_MS = 50
MOST_MEGABYTES = 150
# What each child prints, and how many lines that is.
FLOODS = {
    "1,000,000 lines": ("seq -f 'INFO:tensorflow:loss = 0.693147, step = %.0f (0.412 sec), 正在训练' 1000000", 10**6),
    "one 50 MB line": ("head -c 52428800 /dev/zero | tr '\\0' x; echo", 1),
    "20,000 lines of 2.5 kB": (f"seq -f '%.0f{' 0.25' * 500}' 20000", 20000),
}


def first_paint(words: list[str], helpers: Path) -> tuple[float, float]:
    """Milliseconds from the start to the first frame: on the clock, and in CPU time."""
    environment = {**os.environ, "LD_PRELOAD": str(helpers / "libfirst_paint.so")}
    start = time.monotonic()
    painted, cpu = map(float, subprocess.check_output(words, env=environment, timeout=60).split())
    return (painted - start) * 1000, cpu * 1000


def compare_starts(program: Path, helpers: Path, repeats: int) -> Iterator[str]:
    starts = {
        "empty Qt window": [str(helpers / "empty_window")],
        "the same with one word": [str(helpers / "empty_window"), "Hello"],
        "wizard, English": [str(program), "--lang", "en"],
        "wizard, Chinese": [str(program), "--lang", "zh_CN"],
    }
    rounds = [[first_paint(words, helpers) for words in starts.values()] for _ in range(repeats)]
    medians = [[statistics.median(each) for each in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    print(f"Start to first paint, median of {repeats}. Goal: at most {MOST_TIMES_EMPTY} times the empty window.")
    print(f"{'':24}{'ms':>8}{'ratio':>7}{'CPU ms':>8}{'ratio':>7}")
    for name, (clock, cpu) in zip(starts, medians, strict=True):
        ratio = clock / medians[0][0]
        print(f"{name:24}{clock:8.0f}{ratio:7.2f}{cpu:8.0f}{cpu / medians[0][1]:7.2f}", flush=True)
        if name.startswith("wizard") and ratio > MOST_TIMES_EMPTY:
            yield f"{name}: {ratio:.2f} times the empty window"


def compare_opening(program: Path, helpers: Path, scratch: Path) -> Iterator[str]:
    paper = scratch / "paper"
    paper.mkdir()
    (paper / "README.md").write_text("Train with `python train.py`.\n")
    (paper / "train.py").write_text("import six\n")
    subprocess.run([program, "install", paper, "--name", "bench", "--yes"], capture_output=True, check=True)
    words = [str(program), "--lang", "en"]
    environment = {**os.environ, "LD_PRELOAD": str(helpers / "libopen_page.so")}
    rounds = [
        (first_paint(words, helpers)[0], float(subprocess.check_output(words, env=environment, timeout=60)))
        for _ in range(7)
    ]
    start, opening = map(statistics.median, zip(*rounds, strict=True))
    print(f"\nOpening an environment: {opening:.0f} ms, {opening / start:.2f} times first paint ({start:.0f} ms).")
    if opening > MOST_TIMES_FIRST_PAINT * start:
        yield f"opening an environment: {opening / start:.2f} times first paint"


def flood(name: str, helpers: Path, scratch: Path) -> Iterator[str]:
    script, lines = FLOODS[name]
    plain, log, logged = scratch / "plain", scratch / "log", scratch / "logged"
    log.unlink(missing_ok=True)
    start = time.monotonic()
    with plain.open("wb") as output:
        subprocess.run(["sh", "-c", script], stdout=output, check=True)
    middle = time.monotonic()
    with subprocess.Popen([helpers / "live_log", log, "sh", "-c", script], stdout=subprocess.PIPE) as viewer:
        stall, cpu_stall, received = map(float, viewer.stdout.read().split() if viewer.stdout else [])
        _, status, usage = os.wait4(viewer.pid, 0)
    seconds, megabytes = time.monotonic() - middle, usage.ru_maxrss / 1024

    # The first line of the log is the command.
    with log.open("rb") as whole, logged.open("wb") as rest:
        whole.readline()
        shutil.copyfileobj(whole, rest)
    is_whole = status == 0 and received == lines and filecmp.cmp(plain, logged, shallow=False)
    print(f"{name:24}{middle - start:8.2f}{seconds:8.2f}{stall:10.0f}{cpu_stall:8.0f}{megabytes:9.0f}  {is_whole}")
    if stall > LONGEST_STALL_MS or megabytes >= MOST_MEGABYTES or not is_whole:
        yield f"{name}: a goal was missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--repeats", type=int, default=21)
    options = parser.parse_args()
    helpers = options.program.resolve().parent.parent / "tests"
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if "DISPLAY" in os.environ else "offscreen")
    print("Qt platform:", os.environ["QT_QPA_PLATFORM"])

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["REPRO_WIZARD_HOME"] = scratch
        faults = list(compare_starts(options.program, helpers, options.repeats))
        faults += compare_opening(options.program, helpers, Path(scratch))
        print(
            f"\nThe live log. Goals: no stall over {LONGEST_STALL_MS} ms, under {MOST_MEGABYTES} MB, every byte kept."
        )
        print(f"{'':24}{'file s':>8}{'view s':>8}{'stall ms':>10}{'in CPU':>8}{'peak MB':>9}  whole")
        for name in FLOODS:
            faults += flood(name, helpers, Path(scratch))
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()

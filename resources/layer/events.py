"""How a process in a trial tells the wizard what it does: one line of JSON for each event, in a shared file."""

import json
import os
import resource
import time

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

PATH = os.environ["REPRO_WIZARD_TRIAL"]
SECONDS_BETWEEN_REPORTS = 0.05


def send(kind, **details):
    # type: (str, **Any) -> None
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    try:
        line = json.dumps(dict(details, kind=kind, pid=os.getpid(), time=time.time(), memory=memory)) + "\n"
    except UnicodeError:
        return  # Python 2 cannot write a path that is not UTF-8.
    descriptor = os.open(PATH, os.O_WRONLY | os.O_APPEND)
    os.write(descriptor, line.encode("ascii"))
    os.close(descriptor)


class Counter(object):
    """The steps of one optimizer. Reading a loss makes a GPU wait, so not every step is reported."""

    def __init__(self, source):
        # type: (str) -> None
        self.source = source
        self.steps = 0
        self.reported = 0.0
        self.describe = None  # type: Callable[[], dict[str, Any]] | None

    def report(self):
        # type: () -> None
        describe, self.describe = self.describe, None
        if describe is not None:
            self.reported = time.time()
            details = describe()
            # As text, since JSON has no NaN.
            details["loss"] = None if details.get("loss") is None else repr(float(details["loss"]))
            send("step", source=self.source, steps=self.steps, **details)


COUNTERS = {}  # type: dict[str, Counter]


def count_step(source, describe):
    # type: (str, Callable[[], dict[str, Any]]) -> None
    """`describe` gives what it knows of "loss", "device" and "gpu_memory"."""
    counter = COUNTERS.setdefault(source, Counter(source))
    counter.steps += 1
    counter.describe = describe
    if counter.steps <= 3 or time.time() - counter.reported > SECONDS_BETWEEN_REPORTS:
        counter.report()


def report_rest():
    # type: () -> None
    for counter in list(COUNTERS.values()):
        counter.report()


SENT = set()  # type: set[tuple[str, str]]


def send_once(kind, text=""):
    # type: (str, str) -> None
    if (kind, text) not in SENT and len(SENT) < 500:
        SENT.add((kind, text))
        send(kind, text=text)

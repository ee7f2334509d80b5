"""Runs the examples of porting rules, on Python 2.7 or later, and saves what each showed or raised.

Usage: run_examples.py FOLDER RESULT MODULE...
Each FOLDER/ID.py runs in a fork and an empty folder, after the modules have been imported once.
"""

import json
import os
import sys
import tempfile
import traceback


def plain(value):
    """Numbers are rounded, since two releases may add in another order."""
    if hasattr(value, "detach"):
        value = value.detach().numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [plain(each) for each in value]
    return round(value, 3) + 0.0 if isinstance(value, float) else value


def run(path):
    shown = []
    try:
        with open(path) as file:
            code = compile(file.read(), path, "exec")
        exec(code, {"__name__": "example", "show": lambda *values: shown.append(json.dumps(plain(values)))})
    except BaseException:
        return "FAILED " + traceback.format_exc()
    return "\n".join(shown)


def main():
    folder, result = sys.argv[1:3]
    for module in sys.argv[3:]:
        __import__(module)
    del sys.argv[1:]
    outputs = {}
    for name in sorted(os.listdir(folder)):
        reading, writing = os.pipe()
        if os.fork() == 0:
            os.chdir(tempfile.mkdtemp(dir=os.path.dirname(result)))
            os.write(writing, run(os.path.join(folder, name)).encode())
            os._exit(0)
        os.close(writing)
        with os.fdopen(reading) as answer:
            outputs[name[:-3]] = answer.read() or "FAILED without a word"
        os.wait()
    with open(result, "w") as file:
        json.dump(outputs, file)


main()

"""Written by Repro Wizard. Starts this Python again with the environment's variables, if nothing has activated it.

An editor runs bin/python directly, and the path to the GPU's libraries cannot be set once a program has started.
"""

import os
import sys


def activate():
    # type: () -> None
    prefix = os.path.realpath(sys.prefix)
    script = os.path.join(prefix, ".repro-wizard", "activate")
    if os.environ.get("REPRO_WIZARD_ACTIVE") in (prefix, "no") or sys.flags.ignore_environment:
        return
    # A program that embeds Python must not be started again, and a copy of the environment has another's script.
    if not os.path.realpath("/proc/self/exe").startswith(prefix + "/bin/python") or not os.path.isfile(script):
        return
    with open("/proc/self/cmdline", "rb") as file:
        arguments = file.read().split(b"\0")[1:-1]
    start = 'words=("${@:3}"); set -- "$1" "$2"; . "$1" >&2; REPRO_WIZARD_ACTIVE=$2 exec -- "${words[@]}"'
    os.environ.pop("BASH_ENV", None)
    os.execv(
        "/bin/bash", ("bash", "--norc", "-c", start, "repro-wizard", script, prefix, sys.executable) + tuple(arguments)
    )


activate()

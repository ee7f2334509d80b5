"""Runs and times commands in a home of their own, whose caches start empty."""

import os
import subprocess
import time
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
RECIPE = RESOURCES / "recipes" / "tensor2tensor.json"
FORGE = ["--yes", "--override-channels", "--channel", "conda-forge"]
CERTIFICATES = os.environ.get("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt")


def tools_of(program):
    return program.parent.parent / "libexec" / "repro-wizard"


def variables(home):
    home.mkdir(exist_ok=True)
    trust = dict.fromkeys(["SSL_CERT_FILE", "PIP_CERT", "MAMBA_SSL_VERIFY", "CONDA_SSL_VERIFY"], CERTIFICATES)
    caches = {"XDG_CACHE_HOME": home / "cache", "CONDA_PKGS_DIRS": home / "pkgs", "MAMBA_ROOT_PREFIX": home / "mamba"}
    # A student's shell has neither, and the second would slow every import.
    unusual = {"PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}
    inherited = {name: value for name, value in os.environ.items() if name not in unusual}
    return {**inherited, **trust, **caches, "HOME": home, "REPRO_WIZARD_HOME": home}


def output_of(home, command):
    run = subprocess.run(command, env=variables(home), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-2000:] + run.stderr[-2000:]
    return run.stdout


def timed(home, *commands):
    os.sync()
    start = time.perf_counter()
    for command in commands:
        output_of(home, command)
    return time.perf_counter() - start

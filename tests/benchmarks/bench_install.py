"""Times tensor2tensor from start to installed, beside conda with pip and beside bare micromamba with uv.

Usage: bench_install.py PROGRAM

The two others are handed the wizard's finished lock. Each starts with empty caches of its own and then runs again.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve()
TOOLS = PROGRAM.parent.parent / "libexec" / "repro-wizard"
RECIPE = Path(__file__).parents[2] / "resources" / "recipes" / "tensor2tensor.json"
FORGE = ["--yes", "--override-channels", "--channel", "conda-forge"]
CERTIFICATES = os.environ.get("SSL_CERT_FILE", "/etc/ssl/certs/ca-certificates.crt")


def variables(home):
    home.mkdir(exist_ok=True)
    trust = dict.fromkeys(["SSL_CERT_FILE", "PIP_CERT", "MAMBA_SSL_VERIFY", "CONDA_SSL_VERIFY"], CERTIFICATES)
    caches = {"XDG_CACHE_HOME": home / "cache", "CONDA_PKGS_DIRS": home / "pkgs", "MAMBA_ROOT_PREFIX": home / "mamba"}
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return {**inherited, **trust, **caches, "HOME": home, "REPRO_WIZARD_HOME": home}


def timed(home, *commands):
    os.sync()
    start = time.perf_counter()
    for command in commands:
        run = subprocess.run(command, env=variables(home), capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-2000:] + run.stderr[-2000:]
    return time.perf_counter() - start


def wizard(home, name, *what):
    """Up to the first check, since the others verify nothing."""
    os.sync()
    start = time.perf_counter()
    command = [PROGRAM, "install", *what, "--option", "cpu", "--name", name, "--yes", "--lang", "en"]
    with subprocess.Popen(command, env=variables(home), stderr=subprocess.PIPE, text=True) as run:
        installed = any("Package versions" in line for line in run.stderr)
        seconds = time.perf_counter() - start
        run.terminate()
    assert installed
    return seconds


def megabytes(folder):
    return int(subprocess.check_output(["du", "-sm", folder]).split()[0])


with tempfile.TemporaryDirectory() as scratch:
    root = Path(scratch)
    conda_list, pip_list, lock_file = root / "conda.txt", root / "pip.txt", root / "class.lock.json"
    ours = [wizard(root / "wizard", "cold", "--recipe", RECIPE)]
    first_disk = megabytes(root / "wizard")
    ours.append(wizard(root / "wizard", "warm", "--recipe", RECIPE))
    more_disk = megabytes(root / "wizard") - first_disk

    timed(root / "wizard", [PROGRAM, "export", "--name", "cold", "--format", "lock", "--output", lock_file])
    lock = json.loads(lock_file.read_text())["packages"]
    conda_list.write_text("".join(f"{p['name']}={p['version']}={p['build']}\n" for p in lock["conda"]))
    pip_list.write_text(
        "".join(" --hash=sha256:".join([f"{p['name']}=={p['version']}", *p["sha256"]]) + "\n" for p in lock["pip"])
    )
    from_lock = wizard(root / "student", "cold", lock_file)

    def rebuild(home, conda, pip):
        for prefix in (home / "cold", home / "warm"):
            install = [*pip(prefix / "bin" / "python"), "--no-deps", "--require-hashes", "-r", pip_list]
            yield timed(home, [conda, "create", *FORGE, "--prefix", prefix, "--file", conda_list], install)

    bare = list(rebuild(root / "bare", TOOLS / "micromamba", lambda py: [TOOLS / "uv", "pip", "install", "-p", py]))
    timed(root / "tools", [TOOLS / "micromamba", "create", *FORGE, "--prefix", root / "conda", "conda"])
    usual = list(rebuild(root / "usual", root / "conda/bin/conda", lambda py: [py, "-m", "pip", "install"]))

for caches, mine, theirs, floor, goal in zip(["cold", "warm"], ours, usual, bare, [3, 5], strict=True):
    print(f"tensor2tensor, {caches}: wizard {mine:.1f} s")
    print(f"  conda and pip {theirs:.1f} s: {theirs / mine:.1f} times as fast (goal: {goal})")
    print(f"  bare micromamba and uv {floor:.1f} s: {mine / floor:.2f} times as long (goal: at most 1.1)")
print(f"tensor2tensor from a lock, cold: {from_lock:.1f} s: {from_lock / bare[0]:.2f} times as long as bare")
print(f"second environment: {more_disk} MB on {first_disk} MB: {more_disk / first_disk:.1%} more (goal: under 10%)")

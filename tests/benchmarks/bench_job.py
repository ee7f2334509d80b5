"""Times whole jobs from empty caches: tensor2tensor for an RTX 2080 Ti to its last check, and a PyTorch paper to its
first training steps.

Usage: [RELEASED_PROGRAM=PATH] bench_job.py PROGRAM

tensor2tensor is compared with an earlier release, if one is named, and with the by_hand lines through conda and pip,
followed by the same checks one after another.
"""

import json
import os
import shlex
import sys
import tempfile
from pathlib import Path

from timing import FORGE, RECIPE, RESOURCES, output_of, timed, tools_of

PROGRAM = Path(sys.argv[1]).resolve()
MACHINE = {
    "schema": 1,
    "os": {"id": "ubuntu", "version": "20.04", "wsl": 0, "glibc": "2.31"},
    "cpu": {"arch": "x86_64", "avx": True},
    "driver": "535.104",
    "gpus": [{"name": "NVIDIA GeForce RTX 2080 Ti", "compute_capability": "7.5", "memory_mib": 11264}],
}
PAPER = {
    "README.md": "Train with `python train.py`.\n",
    "requirements.txt": "torch==1.4.0\nnumpy\n",
    "train.py": """import torch
model = torch.nn.Linear(8, 1)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
for step in range(100000):
    optimizer.zero_grad()
    loss = model(torch.randn(32, 8)).pow(2).mean()
    loss.backward()
    optimizer.step()
    print("step", step, "loss", loss.item())
""",
}


def choice(root):
    (root / "machine.json").write_text(json.dumps(MACHINE))
    return ["--recipe", "tensor2tensor", "--machine", root / "machine.json"]


def wizard(root, program):
    return timed(root / "home", [program, "install", *choice(root), "--option", "gpu", "--name", "job", "--yes"])


def by_hand(root):
    timed(root / "tools", [tools_of(PROGRAM) / "micromamba", "create", *FORGE, "--prefix", root / "conda", "conda"])
    plan = json.loads(output_of(root / "tools", [PROGRAM, "plan", *choice(root), "--json"]))
    recipe = json.loads(RECIPE.read_text())
    probes = [
        ["versions"],
        ["imports", "tensorflow", *recipe["imports"]],
        ["libraries", "libcudart.so.10.0", "libcublas.so.10.0", "libcudnn.so.7"],
        ["compute", "tensorflow", "gpu", "compare"],
        ["compute", "tensorflow", "cpu", "compare"],
    ]
    checks = [["python", str(RESOURCES / "probes" / f"probe_{name}.py"), *words] for name, *words in probes]
    checks += [check["command"] for check in recipe["checks"]]
    lines = [f"cd {shlex.quote(str(root))}", "source conda/etc/profile.d/conda.sh", "set -e"]
    lines += next(option["by_hand"] for option in plan["options"] if option["id"] == "gpu")
    # pip has compiled the packages, and nothing may be written beside the probes.
    lines += ["export PYTHONDONTWRITEBYTECODE=1", *map(shlex.join, checks)]
    return timed(root / "home", ["bash", "-c", "\n".join(lines)])


def paper(root):
    (root / "paper").mkdir()
    for name, text in PAPER.items():
        (root / "paper" / name).write_text(text)
    install = [PROGRAM, "install", root / "paper", "--date", "2020-03-01", "--name", "job", "--yes"]
    return timed(root / "home", install, [PROGRAM, "try", "--name", "job", "--yes"])


def afresh(job, *arguments):
    with tempfile.TemporaryDirectory() as scratch:
        return job(Path(scratch), *arguments)


ours = afresh(wizard, PROGRAM)
print(f"tensor2tensor for an RTX 2080 Ti, to the last check: {ours:.0f} s", flush=True)
if released := os.environ.get("RELEASED_PROGRAM"):
    before = afresh(wizard, released)
    print(f"  the release {before:.0f} s: the wizard takes {ours / before:.2f} of that (goal: at most 0.5)", flush=True)
typed = afresh(by_hand)
print(f"  conda and pip {typed:.0f} s: the wizard is {typed / ours:.1f} times as fast (goal: 3)", flush=True)
print(f"a PyTorch 1.4 paper, from its folder to a finished trial: {afresh(paper):.0f} s")

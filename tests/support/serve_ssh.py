"""A real sshd on loopback, behind a relay that can lose its connections. Prints the relay's port.

Usage: serve_ssh.py FOLDER [HIDDEN_FOLDER...]

The server's home is FOLDER/home, and FOLDER/login.sh is its login script. As root it has accounts of its own, with the
password in FOLDER/password, and its commands do not see the hidden folders. SIGUSR1 cuts every connection. SIGUSR2
makes them fall silent. It ends when its input does.
"""

import contextlib
import getpass
import os
import shlex
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

TOOLS = Path(sys.executable).parent
IS_ROOT = os.geteuid() == 0
folder = Path(sys.argv[1])
connections = set()
silent = set()


def own_accounts():
    """The commands that put them in place, in a mount namespace."""
    (folder / "password").write_text("correct 密码 horse")
    hashed = subprocess.check_output([TOOLS / "openssl", "passwd", "-6", "-in", folder / "password"], text=True).strip()
    (folder / "passwd").write_text(f"root:x:0:0::{folder}/home:/bin/bash\nsshd:x:74:74::/:/bin/false\n")
    (folder / "shadow").write_text(f"root:{hashed}:19000::::::\nsshd:*:19000::::::\n")
    mounts = [f"mount --bind {shlex.quote(str(folder / name))} /etc/{name}" for name in ("passwd", "shadow")]
    return " && ".join([*mounts, "mount -t tmpfs -o mode=755 none /var", "mkdir /var/empty", 'exec "$@"'])


def prepare():
    (folder / "home").mkdir(parents=True, exist_ok=True)
    (folder / "login.sh").touch()
    for name in ("host_key", "key"):
        if not (folder / name).exists():
            subprocess.run([TOOLS / "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
    hiding = [f"mount -t tmpfs none {shlex.quote(hidden)}" for hidden in sys.argv[2:] if IS_ROOT]
    lines = [*hiding, f"export HOME={folder}/home", "cd", f". {folder}/login.sh", 'eval "$SSH_ORIGINAL_COMMAND"']
    (folder / "shell.sh").write_text("\n".join(lines) + "\n")
    settings = [
        f"HostKey {folder}/host_key",
        f"AuthorizedKeysFile {folder}/key.pub",
        "StrictModes no",
        "PermitRootLogin yes",
        "KbdInteractiveAuthentication no",
        "LogLevel ERROR",
        f"ForceCommand {'unshare --mount ' if IS_ROOT else ''}bash {folder}/shell.sh",
    ]
    (folder / "sshd_config").write_text("\n".join(settings) + "\n")
    sshd = [TOOLS / "sshd", "-i", "-f", folder / "sshd_config", "-E", folder / "sshd.log"]
    return ["unshare", "--mount", "sh", "-c", own_accounts(), "sh", *sshd] if IS_ROOT else sshd


def pour(source, target):
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            if source not in silent:
                target.sendall(data)
    if source not in silent:
        with contextlib.suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)


def serve(listener, sshd):
    while True:
        client = listener.accept()[0]
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with (folder / "logins").open("a") as logins:
            logins.write("login\n")
        ours, theirs = socket.socketpair()
        with theirs:
            subprocess.Popen(sshd, stdin=theirs, stdout=theirs)
        connections.update((client, ours))
        for ends in ((client, ours), (ours, client)):
            threading.Thread(target=pour, args=ends, daemon=True).start()


def cut(*_):
    for connection in list(connections):
        with contextlib.suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)


def main():
    listener = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=serve, args=(listener, prepare()), daemon=True).start()
    signal.signal(signal.SIGUSR1, cut)
    signal.signal(signal.SIGUSR2, lambda *_: silent.update(connections))
    port = listener.getsockname()[1]
    common = f"HostName 127.0.0.1\nPort {port}\nUser {getpass.getuser()}\nUserKnownHostsFile {folder}/known_hosts\n"
    hosts = {
        "lab": f"IdentityFile {folder}/key\nStrictHostKeyChecking no\n",
        "behind": f"IdentityFile {folder}/key\nStrictHostKeyChecking no\nProxyJump lab\n",
        "rented": "PubkeyAuthentication no\nHostKeyAlias rented\n",
    }
    (folder / "config").write_text("".join(f"Host {name}\n{common}{own}" for name, own in hosts.items()))
    print(port, flush=True)
    sys.stdin.read()


main()

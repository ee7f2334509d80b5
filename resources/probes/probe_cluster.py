"""Trains a tiny model with a chief, a worker and a parameter server on loopback.

Without arguments it starts the three nodes and watches them. Each is this file again, with "node" and a TF_CONFIG.
"""

import ctypes
import fcntl
import json
import os
import socket
import struct
import subprocess
import sys
import threading
import time

from probe_report import report

MYPY = False
if MYPY:
    from typing import IO, Any  # noqa: F401

ROLES = ("ps", "chief", "worker")
STEPS_EACH = 50
CHIEF_RESULT = "chief.json"

CLONE_NEWUSER = 0x10000000
CLONE_NEWNET = 0x40000000
SIOCSIFFLAGS = 0x8914
IFF_UP = 1


def train(config):
    # type: (dict[str, Any]) -> None
    """Uses graphs and sessions, the one interface that every release has."""
    import tensorflow

    tf = getattr(getattr(tensorflow, "compat", None), "v1", tensorflow)
    role = config["task"]["type"]
    # With the filter, a node does not mind that the other trainer has already left.
    options = tf.ConfigProto(device_filters=["/job:ps", "/job:" + role])
    with tf.Graph().as_default():
        server = tf.train.Server(tf.train.ClusterSpec(config["cluster"]), job_name=role, task_index=0, config=options)
        if role == "ps":
            server.join()
        with tf.device("/job:ps/task:0"):
            weight = tf.Variable(0.0)
            steps = {trainer: tf.Variable(0) for trainer in ("chief", "worker")}
        with tf.device("/job:%s/task:0" % role):
            inputs = tf.constant([1.0, 2.0, 3.0])
            loss = tf.reduce_mean(tf.square(weight * inputs - 3.0 * inputs))
            descend = tf.train.GradientDescentOptimizer(0.005, use_locking=True).minimize(loss)
            count = tf.assign_add(steps[role], 1)
            unready = tf.report_uninitialized_variables()
            initialise = tf.global_variables_initializer()

        session = tf.Session(server.target, config=options)
        if role == "chief":
            session.run(initialise)
        while len(session.run(unready)):
            time.sleep(0.1)
        # The worker starts from the chief's first step, so that the first loss is that of the untrained model.
        while role == "worker" and session.run(steps["chief"]) == 0:
            time.sleep(0.1)
        first_loss = float(session.run(loss))
        for _ in range(STEPS_EACH):
            session.run(descend)
            session.run(count)
        print("took %d steps" % STEPS_EACH)
        if role == "chief":
            while session.run(steps["worker"]) < STEPS_EACH:
                time.sleep(0.1)
            last_loss = float(session.run(loss))
            if not last_loss < first_loss / 100:
                raise ArithmeticError("the loss went from %g to %g" % (first_loss, last_loss))
            result = {"tensorflow": tensorflow.__version__, "first_loss": first_loss, "last_loss": last_loss}
            result["steps"] = int(sum(session.run(list(steps.values()))))
            with open(CHIEF_RESULT, "w") as output:
                json.dump(result, output)
        session.close()


def enter_private_network():
    # type: () -> None
    maps = [("setgroups", "deny"), ("uid_map", "{0} {0} 1".format(os.geteuid()))]
    maps.append(("gid_map", "{0} {0} 1".format(os.getegid())))
    if ctypes.CDLL(None).unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0:
        raise OSError("unshare was refused")
    for name, text in maps:
        with open("/proc/self/" + name, "w") as setting:
            setting.write(text)
    fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))


def isolate():
    # type: () -> bool
    """TensorFlow listens on every interface, with no password, so the nodes get a network with only loopback in it."""
    # Some systems refuse half-way, and there is no way back, so a child tries first.
    child = os.fork()
    if child == 0:
        try:
            enter_private_network()
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(child, 0)[1] != 0:
        return False
    enter_private_network()
    return True


def free_addresses():
    # type: () -> dict[str, list[str]]
    holders = {role: socket.socket() for role in ROLES}
    for holder in holders.values():
        holder.bind(("127.0.0.1", 0))
    addresses = {role: ["%s:%d" % holder.getsockname()] for role, holder in holders.items()}
    for holder in holders.values():
        holder.close()
    return addresses


def relay(role, stream):
    # type: (str, IO[bytes]) -> None
    for line in iter(stream.readline, b""):
        os.write(1, b"[" + role.encode() + b"] " + line.rstrip(b"\n") + b"\n")


def start(role, cluster):
    # type: (str, dict[str, list[str]]) -> tuple[subprocess.Popen[bytes], threading.Thread]
    # gRPC would send even loopback traffic to a proxy.
    variables = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    variables["TF_CONFIG"] = json.dumps({"cluster": cluster, "task": {"type": role, "index": 0}})
    variables["CUDA_VISIBLE_DEVICES"] = "-1"
    words = [sys.executable, os.path.abspath(__file__), "node"]
    node = subprocess.Popen(words, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    reader = threading.Thread(target=relay, args=(role, node.stdout))
    reader.daemon = True
    reader.start()
    return node, reader


def watch(nodes):
    # type: (dict[str, subprocess.Popen[bytes]]) -> dict[str, Any]
    """Waits until both trainers have finished or any node has failed. The wizard keeps the time limit."""
    while True:
        statuses = {role: node.poll() for role, node in nodes.items()}
        for role in ROLES:
            if statuses[role] or (role == "ps" and statuses[role] is not None):
                return {"failed": role, "status": statuses[role]}
        if statuses["chief"] == statuses["worker"] == 0:
            with open(CHIEF_RESULT) as result:
                return dict(json.load(result))
        time.sleep(0.05)


def main():
    # type: () -> None
    if not isolate():
        report({"no_private_network": True})
        return
    cluster = free_addresses()
    started = {role: start(role, cluster) for role in ROLES}
    result = watch({role: node for role, (node, _) in started.items()})
    for node, reader in started.values():
        if node.poll() is None:
            node.kill()
        node.wait()
        reader.join(2)
    report(result)


if __name__ == "__main__":
    if sys.argv[1:] == ["node"]:
        train(json.loads(os.environ["TF_CONFIG"]))
    else:
        main()

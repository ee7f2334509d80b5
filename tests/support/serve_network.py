"""Plays one part of a network on loopback, and prints its port. FOLDER/requests lists what it was asked for.

Usage: serve_network.py PART FOLDER [ARGUMENT]
  git       serves the repositories in FOLDER over https, with FOLDER/certificate.pem
  channel   serves the packages in the micromamba cache ARGUMENT, and cuts short those named in FOLDER/cut
  proxy     an HTTP proxy to loopback only, which wants the USER:PASSWORD in ARGUMENT
  tls-proxy the same, spoken to over TLS, with FOLDER/certificate.pem
  socks     a SOCKS 5 proxy to loopback only, which wants the USER:PASSWORD in ARGUMENT if there is one
  ranges    serves FOLDER, and parts of its files as RFC 9110 says
  plain     serves FOLDER, and ignores ranges
  lfs       the batch API of Git LFS, for the objects that lie in FOLDER under their ids
  silent    takes connections and says nothing
  stranger  serves FOLDER over https, with a certificate that nobody trusts
"""

import base64
import contextlib
import functools
import http.client
import http.server
import json
import select
import socket
import socketserver
import ssl
import subprocess
import sys
import time
import urllib.parse
from pathlib import Path

PART, FOLDER, ARGUMENT = sys.argv[1], Path(sys.argv[2]), "".join(sys.argv[3:])


def note(*words):
    with open(FOLDER / "requests", "a") as requests:
        print(*words, file=requests)


def relay(one, another):
    other_end = {one: another, another: one}
    with contextlib.suppress(OSError):
        while data := (ready := select.select(other_end, [], [])[0][0]).recv(65536):
            other_end[ready].sendall(data)


class Files(http.server.SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        note(self.command, self.path, int(code))

    def log_message(self, *arguments):
        pass

    def answer(self, status, body=b"", headers=()):
        self.send_response(status)
        for name, value in [*headers, ("Content-Length", len(body))]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def read_body(self):
        if "Content-Length" in self.headers:
            return self.rfile.read(int(self.headers["Content-Length"]))
        body = b""
        while "Transfer-Encoding" in self.headers and (
            chunk := self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]
        ):
            body += chunk
        return body


class Git(Files):
    def upload_pack(self, suffix, kind, preface, *options):
        repository = FOLDER / self.path.removesuffix(suffix).lstrip("/")
        command = ["git", "upload-pack", "--stateless-rpc", *options, repository]
        done = subprocess.run(command, input=self.read_body(), capture_output=True)
        content_type = ("Content-Type", f"application/x-git-upload-pack-{kind}")
        self.answer(404 if done.returncode else 200, preface + done.stdout, [content_type])

    def do_GET(self):
        preface = b"001e# service=git-upload-pack\n0000"
        self.upload_pack("/info/refs?service=git-upload-pack", "advertisement", preface, "--advertise-refs")

    def do_POST(self):
        self.upload_pack("/git-upload-pack", "result", b"")


class Channel(Files):
    def copyfile(self, source, outputfile):
        contents = source.read()
        is_cut = (FOLDER / "cut").exists() and (FOLDER / "cut").read_text() in self.path
        time.sleep(1 if is_cut else 0)  # The other packages arrive meanwhile.
        outputfile.write(contents[: len(contents) // 2] if is_cut else contents)


class Proxy(Files):
    protocol_version = "HTTP/1.1"

    def tunnel(self, server):
        self.answer(200)
        self.close_connection = True
        relay(server, self.connection)

    def forward(self):
        target, body = urllib.parse.urlsplit("//" * (self.command == "CONNECT") + self.path), self.read_body()
        if self.headers["Proxy-Authorization"] != "Basic " + base64.b64encode(ARGUMENT.encode()).decode():
            self.answer(407, headers=[("Proxy-Authenticate", 'Basic realm="campus"')])
        elif target.hostname != "127.0.0.1":
            self.answer(400)
        elif self.command == "CONNECT":
            self.tunnel(socket.create_connection((target.hostname, target.port)))
        else:
            server = http.client.HTTPConnection(target.hostname, target.port)
            server.request(self.command, target._replace(scheme="", netloc="").geturl(), body)
            reply = server.getresponse()
            self.answer(reply.status, reply.read(), [("Content-Type", reply.getheader("Content-Type"))])

    do_GET = do_HEAD = do_CONNECT = do_OPTIONS = forward


class Socks(socketserver.StreamRequestHandler):
    def counted(self):
        return self.rfile.read(int.from_bytes(self.rfile.read(1), "big"))

    def logs_in(self):
        self.wfile.write(b"\x05\x02" if ARGUMENT else b"\x05\x00")
        if not ARGUMENT:
            return True
        is_known = self.rfile.read(1) and self.counted() + b":" + self.counted() == ARGUMENT.encode()
        self.wfile.write(b"\x01\x00" if is_known else b"\x01\x01")
        return is_known

    def handle(self):
        if self.rfile.read(1) != b"\x05" or not self.counted() or not self.logs_in():
            return
        if not (request := self.rfile.read(4)):
            return
        host = self.counted().decode() if request[3] == 3 else socket.inet_ntoa(self.rfile.read(4))
        port = int.from_bytes(self.rfile.read(2), "big")
        note("CONNECT", f"{host}:{port}")
        is_allowed = host == "127.0.0.1"
        self.wfile.write(bytes([5, 0 if is_allowed else 2, 0, 1]) + bytes(6))
        if is_allowed:
            relay(socket.create_connection((host, port)), self.connection)


class Silent(socketserver.BaseRequestHandler):
    def handle(self):
        time.sleep(60)


def lay_out_channel(cache):
    lists = {platform: {"packages": {}, "packages.conda": {}} for platform in ("linux-64", "noarch")}
    for platform in lists:
        (FOLDER / platform).mkdir()
    for path in cache.glob("**/info/repodata_record.json"):
        record = json.loads(path.read_text())
        name, platform = record.pop("fn"), record["subdir"]
        del record["url"], record["channel"]
        lists[platform]["packages.conda" if name.endswith(".conda") else "packages"][name] = record
        (FOLDER / platform / name).symlink_to(path.parents[2] / name)
    for platform, packages in lists.items():
        (FOLDER / platform / "repodata.json").write_text(json.dumps(packages))


class Ranges(Files):
    def answer(self, status, body, headers):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        if "Range" not in self.headers:
            super().do_GET()
            return
        whole = Path(self.translate_path(self.path)).read_bytes()
        first, last = self.headers["Range"].removeprefix("bytes=").split("-")
        start = int(first) if first else max(0, len(whole) - int(last))
        part = whole[start : int(last) + 1 if first else None]
        note("sent", len(part))
        self.answer(206, part, {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(whole)}"})


class Lfs(Ranges):
    def do_POST(self):
        objects = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["objects"]
        for each in objects:
            if (FOLDER / each["oid"]).exists():
                each["actions"] = {"download": {"href": f"http://127.0.0.1:{server.server_port}/{each['oid']}"}}
            else:
                each["error"] = {"code": 404, "message": "Object does not exist"}
        self.answer(200, json.dumps({"objects": objects}).encode(), {"Content-Type": "application/vnd.git-lfs+json"})


def wrap_in_tls(listener):
    key, certificate = FOLDER / "key.pem", FOLDER / "certificate.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={FOLDER.name}"]
    request += ["-addext", "basicConstraints=critical,CA:FALSE"]  # uv takes no authority's certificate for a server's.
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([Path(sys.executable).with_name("openssl"), *request, *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context.wrap_socket(listener, server_side=True)


FOLDER.mkdir(parents=True, exist_ok=True)
handlers = {"git": Git, "channel": Channel, "socks": Socks, "silent": Silent, "stranger": Files}
handlers |= {"ranges": Ranges, "lfs": Lfs, "plain": Files}
handler = Proxy if PART.endswith("proxy") else handlers[PART]
if issubclass(handler, Files):
    handler = functools.partial(handler, directory=FOLDER)
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
if PART == "channel":
    lay_out_channel(Path(ARGUMENT))
if PART in ("git", "stranger", "tls-proxy"):
    server.socket = wrap_in_tls(server.socket)
print(server.server_port, flush=True)
server.serve_forever()

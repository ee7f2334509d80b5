"""Serves made-up wheels as a package index on loopback, and prints its port.

Usage: serve_index.py FOLDER PACKAGES_JSON
Each package is {"name", "version", "module", "source", "requires"}. Wheel downloads stall while FOLDER/stall
exists, fail while FOLDER/broken exists, and end half way while FOLDER/cut exists. If such a file holds a text, it
applies only to wheels with that in their name. FOLDER/requests lists the wheels that were asked for.
With "source_only", the package comes as a source archive, and FOLDER/builders lists the Pythons that build it.

"date" is the day of the upload. PyTorch's generator (pytorch/test-infra, s3_management) gives none, puts a package in a
"folder" for each CUDA, and links to a "host" of its own for the files. While FOLDER/bucket exists, an absent page is
refused with 403, as it is there.
"""

import functools
import hashlib
import http.server
import json
import sys
import time
import zipfile
from pathlib import Path

FOLDER = Path(sys.argv[1])
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """import shutil, sys
print("%d.%d" % sys.version_info[:2], file=open({builders!r}, "a"))
def build_wheel(folder, config_settings=None, metadata_directory=None):
    shutil.copy({wheel!r}, folder)
    return {wheel!r}
"""


def as_source(wheel, stem):
    """An archive whose build hands out that wheel."""
    source = wheel.with_name(stem + ".zip")
    with zipfile.ZipFile(source, "w") as archive:
        archive.write(wheel, f"{stem}/{wheel.name}")
        archive.writestr(f"{stem}/pyproject.toml", PYPROJECT)
        archive.writestr(f"{stem}/backend.py", BACKEND.format(builders=str(FOLDER / "builders"), wheel=wheel.name))
    return source


def add_wheel(package):
    name, version = package["name"], package["version"]
    stem = f"{name.replace('-', '_')}-{version}"
    requires = "".join(f"Requires-Dist: {each}\n" for each in package.get("requires", []))
    files = {
        package.get("module", name.replace("-", "_")) + ".py": package.get("source", ""),
        f"{stem}.dist-info/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requires}",
        f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py2-none-any\nTag: py3-none-any\n",
    }
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join(f"{path},,\n" for path in [*files, record])
    wheel = FOLDER / package.get("folder", "") / name / f"{stem}-py2.py3-none-any.whl"
    wheel.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, text in files.items():
            archive.writestr(zipfile.ZipInfo(path), text)  # Undated, so that two indexes serve the same bytes.
    Path(f"{wheel}.metadata").write_text(files[f"{stem}.dist-info/METADATA"])
    served, attribute = wheel, ' data-core-metadata="true"'
    if package.get("source_only"):
        served, attribute = as_source(wheel, stem), ""
    digest = hashlib.sha256(served.read_bytes()).hexdigest()
    link = served.name
    if "host" in package:
        link = f"http://{package['host']}:{server.server_port}/{served.relative_to(FOLDER)}".replace("+", "%2B")
    if "date" in package:
        attribute += f' data-upload-time="{package["date"]}T00:00:00Z"'
    with open(wheel.parent / "index.html", "a") as page:
        page.write(f'<a href="{link}#sha256={digest}"{attribute}>{served.name}</a>\n')


class Handler(http.server.SimpleHTTPRequestHandler):
    def suffers(self, fault):
        try:
            return (FOLDER / fault).read_text() in self.path
        except FileNotFoundError:
            return False

    def copyfile(self, source, outputfile):
        contents = source.read()
        is_cut = self.path.endswith(".whl") and self.suffers("cut")
        outputfile.write(contents[: len(contents) // 2] if is_cut else contents)

    def do_GET(self):
        if self.path.endswith(".whl"):
            with open(FOLDER / "requests", "a") as requests:
                print(self.path, file=requests)
            while self.suffers("stall"):
                (FOLDER / "stalled").touch()
                time.sleep(0.05)
            if self.suffers("broken"):
                self.send_error(404)
                return
        if self.suffers("bucket") and not Path(self.translate_path(self.path)).exists():
            self.send_error(403)
            return
        super().do_GET()

    def log_message(self, *arguments):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=FOLDER))
for each in json.loads(sys.argv[2]):
    add_wheel(each)
print(server.server_port, flush=True)
server.serve_forever()

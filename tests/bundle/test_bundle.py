"""Makes the bundle and the .deb, and uses them as a student and an administrator would."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD_FOLDER"])
TOOLCHAIN = Path(sys.prefix)
SYSROOT = TOOLCHAIN / "x86_64-conda-linux-gnu/sysroot"
IS_ROOT = os.geteuid() == 0
OWN_MOUNTS = ["/usr/bin/unshare", "--mount", *([] if IS_ROOT else ["--map-root-user"])]
FOLDER = "/home/student/复现 向导"
PROGRAM = f"{FOLDER}/bin/repro-wizard"
PAPER = {
    "README.md": "Train with `python train.py`.\n",
    "requirements.txt": "tensorflow==1.14.0\n",
    "train.py": """import tensorflow as tf
loss = tf.square(tf.Variable(3.0))
step = tf.train.GradientDescentOptimizer(0.001).minimize(loss)
session = tf.Session()
session.run(tf.global_variables_initializer())
while True:
    print("loss", session.run([step, loss])[1])
""",
}

sys.path.insert(0, str(CHECKOUT / "packaging/portable"))
from tree import faults_in  # noqa: E402


def run(*words, status=0, **options):
    done = subprocess.run(words, capture_output=True, text=True, timeout=1500, **options)
    assert done.returncode == status, f"{words} ended with {done.returncode}:\n{done.stdout}{done.stderr[-4000:]}"
    return done


def make(kind, folder):
    """With the least compression: the real bundle can only be smaller."""
    script = CHECKOUT / "packaging/portable/archives.py"
    return Path(run(sys.executable, "-B", script, kind, BUILD, "--level=0", "--output", folder).stdout.strip())


class BundleTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.archive = make("bundle", cls.scratch)
        with tarfile.open(cls.archive) as tar:
            tar.extractall(cls.scratch / "unpacked", filter="data")
        (top,) = (cls.scratch / "unpacked").iterdir()
        cls.top_name = top.name

        # A system that has glibc 2.17 and nothing else: no shell, fonts, locales, certificates or X11 data.
        cls.root = cls.scratch / "root"
        for folder in ("proc", "dev", "tmp", "home/student"):
            (cls.root / folder).mkdir(parents=True)
        shutil.copytree(SYSROOT / "lib64", cls.root / "lib64", symlinks=True)
        cls.top = top.rename(cls.root / FOLDER[1:])
        (cls.root / "tmp").chmod(0o1777)
        (cls.root / "home/student").chmod(0o777)
        cls.binaries = [
            path for path in cls.top.rglob("*") if path.is_file() and path.read_bytes().startswith(b"\x7fELF")
        ]

    def with_mounts(self, mounts, words, **options):
        if not IS_ROOT and subprocess.run([*OWN_MOUNTS, "true"], capture_output=True).returncode:
            self.skipTest("needs root or user namespaces")
        script = " && ".join([*(shlex.join(["mount", *map(str, mount)]) for mount in mounts), 'exec "$@"'])
        return run(*OWN_MOUNTS, "/bin/sh", "-c", script, "sh", *words, **options)

    def in_old_root(self, *words, status=0, **variables):
        mounts = [("--rbind", folder, f"{self.root}{folder}") for folder in ("/proc", "/dev")]
        user = ["--setuid=1000", "--setgid=1000"] if IS_ROOT else ["--map-user=1000", "--map-group=1000"]
        settings = [f"{name}={value}" for name, value in {"HOME": "/home/student", **variables}.items()]
        enter = ["env", "-i", *settings, "/usr/bin/unshare", *user, f"--root={self.root}"]
        return self.with_mounts(mounts, [*enter, *words], status=status)

    def test_it_is_one_small_archive_with_one_folder(self):
        self.assertRegex(self.archive.name, r"^repro-wizard-[\d.]+-linux-x86_64\.tar\.xz$")
        self.assertEqual(self.archive.name, self.top_name + ".tar.xz")
        self.assertLessEqual(self.archive.stat().st_size, 80_000_000)

    def test_every_file_loads_on_the_old_glibc_and_none_names_the_toolchain(self):
        self.assertGreater(len(self.binaries), 50)
        self.assertEqual(faults_in(self.top, TOOLCHAIN), [])
        for path in self.binaries:
            self.assertFalse(bytes(TOOLCHAIN) in path.read_bytes(), path)
            inside = f"/{path.relative_to(self.root)}"
            # As ldd -r does: this binds every symbol, and runs nothing.
            loaded = self.in_old_root("/lib64/ld-2.17.so", "--list", inside, LD_WARN=1, LD_BIND_NOW=1)
            self.assertNotRegex(loaded.stdout + loaded.stderr, "not found|undefined symbol")

    def test_a_program_for_a_newer_glibc_is_refused(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        program = (self.top / "bin/repro-wizard").read_bytes()
        (folder / "new").write_bytes(program.replace(b"GLIBC_2.2.5\0", b"GLIBC_2.34\0\0"))
        self.assertLessEqual({"new needs glibc 2.34", "new lacks libstdc++.so.6"}, set(faults_in(folder, TOOLCHAIN)))

    def test_all_that_it_carries_has_a_licence_text(self):
        documents = self.top / "share/doc/repro-wizard"
        names = re.findall(r"^(\S+) .*\n  licence: ", (documents / "NOTICE").read_text(), re.MULTILINE)
        expected = {"qt6-main", "libgit2", "openssl", "uv", "micromamba", "qcoro", "font-ttf-noto-cjk", "tomlplusplus"}
        expected |= {"libcrc32c", "libzlib"}
        self.assertLessEqual(expected, set(names))
        for name in names:
            texts = [path for path in (documents / "licences" / name).rglob("*") if path.is_file()]
            self.assertGreater(sum(path.stat().st_size for path in texts), 300, name)

    def test_detect_plan_and_the_tools_run_on_the_old_glibc(self):
        self.assertEqual(json.loads(self.in_old_root(PROGRAM, "detect", "--json").stdout)["os"]["glibc"], "2.17")
        plan = json.loads(self.in_old_root(PROGRAM, "plan", "--recipe", "tensorflow-1.14", "--json").stdout)
        self.assertEqual(plan["options"][0]["framework"], {"name": "tensorflow", "version": "1.14.0"})
        for tool in ("uv", "micromamba"):
            self.assertRegex(self.in_old_root(f"{FOLDER}/libexec/repro-wizard/{tool}", "--version").stdout, r"\d\.\d")

    def test_it_draws_chinese_and_leaves_the_variables_as_they_were(self):
        plugins = self.top / "libexec/repro-wizard/lib/qt6/plugins/generic"
        plugins.mkdir()
        self.addCleanup(shutil.rmtree, plugins)
        shutil.copy(os.environ["WINDOW_WITNESS"], plugins)
        (self.root / "wrong").mkdir()
        for library in ("libQt6Core.so.6", "libstdc++.so.6", "libssl.so.3"):
            (self.root / "wrong" / library).write_text("not ours")
        variables = {
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QPA_GENERIC_PLUGINS": "witness",
            "QT_IM_MODULE": "fcitx",
            "QT_PLUGIN_PATH": "/wrong",
            "LD_LIBRARY_PATH": "/wrong",
        }
        done = self.in_old_root(PROGRAM, "--lang", "zh_CN", **variables)
        seen = json.loads(done.stdout)
        self.assertGreater(len(seen["chinese"]), 50)
        self.assertEqual(seen["pictures"], len(seen["chinese"]))
        self.assertEqual(seen["pictures_of_characters_not_in_the_font"], 1)
        self.assertTrue(seen["tls"])
        self.assertEqual(dict(line.split("=", 1) for line in seen["variables"]), {"HOME": "/home/student", **variables})
        self.assertNotIn("Fontconfig", done.stderr)

    def test_x11_and_wayland_load_and_look_for_their_display(self):
        for platform, complaint in {"xcb": "could not connect", "wayland": "wl_display"}.items():
            done = self.in_old_root(PROGRAM, status=2, QT_QPA_PLATFORM=platform, XDG_RUNTIME_DIR="/tmp")
            self.assertIn(complaint, done.stderr)
            self.assertIn("There is no display", done.stderr)

    def test_under_wsl_it_takes_windows_paths(self):
        (self.root / "run/WSL").mkdir(parents=True)
        self.addCleanup(shutil.rmtree, self.root / "run")
        (self.root / "mnt/d/论文 code").mkdir(parents=True)
        (self.root / "mnt/d/论文 code/requirements.txt").write_text("torch==1.7.1\n")
        (self.root / "mnt/d/lab.json").write_text(self.in_old_root(PROGRAM, "detect", "--json").stdout)
        done = self.in_old_root(PROGRAM, "plan", '"D:\\论文 code"', "--machine=D:\\lab.json", "--json")
        self.assertEqual(json.loads(done.stdout)["requested"]["version"], "1.7.1")
        self.assertIn("E: is not mounted", self.in_old_root(PROGRAM, "E:\\paper", status=2).stderr)

    def test_it_installs_a_recipe_and_trains_a_clone_without_the_checkout_or_the_toolchain(self):
        home = self.scratch / "我的 文件"
        home.mkdir()
        # Only what says how to reach the network. With no locale, Python 3.7 would garble the Chinese.
        network = re.compile(r"HOME$|PIP_|SSL_|.*_CA_BUNDLE|.*_PROXY|REPRO_WIZARD_REGISTRIES_ONLY", re.IGNORECASE)
        variables = {name: value for name, value in os.environ.items() if network.match(name)}
        variables |= {"PATH": "/usr/bin:/bin", "REPRO_WIZARD_HOME": str(home)}

        def wizard(*words):
            hidden = [("-t", "tmpfs", "none", folder) for folder in (TOOLCHAIN, CHECKOUT)]
            return self.with_mounts(hidden, [self.top / "bin/repro-wizard", *words], env=variables, cwd=home).stdout

        wizard("install", "--recipe", "tensorflow-1.14", "--name", "tf", "--option", "cpu", "--yes")
        code = "import os, tensorflow as tf; print(tf.__version__, dict(os.environ), open('/proc/self/maps').read())"
        child = wizard("run", "--name", "tf", "--", "python", "-c", code)
        self.assertRegex(child, r"^1\.14\.0 ")
        self.assertNotIn("libexec/repro-wizard", child)
        self.assertNotRegex(child, "'(QT_|FONTCONFIG)")

        paper = self.scratch / "paper"
        run("git", "init", paper)
        for name, text in PAPER.items():
            (paper / name).write_text(text)
        run("git", "add", ".", cwd=paper)
        author = ["-c", "user.name=Author", "-c", "user.email=author@example.org"]
        run("git", *author, "commit", "--message=Code", cwd=paper)
        wizard("install", paper.as_uri(), "--date", "2019-09-01", "--name", "paper", "--option", "cpu", "--yes")
        trial = json.loads(wizard("try", "--name", "paper", "--yes", "--json"))
        self.assertEqual(trial["outcome"], "trains")

    @unittest.skipUnless(shutil.which("dpkg-deb"), "needs dpkg")
    def test_dpkg_installs_and_removes_the_deb(self):
        root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        deb = make("deb", root)
        self.assertEqual(run("dpkg-deb", "--field", deb, "Depends").stdout, "libc6 (>= 2.17)\n")
        (root / "var/lib/dpkg").mkdir(parents=True)
        dpkg = ["dpkg", f"--root={root}", f"--log={root}/log", "--force-not-root,depends,bad-path,unsafe-io"]
        run(*dpkg, "--install", deb)
        self.assertIn("tensor2tensor", run(root / "usr/bin/repro-wizard", "recipes").stdout)
        self.assertIn("\nExec=repro-wizard\n", (root / "usr/share/applications/repro-wizard.desktop").read_text())
        run(*dpkg, "--remove", "repro-wizard")
        self.assertFalse((root / "usr").exists())

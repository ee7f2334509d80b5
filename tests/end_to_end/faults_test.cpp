#include "core/base/text.h"
#include "tests/support/drill.h"
#include "tests/support/loopback_server.h"

#include <QStorageInfo>

using namespace rw;
using namespace rw::test;

namespace {

bool canMount = false;

/// Its check hangs while the variable DRILL_HOLD names a file for it to create.
Json tinyRecipe() {
    const QString check = "import os, ssl, sqlite3, time, tiny\nprint(tiny.state)\n"
                          "if 'DRILL_HOLD' in os.environ: open(os.environ['DRILL_HOLD'], 'w'); time.sleep(999)";
    const Json patch{{"id", "mend"},      {"reason", "It is broken."}, {"applies_to", "tiny"},
                     {"file", "tiny.py"}, {"find", "broken"},          {"replace", "mended"}};
    const Json commandCheck{
        {"title", "Own check"}, {"command", toJson(QStringList{"python", "-c", check})}, {"expect", "mended"}};
    return {{"schema", 1},
            {"id", "tiny"},
            {"python", "3.8"},
            {"packages", Json::array({"tiny"})},
            {"patches", Json::array({patch})},
            {"checks", Json::array({commandCheck})}};
}

} // namespace

/// Drills with real micromamba and uv. Each must end in a clear message or a sound environment, leave no process
/// behind and change none of the user's files. Only the first install uses conda-forge; the rest get its packages
/// from loopback.
class FaultsTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    LoopbackIndex m_index{path("index"),
                          Json::parse(R"([{"name": "tiny", "version": "1.0", "source": "state = 'broken'"}])")};
    ScopedVariable m_indexSetting{"PIP_INDEX_URL", m_index.address()};
    std::optional<LoopbackServer> m_channel;
    QString m_usersFiles;
    QStringList m_soundFiles;

    QString path(const QString& name) const { return m_sandbox.path(name); }

    /// A home whose cache is empty, the first time.
    void useHome(const QString& name) const {
        qputenv("REPRO_WIZARD_HOME", path(name).toUtf8());
        m_sandbox.writeJson(name + "/settings/network.json",
                            {{"schema", 1}, {"conda", Json::array({m_channel->address()})}});
    }

    QStringList install(const QString& name) const {
        return {"install", "--recipe", path("user/project/tiny.json"), "--prefix", path(name), "--yes", "--json"};
    }

    QString usersFiles() const { return runTool({"find", path("user"), "-printf", "%P %s %m %T@\n"}).output; }

    /// With the sizes of those that never hold the prefix as text, and without what a kill may harmlessly leave.
    QStringList filesOf(const QString& name) const {
        const QString find = "find . -name __pycache__ -prune -o -name .repro-wizard -prune -o "
                             "-name '*.lock' -o -name 'repro-wizard.sh.*' -o "
                             "-type f ! -name '*config*' '(' -name '*.so*' -o -name '*.py' -o -empty ')' "
                             "-printf '%P %s\\n' -o -print";
        return runTool({"sh", "-c", find}, path(name)).output.split('\n');
    }

    void verifySound(const QString& name) const {
        const QStringList files = filesOf(name);
        QStringList odd = files + m_soundFiles;
        const QSet<QString> common = QSet(files.begin(), files.end()) & QSet(m_soundFiles.begin(), m_soundFiles.end());
        odd.removeIf([&](const QString& file) { return common.contains(file); });
        QVERIFY2(odd.isEmpty(), qPrintable(odd.join('\n').left(2000)));
    }

    void verifyInstalls(const QString& name) const {
        VERIFY_EXIT(wizard(install(name)), 0);
        verifySound(name);
    }

    static void verifyRefused(const Run& run, int status, const QString& words) {
        VERIFY_EXIT(run, status);
        QVERIFY2(run.json()["error"]["message"].text().contains(words), qPrintable(run.all().right(3000)));
    }

    void verifyKilledIn(RunningWizard& running, const QString& step) const {
        const Run run = running.end();
        VERIFY_EXIT(run, -1);
        QVERIFY2(run.errors.contains("[ .. ] " + step) && !run.errors.contains("[ OK ] " + step),
                 qPrintable(run.errors));
        QTRY_COMPARE(processesLeft(), 0);
    }

    /// Tools name the sandbox among their arguments or work in it; our two servers do not count.
    int processesLeft() const {
        const QString folder = QFileInfo(path("user")).path();
        return processesMentioning(folder) - processesMentioning(path("index")) - processesMentioning(path("channel")) +
               static_cast<int>(runTool({"sh", "-c", "ls -l /proc/[0-9]*/exe /proc/[0-9]*/cwd"}).output.count(folder));
    }

    void leaveFree(const ScopedMount& disk, qint64 bytes) const {
        const QStorageInfo now(path("disk"));
        disk.mount({"-o", "remount,size=" + QString::number(now.bytesTotal() - now.bytesFree() + bytes)});
    }

private slots:
    void initTestCase() {
        m_sandbox.writeJson("user/project/tiny.json", tinyRecipe());
        VERIFY_EXIT(wizard(install("reference")), 0);
        m_soundFiles = filesOf("reference");
        QVERIFY(m_soundFiles.size() > 1000);
        m_channel.emplace("channel", path("channel"), path("home/cache/mamba/pkgs"));
        // Links into the cache would break when that is cleared.
        m_sandbox.write("user/.condarc", "always_softlink: true\n");
        qputenv("HOME", path("user").toUtf8());
        qputenv("RUSTUP_HOME", path("rustup").toUtf8()); // pip asks rustc for its version, if there is one.
        qputenv("TMPDIR", QFileInfo(m_sandbox.write("tmp/keep", {})).path().toUtf8());
        m_usersFiles = usersFiles();
    }

    void init() { useHome("lab"); }

    void cleanup() {
        for (const char* fault : {"index/stall", "index/stalled", "index/cut", "channel/cut"}) {
            QFile::remove(path(fault));
        }
        QTRY_COMPARE(processesLeft(), 0);
        QCOMPARE(usersFiles(), m_usersFiles);
    }

    void killedInEveryStepInTurn() {
        RunningWizard recording(install("killed"), path("lab/known"));
        VERIFY_EXIT(recording.end(), -1);
        RunningWizard unpacking(install("killed"));
        QVERIFY(unpacking.reaches(
            [&] { return !runTool({"find", path("lab/cache"), "-path", "*/python-3*/lib"}).output.isEmpty(); }));
        unpacking.kill();
        verifyKilledIn(unpacking, "Choose exact versions");

        const ScopedVariable hold("DRILL_HOLD", path("held/mark"));
        const QList<std::tuple<QString, QString, int>> points{
            {"Install Python", "killed/lib/python3.8/encodings", DN_CREATE},
            {"Check disk space", "killed/conda-meta", DN_ACCESS},
            {"Apply patches", "killed/.repro-wizard/patched", DN_CREATE},
            {"Install pip packages", "killed/lib/python3.8/site-packages", DN_CREATE},
            {"Set up activation", "killed/etc/conda/activate.d", DN_CREATE}};
        for (const auto& [step, folder, events] : points) {
            if (folder.endsWith("site-packages")) {
                // conda writes there too, so this turn comes after conda's is over, and needs work to do.
                QVERIFY(QFile::remove(path(folder + "/tiny.py")));
            }
            RunningWizard running(install("killed"), path(folder), events);
            verifyKilledIn(running, step);
        }
        // A check can run before its turn to be shown, so only its mark tells that it had begun.
        RunningWizard checking(install("killed"), path("held"));
        VERIFY_EXIT(checking.end(), -1);
        QVERIFY(QFile::exists(path("held/mark")));
        QTRY_COMPARE(processesLeft(), 0);
        qunsetenv("DRILL_HOLD");
        verifyInstalls("killed");
        VERIFY_EXIT(wizard({"patches", "--prefix", path("killed"), "--undo"}), 0);
        QCOMPARE(python(path("killed"), "import tiny; print(tiny.state)").output, "broken\n");
    }

    void aMissingToolOrInterpreter() {
        const QDir tools(QFileInfo(wizardProgram()).path() + "/../libexec/repro-wizard");
        makeFolder(path("partial/bin"));
        makeFolder(path("partial/libexec/repro-wizard"));
        QVERIFY(QFile::copy(wizardProgram(), path("partial/bin/repro-wizard")));
        const QStringList names{"supervisor", "micromamba", "uv"};
        for (const QString& missing : names) {
            for (const QString& tool : names) {
                QFile::link(tools.filePath(tool), path("partial/libexec/repro-wizard/" + tool));
            }
            QVERIFY(QFile::remove(path("partial/libexec/repro-wizard/" + missing)));
            verifyRefused(runTool(QStringList{path("partial/bin/repro-wizard")} + install("toolless")), 1,
                          missing + " is missing");
        }
        QVERIFY(QFile::remove(path("killed/bin/python3.8")));
        verifyInstalls("killed");
    }

    void truncatedFiles() {
        const QList<std::pair<QString, QString>> files{{"killed/.repro-wizard/record.json", "repro-wizard remove"},
                                                       {"killed/.repro-wizard/lock.json", "repro-wizard remove"},
                                                       {"lab/settings/network.json", "sources --reset"}};
        for (const auto& [name, remedy] : files) {
            const QByteArray whole = readFile(path(name));
            for (const qsizetype length : {qsizetype(0), whole.size() / 2}) {
                m_sandbox.write(name, whole.first(length));
                verifyRefused(wizard(install("killed")), 2, remedy);
                VERIFY_EXIT(wizard({"list"}), 0);
            }
            m_sandbox.write(name, whole);
        }
        for (const char* name :
             {"lab/settings/settings.json", "lab/settings/network.json", "killed/.repro-wizard/last-check.json"}) {
            m_sandbox.write(name, "{\"schema\": 1, \"lang");
        }
        VERIFY_EXIT(runTool({"env", "QT_QPA_PLATFORM=offscreen", "timeout", "2", wizardProgram()}), 124);
        VERIFY_EXIT(wizard({"sources", "--reset"}), 0);
        verifyInstalls("killed");
    }

    void aProbeThatHangs() {
        const QString hook = m_sandbox.write("killed/lib/python3.8/sitecustomize.py", "import time; time.sleep(999)");
        const Run run = wizard({"verify", "--prefix", path("killed"), "--time-limit", "1", "--json"});
        QFile::remove(hook);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.entry("checks", "versions")["detail"].text(), "time limit");
    }

    void aKilledRemovalIsFinishedByTheNext() {
        const QStringList remove{"remove", "--prefix", path("killed"), "--yes", "--json"};
        for (const char* folder : {"killed/lib/python3.8", "killed/.repro-wizard"}) {
            VERIFY_EXIT(RunningWizard(remove, path(folder), DN_DELETE).end(), -1);
            VERIFY_CONTAINS(wizard({"list"}).output, "killed: Half removed");
            verifyRefused(wizard(install("killed")), 2, "half removed");
        }
        VERIFY_EXIT(wizard(remove), 0);
        QVERIFY(!QFileInfo::exists(path("killed")) && !wizard({"list"}).output.contains("killed"));
    }

    void twoWizardsShareOneCacheAndOutliveIt() {
        useHome("shared");
        m_sandbox.write("index/stall", {});
        RunningWizard first(install("first"));
        RunningWizard rival(install("first"));
        RunningWizard second(install("second"));
        QVERIFY(second.reaches([&] { return QFileInfo::exists(path("index/stalled")); }));
        verifyRefused(wizard({"clean", "--yes", "--json"}), 2, "An install is using");
        verifyRefused(wizard({"remove", "--prefix", path("first"), "--yes", "--json"}), 2, "working on it");
        QFile::remove(path("index/stall"));
        QList<Run> runs{first.end(), rival.end()};
        std::ranges::sort(runs, {}, &Run::status);
        VERIFY_EXIT(runs[0], 0);
        verifyRefused(runs[1], 2, "in progress");
        VERIFY_EXIT(second.end(), 0);

        VERIFY_EXIT(wizard({"clean", "--yes"}), 0);
        QVERIFY(!QFileInfo::exists(path("shared/cache/mamba/pkgs")) && !QFileInfo::exists(path("shared/cache/uv")));
        for (const char* name : {"first", "second"}) {
            VERIFY_EXIT(wizard({"verify", "--prefix", path(name)}), 0);
            verifySound(name);
        }
    }

    void theOnlySourceDropsOrHangs() {
        useHome("offline");
        const ScopedVariable mambaRetries("MAMBA_REMOTE_MAX_RETRIES", "0");
        const ScopedVariable uvRetries("UV_HTTP_RETRIES", "0");
        const ScopedVariable uvPatience("UV_HTTP_TIMEOUT", "3600");
        {
            const LoopbackServer silent("silent", path("channel-silent"));
            const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "3");
            m_sandbox.writeJson("offline/settings/network.json",
                                {{"schema", 1}, {"conda", Json::array({silent.address()})}, {"stall_seconds", 1}});
            verifyRefused(wizard(install("dropped")), 1, "micromamba made no progress");
        }
        useHome("offline");
        for (const auto& [fault, file] : {std::pair("channel/cut", "/python-3"), std::pair("index/cut", "tiny")}) {
            m_sandbox.write(fault, file);
            verifyRefused(wizard(install("dropped")), 1, "It cut a file short");
            QFile::remove(path(fault));
        }
        {
            const ScopedVariable limit("REPRO_WIZARD_HANG_SECONDS", "3");
            m_sandbox.write("index/stall", {});
            const Run run = wizard(install("dropped"));
            verifyRefused(run, 1, "uv made no progress");
            VERIFY_CONTAINS(run.errors, "uv shows no sign of life");
            QFile::remove(path("index/stall"));
        }
        verifyInstalls("dropped");
    }

    void aFullDisk() {
        if (!canMount) {
            QSKIP("This system allows no mount namespace.");
        }
        const ScopedMount disk({"-t", "tmpfs", "-o", "size=1g", "tmpfs"}, path("disk"));
        leaveFree(disk, 5 * megabyte);
        verifyRefused(wizard(install("disk/env")), 1, "not enough disk space");
        QVERIFY(!QFileInfo::exists(path("disk/env")));

        // First the cache fills it while unpacking; then, with the cache on another disk, the copies do.
        for (const auto& [home, prefix] : {std::pair("disk/home", "cached"), std::pair("lab", "disk/env")}) {
            leaveFree(disk, gigabyte);
            useHome(home);
            const QString log = path(prefix) + "/.repro-wizard/log.txt";
            RunningWizard running(install(prefix));
            QVERIFY(running.reaches([&] { return readIfPresent(log).contains("$ micromamba"); }));
            leaveFree(disk, 50 * megabyte);
            verifyRefused(running.end(), 1, "The disk is full");
            leaveFree(disk, gigabyte);
            verifyInstalls(prefix);
            QDir(path("disk/home")).removeRecursively();
        }

        const QString earlier = m_sandbox.write("disk/out/kept", "an earlier export");
        leaveFree(disk, 0);
        for (const char* format : {"environment-yml", "pack"}) {
            verifyRefused(wizard({"export", "--prefix", path("disk/env"), "--format", format, "--output", earlier,
                                  "--yes", "--json"}),
                          1, "No space left");
            QCOMPARE(readFile(earlier), "an earlier export");
            QCOMPARE(runTool({"ls", "-A", path("disk/out")}).output, "kept\n");
        }
        VERIFY_EXIT(wizard({"remove", "--prefix", path("disk/env"), "--yes"}), 0);
        QVERIFY(freeBytes(path("disk")) > 50 * megabyte);
    }

    void aReadOnlyHome() {
        if (!canMount) {
            QSKIP("This system allows no mount namespace.");
        }
        const ScopedMount home({"--bind", "--read-only", path("user")}, path("user"));
        {
            const ScopedVariable usualPlaces("REPRO_WIZARD_HOME", "");
            const ScopedVariable cache("XDG_CACHE_HOME", "");
            const ScopedVariable data("XDG_DATA_HOME", "");
            verifyRefused(wizard(install("elsewhere")), 1, "Set REPRO_WIZARD_HOME");
            QVERIFY(!QFileInfo::exists(path("elsewhere")));
            verifyRefused(wizard(install("user/env")), 2, "You may not write to");
            VERIFY_EXIT(wizard({"verify", "--prefix", path("reference")}), 0);
            VERIFY_EXIT(wizard({"list"}), 0);
        }
        verifyInstalls("elsewhere");

        const ScopedMount data({"--bind", path("index")}, path("elsewhere/my data"));
        verifyRefused(wizard({"remove", "--prefix", path("elsewhere"), "--yes", "--json"}), 2, "A disk is mounted");
    }
};

int main(int argc, char** argv) {
    canMount = enterMountNamespace(argc, argv);
    const QCoreApplication application(argc, argv);
    FaultsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "faults_test.moc"

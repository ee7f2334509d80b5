#include "core/environment/environment.h"
#include "core/network/user_settings.h"
#include "tests/support/dockerfile_reader.h"
#include "tests/support/support.h"

using namespace rw;
using namespace rw::test;

/// One small patched environment, rebuilt without the wizard from each export that allows it.
class RebuildTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_odd = "it's \"odd\" $(false) %1 <b> 复现\nEND_OF_HOOK\nEND_OF_SCRIPT";
    const QStringList m_show{"python", "-c", "import os, six; print(six.__author__, os.environ['ODD'])"};
    const QString m_shown = "Patched " + m_odd + '\n';
    Environment m_original;

    QString exported(const QString& format, const QStringList& command = {}) const {
        const QStringList words{"export", "--name", "tiny", "--format", format, "-o", m_sandbox.path("out/"), "--"};
        return wizard(words + command).output.section('\n', 0, 0);
    }

    /// With a micromamba on PATH, which shares the wizard's downloads.
    Run withoutWizard(const QStringList& words) const {
        const QString micromamba = QFileInfo(places::tool("micromamba")).path();
        return runTool(QStringList{"env", "HOME=" + m_sandbox.path("user"), "PATH=" + micromamba + ":/usr/bin:/bin",
                                   "CONDA_PKGS_DIRS=" + m_sandbox.path("home/cache/mamba/pkgs"),
                                   "MAMBA_SSL_VERIFY=" + systemCertificates(),
                                   "CONDA_SSL_VERIFY=" + systemCertificates()} +
                           words,
                       m_sandbox.path("out"));
    }

    QMap<QString, Version> pipPackagesOf(const QString& prefix) const { return Prefix(prefix).packages(); }

    void verifyEqualsTheOriginal(const QString& prefix) const {
        const auto builds = [](const QString& folder) { return QDir(folder + "/conda-meta").entryList({"*.json"}); };
        QCOMPARE(builds(prefix), builds(m_original.prefix()));
        QCOMPARE(pipPackagesOf(prefix), pipPackagesOf(m_original.prefix()));
        // With the original's record, the wizard runs the original's checks, through the script's activation.
        const Environment rebuilt = Environment::at(prefix);
        rebuilt.begin(m_original.record());
        rebuilt.saveLock(m_original.lock());
        writeFile(rebuilt.activatePath(), ". " + shellQuote(prefix + "/activate").toUtf8());
        const Run verified = wizard({"verify", "--prefix", prefix, "--json"});
        VERIFY_EXIT(verified, 0);
        // The script's patch left no backup of ours, so it counts as an edit.
        VERIFY_CONTAINS(verified.entry("checks", "versions")["detail"].text(),
                        "Changed since the install: lib/python3");
        QCOMPARE(verified.entry("checks", "recipe-1")["status"].text(), "ok");
    }

private slots:
    void initTestCase() {
        const Json patch{
            {"id", "author"},   {"reason", "To be seen."},   {"applies_to", "six<1.17"},
            {"file", "six.py"}, {"find", "\n__version__ ="}, {"replace", "\n__author__ = 'Patched'\n__version__  ="}};
        // termcolor 1.1 has no wheel.
        const Json recipe{
            {"schema", 1},
            {"id", "tiny"},
            {"python", "3.7"},
            {"packages", {"six==1.16.0", "termcolor==1.1.0"}},
            {"variables", {{"ODD", m_odd}, {"QUOTELESS", QString(m_odd).remove('\'')}}},
            {"imports", {"six", "termcolor"}},
            {"patches", Json::array({patch})},
            {"checks", Json::array({{{"title", "Patch"}, {"command", toJson(m_show)}, {"expect", "Patched it's"}}})}};
        VERIFY_EXIT(wizard({"install", "--recipe", m_sandbox.writeJson("tiny.json", recipe), "-n", "tiny", "-y"}), 0);
        m_original = Environment::named("tiny");
        makeFolder(m_sandbox.path("user"));
    }

    void theScriptGivesTheSameEnvironment() {
        VERIFY_EXIT(withoutWizard({exported("script")}), 0);
        verifyEqualsTheOriginal(m_sandbox.path("user/envs/tiny"));
    }

    void theDockerfilesCommandsRunOutsideAContainer() {
        const DockerfileReader docker(
            QString(readFile(exported("dockerfile", m_show))).replace("/opt/", m_sandbox.path("opt/")));
        m_sandbox.write("opt/rebuild.sh", docker.copied.toUtf8());
        // The first installs Ubuntu's packages, which takes root.
        QCOMPARE(docker.instructions["RUN"].size(), 2);
        VERIFY_EXIT(withoutWizard({"sh", "-c", docker.instructions["RUN"].last()}), 0);
        QCOMPARE(withoutWizard(docker.startCommand()).output, m_shown);
        verifyEqualsTheOriginal(m_sandbox.path("opt/env"));
    }

    void theJobBuildsFromItsLockAndRuns() {
        const Run job = runTool({"env", "REPRO_WIZARD=" + wizardProgram(), exported("slurm", m_show)});
        VERIFY_EXIT(job, 0);
        QCOMPARE(job.output, m_shown);
    }

    void realCondaAcceptsEnvironmentYml() {
        const QString file = exported("environment-yml");
        const QString conda = m_sandbox.path("conda");
        VERIFY_EXIT(
            withoutWizard({"micromamba", "create", "-y", "--no-pyc", "-c", "conda-forge", "-p", conda, "conda"}), 0);
        VERIFY_EXIT(withoutWizard({conda + "/bin/conda", "env", "create", "-f", file}), 0);
        const QString prefix = conda + "/envs/tiny";
        QCOMPARE(pipPackagesOf(prefix)["termcolor"], Version("1.1.0"));
        const QStringList inside{conda + "/bin/conda", "run", "--no-capture-output", "--prefix", prefix};
        VERIFY_EXIT(withoutWizard(inside + QStringList{"python", "environment-patches.py"}), 0);
        QCOMPARE(withoutWizard(inside + QStringList{"python", "-c", QString(m_show.last()).replace("ODD", "QUOTELESS")})
                     .output,
                 QString(m_shown).remove('\''));
    }
};

QTEST_GUILESS_MAIN(RebuildTest)
#include "rebuild_test.moc"

#include "core/resolving/tool_commands.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/network/network_settings.h"
#include "core/network/pip_downloads.h"
#include "core/resolving/tool_environment.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QThreadPool>

namespace rw {
namespace {

QString scratchFolderOf(const QString& prefix) {
    // Qt computes this hash itself. For SHA-256 it would start OpenSSL, which slows every plan.
    return places::cache() + "/work/" +
           QCryptographicHash::hash(prefix.toUtf8(), QCryptographicHash::Blake2b_160).toHex().left(8);
}

} // namespace

QStringList buildLimits(const Stack& stack) {
    QStringList limits;
    if (stack.asOf.isValid() && stack.asOf < QDate(2023, 7, 1)) {
        limits += {"cython<3", "wheel<0.39", stack.python < Version("3.10") ? "setuptools<58" : "setuptools<66"};
    }
    if (stack.asOf.isValid() && stack.asOf < QDate(2026, 1, 1)) {
        limits.append("setuptools<81");
    }
    // A repair's limit on a build tool is meant for the isolated builds.
    return limits + stack.held.filter(QRegularExpression(R"(\A(cython|setuptools|wheel)[<>=!])"));
}

QString exactCondaSpec(const CondaPackage& package) {
    return package.name + '=' + package.version + '=' + package.build +
           (package.sha256.isEmpty() ? "" : "[sha256=" + package.sha256 + ']');
}

ToolCommands::ToolCommands(Stack stack, QString prefix, std::optional<Machine> machine)
    : m_stack(std::move(stack)), m_prefix(std::move(prefix)), m_machine(std::move(machine)),
      m_folder(scratchFolderOf(m_prefix)), m_environment(installerEnvironment()) {}

Command ToolCommands::command(const QStringList& words) const {
    Command made{.words = words, .environment = m_environment, .folder = m_folder};
    made.environment.remove("UV_NO_CONFIG");
    made.environment.insert("UV_CONFIG_FILE", m_folder + "/uv.toml");
    if (words.first().endsWith("/micromamba")) {
        // Its own lock lets two of them unpack the same package into the cache at once, and then both fail.
        made.environment.insert("REPRO_WIZARD_TURN_FILE", places::cache() + "/micromamba-turn");
    }
    return made;
}

Command ToolCommands::micromamba(const QStringList& words) const {
    return command(QStringList{places::tool("micromamba"), words.first(), "--yes", "--override-channels", "--channel",
                               "conda-forge"} +
                   words.mid(1));
}

Command ToolCommands::installer(const QString& action, const QStringList& words) const {
    const QString python = m_prefix + "/bin/python";
    Command install = command((m_stack.usesUv() ? QStringList{places::tool("uv"), "pip", action, "--python", python}
                                                : QStringList{python, "-m", "pip", action}) +
                              words);
    // A package that is compiled finds the environment's own tools first.
    install.environment.insert("PATH", m_prefix + "/bin:" + m_environment.value("PATH"));
    if (QFileInfo::exists(m_prefix + "/bin/g++")) {
        // Old Pythons add --sysroot=/ for the system's compiler, which hides the libraries of conda's.
        install.environment.insert("CC", "gcc");
        install.environment.insert("CXX", "g++");
        install.environment.insert("LDSHARED", "gcc -pthread -shared");
    }
    if (m_stack.localVariables.contains("CUDA_HOME")) {
        install.environment.insert("CUDA_HOME", m_stack.localVariables["CUDA_HOME"]);
    }
    return install;
}

QStringList ToolCommands::indexOptions(bool forUv) const {
    const QString vendor = NetworkSettings::current().vendorIndex(m_stack.framework, m_stack.index);
    QStringList options = vendor.isEmpty() ? QStringList() : QStringList{"--extra-index-url", vendor};
    for (const ProjectIndex& index : m_stack.projectIndexes) {
        options += {index.isPage ? "--find-links" : "--extra-index-url",
                    NetworkSettings::current().projectIndex(index.address)};
    }
    if (options.isEmpty() || !forUv) {
        return options;
    }
    // Without a local version such as +cu110, only asking the vendor first tells its build from PyPI's.
    const bool labelled = m_stack.requirements.value(0).contains('+');
    return options + QStringList{"--index-strategy", labelled ? "unsafe-best-match" : "unsafe-first-match"};
}

void ToolCommands::writeLines(const QString& name, const QStringList& lines) const {
    writeFile(m_folder + '/' + name, (lines.join('\n') + '\n').toUtf8());
}

void ToolCommands::writeToolSettings() const {
    const QByteArray own = readIfPresent(m_environment.value("UV_CONFIG_FILE"));
    writeFile(m_folder + "/uv.toml", own.contains("dependency-metadata") ? own : readFile(":/templates/uv.toml") + own);
    writeLines("build-limits.txt", buildLimits(m_stack));
}

void ToolCommands::clearScratch() const {
    for (const QString& folder : {m_folder, m_folder + "-early"}) {
        std::error_code ignored; // What is left goes with the cache.
        std::filesystem::remove_all(QDir(folder).filesystemPath(), ignored);
    }
}

void ToolCommands::clearScratchMeanwhile() const {
    // Moved aside first, since the next command for this prefix may need the same folders.
    const auto trash = std::make_shared<QTemporaryDir>(m_folder + "-old-XXXXXX");
    if (trash->isValid()) {
        QDir().rename(m_folder, trash->filePath("work"));
        QDir().rename(m_folder + "-early", trash->filePath("early"));
    }
    clearScratch();
    QThreadPool::globalInstance()->start([trash] { trash->remove(); });
}

QStringList ToolCommands::certainPins() const {
    QStringList pins = m_stack.usesUv() && m_stack.pack.isEmpty() ? m_stack.requirements : QStringList();
    pins.removeIf([&](const QString& line) {
        const auto wanted = Requirement::parse(line);
        return !wanted || !wanted->specifier.pinned() || m_stack.loosenable.contains(wanted->name);
    });
    return pins;
}

Command ToolCommands::downloadEarly(const QStringList& pins) const {
    // uv has no command that only downloads. The system's Python merely tells it the platform.
    return {.words =
                QStringList{places::tool("uv"), "pip", "install", "--python", "/usr/bin/python3", "--python-version",
                            m_stack.python.series(), "--target", ".", "--no-deps", "--only-binary", ":all:"} +
                indexOptions(true) + pins,
            .environment = m_environment,
            .folder = m_folder + "-early"}; // The resolver empties the usual folder.
}

void ToolCommands::writePackageLists(const Lock& lock) const {
    QStringList conda;
    std::ranges::transform(lock.conda, std::back_inserter(conda), exactCondaSpec);
    writeLines("conda-lock.txt", conda);
    QStringList hashed;
    QStringList pins;
    for (const PipPackage& package : lock.pip) {
        hashed.append(package.hashedPin());
        pins.append(package.pin());
    }
    // Old pip would rather download a file again than take the one that it got while resolving.
    const auto isHere = [&](const PipPackage& each) { return hasWheel(downloadsFolder(), each.name, each.version); };
    if (!m_stack.usesUv() && std::ranges::all_of(lock.pip, isHere)) {
        hashed.prepend("--no-index");
    }
    writeLines("pip-lock.txt", hashed);
    writeLines("pins.txt", pins);
    writeLines("excludes.txt", m_stack.excludes);
    writeToolSettings();
    makeFolder(downloadsFolder());
    if (!m_stack.pack.isEmpty()) {
        writePackLists(lock);
    }
}

Command ToolCommands::installConda() const {
    if (!m_stack.pack.isEmpty()) {
        Command install = micromamba({"install", "--offline", "--prefix", m_prefix, "--file", "conda-files.txt"});
        install.environment.insert("CONDA_PKGS_DIRS", packFolder() + "/unpacked");
        return install;
    }
    // As with uv, Python compiles a module when it first imports it.
    return micromamba({"install", "--no-pyc", "--prefix", m_prefix, "--file", "conda-lock.txt"});
}

Command ToolCommands::installPip() const {
    if (!m_stack.pack.isEmpty()) {
        Command install =
            installer("install", {"--no-deps", "--no-index", "--find-links", "pack/wheels", "-r", "wheels.txt"});
        install.environment.insert("UV_CACHE_DIR", packFolder() + "/uv");
        return install;
    }
    QStringList words{"--no-deps", "--require-hashes", "-r", "pip-lock.txt"};
    if (!m_stack.usesUv()) {
        words += {"--find-links", "downloads"};
    } else if (!buildLimits(m_stack).isEmpty()) {
        words += {"--build-constraints", "build-limits.txt"};
    }
    return installer("install", words + indexOptions(m_stack.usesUv()));
}

Command ToolCommands::removeConda(const QStringList& packages) const {
    return command(QStringList{places::tool("micromamba"), "remove", "--yes", "--force", "--prefix", m_prefix} +
                   packages);
}

Command ToolCommands::removePip(const QStringList& packages) const {
    return installer("uninstall", (m_stack.usesUv() ? QStringList() : QStringList{"--yes"}) + packages);
}

Command ToolCommands::installAddition(const Addition& addition, const QString& target, bool alone) const {
    const bool isOwn = addition.kind == Addition::Kind::Folder;
    // Its setup.py imports the framework, so it is built in the environment itself.
    QStringList words{"--no-build-isolation"};
    if (addition.compiles) {
        words.append("--no-cache-dir"); // A cached build may be for another release of the framework.
    }
    if (alone || isOwn || !m_stack.usesUv()) {
        words.append("--no-deps");
    } else {
        words += {"-c", "pins.txt", "--excludes", "excludes.txt"};
        words += m_stack.asOf.isValid() && addition.wheelPage.isEmpty()
                     ? QStringList{"--exclude-newer", m_stack.asOf.toString(Qt::ISODate)}
                     : QStringList();
    }
    if (!addition.wheelPage.isEmpty()) {
        words += {"--find-links", addition.wheelPage, "--only-binary", addition.name};
    }
    Command install = installer(
        "install", words + (isOwn ? QStringList{"--editable", target} : QStringList{target} + addition.brings));
    if (isOwn && m_stack.usesUv()) {
        // uv can do an editable install only with a setuptools that old Pythons lack.
        install.words =
            QStringList{m_prefix + "/bin/python", "-m", "pip", "install"} + words + QStringList{"--editable", target};
    }
    install.environment.insert("MAX_JOBS", "4"); // Each compiler takes gigabytes.
    return install;
}

void prepareCondaPrefix(const QString& prefix) {
    if (const QString history = prefix + "/conda-meta/history"; !QFileInfo::exists(history)) {
        writeFile(history, {});
    }
}

} // namespace rw

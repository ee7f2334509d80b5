#include "core/packages/tool_commands.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/secrets.h"
#include "core/knowledge/libraries.h"
#include "core/model/needs.h"
#include "core/model/network_settings.h"
#include "core/network/pip_downloads.h"
#include "core/packages/private_first.h"
#include "core/packages/tool_environment.h"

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

QStringList buildLimits(const Spec& spec) {
    QStringList limits;
    if (spec.packages.asOf.isValid()) {
        limits = textsOf(Libraries::builtIn().limitsFor("builds", spec.packages.python, spec.packages.asOf));
    }
    // A repair's limit on a build tool must also apply in pip's and uv's isolated builds.
    return limits + textsOf(spec.packages.held).filter(QRegularExpression(R"(\A(cython|setuptools|wheel)[<>=!])"));
}

QString exactCondaSpec(const CondaPackage& package) {
    return package.name + '=' + package.version + '=' + package.build +
           (package.sha256.isEmpty() ? "" : "[sha256=" + package.sha256 + ']');
}

ToolCommands::ToolCommands(Spec spec, QString prefix, NetworkSettings network, std::optional<Machine> machine)
    : m_spec(std::move(spec)), m_prefix(std::move(prefix)), m_network(std::move(network)),
      m_machine(std::move(machine)), m_folder(scratchFolderOf(m_prefix)),
      m_environment(installerEnvironment(m_network)) {}

Command ToolCommands::command(const QStringList& words) const {
    Command made{.words = words, .environment = m_environment, .folder = m_folder, .culprit = Culprit::Pip};
    made.environment.remove("UV_NO_CONFIG");
    made.environment.insert("UV_CONFIG_FILE", m_folder + "/uv.toml");
    if (words.first().endsWith("/micromamba")) {
        made.culprit = Culprit::Conda;
        // Two micromambas can unpack one package into the cache at once, and both then fail. So they take turns.
        made.environment.insert("REPRO_WIZARD_TURN_FILE", places::cache() + "/micromamba-turn");
        // The plan has judged the driver. micromamba would go by a toolkit in /usr/local, or by this machine's GPU.
        made.environment.insert("CONDA_OVERRIDE_CUDA",
                                m_spec.framework.cuda.isNull() ? "" : m_spec.framework.cuda.series());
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
    Command install = command((m_spec.usesUv() ? QStringList{places::tool("uv"), "pip", action, "--python", python}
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
    if (QFileInfo::exists(m_prefix + "/bin/nvcc")) {
        install.environment.insert("CUDA_HOME", m_prefix);
    }
    for (const char* name : {"CUDA_HOME", "TORCH_CUDA_ARCH_LIST"}) {
        if (m_spec.local.variables.contains(name)) {
            install.environment.insert(name, m_spec.local.variables[name]);
        }
    }
    return install;
}

Command ToolCommands::secured(Command pip) const {
    // Every user of the machine can read a command line, so words with a secret go into private files.
    // So do indexes that uv would ask before those of uv.toml.
    const bool hasPrivate = !privateIndexes(m_spec).isEmpty();
    QStringList words;
    QStringList sources;
    QStringList targets;
    for (const QString& word : std::as_const(pip.words)) {
        const QString option = words.value(words.size() - 1);
        const bool isSecret = holdsSecret(word);
        if ((option == "--extra-index-url" && (isSecret || hasPrivate)) || (option == "--find-links" && isSecret)) {
            sources.append(words.takeLast() + ' ' + word);
        } else {
            (isSecret ? targets : words).append(word);
        }
    }
    if (!sources.isEmpty()) {
        pip.inputs.append({"sources.txt", sources});
        words += {"-c", "sources.txt"};
    }
    if (!targets.isEmpty()) {
        pip.inputs.append({"targets.txt", targets});
        words += {"-r", "targets.txt"};
    }
    if (hasPrivate) {
        // These variables would outrank uv.toml, where their indexes now follow the private ones.
        pip.environment.remove("UV_INDEX");
        pip.environment.remove("UV_EXTRA_INDEX_URL");
        pip.environment.insert("UV_INDEX_STRATEGY", "first-index");
        if (words.value(1) == "-m" && !words.contains("--no-index")) {
            words[1] = "private_first.py";
        }
    }
    pip.words = words;
    return pip;
}

QStringList ToolCommands::indexOptions(bool forUv) const {
    const QString vendor = m_network.vendorIndex(m_spec.framework.name, m_spec.framework.index);
    QStringList options;
    // A vendor's index also lists common packages, with links abroad. uv asks its default index last, so a mirror is
    // named before the vendor.
    const QString mirror = m_environment.value("UV_DEFAULT_INDEX", m_environment.value("UV_INDEX_URL"));
    if (forUv && !vendor.isEmpty() && !mirror.isEmpty() && !m_spec.hasUnlabelledVendorBuild() &&
        privateIndexes(m_spec).isEmpty()) {
        options += {"--extra-index-url", mirror};
    }
    if (!vendor.isEmpty()) {
        options += {"--extra-index-url", vendor};
    }
    for (const ProjectIndex& index : m_spec.packages.projectIndexes) {
        options += {index.isPage ? "--find-links" : "--extra-index-url", m_network.projectIndex(index.address)};
    }
    if (options.isEmpty() || !forUv) {
        return options;
    }
    if (!privateIndexes(m_spec).isEmpty()) {
        return options + QStringList{"--index-strategy", mixesIndexes(m_spec) ? "unsafe-first-match" : "first-index"};
    }
    // Without a label such as +cu110 the vendor's build has the same version as PyPI's, so the vendor must be asked
    // first.
    const bool labelled = m_spec.frameworkPackage().text().contains('+');
    return options + QStringList{"--index-strategy", labelled ? "unsafe-best-match" : "unsafe-first-match"};
}

void ToolCommands::writeLines(const QString& name, const QStringList& lines) const {
    makePrivateFolder(m_folder);
    writePrivateFile(m_folder + '/' + name, (lines.join('\n') + '\n').toUtf8());
}

void ToolCommands::writeToolSettings() const {
    const QByteArray own = readIfPresent(m_environment.value("UV_CONFIG_FILE"));
    writeLines("build-limits.txt", buildLimits(m_spec));
    const QByteArray settings = own.contains("dependency-metadata") ? own : readFile(":/templates/uv.toml") + own;
    const QString userIndexes = m_environment.value("UV_INDEX") + ' ' + m_environment.value("UV_EXTRA_INDEX_URL");
    writePrivateFile(m_folder + "/uv.toml", withPrivateIndexesFirst(settings, m_spec, userIndexes));
    QStringList sources;
    for (const ProjectIndex& index : privateIndexes(m_spec)) {
        sources.append((index.isPage ? "page " : "index ") + index.address);
    }
    if (!sources.isEmpty()) {
        writeLines("private-sources.txt", sources);
        writeFile(m_folder + "/private_first.py", readFile(":/probes/private_first.py"));
    }
    if (!addressesNeedingLogin(m_spec).isEmpty()) {
        // The caches record each file's address, which here holds a password.
        makePrivateFolder(places::cache() + "/uv");
        makePrivateFolder(places::cache() + "/pip");
    }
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

bool ToolCommands::canDownloadEarly() const {
    // The early download starts before uv.toml is written, so it could not put private sources first.
    return m_spec.usesUv() && m_spec.local.pack.isEmpty() && privateIndexes(m_spec).isEmpty();
}

QStringList ToolCommands::certainPins() const {
    QStringList pins;
    for (const Requirement& wanted : m_spec.packages.requirements.mid(m_spec.takesFrameworkFromConda() ? 1 : 0)) {
        if (canDownloadEarly() && wanted.specifier.pinned() && !m_spec.packages.loosenable.contains(wanted.name)) {
            pins.append(wanted.text());
        }
    }
    return pins;
}

Command ToolCommands::downloadEarly(const QStringList& pins) const {
    // uv has no command that only downloads. The system's Python merely tells it the platform.
    return secured(
        {.words = QStringList{places::tool("uv"), "pip", "install", "--python", "/usr/bin/python3", "--python-version",
                              m_spec.packages.python.series(), "--target", ".", "--no-deps", "--only-binary", ":all:"} +
                  indexOptions(true) + pins,
         .environment = m_environment,
         .folder = m_folder + "-early", // The resolver empties the usual folder.
         .culprit = Culprit::Pip});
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
    if (!m_spec.usesUv() && std::ranges::all_of(lock.pip, isHere)) {
        hashed.prepend("--no-index");
    }
    writeLines("pip-lock.txt", hashed);
    writeLines("pins.txt", pins);
    writeLines("excludes.txt", m_spec.packages.excludes);
    writeToolSettings();
    makeFolder(downloadsFolder());
    if (!m_spec.local.pack.isEmpty()) {
        writePackLists(lock);
    }
}

Command ToolCommands::installConda() const {
    if (!m_spec.local.pack.isEmpty()) {
        Command install =
            micromamba({"install", "--offline", "--no-pyc", "--prefix", m_prefix, "--file", "conda-files.txt"});
        install.environment.insert("CONDA_PKGS_DIRS", packFolder() + "/unpacked");
        return install;
    }
    // Skipping the .pyc files saves time. Python writes each when it first imports the module.
    return micromamba({"install", "--no-pyc", "--prefix", m_prefix, "--file", "conda-lock.txt"});
}

Command ToolCommands::installPip() const {
    if (!m_spec.local.pack.isEmpty()) {
        Command install =
            installer("install", {"--no-deps", "--no-index", "--find-links", "pack/wheels", "-r", "wheels.txt"});
        install.environment.insert("UV_CACHE_DIR", packFolder() + "/uv");
        return install;
    }
    QStringList words{"--no-deps", "--require-hashes", "-r", "pip-lock.txt"};
    if (!m_spec.usesUv()) {
        words += {"--find-links", "downloads"};
    } else if (!buildLimits(m_spec).isEmpty()) {
        words += {"--build-constraints", "build-limits.txt"};
    }
    Command install = secured(installer("install", words + indexOptions(m_spec.usesUv())));
    install.culprit = m_spec.usesUv() ? Culprit::LockedWheels : Culprit::Pip;
    return install;
}

Command ToolCommands::unpackAside(const QString& pin) const {
    return secured(
        installer("install", QStringList{"--no-deps", "--target", "downloads", pin} + indexOptions(m_spec.usesUv())));
}

Command ToolCommands::removeConda(const QStringList& packages) const {
    return command(QStringList{places::tool("micromamba"), "remove", "--yes", "--force", "--prefix", m_prefix} +
                   packages);
}

Command ToolCommands::removePip(const QStringList& packages) const {
    return installer("uninstall", m_spec.usesUv() ? packages : QStringList{"--yes"} + packages);
}

Command ToolCommands::installAddition(const Addition& addition, const QString& target, bool alone) const {
    const bool isOwn = addition.kind == Addition::Kind::Folder;
    // Its setup.py imports the framework, so it is built in the environment itself.
    QStringList words{"--no-build-isolation"};
    if (addition.compiles) {
        words.append("--no-cache-dir"); // A cached build may be for another release of the framework.
    }
    if (alone || isOwn || !m_spec.usesUv()) {
        words.append("--no-deps");
    } else {
        words += {"-c", "pins.txt", "--excludes", "excludes.txt"};
        if (m_spec.packages.asOf.isValid() && addition.wheelPage.isEmpty()) {
            words += {"--exclude-newer", m_spec.packages.asOf.toString(Qt::ISODate)};
        }
        // It is compiled against the framework, and its later releases need that one's later headers.
        const QDate fitting = Libraries::builtIn().dateOf(m_spec.framework.name, m_spec.framework.version).addMonths(4);
        if (addition.compiles && addition.wheelPage.isEmpty() && !target.contains("==") &&
            addition.kind == Addition::Kind::SidePackage && fitting.isValid() && fitting < m_spec.packages.asOf) {
            words += {"--exclude-newer-package", addition.name + '=' + fitting.toString(Qt::ISODate)};
        }
    }
    if (!addition.wheelPage.isEmpty()) {
        words += {"--find-links", addition.wheelPage, "--only-binary", addition.name};
    }
    if (isOwn) {
        words << "--editable" << target;
    } else {
        words << target << addition.brings;
    }
    Command install = installer("install", words);
    if (isOwn && m_spec.usesUv()) {
        // uv can do an editable install only with a setuptools that old Pythons lack.
        install.words = QStringList{m_prefix + "/bin/python", "-m", "pip", "install"} + words;
    }
    install.environment.insert("MAX_JOBS", "4"); // Each compiler takes gigabytes.
    return secured(install);
}

Command ToolCommands::installNearestOnPage(const Addition& addition) const {
    const Version floor = parseOrExplain(addition.source).specifier.floor();
    Command install = installAddition(addition, addition.name + ">=" + (floor.isNull() ? "0" : floor.text()), true);
    install.words += {"--resolution", "lowest-direct"};
    return install;
}

void prepareCondaPrefix(const QString& prefix) {
    if (const QString history = prefix + "/conda-meta/history"; !QFileInfo::exists(history)) {
        writeFile(history, {});
    }
}

} // namespace rw

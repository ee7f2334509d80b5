// The commands that choose versions.
#include "core/base/places.h"
#include "core/network/pip_downloads.h"
#include "core/packages/tool_commands.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

/// Old pip obeys only one line for each package. So each of `lines` is given every range that `all` has for its
/// package.
QStringList merged(const QStringList& lines, const QStringList& all) {
    QMap<QString, Specifier> ranges;
    for (const QString& line : all) {
        if (const auto requirement = Requirement::parse(line)) {
            ranges[requirement->name] = ranges[requirement->name] & requirement->specifier;
        }
    }
    QStringList result;
    for (const QString& line : lines) {
        auto requirement = Requirement::parse(line);
        if (!requirement) {
            result.append(line);
        } else if (ranges.contains(requirement->name)) {
            requirement->specifier = ranges.take(requirement->name);
            result.append(requirement->text());
        }
    }
    return result;
}

/// The newest of the platforms that uv knows whose wheels all run on the machine.
QString uvPlatform(const Machine& machine) {
    const qint64 minor = std::min<qint64>(machine.glibc.part(1), 40);
    const qint64 known = minor >= 28 ? 28 : 17;
    return QString("%1-manylinux_2_%2").arg(machine.arch).arg(minor >= 31 ? minor : known);
}

} // namespace

Command ToolCommands::solveConda(const QStringList& extras) const {
    Command solve = micromamba(QStringList{"create", "--dry-run", "--json", "--prefix", "./solve"} +
                               m_spec.packages.conda + extras);
    if (m_machine) {
        solve.words += {"--platform", m_machine->arch == "x86_64" ? "linux-64" : "linux-" + m_machine->arch};
        solve.environment.insert("CONDA_OVERRIDE_GLIBC", m_machine->glibc.text());
    }
    solve.capturesOutput = true;
    return solve;
}

std::optional<Command> ToolCommands::downloadPython() const {
    // CUDA is too large to fetch before the versions are known to fit. Python waits for it, and unpacks beside it.
    static const QRegularExpression cuda(R"(\A(cud|libcu|nccl|.*=cuda))");
    if (!m_spec.packages.conda.filter(cuda).isEmpty()) {
        return std::nullopt;
    }
    return micromamba(QStringList{"install", "--download-only", "--prefix", "./empty"} + m_spec.packages.conda);
}

Command ToolCommands::createResolverPython() const {
    return micromamba(
        {"install", "--no-pyc", "--prefix", "./python", "python=" + m_spec.packages.python.text(), "pip"});
}

std::optional<Command> ToolCommands::downloadVendorsWheel() const {
    if (m_spec.usesUv() || !m_spec.hasUnlabelledVendorBuild()) {
        return std::nullopt;
    }
    Command download = command({"./python/bin/python", "-m", "pip", "download", "--no-deps", "--dest", "vendor",
                                m_spec.frameworkPackage().text()});
    download.environment.insert("PIP_INDEX_URL", m_network.vendorIndex(m_spec.framework.name, m_spec.framework.index));
    download.environment.insert("PIP_EXTRA_INDEX_URL", download.environment.value("PIP_INDEX_URL"));
    return download;
}

void ToolCommands::writeBackground(const Relaxer& relaxer, const Lock& keep) const {
    QStringList background = relaxer.background();
    if (!m_spec.usesUv()) {
        QStringList all = relaxer.requirements() + relaxer.constraints() + background;
        // pip has no notion of a preference, so a kept version is a pin unless something rules it out.
        for (const PipPackage& package : keep.pip) {
            if (relaxer.admits(package)) {
                background.append(package.pin());
                all.append(package.pin());
            }
        }
        background = merged(relaxer.constraints() + background, all);
        preparePipDownloads(m_folder);
    }
    writeLines("background.txt", background);
    writeToolSettings();
    QStringList pins;
    std::ranges::transform(keep.pip, std::back_inserter(pins), &PipPackage::pin);
    writeLines("chosen.txt", pins);
}

Command ToolCommands::solvePipWithoutBuilding(const Relaxer& relaxer, const QString& pythonVersion) const {
    Command solve = solvePip(relaxer, "/usr/bin/python3");
    solve.words += {"--python-version", pythonVersion, "--build-constraints", "no-builds.txt"};
    // --no-build would make uv choose an older wheel over a source release, which changes the answer. So builds are
    // made to fail instead: there is no setuptools 0, and Python does not start with this hash seed.
    solve.inputs.append({"no-builds.txt", QStringList{"setuptools==0"}});
    solve.environment.insert("PYTHONHASHSEED", "none");
    return solve;
}

Command ToolCommands::solvePip(const Relaxer& relaxer, const QString& python) const {
    const bool uv = m_spec.usesUv();
    Command solve = uv ? command({places::tool("uv"), "pip", "compile", "requirements.in", "--python", python,
                                  "--generate-hashes", "--no-annotate", "--no-header", "-o", "chosen.txt"})
                       : command({python, "-m", "pip", "download", "--requirement", "requirements.in", "--dest",
                                  "downloads", "--prefer-binary"});
    solve.capturesOutput = uv;
    const QStringList requirements = relaxer.requirements();
    QStringList lines = uv ? requirements : merged(requirements, requirements + relaxer.constraints());
    for (const QString& wheel : QDir(m_folder + "/vendor").entryList({"*.whl"})) {
        lines.first() = "./vendor/" + wheel;
    }
    solve.inputs.append({"requirements.in", lines});
    if (m_spec.packages.flexible || !uv) {
        solve.words += {"-c", "background.txt"}; // First, as it holds the merged lines that old pip must see.
    }
    if (!relaxer.constraints().isEmpty()) {
        solve.inputs.append({"limits.txt", relaxer.constraints()});
        solve.words += {"-c", "limits.txt"};
    }
    if (uv && !buildLimits(m_spec).isEmpty()) {
        solve.words += {"--build-constraints", "build-limits.txt"};
    }
    if (!relaxer.excludes().isEmpty() && uv) {
        solve.inputs.append({"excludes.txt", relaxer.excludes()});
        solve.words += {"--excludes", "excludes.txt"};
    }
    if (uv && m_machine) {
        solve.words += {"--python-platform", uvPlatform(*m_machine)};
    }
    if (m_spec.packages.asOf.isValid() && relaxer.indexGivesDates()) {
        solve.words += {"--exclude-newer", m_spec.packages.asOf.toString(Qt::ISODate)};
        for (const auto& [name, date] : relaxer.ownDates().asKeyValueRange()) {
            solve.words.append("--exclude-newer-package=" + name + '=' +
                               (date.isValid() ? date.toString(Qt::ISODate) : "false"));
        }
    }
    solve.words += indexOptions(uv);
    if (!uv) {
        keepPipDownloads(solve);
    }
    return secured(solve);
}

Command ToolCommands::findHashes(const QStringList& targets) const {
    const QString python = m_prefix + "/bin/python";
    const bool uv = m_spec.usesUv();
    Command find =
        command((uv ? QStringList{places::tool("uv"), "pip", "compile", "wanted.in", "--python", python,
                                  "--generate-hashes", "--no-annotate", "--no-header"}
                    : QStringList{python, "-m", "pip", "download", "-r", "wanted.in", "--dest", "downloads"}) +
                QStringList{"--no-deps"} + indexOptions(uv));
    find.inputs.append({"wanted.in", targets});
    find.capturesOutput = uv;
    find.environment.insert("PYTHONDONTWRITEBYTECODE", "1"); // The prefix may be somebody's own.
    return secured(find);
}

Command ToolCommands::findWheel(const QString& package) const {
    const QString python = "./python/bin/python";
    return secured(
        command((m_spec.usesUv() ? QStringList{places::tool("uv"), "pip", "install", "--dry-run", "--python", python}
                                 : QStringList{python, "-m", "pip", "download", "--dest", "trial"}) +
                QStringList{"--no-deps", "--only-binary", ":all:", package} + indexOptions(m_spec.usesUv())));
}

} // namespace rw

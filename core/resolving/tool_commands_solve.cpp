// The commands that choose versions.
#include "core/base/places.h"
#include "core/network/pip_downloads.h"
#include "core/resolving/tool_commands.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// Old pip heeds only one line a package, so each line of `lines` gets all that `all` says of its package.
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
    Command solve =
        micromamba(QStringList{"create", "--dry-run", "--json", "--prefix", "./solve"} + m_stack.conda + extras);
    if (m_machine) {
        solve.words += {"--platform", m_machine->arch == "x86_64" ? "linux-64" : "linux-" + m_machine->arch};
        solve.environment.insert("CONDA_OVERRIDE_GLIBC", m_machine->glibc.text());
        solve.environment.insert("CONDA_OVERRIDE_CUDA", "");
    }
    solve.capturesOutput = true;
    return solve;
}

Command ToolCommands::downloadPython() const {
    // An old Python takes long to unpack on one core, and the small packages arrive meanwhile. CUDA can wait.
    static const QRegularExpression notCuda(R"(\A(?!cud|libcu|nccl))");
    return micromamba(QStringList{"install", "--download-only", "--prefix", "./empty"} + m_stack.conda.filter(notCuda));
}

Command ToolCommands::createResolverPython() const {
    return micromamba({"install", "--no-pyc", "--prefix", "./python", "python=" + m_stack.python.text(), "pip"});
}

void ToolCommands::writeBackground(const Wishes& wishes, const Lock& keep) const {
    QStringList background = wishes.background();
    if (!m_stack.usesUv()) {
        QStringList all = wishes.requirements() + wishes.constraints() + background;
        // pip has no notion of a preference, so a kept version is a pin unless something rules it out.
        for (const PipPackage& package : keep.pip) {
            if (wishes.admits(package)) {
                background.append(package.pin());
                all.append(package.pin());
            }
        }
        background = merged(wishes.constraints() + background, all);
        preparePipDownloads(m_folder);
    }
    writeLines("background.txt", background);
    writeToolSettings();
    QStringList pins;
    std::ranges::transform(keep.pip, std::back_inserter(pins), &PipPackage::pin);
    writeLines("chosen.txt", pins);
}

Command ToolCommands::solvePipWithoutBuilding(const Wishes& wishes, const QString& pythonVersion) const {
    Command solve = solvePip(wishes, "/usr/bin/python3");
    solve.words += {"--python-version", pythonVersion, "--build-constraints", "no-builds.txt"};
    // With --no-build, uv would pass over a source release for an older wheel. Instead a build must fail: most
    // find no setuptools, and for the rest this value keeps Python from starting.
    solve.inputs.append({"no-builds.txt", QStringList{"setuptools==0"}});
    solve.environment.insert("PYTHONHASHSEED", "none");
    return solve;
}

Command ToolCommands::solvePip(const Wishes& wishes, const QString& python) const {
    const bool uv = m_stack.usesUv();
    Command solve = uv ? command({places::tool("uv"), "pip", "compile", "requirements.in", "--python", python,
                                  "--generate-hashes", "--no-annotate", "--no-header", "-o", "chosen.txt"})
                       : command({python, "-m", "pip", "download", "--requirement", "requirements.in", "--dest",
                                  "downloads", "--prefer-binary"});
    solve.capturesOutput = uv;
    const QStringList requirements = wishes.requirements();
    solve.inputs.append(
        {"requirements.in", uv ? requirements : merged(requirements, requirements + wishes.constraints())});
    if (m_stack.flexible || !uv) {
        solve.words += {"-c", "background.txt"}; // First, as it holds the merged lines that old pip must see.
    }
    if (!wishes.constraints().isEmpty()) {
        solve.inputs.append({"limits.txt", wishes.constraints()});
        solve.words += {"-c", "limits.txt"};
    }
    if (uv && !buildLimits(m_stack).isEmpty()) {
        solve.words += {"--build-constraints", "build-limits.txt"};
    }
    if (!wishes.excludes().isEmpty() && uv) {
        solve.inputs.append({"excludes.txt", wishes.excludes()});
        solve.words += {"--excludes", "excludes.txt"};
    }
    if (uv && m_machine) {
        solve.words += {"--python-platform", uvPlatform(*m_machine)};
    }
    if (m_stack.asOf.isValid() && wishes.indexGivesDates()) {
        solve.words += {"--exclude-newer", m_stack.asOf.toString(Qt::ISODate)};
        for (const auto& [name, date] : wishes.ownDates().asKeyValueRange()) {
            solve.words.append("--exclude-newer-package=" + name + '=' +
                               (date.isValid() ? date.toString(Qt::ISODate) : "false"));
        }
    }
    solve.words += indexOptions(uv);
    if (!uv) {
        keepPipDownloads(solve);
    }
    return solve;
}

Command ToolCommands::findWheel(const QString& package) const {
    const QString python = "./python/bin/python";
    return command((m_stack.usesUv()
                        ? QStringList{places::tool("uv"), "pip", "install", "--dry-run", "--python", python}
                        : QStringList{python, "-m", "pip", "download", "--dest", "trial"}) +
                   QStringList{"--no-deps", "--only-binary", ":all:", package} + indexOptions(m_stack.usesUv()));
}

} // namespace rw

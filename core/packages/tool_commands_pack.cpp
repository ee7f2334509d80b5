// The commands that gather a pack's files, and the lists for installing from one.
#include "core/base/files.h"
#include "core/packages/tool_commands.h"

#include <QDir>
#include <QUrl>

namespace rw {

void ToolCommands::writePackLists(const Lock& lock) const {
    QStringList conda{"@EXPLICIT"};
    for (const CondaPackage& package : lock.conda) {
        const QString stem = "./pack/conda/" + package.stem();
        conda.append(stem + (QFileInfo::exists(m_folder + '/' + stem + ".conda") ? ".conda" : ".tar.bz2") +
                     (package.sha256.isEmpty() ? "" : "#sha256:" + package.sha256));
    }
    writeLines("conda-files.txt", conda);
    QStringList pins;
    for (const QString& wheel : QDir(packFolder() + "/wheels").entryList({"*.whl"})) {
        pins.append(wheel.section('-', 0, 1).replace('-', "=="));
    }
    writeLines("wheels.txt", pins);
    makeFolder(packFolder() + "/wheels");
}

Command ToolCommands::downloadConda() const {
    Command download = micromamba({"install", "--download-only", "--prefix", "./empty", "--file", "conda-lock.txt"});
    download.environment.insert("CONDA_PKGS_DIRS", downloadsFolder());
    return download;
}

Command ToolCommands::buildWheels(const QStringList& targets) const {
    // uv cannot save a wheel, so this is the environment's own pip.
    Command build = installer("wheel", {});
    build.words = QStringList{m_prefix + "/bin/python", "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels"} +
                  targets + indexOptions(false);
    build.environment.insert("PYTHONPATH", m_folder + "/platform");
    return secured(build);
}

QList<Command> ToolCommands::gatherWheels(const Lock& lock, const Version& glibc) const {
    if (!glibc.isNull()) {
        // PEP 600's way to tell pip which wheels a system can run.
        writeLines("platform/_manylinux.py", {"def manylinux_compatible(major, minor, arch):",
                                              QString("    return minor <= %1").arg(glibc.part(1))});
    }
    // pip applies the limits on build tools to what it is asked for too, so those tools are fetched apart.
    QStringList tools;
    QStringList others;
    for (const PipPackage& package : lock.pip) {
        (QStringList{"cython", "setuptools", "wheel"}.contains(package.name) ? tools : others)
            .append(package.hashedPin());
    }
    QList<Command> commands;
    for (const auto& [name, lines] : {std::pair("build-tools.txt", tools), std::pair("packages.txt", others)}) {
        if (!lines.isEmpty()) {
            writeLines(name, lines);
            QStringList targets{"--require-hashes", "-r", name};
            if (lock.hasStrictPip()) {
                targets.append("--use-deprecated=legacy-resolver");
            }
            commands.append(buildWheels(targets));
        }
    }
    if (!others.isEmpty()) {
        const QString limits = QUrl::fromLocalFile(m_folder + "/build-limits.txt").toEncoded();
        commands.last().environment.insert("PIP_CONSTRAINT", limits);
        commands.last().environment.insert("PIP_BUILD_CONSTRAINT", limits);
    }
    return commands;
}

} // namespace rw

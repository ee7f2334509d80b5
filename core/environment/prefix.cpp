#include "core/environment/prefix.h"

#include "core/environment/package_files.h"
#include "core/packages/tool_environment.h"

#include <QDir>

namespace rw {

QString Prefix::name() const {
    return QFileInfo(m_path).fileName();
}

Version Prefix::python() const {
    // A Python that was replaced can leave its folder behind, and conda links python3.1 to python3.10.
    for (const QString& name : QDir(m_path + "/lib").entryList({"python[23].*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (const QFileInfo program(m_path + "/bin/" + name); program.exists() || program.isSymLink()) {
            return Version(QString(name).remove("python"));
        }
    }
    return {};
}

QString Prefix::sitePackages(const Version& python) const {
    return m_path + "/lib/python" + python.series() + "/site-packages";
}

QMap<QString, Version> Prefix::packages() const {
    QMap<QString, Version> packages;
    for (const QFileInfo& metadata : pipMetadataIn(sitePackages())) {
        const QStringList parts = metadata.completeBaseName().split('-');
        packages.insert(normalisedName(parts.first()), Version(parts.value(1)));
    }
    return packages;
}

Command Prefix::command(const QStringList& words, const NetworkSettings& network) const {
    Command command{.words = words, .environment = isolatedEnvironment(network)};
    // The shell reads only the activation scripts; the words reach exec as arguments.
    QString activation = R"(. "$1"/.repro-wizard/activate)";
    if (!QFileInfo::exists(activatePath())) {
        // As its owner runs it, but without writing bytecode into it.
        activation =
            R"(export PATH="$1/bin:$PATH" CONDA_PREFIX="$1" PYTHONDONTWRITEBYTECODE=1; unset PYTHONNOUSERSITE; )"
            R"(for hook in "$1"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook"; done)";
    }
    const QString script = R"(words=("${@:2}"); set -- "$1"; )" + activation + R"(; exec -- "${words[@]}")";
    command.launcher = {"/bin/bash", "--norc", "-c", script, "repro-wizard", m_path};
    return command;
}

} // namespace rw

#include "core/environment/prefix.h"

#include "core/packages/tool_environment.h"

#include <QDir>

namespace rw {

QString Prefix::name() const {
    return QFileInfo(m_path).fileName();
}

Version Prefix::python() const {
    // A Python that was replaced can leave its folder behind, and conda links python3.1 to python3.10.
    for (const QString& name : QDir(m_path + "/lib").entryList({"python[23].*"}, QDir::Dirs | QDir::NoSymLinks)) {
        if (QFileInfo::exists(m_path + "/bin/" + name)) {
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
    for (const QFileInfo& metadata : QDir(sitePackages()).entryInfoList({"*.dist-info", "*.egg-info"})) {
        const QStringList parts = metadata.completeBaseName().split('-');
        packages.insert(normalisedName(parts.first()), Version(parts.value(1)));
    }
    return packages;
}

Command Prefix::command(const QStringList& words, const NetworkSettings& network) const {
    Command command{.words = words, .environment = isolatedEnvironment(network)};
    if (QFileInfo::exists(activatePath())) {
        // The shell reads only the activation script; the words reach exec as arguments.
        const QString script = R"(words=("${@:2}"); set -- "$1"; . "$1"; exec -- "${words[@]}")";
        command.launcher = {"/bin/bash", "--norc", "-c", script, "repro-wizard", activatePath()};
    } else {
        command.launcher = {"/usr/bin/env", "PATH=" + m_path + "/bin:" + command.environment.value("PATH")};
    }
    return command;
}

} // namespace rw

#pragma once

#include "core/model/command.h"
#include "core/model/network_settings.h"

namespace rw {

/// Any Python installation, whoever made it: where it is, what it holds, and how to run in it. Nothing here writes.
class Prefix {
public:
    Prefix() = default;
    /// `path` is absolute.
    explicit Prefix(QString path) : m_path(std::move(path)) {}

    const QString& prefix() const { return m_path; }
    QString name() const;

    /// Its series, such as 3.8. Null if there is no Python.
    Version python() const;
    QString sitePackages() const { return sitePackages(python()); }
    /// Where the packages of that Python go, even before it is installed.
    QString sitePackages(const Version& python) const;
    /// What pip would list, by normalised name.
    QMap<QString, Version> packages() const;

    /// The script that activates it, if we made it.
    QString activatePath() const { return m_path + "/.repro-wizard/activate"; }
    /// `words` as they would run in a shell that has activated it.
    Command command(const QStringList& words, const NetworkSettings& network) const;

private:
    QString m_path;
};

} // namespace rw

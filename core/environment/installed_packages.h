#pragma once

#include "core/base/requirement.h"
#include "core/environment/prefix.h"
#include "core/model/addition.h"
#include "core/model/lock.h"

#include <QFileInfo>

namespace rw {

struct InstalledPackage {
    enum class Origin { Index, Conda, Git, Address, Local };

    QString name;
    Version version;
    QFileInfo metadata;
    Origin origin = Origin::Index;
    QString source; ///< By origin: the conda package's name, an address, or a path if that is known.
    QString commit;
    QList<Requirement> requirements;

    Requirement pin() const { return {name, Specifier::exactly(version)}; }
    /// The one to import as a check. Empty if it has none.
    QString module() const;
    /// How to install it again, if it came from an address or from a folder that is still there.
    std::optional<Addition> asAddition() const;
};

/// What a prefix really holds, read from its files. Nothing is run.
class InstalledPackages {
public:
    explicit InstalledPackages(const Prefix& prefix) : InstalledPackages(prefix, prefix.python()) {}
    InstalledPackages(const Prefix& prefix, Version python);

    const QMap<QString, InstalledPackage>& python() const { return m_packages; }
    const QList<CondaPackage>& conda() const { return m_conda; }
    /// The conda packages that hold no Python package, and that no other depends on.
    const QStringList& condaLeaves() const { return m_condaLeaves; }

    /// Those of a package's requirements that apply without any extra.
    QList<Requirement> requirementsOf(const QString& name) const;
    QStringList neededBy(const QString& name) const;
    /// `names`, and all that is installed and that they need directly or through others, with any extra or with none.
    QSet<QString> withDependencies(QStringList names, bool withExtras) const;
    /// One for each requirement that the installed version does not meet.
    QList<Message> conflicts() const;

private:
    Version m_python;
    QMap<QString, InstalledPackage> m_packages;
    QList<CondaPackage> m_conda;
    QStringList m_condaLeaves;
};

} // namespace rw

#pragma once

#include <QStringList>

namespace rw {

/// Which vendors' package indexes may be used.
struct ReachableHosts {
    bool registriesOnly = false; ///< A closed network: only the pip index, conda-forge and loopback.
    QStringList unreachable;     ///< Hosts, with port, that did not answer.

    static ReachableHosts fromEnvironment();
    bool allows(const QString& index) const;
    void markUnreachable(const QString& index);
};

} // namespace rw

#pragma once

#include "core/base/version.h"

namespace rw {

/// A PEP 440 range such as ">=1.13,<2". The empty one admits every version.
class Specifier {
public:
    static std::optional<Specifier> parse(const QString& text);
    static Specifier exactly(const Version& version);

    bool admits(const Version& version) const;
    /// Whether some version is in both ranges.
    bool overlaps(const Specifier& other) const;
    bool isEmpty() const { return m_clauses.isEmpty(); }
    /// The version of an "==" clause without a wildcard.
    std::optional<Version> pinned() const;
    /// The tightest lower bound or pin, even one that ">" itself excludes; null if there is none.
    Version floor() const;
    QString text() const;
    Specifier operator&(const Specifier& other) const;

private:
    struct Clause {
        QString comparison;
        Version version;
        bool wildcard = false;

        bool admits(const Version& candidate) const;
    };
    QList<Clause> m_clauses;
};

} // namespace rw

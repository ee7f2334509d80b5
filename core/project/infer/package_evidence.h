#pragma once

#include "core/knowledge/catalog.h"
#include "core/model/needs.h"
#include "core/model/request.h"
#include "core/project/scan/project_scan.h"

namespace rw {

/// A range of versions that the code's use of some names calls for.
struct ApiLimit {
    Specifier releases;
    Sightings seen;
};

/// A scan sorted by package, which each step of the inference consults.
class PackageEvidence {
public:
    /// Claims whose markers rule out `python` are dropped; with a null one, those that rule out every Python.
    PackageEvidence(const ProjectScan& found, const Overrides& chosen, const Catalog& frameworks,
                    const Version& python);

    const ProjectScan& scan;
    const Overrides& overrides;
    const Catalog& catalog;
    QList<Message> contradictions;

    /// By the package's main name, which covers its flavours. Most trusted first.
    const QMap<QString, QList<Claim>>& claims() const { return m_claims; }
    /// Those that name versions.
    QList<Claim> versionClaims(const QString& package) const;
    /// Most used first.
    QList<ApiLimit> apiLimits(const QString& package) const { return m_limits.value(package); }
    /// When the most trusted exact version of each package came out, where that is known.
    QMap<QString, QDate> pinDates() const;
    bool isImported(const QString& package) const { return scan.code.packages.contains(package); }
    /// The name under which a package's aliases, flavours and forks are gathered.
    QString mainName(const QString& package) const;

    /// When the first release in `range` came out; invalid if that is not known.
    QDate firstDayOf(const QString& package, const Specifier& range) const;
    /// Replaces the project's pin of a companion, which went with another release than the one called `title`.
    void moveCompanion(const Requirement& companion, const QString& title);

    /// Notes that the code's use of an API outranks what a file says.
    void noteApiWins(const Claim& claim, const ApiLimit& limit);
    /// Notes that an exact pin outranks an API that few files use.
    void notePinWins(const Claim& claim, const ApiLimit& limit);
    void noteOutranked(const Claim& loser, const Claim& winner);

private:
    void forgetStrayPins();

    QMap<QString, QList<Claim>> m_claims;
    QMap<QString, QList<ApiLimit>> m_limits;
};

/// Keeps only the candidates that pass `test`. If none does, it keeps them all and returns false.
template <typename Item, std::predicate<Item> Test>
bool narrow(QList<Item>& candidates, Test test) {
    QList<Item> kept;
    std::ranges::copy_if(candidates, std::back_inserter(kept), test);
    candidates = kept.isEmpty() ? candidates : kept;
    return !kept.isEmpty();
}

/// Whether the range names one release or one series of them.
bool isExact(const Specifier& range);

/// Whether to believe a pin that contradicts `limit`. The authors ran that version, so it wins if the names that it
/// lacks are used in only a few files, or only inside functions and branches.
bool pinOutranks(const Claim& claim, const ApiLimit& limit, qint64 importingFiles);

} // namespace rw

#include "core/project/infer/package_evidence.h"

#include "core/base/marker.h"

namespace rw {

PackageEvidence::PackageEvidence(const ProjectScan& found, const Overrides& chosen, const Catalog& frameworks,
                                 const Version& python)
    : scan(found), overrides(chosen), catalog(frameworks), contradictions(found.botChanges) {
    const QList<Version> pythons = python.isNull() ? catalog.installablePythons() : QList{python};
    QList<Claim> all;
    for (const Requirement& requirement : overrides.requirements) {
        all.append({requirement, Trust::User});
    }
    if (!overrides.framework.isEmpty()) {
        all.append({{overrides.framework}, Trust::User});
    }
    all += scan.declarations.claims;
    std::ranges::stable_sort(all, std::greater(), &Claim::trust);
    for (Claim& claim : all) {
        const QString name = mainName(claim.name());
        // jaxlib is a part of JAX, but has version numbers of its own.
        if (catalog.framework(name) != nullptr && !claim.name().startsWith(name + '-') && claim.name() != name) {
            claim.requirement.specifier = {};
        }
        if (std::ranges::any_of(pythons,
                                [&](const Version& each) { return markerHolds(claim.requirement.marker, each); })) {
            m_claims[name].append(claim);
        }
    }
    for (const auto& [name, seen] : scan.code.symbols.asKeyValueRange()) {
        const Symbol& symbol = *Libraries::builtIn().symbol(name);
        if (!name.startsWith('*') || symbol.package == "python" || isImported(symbol.package)) {
            m_limits[symbol.package].append({symbol.releases, seen});
        }
    }
    for (QList<ApiLimit>& limits : m_limits) {
        std::ranges::stable_sort(limits, std::greater(), [](const ApiLimit& limit) { return limit.seen.files; });
    }
    forgetStrayPins();
}

QString PackageEvidence::mainName(const QString& package) const {
    if (const Framework* framework = catalog.framework(package)) {
        return framework->replaces.isEmpty() ? framework->name : framework->replaces;
    }
    const Library* library = Libraries::builtIn().library(package);
    if (library == nullptr) {
        return package;
    }
    // A second row for the same module, such as "mmcv-full", is another build of the first.
    const QString module = library->modules.value(0);
    const Library* first = Libraries::builtIn().providerOf(module);
    const bool isOtherBuild =
        first != nullptr && first->modules.value(0) == module && package.startsWith(first->name + '-');
    return isOtherBuild ? first->name : library->name;
}

QList<Claim> PackageEvidence::versionClaims(const QString& package) const {
    QList<Claim> claims = m_claims.value(package);
    claims.removeIf([](const Claim& claim) { return claim.requirement.specifier.isEmpty(); });
    return claims;
}

QDate PackageEvidence::firstDayOf(const QString& package, const Specifier& range) const {
    const Version version = range.floor().withoutLocal();
    if (const Framework* framework = catalog.framework(package)) {
        if (const auto release = std::ranges::find(framework->releases, version, &Release::version);
            release != framework->releases.end()) {
            return release->date;
        }
    }
    // A series can last for years, so its later releases say nothing about an earlier one.
    const bool isKnown = std::ranges::any_of(Libraries::builtIn().releases(package), [&](const DatedRelease& release) {
        return release.version.sharesParts(version, 2) && release.version <= version;
    });
    return isKnown && !version.isNull() && package != "python" ? Libraries::builtIn().dateOf(package, version)
                                                               : QDate();
}

QMap<QString, QDate> PackageEvidence::pinDates() const {
    QMap<QString, QDate> dates;
    for (const QString& name : m_claims.keys()) {
        const QList<Claim> claims = versionClaims(name);
        // A lock's pin is less trusted than the range that it was made from.
        const auto pin = std::ranges::find_if(claims, [&](const Claim& claim) {
            return isExact(claim.requirement.specifier) && (&claim == &claims.first() || claim.trust >= Trust::Freeze);
        });
        if (const QDate date = pin == claims.end() ? QDate() : firstDayOf(name, pin->requirement.specifier);
            date.isValid()) {
            dates.insert(name, date);
        }
    }
    return dates;
}

void PackageEvidence::moveCompanion(const Requirement& companion, const QString& title) {
    if (!m_claims.contains(companion.name)) {
        return;
    }
    for (Claim& claim : m_claims[companion.name]) {
        if (claim.trust != Trust::User && !claim.requirement.specifier.overlaps(companion.specifier)) {
            contradictions.append(Message::tr("%1 becomes %2, to go with %3.")
                                      .arg(claim.requirement.text())
                                      .arg(companion.text())
                                      .arg(title));
            claim.requirement.specifier = companion.specifier;
        }
    }
}

/// Drops a pin that is years newer than all the others. Without history, that is the only sign that a bot raised it.
void PackageEvidence::forgetStrayPins() {
    constexpr qint64 gapDays = 730;
    const QMap<QString, QDate> dates = pinDates();
    QList<QDate> sorted = dates.values();
    std::ranges::sort(sorted, std::greater());
    if (sorted.size() < 3 || sorted[1].daysTo(sorted[0]) < gapDays ||
        (scan.history.date.isValid() && !scan.history.isFirstCommit && scan.history.date >= sorted[0])) {
        return;
    }
    const QString name = dates.key(sorted[0]);
    Claim& claim = m_claims[name].first();
    if (claim.trust == Trust::Declared && catalog.framework(name) == nullptr) {
        contradictions.append(
            Message::tr(
                "%1 says %2, which is years newer than every other pin and was probably raised by a bot. A version of the code's own time is used.")
                .arg(claim.where.place())
                .arg(claim.requirement.text()));
        claim.requirement.specifier = {};
    }
}

void PackageEvidence::noteApiWins(const Claim& claim, const ApiLimit& limit) {
    const Citation& use = limit.seen.places.first();
    contradictions.append(Message::tr("%1 says %2, but %3 uses %4, which needs %5. The code is believed.")
                              .arg(claim.where.place())
                              .arg(claim.requirement.text())
                              .arg(use.place())
                              .arg(use.text)
                              .arg(limit.releases.text()));
}

void PackageEvidence::notePinWins(const Claim& claim, const ApiLimit& limit) {
    const Citation& use = limit.seen.places.first();
    contradictions.append(Message::tr("%1 uses %2, which needs %3. %4 is kept, so that line may fail.")
                              .arg(use.place())
                              .arg(use.text)
                              .arg(limit.releases.text())
                              .arg(claim.requirement.text()));
}

void PackageEvidence::noteOutranked(const Claim& loser, const Claim& winner) {
    if (winner.trust != Trust::User && loser.trust >= Trust::Readme && loser.where.file != winner.where.file &&
        winner.trust != Trust::Freeze && !loser.requirement.specifier.overlaps(winner.requirement.specifier)) {
        contradictions.append(Message::tr("%1 says %2, but %3 says %4. The first is used.")
                                  .arg(winner.where.place())
                                  .arg(winner.requirement.text())
                                  .arg(loser.where.place())
                                  .arg(loser.requirement.text()));
    }
}

bool isExact(const Specifier& range) {
    return range.text().startsWith("==") && range.floor().partCount() > 1;
}

bool pinOutranks(const Claim& claim, const ApiLimit& limit, qint64 importingFiles) {
    const Specifier& pin = claim.requirement.specifier;
    const bool mayNeverRun = limit.seen.lazyFiles == limit.seen.files;
    // A third of the importing files at most use a name that the pinned release has dropped.
    const bool isLeftOver = pin.floor() > limit.releases.floor() && limit.seen.files * 3 <= importingFiles;
    return claim.trust >= Trust::Code || (claim.trust >= Trust::Readme && isExact(pin) && (mayNeverRun || isLeftOver));
}

} // namespace rw

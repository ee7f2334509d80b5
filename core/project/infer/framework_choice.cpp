#include "core/project/infer/framework_choice.h"

#include "core/project/infer/python_choice.h"

namespace rw {
namespace {

using Releases = QList<const Release*>;

QString kerasBackend(const PackageEvidence& evidence) {
    const auto trustIn = [&](const QString& name) {
        const QList<Claim> claims = evidence.claims().value(name);
        return std::pair(evidence.isImported(name), claims.isEmpty() ? -1 : static_cast<int>(claims.first().trust));
    };
    return evidence.scan.declarations.variables.value(
        "KERAS_BACKEND", trustIn("theano") > trustIn("tensorflow") ? "theano" : "tensorflow");
}

/// The framework that a package is, or is built on; empty if none.
QString frameworkBehind(const PackageEvidence& evidence, const QString& package) {
    if (package == "keras") {
        return kerasBackend(evidence);
    }
    return evidence.catalog.framework(package) != nullptr ? package : Libraries::builtIn().familyOf(package);
}

bool narrowTo(Releases& releases, const Specifier& range) {
    return narrow(releases, [&](const Release* release) { return range.admits(release->version); });
}

/// Without "+cu101" and "rc0", which name a build of the release.
Specifier releaseRange(const Claim& claim) {
    static const QRegularExpression build(R"((?<=\d)(\.?(a|b|rc|dev|post)\d*)*(\+[\w.]+)?(?=,|\z))");
    return Specifier::parse(claim.requirement.specifier.text().remove(build)).value_or(claim.requirement.specifier);
}

/// Starts from all releases, and narrows them by the API in use, the stated versions, the companions, the Python and
/// last the date. A step that would leave none is skipped.
class ReleaseChooser {
public:
    ReleaseChooser(PackageEvidence& evidence, const Framework& framework)
        : m_evidence(evidence), m_claims(evidence.versionClaims(framework.name)), m_choice{&framework} {
        for (const Release& release : framework.releases) {
            m_releases.append(&release);
        }
    }

    ReleaseChoice choose(QDate date, const QList<Version>& pythons) {
        followApi();
        if (!followClaims()) {
            date = followCompanions(date);
        }
        narrow(m_releases, [&](const Release* release) {
            return std::ranges::any_of(pythons,
                                       [&](const Version& python) { return release->pythons.contains(python); });
        });
        // People take a month or so to move to a new release.
        const bool existed = !date.isValid() || narrow(m_releases, [&](const Release* release) {
            return release->date.addDays(30) <= date;
        });
        if (existed) {
            followPlatform();
        }
        const Release* edge = existed ? m_releases.last() : m_releases.first();
        narrow(m_releases, [&](const Release* release) { return release->date == edge->date; });
        m_choice.release = m_releases.first();
        m_choice.version = m_choice.version.isNull() ? m_choice.release->version : m_choice.version;
        if (m_choice.grounds.reason.isEmpty()) {
            m_choice.grounds.reason = date.isValid()
                                          ? Message::tr("The newest release that fits the code and its date.")
                                          : Message::tr("The newest release that fits the code.");
        }
        m_choice.grounds.evidence += m_evidence.scan.code.packages.value(m_choice.framework->name).places.mid(0, 1);
        if (m_overrulesPin) {
            for (const Requirement& companion : m_choice.release->companions) {
                m_evidence.moveCompanion(companion, m_choice.framework->title + ' ' + m_choice.version.text());
            }
        }
        return m_choice;
    }

private:
    /// Narrows by the Python and the CUDA that the project states.
    void followPlatform() {
        const QList<Version> pythons = statedPythons(m_evidence);
        narrow(m_releases, [&](const Release* release) {
            return std::ranges::find_first_of(release->pythons, pythons) != release->pythons.end();
        });
        // A README's CUDA is often the driver's, which says little about the build.
        const Claim cuda = m_evidence.versionClaims("cuda").value(0);
        if (cuda.trust > Trust::Readme && isExact(cuda.requirement.specifier)) {
            narrow(m_releases, [&](const Release* release) {
                return std::ranges::any_of(m_choice.framework->builds, [&](const Build& build) {
                    return build.releases.admits(release->version) &&
                           build.cuda.sharesParts(cuda.requirement.specifier.floor(), 2);
                });
            });
        }
    }
    void followApi() {
        const QString& name = m_choice.framework->name;
        for (const ApiLimit& limit : m_evidence.apiLimits(name)) {
            const qsizetype before = m_releases.size();
            if (!m_claims.isEmpty() && !limit.releases.overlaps(releaseRange(m_claims.first())) &&
                pinOutranks(m_claims.first(), limit, m_evidence.scan.code.packages.value(name).files)) {
                if (!std::exchange(m_notedPin, true)) {
                    m_evidence.notePinWins(m_claims.first(), limit);
                }
            } else if (narrowTo(m_releases, limit.releases) && m_releases.size() < before) {
                m_limits.append(limit);
            }
        }
        // Cite only the limits that rule out the releases just below and just above those that are left.
        const QList<Release>& all = m_choice.framework->releases;
        for (const Release* beyond : {m_releases.first() == &all.first() ? nullptr : m_releases.first() - 1,
                                      m_releases.last() == &all.last() ? nullptr : m_releases.last() + 1}) {
            const auto limit = std::ranges::find_if(m_limits, [&](const ApiLimit& each) {
                return beyond != nullptr && !each.releases.admits(beyond->version);
            });
            if (limit != m_limits.end()) {
                m_choice.accepts = m_choice.accepts & limit->releases;
                m_choice.grounds.evidence.append(limit->seen.places.first());
            }
        }
    }

    /// Narrows by the versions that the project states. Returns whether one of them settles the series.
    bool followClaims() {
        std::optional<Claim> winner;
        for (const Claim& claim : std::as_const(m_claims)) {
            const Specifier range = releaseRange(claim);
            const auto pinned = claim.requirement.specifier.pinned();
            if (pinned && m_choice.variant.isEmpty()) {
                m_choice.variant = pinned->local();
            }
            if (narrowTo(m_releases, range) || (!winner && isExact(range) && approach(claim, range))) {
                m_choice.grounds.evidence.prepend(claim.where);
                if (!winner && isExact(range)) {
                    winner = claim;
                    m_choice.trust = claim.trust;
                }
            } else if (winner) {
                m_evidence.noteOutranked(claim, *winner);
            }
        }
        if (winner && m_choice.grounds.reason.isEmpty()) {
            m_choice.grounds.reason =
                winner->trust == Trust::User ? Message::tr("You chose it.") : Message::tr("The project says so.");
        }
        return winner.has_value();
    }

    /// For a version that the API rules out or the catalog lacks: moves to the nearest that will do.
    bool approach(const Claim& claim, const Specifier& range) {
        const Version wanted = range.floor();
        const auto limit =
            std::ranges::find_if(m_limits, [&](const ApiLimit& each) { return !each.releases.overlaps(range); });
        const bool isBeyondCatalog = wanted > m_choice.framework->releases.last().version;
        if (limit != m_limits.end()) {
            m_evidence.noteApiWins(claim, *limit);
            m_overrulesPin = true;
        } else if (isBeyondCatalog && claim.trust < Trust::Freeze) {
            return false;
        } else if (isBeyondCatalog || claim.trust == Trust::User) {
            m_choice.version = wanted;
        }
        const auto above =
            std::ranges::find_if(m_releases, [&](const Release* release) { return release->version >= wanted; });
        const Version nearest = (above == m_releases.end() ? m_releases.last() : *above)->version;
        if (!narrowTo(m_releases, pythonSeries(wanted))) {
            narrowTo(m_releases, pythonSeries(nearest));
        }
        if (m_choice.version.isNull()) {
            m_choice.grounds.reason =
                Message::tr("The nearest release to %1 that fits the code and can still be had.").arg(wanted.text());
        }
        return true;
    }

    /// Narrows by pins of companions such as torchvision and Keras. Returns `date`, or an earlier one if the pins
    /// suggest it.
    QDate followCompanions(QDate date) {
        for (const QString& name : m_evidence.claims().keys()) {
            const Claim claim = m_evidence.versionClaims(name).value(0);
            const Specifier range = releaseRange(claim);
            const bool isCompanion =
                isExact(range) && narrow(m_releases, [&](const Release* release) {
                    return std::ranges::any_of(release->companions, [&](const Requirement& companion) {
                        return companion.name == name && companion.specifier.overlaps(range);
                    });
                });
            if (isCompanion) {
                m_choice.grounds.evidence.prepend(claim.where);
                const QDate released = Libraries::builtIn().dateOf(name, range.floor()).addMonths(9);
                date = released.isValid() && (!date.isValid() || released < date) ? released : date;
            }
        }
        for (const Clash& clash : Libraries::builtIn().clashes()) {
            const Claim claim = m_evidence.versionClaims(clash.with.name).value(0);
            const Specifier& pin = claim.requirement.specifier;
            if (clash.needs.name == m_choice.framework->name && isExact(pin) && pin.overlaps(clash.with.specifier) &&
                narrowTo(m_releases, clash.needs.specifier)) {
                m_choice.grounds.evidence.prepend(claim.where);
            }
        }
        // Without a pin, the companions' own API still rules some releases out.
        for (const QString& name : m_evidence.scan.code.packages.keys()) {
            for (const ApiLimit& limit : m_evidence.apiLimits(name)) {
                narrow(m_releases, [&](const Release* release) {
                    const auto companion = std::ranges::find(release->companions, name, &Requirement::name);
                    return companion != release->companions.end() && companion->specifier.overlaps(limit.releases);
                });
            }
        }
        return date;
    }

    PackageEvidence& m_evidence;
    QList<Claim> m_claims;
    ReleaseChoice m_choice;
    Releases m_releases; ///< Still in the running, oldest first. Never empty.
    QList<ApiLimit> m_limits;
    bool m_notedPin = false;
    bool m_overrulesPin = false;
};

} // namespace

QList<const Framework*> frameworksInUse(const PackageEvidence& evidence) {
    constexpr qint64 byTheUser = 1'000'000'000; // Outweighs any number of importing files.
    QMap<QString, qint64> weights;
    for (const auto& [name, use] : evidence.scan.code.packages.asKeyValueRange()) {
        if (use.required || evidence.claims().contains(name)) {
            qint64& weight = weights[frameworkBehind(evidence, name)];
            weight = std::max(weight, use.weight);
        }
    }
    weights.remove(QString());
    const bool codeTells = !weights.isEmpty();
    for (const auto& [name, claims] : evidence.claims().asKeyValueRange()) {
        const Claim& best = claims.first();
        const bool counts =
            evidence.scan.code.files == 0 ? best.trust > Trust::Comment : best.installs && best.trust >= Trust::Readme;
        // The user chooses the main framework by naming it. Pinning one that the code already imports is no such
        // choice.
        const bool isChosen = std::ranges::any_of(claims, [&](const Claim& claim) {
            return claim.trust == Trust::User && (claim.requirement.specifier.isEmpty() || !weights.contains(name));
        });
        if (isChosen && evidence.catalog.framework(name) != nullptr) {
            weights[name] += byTheUser;
        } else if (!codeTells && counts) {
            // Each listed package of a family votes, and a more trusted file has more say.
            constexpr qint64 perPackage = 2;
            constexpr qint64 perRankOfTrust = 4;
            // PyTorch wins a tie, since many of its projects list TensorFlow only for TensorBoard.
            const qint64 tieBreak = name == "torch" ? 1 : 0;
            weights[frameworkBehind(evidence, name)] +=
                perPackage + perRankOfTrust * static_cast<qint64>(best.trust) + tieBreak;
        }
    }
    QList<const Framework*> frameworks;
    for (const QString& name : weights.keys()) {
        if (!name.isEmpty() && !evidence.overrides.without.contains(name)) {
            frameworks.append(evidence.catalog.framework(name));
        }
    }
    std::ranges::stable_sort(frameworks, std::greater(), [&](const Framework* framework) {
        return std::pair(weights[framework->name], framework->name != "tensorflow");
    });
    return frameworks;
}

ReleaseChoice chooseRelease(PackageEvidence& evidence, const Framework& framework, QDate date,
                            const QList<Version>& pythons) {
    return ReleaseChooser(evidence, framework).choose(date, pythons);
}

} // namespace rw

#include "core/project/infer/package_choice.h"

#include "core/base/marker.h"
#include "core/base/secrets.h"
#include "core/project/infer/python_choice.h"
#include "core/project/scan/file_tree.h"

namespace rw {
namespace {

/// Tools such as pipreqs list a project's own modules as packages, and the index has unrelated ones of those names.
bool isGeneric(const QString& name) {
    static const QRegularExpression generic(
        R"(\A(utils?|networks?|nets?|models?|modules?|configs?|data|dataset|layers?|ops|libs?|common|core|tools?|helpers?|loss(es)?|options|train(er)?|tests?|src|metrics|logger|main|base|functions?|evaluation|args)\z)");
    return name.contains(generic);
}

class PackageChooser {
public:
    PackageChooser(PackageEvidence& evidence, Version python, Needs& needs)
        : m_evidence(evidence), m_python(std::move(python)), m_needs(needs), m_project(*needs.project) {}

    void run() {
        constexpr qsizetype mostUnknown = 300; // Each is compared with each unknown import.
        m_unknownListed = m_evidence.claims().keys();
        m_unknownListed.removeIf([this](const QString& name) { return m_libraries.library(name) != nullptr; });
        m_unknownListed = m_unknownListed.mid(0, mostUnknown);
        for (const auto& [key, use] : m_evidence.scan.code.packages.asKeyValueRange()) {
            if (const QString name = packageOf(key, use); !name.isEmpty()) {
                m_uses[name] = use;
                if (m_evidence.scan.entries.essentialPackages.contains(key) &&
                    m_evidence.catalog.framework(name) == nullptr && !m_evidence.overrides.without.contains(name)) {
                    m_project.essential[name] = use.module;
                }
            }
        }
        QStringList names = m_uses.keys() + m_evidence.claims().keys();
        names.sort();
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            if (name != "python" && name != "cuda" && m_evidence.catalog.framework(name) == nullptr) {
                consider(name);
            }
        }
    }

private:
    bool isStandard(const QString& module) const {
        const Symbol* history = m_libraries.symbol(module);
        return m_libraries.isStandardModule(module, m_python.part(0)) &&
               (history == nullptr || history->releases.admits(m_python));
    }

    /// The package that an import needs; empty if it needs none.
    QString packageOf(const QString& key, const PackageUse& use) const {
        if (isStandard(use.module)) {
            return {};
        }
        if (use.library != nullptr) {
            return key;
        }
        if (m_libraries.isStandardModule(use.module, 2) || m_libraries.isStandardModule(use.module, 3)) {
            return m_python.part(0) == 2 && use.required ? m_libraries.backportOf(use.module) : QString();
        }
        QString plain = normalisedName(use.module);
        const auto squeezed = [](QString name) { return name.remove('-'); };
        for (const QString& listed : m_unknownListed) {
            if (squeezed(listed) == squeezed(plain) || listed == "py" + plain || listed.endsWith('-' + plain) ||
                listed.startsWith(plain + '-')) {
                return listed;
            }
        }
        return plain;
    }

    /// Decides whether a package is installed, only suggested, or only lends its version.
    void consider(const QString& name) {
        QList<Claim> claims = m_evidence.claims().value(name);
        claims.removeIf([&](const Claim& claim) { return !markerHolds(claim.requirement.marker, m_python); });
        const Claim best = claims.value(0);
        const PackageUse use = m_uses.value(name);
        const Library* library = m_libraries.library(name);
        const bool isImported = use.files > 0;
        if (best.trust != Trust::User && best.address.isEmpty() &&
            (isNoPackage(name, library, isImported) || isOwnCopy(name, claims))) {
            return;
        }
        if (library == nullptr && !isImported && isGeneric(name) && best.trust != Trust::User &&
            best.address.isEmpty()) {
            if (best.installs) {
                suggest(
                    weigh(name, claims, use),
                    Message::tr(
                        "Only a guess: it is listed, but nothing imports it, and projects often call a module of their own so."),
                    true);
            }
            return;
        }
        // A freeze lists everything, so it counts only where the imports cannot show what is needed.
        const bool freezeCounts = (library != nullptr && library->indirect) || m_evidence.scan.code.files == 0;
        const auto listed = std::ranges::find_if(claims, [&](const Claim& claim) {
            return claim.installs || (isImported && claim.trust > Trust::Comment) ||
                   (claim.trust == Trust::Freeze && freezeCounts);
        });
        PackageNeed need = weigh(name, claims, use);
        if (library != nullptr && !library->compiledSince.isNull() && need.range().isEmpty() &&
            m_project.date > m_libraries.dateOf(name, library->compiledSince)) {
            need.api = *Specifier::parse(">=" + library->compiledSince.text());
        }
        need.isForSideFolder = need.trust != Trust::User && m_evidence.scan.entries.sidePackages.contains(name);
        const bool isKnown = library != nullptr || !m_libraries.backportOf(use.module).isEmpty();
        if (m_evidence.overrides.without.contains(name) ||
            m_evidence.overrides.without.contains(need.requirement.name)) {
            suggest(need, Message::tr("You left it out."));
        } else if (listed != claims.end() && !isKnown && !isImported) {
            takeUnconfirmed(name, need, *listed);
        } else if (listed != claims.end() || (isKnown && use.required)) {
            m_needs.packages.append(need);
        } else if (isImported && isKnown) {
            suggest(need, Message::tr("Optional: the code copes without it."));
        } else if (isImported) {
            const Message why = Message::tr(
                "Only a guess: the code imports %1, which may be a missing file rather than a package of this name.");
            suggest(need, why.arg(use.module), true);
        } else if (need.address.isEmpty() &&
                   (best.isConstraint ||
                    (best.trust == Trust::Freeze && need.requirement.specifier.floor() > Version("0")))) {
            m_project.preferences.append({need.requirement.name, need.requirement.specifier});
        }
    }

    /// Whether the authors install it from a folder or a file. If that is missing, the index's namesake is suggested.
    bool isOwnCopy(const QString& name, const QList<Claim>& claims) {
        const auto own = std::ranges::find_if(claims, [](const Claim& claim) { return !claim.ownCopy.isEmpty(); });
        if (own == claims.end()) {
            return false;
        }
        if (own->ownCopyIsMissing && (own->installs || m_uses.contains(name))) {
            const Message why = Message::tr(
                "The authors install their own copy from %1, which is missing. The index's package of this name may be another.");
            suggest(weigh(name, claims, m_uses.value(name)), why.arg(maskSecrets(own->ownCopy)), true);
        }
        return true;
    }

    /// For a listed name that the tables do not know and the code does not import.
    void takeUnconfirmed(const QString& name, const PackageNeed& need, const Claim& listed) {
        if (listed.isCondaName) {
            if (listed.installs) {
                m_project.condaExtras.append(name);
            }
        } else if (listed.trust <= Trust::Readme && need.address.isEmpty()) {
            suggest(need, Message::tr("Only a guess: it is mentioned, but nothing imports it."), true);
        } else {
            m_needs.packages.append(need);
        }
    }

    /// Whether the name belongs to Python, the system or the project itself, and so must not go to the index.
    bool isNoPackage(const QString& name, const Library* library, bool isImported) const {
        if (isImported) {
            return library == nullptr && !Requirement::parse(name);
        }
        const QString module = QString(name).replace('-', '_');
        const QStringList& local = m_evidence.scan.code.own.localNames;
        return m_libraries.isDebris(name) || isStandard(module) ||
               (m_python.part(0) == 3 && m_libraries.isBackport(name)) ||
               (local.contains(module, Qt::CaseInsensitive) && (library == nullptr || !library->indirect));
    }

    void suggest(PackageNeed need, const Message& why, bool guessed = false) {
        need.reason = why;
        need.guessed = guessed;
        m_project.suggestions.append(need);
    }

    /// Combines the claims, most trusted first, with the ranges that the code's API calls for.
    PackageNeed weigh(const QString& name, const QList<Claim>& claims, const PackageUse& use) {
        PackageNeed need{.requirement = {name}, .trust = Trust::Badge, .module = use.required ? use.module : QString()};
        const auto best =
            std::ranges::find_if(claims, [](const Claim& claim) { return !claim.requirement.specifier.isEmpty(); });
        QList<ApiLimit> limits;
        for (const ApiLimit& limit : m_evidence.apiLimits(name)) {
            if (best != claims.end() && !limit.releases.overlaps(best->requirement.specifier) &&
                pinOutranks(*best, limit, use.files)) {
                m_evidence.notePinWins(*best, limit);
            } else if (limit.releases.overlaps(need.api) && (need.api & limit.releases).text() != need.api.text()) {
                need.api = need.api & limit.releases;
                limits.append(limit);
            }
        }
        std::optional<Claim> winner;
        for (const Claim& claim : claims) {
            follow(claim, limits, winner, need);
        }
        need.reason = Message::tr("The code imports it.");
        if (!claims.isEmpty()) {
            const Claim& first = claims.first();
            need.reason =
                first.trust == Trust::User ? Message::tr("You chose it.") : Message::tr("The project lists it.");
            // Prose says "mmcv" where the command beside it says "mmcv-full".
            const auto flavour = std::ranges::find_if(
                claims, [&](const Claim& claim) { return claim.trust == first.trust && claim.name() != name; });
            need.requirement.name = first.trust >= Trust::Freeze                              ? first.name()
                                    : first.trust == Trust::Readme && flavour != claims.end() ? flavour->name()
                                                                                              : name;
            need.requirement.extras = first.requirement.extras;
            need.trust = winner ? winner->trust : first.trust;
        }
        for (const ApiLimit& limit : std::as_const(limits)) {
            need.evidence.append(limit.seen.places.first());
        }
        need.evidence += use.places.mid(0, 1);
        return need;
    }

    /// Narrows `need` by one claim, or notes why the claim loses.
    void follow(const Claim& claim, const QList<ApiLimit>& limits, std::optional<Claim>& winner, PackageNeed& need) {
        Specifier range = claim.requirement.specifier;
        if (const auto pinned = range.pinned(); pinned && !pinned->local().isEmpty()) {
            range = Specifier::exactly(pinned->withoutLocal());
        }
        Specifier& chosen = need.requirement.specifier;
        const auto limit =
            std::ranges::find_if(limits, [&](const ApiLimit& each) { return !each.releases.overlaps(range); });
        if (limit != limits.end()) {
            m_evidence.noteApiWins(claim, *limit);
        } else if (!range.overlaps(chosen) && winner) {
            m_evidence.noteOutranked(claim, *winner);
        } else if (!range.isEmpty() &&
                   (!isExact(chosen) || (!chosen.pinned() && range.pinned() && claim.trust == Trust::Freeze)) &&
                   (!winner || winner->trust < Trust::User) && range.text() != chosen.text()) {
            chosen = isExact(range) ? range : chosen & range;
            winner = claim;
        }
        // A lock gives the commit of the repository that the list names.
        const bool isLocked = kindOfFile(claim.where.file) == FileKind::Lock && !claim.address.isEmpty();
        if (isLocked || (need.address.isEmpty() && (claim.trust >= Trust::Freeze || !winner))) {
            need.address = claim.address;
            need.isEditable = claim.isEditable;
        }
        if (claim.trust != Trust::User && need.evidence.size() < 3) {
            need.evidence.append(claim.where);
        }
    }

    const Libraries& m_libraries = Libraries::builtIn();
    PackageEvidence& m_evidence;
    Version m_python;
    Needs& m_needs;
    ProjectNeeds& m_project;
    QMap<QString, PackageUse> m_uses;
    QStringList m_unknownListed; ///< Listed packages that the tables do not know.
};

} // namespace

void choosePackages(PackageEvidence& evidence, const Version& python, Needs& needs) {
    PackageChooser(evidence, python, needs).run();
}

} // namespace rw

#include "core/plan/port_plan.h"

#include "core/knowledge/libraries.h"
#include "core/knowledge/port_rules.h"
#include "core/project/infer/code_date.h"

namespace rw {

namespace {

void take(const PortRule& rule, const QList<Citation>& evidence, PortPlan& plan) {
    plan.steps.append({rule.id, rule.kind(), rule.reason, evidence.mid(0, 3)});
    plan.needs.variables.insert(rule.variables);
    for (const Requirement& wanted : rule.require) {
        const auto nameOfNeed = [](const PackageNeed& need) { return need.requirement.name; };
        if (std::ranges::count(plan.needs.packages, wanted.name, nameOfNeed) == 0) {
            plan.needs.packages.append({wanted, rule.reason});
        }
    }
}

class PortPlanner {
public:
    PortPlanner(const PlanInput& input, const JudgedBuild& judged)
        : m_catalog(input.catalog), m_needs(input.needs), m_project(*input.needs.project), m_judged(judged),
          m_framework(*input.catalog.framework(input.needs.framework)), m_plan{.needs = input.needs} {
        for (const Release& release : m_framework.releases) {
            m_origin = m_origin == nullptr || release.version <= m_project.writtenFor.framework ? &release : m_origin;
        }
    }

    PortPlan plan() {
        const WrittenFor& own = m_project.writtenFor;
        const Version& version = m_judged.candidate.version;
        const bool isSameSeries = version.sharesParts(own.framework, 2);
        if (isSameSeries && m_judged.python == own.python) {
            return m_plan;
        }
        m_plan.movesForward =
            (!isSameSeries && version > own.framework) || m_judged.python.part(0) > own.python.part(0);
        if (m_plan.movesForward) {
            holdNeighbours();
        }
        chooseRules();
        for (const NameUse& use : m_project.names) {
            if (isLost(use.where.text) && !takeRuleFor(use)) {
                (use.surelyRuns ? m_plan.blockers : m_plan.doubts).append(use.where);
            }
        }
        return m_plan;
    }

private:
    /// What a release allows of a package: through its companions, and with `bounds` also its own dependencies.
    static Specifier allowedBy(const Framework& framework, const Release& release, const QString& package,
                               bool bounds) {
        Specifier range;
        for (const Requirement& companion : release.companions) {
            range = companion.name == package ? range & companion.specifier : range;
        }
        for (const Bound& bound : bounds ? framework.bounds : QList<Bound>()) {
            const bool applies = bound.requirement.name == package && bound.releases.admits(release.version);
            range = applies ? range & bound.requirement.specifier : range;
        }
        return range;
    }

    Specifier allowedNow(const QString& package, bool bounds = true) const {
        return allowedBy(*m_judged.candidate.framework, *m_judged.candidate.release, package, bounds);
    }

    QDate codeDate() const { return m_project.date.isValid() ? m_project.date : m_origin->date.addMonths(6); }

    /// An old library needs no edit to the code. So each stays as old as the new Python and NumPy have wheels for.
    void holdNeighbours() {
        const QDate born = m_libraries.dateOf("python", m_judged.python);
        const Version numpy = allowedNow("numpy").floor();
        const QDate numpyDate = numpy.isNull() ? QDate() : m_libraries.dateOf("numpy", numpy);
        m_oldestWheels = std::max(born.addDays(-30), numpyDate.addYears(-1));
        if (!m_framework.movesItsLibraries) {
            m_plan.neighboursAsOf = std::max({codeDate(), born.addMonths(9), numpyDate.addMonths(3)});
        }
        m_plan.needs.packages.removeIf([&](const PackageNeed& need) {
            const QString& name = need.requirement.name;
            return m_judged.python.part(0) == 3 && need.trust != Trust::User && m_libraries.isBackport(name);
        });
        for (PackageNeed& need : m_plan.needs.packages) {
            if (const Framework* second = m_catalog.framework(need.requirement.name)) {
                moveSecondFramework(*second, need);
            } else if (need.trust != Trust::User) {
                moveIfItMust(need);
            }
        }
        m_plan.needs.packages.removeIf([&](const PackageNeed& need) {
            return need.isForSideFolder && m_catalog.framework(need.requirement.name) != nullptr;
        });
    }

    /// It takes its oldest release for the new Python, with that one's limits. One that only a side folder imports is
    /// not worth them.
    void moveSecondFramework(const Framework& second, PackageNeed& need) {
        const Version own = need.requirement.specifier.floor();
        const auto fitting = std::ranges::find_if(second.releases, [&](const Release& release) {
            return release.version >= own && release.pythons.contains(m_judged.python);
        });
        if (need.isForSideFolder || (fitting != second.releases.end() && fitting->version != own)) {
            QList<Requirement>& limits = m_plan.needs.project->limits;
            for (const Bound& bound : second.bounds) {
                limits.removeAll(bound.requirement);
            }
            for (const Bound& bound : need.isForSideFolder ? QList<Bound>() : second.bounds) {
                if (bound.releases.admits(fitting->version) && bound.python.admits(m_judged.python)) {
                    limits.append(bound.requirement);
                }
            }
            need.requirement.specifier =
                need.isForSideFolder ? Specifier() : *Specifier::parse(">=" + fitting->version.text());
            need.api = {};
            m_plan.remarks.append(
                need.isForSideFolder
                    ? Message::tr(
                          "%1 is left out for now: only a side folder imports it, and it would hold the other packages back.")
                          .arg(second.title)
                    : Message::tr(
                          "The second framework, %1, moves to %2 or later. The code that uses it is not ported.")
                          .arg(second.title)
                          .arg(fitting->version.text()));
        }
    }

    void moveIfItMust(PackageNeed& need) const {
        const QString& name = need.requirement.name;
        const Library* library = m_libraries.library(name);
        Specifier& stated = need.requirement.specifier;
        const bool followsFramework = (library != nullptr && library->servesFrameworks) ||
                                      (m_framework.movesItsLibraries && m_libraries.familyOf(name) == m_framework.name);
        if (followsFramework || !allowedNow(name, false).isEmpty()) {
            stated = need.api = {};
        }
        const auto isTooOld = [&](const Specifier& range) {
            const QDate last =
                range.pinned() ? m_libraries.dateOf(library->name, range.floor()) : lastDayOf(library->name, range);
            return !range.overlaps(allowedNow(name)) || (library->compiled && last.isValid() && last < m_oldestWheels);
        };
        if (library != nullptr && !stated.isEmpty() && (isTooOld(stated) || !library->buildsOn.isEmpty())) {
            stated = stated.floor().isNull() ? Specifier() : *Specifier::parse(">=" + stated.floor().text());
        }
        if (library != nullptr && !need.api.isEmpty() && isTooOld(need.api)) {
            need.api = {};
        }
    }

    /// The release of a package that these needs would get on that day. Null if the tables cannot tell.
    Version likelyVersion(const QString& package, const Needs& needs, Specifier range, QDate date) const {
        for (const PackageNeed& need : needs.packages) {
            range = need.requirement.name == package && need.range().overlaps(range) ? range & need.range() : range;
        }
        Version likely = range.floor();
        for (const DatedRelease& release : m_libraries.releases(package)) {
            likely = range.admits(release.version) && release.date <= date ? std::max(likely, release.version) : likely;
        }
        return likely;
    }

    Version before(const QString& package) const {
        if (package == "python" || package == m_framework.name) {
            return package == "python" ? m_project.writtenFor.python : m_project.writtenFor.framework;
        }
        return likelyVersion(package, m_needs, allowedBy(m_framework, *m_origin, package, true), codeDate());
    }

    Version after(const QString& package) const {
        if (package == "python" || package == m_framework.name) {
            return package == "python" ? m_judged.python : m_judged.candidate.version;
        }
        if (!m_plan.movesForward) {
            return before(package);
        }
        const QDate date = m_plan.neighboursAsOf.isValid() ? m_plan.neighboursAsOf : m_judged.candidate.release->date;
        return likelyVersion(package, m_plan.needs, allowedNow(package), date);
    }

    bool applies(const PortRule& rule) const {
        const Version now = after(rule.package);
        if (now.isNull() || !rule.releases.admits(now)) {
            return false;
        }
        if (rule.writtenFor) {
            const Version then = before(rule.writtenFor->name);
            return !then.isNull() && rule.writtenFor->specifier.admits(then);
        }
        return !rule.rename.isEmpty() || !rule.releases.admits(before(rule.package));
    }

    void chooseRules() {
        for (const PortRule& rule : PortRules::builtIn().all()) {
            // The code uses Python and its framework, even if only through another library.
            const bool isGeneral = rule.when.contains("python") || rule.when.contains(m_framework.module);
            QList<Citation> evidence;
            for (const NameUse& use : isGeneral ? QList<NameUse>() : m_project.names) {
                if (std::ranges::any_of(rule.when,
                                        [&](const QString& name) { return isWithin(use.where.text, name); })) {
                    evidence.append(use.where);
                }
            }
            if ((isGeneral || !evidence.isEmpty()) && applies(rule)) {
                take(rule, evidence, m_plan);
            }
        }
    }

    /// Whether the code's own releases had the name, and the new ones lack it. The conversion from Python 2 mends
    /// what only that had.
    bool isLost(const QString& name) const {
        return std::ranges::any_of(m_libraries.symbolsAlong(name), [&](const Symbol* row) {
            const Version now = after(row->package);
            const Version then = before(row->package);
            const bool isConverted = row->package == "python" && !row->releases.admits(Version("3.6"));
            return !now.isNull() && !then.isNull() && !isConverted && row->releases.admits(then) &&
                   !row->releases.admits(now);
        });
    }

    /// Adds a rule that mends `use` to the plan, unless it has one. False if there is none.
    bool takeRuleFor(const NameUse& use) {
        const PortRule* further = nullptr;
        for (const PortRule& rule : PortRules::builtIn().all()) {
            if (rule.mends(use.where.text) && applies(rule)) {
                if (std::ranges::count(m_plan.steps, rule.id, &PortStep::id) > 0) {
                    return true;
                }
                further = further == nullptr || rule.require.isEmpty() ? &rule : further;
            }
        }
        if (further != nullptr) {
            take(*further, {use.where}, m_plan);
        }
        return further != nullptr;
    }

    const Libraries& m_libraries = Libraries::builtIn();
    const Catalog& m_catalog;
    const Needs& m_needs;
    const ProjectNeeds& m_project;
    const JudgedBuild& m_judged;
    const Framework& m_framework; ///< The code's own, even where a vendor's fork stands in for it.
    const Release* m_origin = nullptr;
    QDate m_oldestWheels;
    PortPlan m_plan;
};

} // namespace

PortPlan planPort(const PlanInput& input, const JudgedBuild& judged, const Bridge* bridge) {
    const Needs& needs = input.needs;
    if (!needs.project || needs.project->writtenFor.framework.isNull() ||
        input.catalog.framework(needs.framework) == nullptr) {
        PortPlan plan{.needs = needs};
        for (const PortRule& rule : bridge == nullptr ? QList<PortRule>() : PortRules::builtIn().all()) {
            if (bridge->rules.contains(rule.id)) {
                take(rule, {}, plan);
            }
        }
        return plan;
    }
    return PortPlanner(input, judged).plan();
}

QString placesOf(const QList<Citation>& names) {
    constexpr qsizetype most = 6;
    QStringList places;
    for (const Citation& name : names.mid(0, most)) {
        places.append(name.place() + " (" + name.text + ')');
    }
    return places.join(", ") + (names.size() > most ? ", …" : "");
}

} // namespace rw

#include "core/plan/replan.h"

#include "core/base/failure.h"
#include "core/model/command.h"
#include "core/plan/option_builder.h"
#include "core/plan/requested_release.h"

#include <algorithm>

namespace rw {
namespace {

bool contradict(const Requirement& one, const Requirement& other) {
    return one.name == other.name && !one.specifier.overlaps(other.specifier);
}

void refuseContradiction(const Record& record, const Amendment& amendment) {
    const Request& request = record.request;
    const FrameworkSpec& framework = record.spec.framework;
    const bool isPorted = request.needs.project && !record.spec.portRules.isEmpty() &&
                          !framework.version.sharesParts(request.needs.project->writtenFor.framework, 2);
    for (const Requirement& limit : amendment.limits) {
        const bool goesBack = (limit.name == framework.name && limit.specifier.floor() < framework.version &&
                               !limit.specifier.admits(framework.version)) ||
                              (limit.name == "python" && !limit.specifier.overlaps(*Specifier::parse(">=3")));
        if (isPorted && goesBack) {
            throw Failure(Message::tr("%1 would undo the port to %2.")
                              .arg(limit.text())
                              .arg(framework.name + ' ' + framework.version.text()));
        }
        for (const Requirement& earlier : request.limits()) {
            if (contradict(limit, earlier)) {
                throw Failure(Message::tr("%1 would undo an earlier repair, which needed %2.")
                                  .arg(limit.text())
                                  .arg(earlier.text()));
            }
        }
    }
}

/// A limit outranks whatever the code or the student had pinned.
void hold(PackageSpec& packages, const Requirement& limit) {
    for (Requirement& requirement : packages.requirements) {
        if (contradict(requirement, limit)) {
            requirement.specifier = {};
        }
    }
    packages.preferences.removeIf([&](const Requirement& preferred) { return contradict(preferred, limit); });
    appendOnce(packages.constraints, limit);
    appendOnce(packages.held, limit);
}

/// The student's own word on a package replaces what was asked of it before.
void require(PackageSpec& packages, const Requirement& wanted) {
    bool isListed = false;
    for (Requirement& requirement : packages.requirements) {
        if (requirement.name == wanted.name) {
            isListed = true;
            requirement.specifier = wanted.specifier.isEmpty() ? requirement.specifier : wanted.specifier;
            requirement.extras += wanted.extras;
            requirement.extras.removeDuplicates();
        }
    }
    if (!isListed) {
        packages.requirements.append(wanted);
    }
    packages.preferences.removeIf([&](const Requirement& preferred) { return contradict(preferred, wanted); });
}

void keep(PackageSpec& packages, const Requirement& pin) {
    if (std::ranges::count(packages.requirements, pin.name, &Requirement::name) == 0) {
        packages.requirements.append({pin.name});
        packages.loosenable.prepend(pin.name);
    }
    for (Requirement& requirement : packages.requirements) {
        requirement.specifier = contradict(requirement, pin) ? Specifier() : requirement.specifier;
    }
    packages.preferences.removeIf([&](const Requirement& preferred) { return preferred.name == pin.name; });
    packages.preferences.append(pin);
}

/// The check of what the main script needs stays, so that it says what is now missing.
void drop(Spec& spec, const QString& name) {
    const auto isNamed = [&](const auto& each) { return each.name == name; };
    spec.packages.requirements.removeIf(isNamed);
    spec.packages.additions.removeIf(isNamed);
    spec.packages.loosenable.removeAll(name);
    if (!spec.checks.essential.contains(name)) {
        spec.checks.packageModules.remove(name);
    }
}

class Replanner {
public:
    Replanner(const Record& record, const Catalog& catalog, const ReachableHosts& reach)
        : m_record(record), m_current(record.spec), m_needs(record.request.needs),
          m_target(record.rationale.target.value_or(Target())), m_input{catalog, m_needs, m_target, reach} {
        // The record does not say who chose the GPU. One that was left visible alone stays so.
        const QString visible = m_current.local.variables.value("CUDA_VISIBLE_DEVICES");
        m_target.gpuChosenByUser = !visible.isEmpty() && !visible.contains(',');
        for (const Amendment& amendment : record.request.amendments) {
            std::ranges::for_each(amendment.packages, [this](const Requirement& package) { needInProject(package); });
        }
        for (const Requirement& limit : record.request.limits()) {
            if (limit.name == "python") {
                m_pythons = m_pythons & limit.specifier;
            } else if (namesFramework(m_current, limit.name, catalog)) {
                m_releases = m_releases & limit.specifier;
            }
        }
    }

    Record plan() {
        Record record = m_record;
        if (!releaseStays() || !admitsSeries(m_pythons, m_current.packages.python)) {
            move(record);
        } else if (m_current.framework.name.isEmpty()) {
            record.spec = buildPlainOption(m_input, m_current.packages.python).spec;
        } else if (const auto judged = buildOf(m_input, m_current, m_current.runtime.device);
                   judged && m_target.has(judged->device)) {
            record.spec = optionFor(*judged).spec;
        }
        // A build that the catalog does not know, such as one compiled here, keeps its spec.
        record.spec.projectEdits = m_current.projectEdits;
        // A request that came from a lock cannot plan the port again.
        if (record.spec.portRules.isEmpty() && record.spec.hasSameRelease(m_current)) {
            record.spec.portRules = m_current.portRules;
            record.spec.packages.neighboursAsOf = m_current.packages.neighboursAsOf;
        }
        for (const Amendment& amendment : m_record.request.amendments) {
            apply(amendment, record.spec);
        }
        for (const QString& name : m_record.request.dropped()) {
            drop(record.spec, name);
        }
        return record;
    }

private:
    /// So that it is planned as the project's own packages are: with its partners, and from source if it must be.
    void needInProject(const Requirement& package) {
        const auto known = std::ranges::find(m_needs.packages, package.name,
                                             [](const PackageNeed& need) { return need.requirement.name; });
        if (known != m_needs.packages.end()) {
            known->isForSideFolder = false;
            if (!package.specifier.isEmpty()) {
                known->requirement.specifier = package.specifier;
            }
        } else if (m_needs.project) {
            m_needs.packages.append({package});
        }
    }

    bool releaseStays() const { return m_releases.admits(m_current.framework.version); }

    /// Nearest first. Python 2 and 3 stand in for each other only where an amendment asks for it.
    QList<Version> allowedPythons() const {
        const Version& current = m_current.packages.python;
        const QList<Version> all = m_input.catalog.installablePythons();
        QList<Version> pythons = all;
        pythons.removeIf([&](const Version& python) {
            return !admitsSeries(m_pythons, python) ||
                   (python.part(0) != current.part(0) && admitsSeries(m_pythons, current));
        });
        const qsizetype home = all.indexOf(current);
        std::ranges::stable_sort(pythons, {},
                                 [&](const Version& python) { return std::abs(all.indexOf(python) - home); });
        return pythons;
    }

    /// Nearest first. A change of Python alone never takes the framework across a break in its API.
    QList<const Release*> allowedReleases(const Framework& framework) const {
        const Version& current = m_current.framework.version;
        QList<const Release*> releases;
        for (const Release& release : framework.releases) {
            if (releaseStays() ? release.version == current : m_releases.admits(release.version)) {
                releases.append(&release);
            }
        }
        if (releaseStays()) {
            const Specifier& api = m_needs.project ? m_needs.project->frameworkApi : m_needs.accepts;
            return releases + releasesWithSameApi(framework, current, m_releases & api);
        }
        if (!releases.isEmpty() && releases.last()->version < current) {
            std::ranges::reverse(releases);
        }
        return releases;
    }

    /// What an amendment did not rule out changes last.
    std::optional<JudgedBuild> nearestBuild(const Framework& framework) const {
        const QList<Version> pythons = allowedPythons();
        const QList<const Release*> releases = allowedReleases(framework);
        for (qsizetype at = 0; at < pythons.size() * releases.size(); ++at) {
            const Release& release = *releases[releaseStays() ? at / pythons.size() : at % releases.size()];
            const Needs needs{.variant = m_needs.variant,
                              .python =
                                  pythonSeries(pythons[releaseStays() ? at % pythons.size() : at / releases.size()])};
            const PlanInput input{m_input.catalog, needs, m_target, m_input.reach};
            if (auto judged = firstUsable(
                    rankBuilds(input, framework, release, release.version, m_current.runtime.device, false))) {
                return judged;
            }
        }
        return std::nullopt;
    }

    void move(Record& record) {
        const Framework* framework = m_input.catalog.framework(m_current.framework.name);
        if (framework != nullptr && !framework->replaces.isEmpty() && !releaseStays()) {
            framework = m_input.catalog.framework(framework->replaces);
        }
        Plan plan{.requested = {.verdict = record.rationale.verdict, .headline = record.rationale.headline}};
        if (m_current.framework.name.isEmpty() && !allowedPythons().isEmpty()) {
            plan.options.append(buildPlainOption(m_input, allowedPythons().first()));
        } else if (const auto judged = framework == nullptr ? std::nullopt : nearestBuild(*framework)) {
            const ReleaseBuild& build = judged->candidate;
            const QList<JudgedBuild> onGpu =
                judged->device == Device::Gpu
                    ? QList{*judged}
                    : rankBuilds(m_input, *framework, *build.release, build.version, Device::Gpu, true);
            plan.requested = judgeRequested(m_input, *framework, {build.version, build.release}, onGpu);
            plan.options.append(optionFor(*judged));
        } else {
            throw nothingFits();
        }
        record.spec = plan.options.first().spec;
        record.rationale = rationaleOf(plan, &plan.options.first(), m_target);
    }

    Option optionFor(const JudgedBuild& judged) const {
        const ReleaseBuild& build = judged.candidate;
        const bool onGpu = judged.device == Device::Gpu;
        Route route = onGpu ? Route::NearestRelease : Route::NearestOnCpu;
        if (build.framework->name == m_needs.framework && m_needs.versions.admits(build.version)) {
            route = onGpu ? Route::Requested : Route::Cpu;
        }
        const QList<Bridge>& bridges = build.framework->bridges;
        const auto bridge = std::ranges::find_if(
            bridges, [&](const Bridge& each) { return each.id == m_record.option && each.to.admits(build.version); });
        Option option = buildOption(m_input, judged, route, m_current.framework.version,
                                    bridge == bridges.end() ? nullptr : &*bridge);
        if (build.version.part(0) == m_current.framework.version.part(0)) {
            option.spec.framework.converter = m_current.framework.converter;
        }
        return option;
    }

    Failure nothingFits() const {
        const QString wanted =
            releaseStays() ? "python" + m_pythons.text() : m_current.framework.name + m_releases.text();
        QStringList words{"repro-wizard", "install", m_current.local.code.folder, "--require", wanted,
                          "--name",       "NAME"};
        words.removeAll(QString());
        return Failure(Message::tr("%1 cannot be had in this environment, which has Python %2. Make a new one: %3")
                           .arg(wanted)
                           .arg(m_current.packages.python.text())
                           .arg(shellJoin(words)));
    }

    void apply(const Amendment& amendment, Spec& spec) const {
        PackageSpec& packages = spec.packages;
        for (const Requirement& pin : amendment.kept) {
            keep(packages, pin);
        }
        for (const Requirement& limit : amendment.limits) {
            if (limit.name != "python" && !namesFramework(spec, limit.name, m_input.catalog)) {
                hold(packages, limit);
            }
        }
        for (const Requirement& package : amendment.packages) {
            if (std::ranges::count(packages.additions, package.name, &Addition::name) == 0) {
                require(packages, package);
            }
            packages.loosenable.removeAll(package.name);
            packages.excludes.removeAll(package.name);
        }
        for (const Addition& addition : amendment.additions) {
            drop(spec, addition.name);
            packages.additions.append(addition);
        }
        for (const Patch& patch : amendment.patches) {
            spec.patches.removeIf([&](const Patch& earlier) { return earlier.id == patch.id; });
            spec.patches.append(patch);
        }
        packages.conda += amendment.conda;
        packages.conda.removeDuplicates();
        spec.runtime.variables.insert(amendment.variables);
    }

    const Record& m_record;
    const Spec& m_current;
    Needs m_needs;
    Target m_target;
    PlanInput m_input;
    Specifier m_releases;
    Specifier m_pythons;
};

} // namespace

bool namesFramework(const Spec& spec, const QString& package, const Catalog& catalog) {
    const Framework* own = catalog.framework(spec.framework.name);
    const Framework* named = catalog.framework(package);
    return own != nullptr && named != nullptr && (named == own || named->name == own->replaces);
}

Record replan(Record record, const Amendment& amendment, const Catalog& catalog, const ReachableHosts& reach) {
    refuseContradiction(record, amendment);
    record.request.amendments.append(amendment);
    return Replanner(record, catalog, reach).plan();
}

} // namespace rw

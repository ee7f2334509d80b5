#include "core/packages/relaxer.h"

#include "core/knowledge/libraries.h"

namespace rw {
namespace {

using Regex = QRegularExpression;

/// The steps by which one package's cut-off moves. After the last, it has none.
constexpr std::array monthsLater{6, 18, 48};

QStringList namesIn(const QString& output, const Regex& form) {
    QStringList names;
    for (const auto& match : form.globalMatch(output)) {
        names.append(normalisedName(match.captured(1)));
    }
    names.removeDuplicates();
    return names;
}

/// The packages that uv or pip names when no set of versions fits.
struct Conflict {
    QStringList absent;   ///< The index has no such name.
    QStringList heldBack; ///< It has only other versions, which may be for the date's sake.
    QStringList blamed;   ///< All that take part, those held back included.
    QStringList undated;  ///< The index gives no upload time for the version that is wanted.
    QString text;
};

/// Empty if the failure is not about versions.
Conflict conflictIn(const QString& output) {
    static const Regex start(
        "No solution found|Could not find a version|Cannot install|requires (a different )?Python");
    static const Regex offline("Retrying \\(Retry|Could not fetch URL");
    // "Because foo was not found in the package registry and you require foo, ..."
    static const Regex absent(R"(([\w.-]+) was not found in the package registry)");
    // "Because there is no version of foo==1.2 ...", or "hint: `foo` was filtered by `exclude-newer` ..."
    static const Regex heldBack(
        R"((?|`([\w.-]+)` was filtered by|Wheels are (?:required|available) for `([\w.-]+)`)"
        R"(|no versions? of ([\w.-]+)|only ([\w.-]+)\S* is available|versions of ([\w.-]+) are available))");
    // Both names in "foo==1.2 depends on bar>=2".
    static const Regex withVersion(R"((?<![\w.-])([A-Za-z][\w.-]*\w)(?=[=<>!~\[]))");
    // "you require foo", or pip's "No matching distribution found for foo".
    static const Regex bare(R"((?:require|requirement|Cannot install|found for|Package|ERROR:) '?([A-Za-z][\w.-]*\w))");
    static const Regex undated(R"(([\w.-]+)(?:\[\S*\])?[=<>!~]\S* (?:has|have) no publish time)");
    const qsizetype at = output.indexOf(start);
    if (at < 0 || output.contains(offline)) {
        return {};
    }
    const QString why = output.mid(output.lastIndexOf('\n', at) + 1).simplified(); // uv wraps its lines.
    return {namesIn(why, absent), namesIn(why, heldBack),
            namesIn(why, withVersion) + namesIn(why, bare) + namesIn(why, heldBack), namesIn(why, undated), why};
}

/// One step wider: the pin's series, then the next year's releases, then anything later.
Specifier widened(const Requirement& requirement) {
    const Specifier& range = requirement.specifier;
    const Version floor = range.floor().withoutLocal();
    if (range.pinned() && floor.partCount() > 1) {
        return *Specifier::parse("==" + floor.series() + ".*");
    }
    const Specifier later = floor.isNull() ? range : *Specifier::parse(">=" + floor.text());
    const Libraries& libraries = Libraries::builtIn();
    const QDate released = range.text().startsWith("==") ? libraries.dateOf(requirement.name, floor) : QDate();
    return released.isValid() ? later & libraries.releasedBy(requirement.name, released.addYears(1)) : later;
}

} // namespace

Relaxer::Relaxer(const Spec& spec)
    : m_spec(spec), m_requirements(spec.packages.requirements), m_constraints(spec.packages.constraints),
      m_preferences(spec.packages.preferences), m_excludes(spec.packages.excludes), m_indexGivesDates(spec.usesUv()) {
    if (!spec.packages.flexible) {
        return;
    }
    for (const Library& library : Libraries::builtIn().all()) {
        if (library.compiled) {
            m_wheelsOnly << library.name << library.flavours;
        }
    }
}

QStringList Relaxer::requirements() const {
    return textsOf(m_requirements);
}

QStringList Relaxer::constraints() const {
    return textsOf(m_constraints + m_preferences);
}

bool Relaxer::admits(const PipPackage& package) const {
    return std::ranges::all_of(m_requirements + m_constraints, [&](const Requirement& each) {
        return each.name != package.name || each.specifier.admits(package.version);
    });
}

QDate Relaxer::firstCutOff(const QString& package) const {
    const PackageSpec& packages = m_spec.packages;
    const Library* library = Libraries::builtIn().library(package);
    const bool isCompanion = (library != nullptr && library->servesFrameworks) ||
                             (!Libraries::builtIn().familyOf(package).isEmpty() &&
                              std::ranges::count(packages.constraints, package, &Requirement::name) > 0);
    const bool isNeighbour =
        packages.neighboursAsOf.isValid() && !isCompanion && package != m_spec.frameworkPackage().name &&
        (packages.loosenable.contains(package) || !Libraries::builtIn().releases(package).isEmpty());
    return isNeighbour ? packages.neighboursAsOf : packages.asOf;
}

Specifier Relaxer::boundFor(const QString& package, const QMap<QString, QDate>& dates) const {
    const Library* library = Libraries::builtIn().library(package);
    const QDate date = dates.value(package, firstCutOff(library == nullptr ? package : library->name));
    if (library == nullptr || !date.isValid() || (m_indexGivesDates && date == m_spec.packages.asOf)) {
        return {};
    }
    const Specifier bound = Libraries::builtIn().releasedBy(library->name, date);
    const bool isRuledOut = m_spec.packages.neighboursAsOf.isValid() &&
                            std::ranges::any_of(m_requirements + m_constraints, [&](const Requirement& each) {
                                return each.name == package && !each.specifier.overlaps(bound);
                            });
    return isRuledOut ? Specifier() : bound;
}

QMap<QString, QDate> Relaxer::ownDates() const {
    // The build tools have no cut-off, since they must understand today's wheels.
    QMap<QString, QDate> dates{{"setuptools", {}}, {"wheel", {}}, {"pip", {}}};
    for (const QString& name : m_spec.packages.loosenable) {
        if (firstCutOff(name) != m_spec.packages.asOf && !dates.contains(name) &&
            Libraries::builtIn().releases(name).isEmpty()) {
            dates[name] = firstCutOff(name);
        }
    }
    for (const auto& [name, steps] : m_postponed.asKeyValueRange()) {
        dates[name] =
            steps > std::ssize(monthsLater) ? QDate() : firstCutOff(name).addMonths(monthsLater.at(steps - 1));
    }
    for (const QString& name : m_undated) {
        dates[name] = {};
    }
    for (const Requirement& each : m_requirements + m_constraints + m_preferences) {
        if (each.specifier.text().startsWith("==")) { // A version that is named needs no date.
            dates[each.name] = {};
        }
    }
    return dates;
}

QStringList Relaxer::background() const {
    QStringList lines;
    for (const QString& name : m_wheelsOnly) {
        lines.append("--only-binary " + name);
    }
    if (m_indexGivesDates && !m_spec.packages.neighboursAsOf.isValid()) {
        return lines;
    }
    const QMap<QString, QDate> dates = ownDates();
    for (const Library& library : Libraries::builtIn().all()) {
        for (const QString& name : QStringList{library.name} + library.flavours) {
            if (const Specifier range = boundFor(name, dates); !range.isEmpty()) {
                lines.append(name + range.text());
            }
        }
    }
    return lines;
}

/// A vendor's index dates nothing, so only its own packages do without. If a common one has no date, the usual index
/// gives none either.
bool Relaxer::excuseFromDates(const QStringList& undated) {
    const Libraries& libraries = Libraries::builtIn();
    bool changed = false;
    for (const QString& name : undated) {
        if (!libraries.releases(name).isEmpty() && libraries.familyOf(name).isEmpty()) {
            m_indexGivesDates = false;
            return true;
        }
        changed = changed || !m_undated.contains(name);
        m_undated.append(name);
    }
    return changed;
}

bool Relaxer::loosen(const QString& output, bool hurry) {
    const Conflict conflict = conflictIn(output);
    if (m_indexGivesDates && output.contains("missing an upload date")) {
        if (m_spec.framework.index.isEmpty() && m_spec.packages.projectIndexes.isEmpty()) {
            m_indexGivesDates = false;
            return true;
        }
        if (excuseFromDates(conflict.undated)) {
            return true;
        }
    }
    if (!m_spec.packages.flexible) {
        return false;
    }
    for (const QString& name : conflict.absent) {
        if (leaveOut(name, Message::tr("The index has no package of that name."))) {
            return true;
        }
    }
    const QStringList& blamed = conflict.blamed;
    if (hurry && !blamed.isEmpty() && freeAll(blamed)) {
        return true;
    }
    // The mildest change comes first. Upper bounds that stand in for the date can hold back any blamed package.
    QStringList heldBack = m_indexGivesDates ? conflict.heldBack : blamed;
    for (const QString& name : m_spec.packages.neighboursAsOf.isValid() ? blamed : QStringList()) {
        if (const Specifier bound = boundFor(name, ownDates());
            !bound.isEmpty() && conflict.text.contains(bound.text())) {
            heldBack.append(name);
        }
    }
    if (postpone(heldBack) || dropOne(m_preferences, blamed) || loosenPin(blamed, false) || loosenPin(blamed, true) ||
        dropOne(m_constraints, blamed)) {
        return true;
    }
    return std::ranges::any_of(m_spec.packages.loosenable, [&](const QString& name) {
        return blamed.contains(name) &&
               leaveOut(name, Message::tr("No version of it fits this Python and the other packages."));
    });
}

bool Relaxer::freeAll(const QStringList& blamed) {
    bool changed = !m_preferences.isEmpty();
    m_dropped += std::exchange(m_preferences, {});
    QMap<QString, qsizetype> postponed = m_postponed;
    while (loosenPin(blamed, true)) {
        changed = true;
    }
    for (const QString& name : blamed) {
        changed = std::exchange(postponed[name], std::ssize(monthsLater) + 1) <= std::ssize(monthsLater) || changed;
    }
    m_postponed = postponed;
    return changed;
}

bool Relaxer::postpone(const QStringList& packages) {
    bool changed = false;
    for (const QString& name : QSet(packages.begin(), packages.end())) {
        const QDate date = ownDates().value(name, firstCutOff(name));
        if (date.isValid() && (m_indexGivesDates || !Libraries::builtIn().releasedBy(name, date).isEmpty())) {
            ++m_postponed[name];
            changed = true;
        }
    }
    return changed;
}

bool Relaxer::loosenPin(const QStringList& blamed, bool dropEntirely) {
    for (const QString& name : std::as_const(m_spec.packages.loosenable)) {
        for (Requirement& requirement : m_requirements) {
            const Specifier wider = dropEntirely ? Specifier() : widened(requirement);
            if (requirement.name == name && blamed.contains(name) && wider.text() != requirement.specifier.text()) {
                requirement.specifier = wider;
                m_postponed.clear(); // The later dates may have been needed only for the old pin.
                return true;
            }
        }
    }
    return false;
}

bool Relaxer::dropOne(QList<Requirement>& limits, const QStringList& blamed) {
    const auto limit = std::ranges::find_if(limits, [&](const Requirement& each) {
        return blamed.contains(each.name) && !m_spec.packages.held.contains(each);
    });
    if (limit == limits.end()) {
        return false;
    }
    m_dropped.append(*limit);
    limits.erase(limit);
    m_postponed.clear();
    return true;
}

bool Relaxer::avoidBuilding(const QString& package) {
    if (!m_spec.packages.flexible || insistsOnWheel(package)) {
        return false;
    }
    m_wheelsOnly.append(package);
    return true;
}

bool Relaxer::leaveOut(const QString& package, const Message& why) {
    if (!m_spec.packages.loosenable.contains(package) ||
        m_requirements.removeIf([&](const Requirement& each) { return each.name == package; }) == 0) {
        return false;
    }
    m_leftOut[package] = why;
    m_postponed.clear();
    return true;
}

void Relaxer::followConda(const QList<CondaPackage>& packages) {
    takeFromConda(m_spec.frameworkPackage().name);
    for (const CondaPackage& package : packages) {
        const Library* library = Libraries::builtIn().library(package.name);
        const QString name = library == nullptr ? normalisedName(package.name) : library->name;
        const Version version(package.version);
        if (!package.build.startsWith("py") || version.isNull() || comesFromConda(name)) {
            continue;
        }
        m_conda.append(name);
        for (Requirement& own : m_requirements) {
            own.specifier = own.name == name ? Specifier() : own.specifier;
        }
        m_constraints.removeIf([&](const Requirement& each) { return each.name == name; });
        m_constraints.append({name, Specifier::exactly(version)});
        m_spec.packages.held.append(m_constraints.last());
    }
}

void Relaxer::takeFromConda(const QString& package) {
    m_requirements.removeIf([&](const Requirement& each) { return each.name == package; });
    m_excludes.append(package);
}

bool Relaxer::avoidClashes(const Lock& lock) {
    if (!m_spec.packages.flexible) {
        return false;
    }
    const qsizetype before = m_constraints.size();
    for (const Clash& clash : Libraries::builtIn().clashes()) {
        if (lock.has(clash.with) && !lock.pipVersion(clash.needs.name).isNull() && !lock.has(clash.needs) &&
            !m_clashesAvoided.contains(clash.needs.text())) {
            m_clashesAvoided.append(clash.needs.text());
            m_constraints.append(clash.needs);
            for (Requirement& own : m_requirements) {
                if (own.name == clash.needs.name && m_spec.packages.loosenable.contains(own.name) &&
                    !own.specifier.overlaps(clash.needs.specifier)) {
                    own.specifier = {};
                }
            }
        }
    }
    return m_constraints.size() > before;
}

QList<Message> Relaxer::report(const Lock& lock) const {
    QList<Message> notes;
    if (m_spec.usesUv() && !m_indexGivesDates) {
        notes.append(Message::tr(
            "The index gives no upload times, so the wizard's own release dates were used. Rare packages are not limited by date."));
    }
    for (const Requirement& asked : m_spec.packages.requirements + m_dropped) {
        if (const Version got = lock.pipVersion(asked.name); !got.isNull() && !asked.specifier.admits(got)) {
            notes.append(
                Message::tr("%1 could not be had with the rest, and became %2.").arg(asked.text()).arg(got.text()));
        }
    }
    QStringList later = m_postponed.keys();
    later.removeIf([&](const QString& name) {
        const QDate date = ownDates().value(name);
        return lock.pipVersion(name).isNull() || (date.isValid() && date <= m_spec.packages.asOf);
    });
    if (!later.isEmpty()) {
        notes.append(Message::tr("Allowed to be newer than %1: %2.")
                         .arg(m_spec.packages.asOf.toString(Qt::ISODate))
                         .arg(later.join(", ")));
    }
    for (const auto& [name, why] : m_leftOut.asKeyValueRange()) {
        notes.append(Message::sentences({Message::tr("%1 is left out.").arg(name), why}));
    }
    return notes;
}

QString packageThatFailedToBuild(const QString& output) {
    // uv's "Failed to build `foo==1.2`", or pip's "Failed building wheel for foo".
    static const Regex named(
        R"((?|Failed to (?:download and )?build `([\w.-]+)|Failed building wheel for ([\w.-]+)|Running setup.py install for ([\w.-]+).*error))");
    // 'Command "python setup.py egg_info" failed with error code 1 in /tmp/pip-download-x1/foo/'
    static const Regex scratch(R"(/pip-(?:download|build|install)-[^/]+/([\w.-]+?)(?:_[0-9a-f]{32})?/)");
    if (const auto match = named.match(output); match.hasMatch()) {
        // uv says "download and build" for a network failure too.
        return output.contains("Failed to fetch") ? QString() : normalisedName(match.captured(1));
    }
    return output.contains("egg_info") ? normalisedName(scratch.match(output).captured(1)) : QString();
}

} // namespace rw

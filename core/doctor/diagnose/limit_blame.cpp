#include "core/doctor/diagnose/mechanisms.h"
#include "core/knowledge/libraries.h"

namespace rw::doctor {
namespace {

/// Null unless the tables know this package, alias or module.
const Library* libraryCalled(const QString& name) {
    const Library* library = Libraries::builtIn().library(name.simplified().replace(' ', '-'));
    return library == nullptr ? Libraries::builtIn().providerOf(name) : library;
}

QString packageCalled(const QString& name) {
    const Library* library = libraryCalled(name);
    return library == nullptr ? normalisedName(name.simplified().replace(' ', '-')) : library->name;
}

std::optional<Specifier> statedRange(const RuleHit& hit) {
    static const QRegularExpression trailing(R"([.,]+$)");
    static const QRegularExpression spaces(R"(\s)");
    QStringList clauses{hit["range"].remove(spaces).remove(trailing)};
    for (const auto& [group, comparison] :
         {std::pair("min", ">="), std::pair("max", "<="), std::pair("below", "<"), std::pair("exact", "==")}) {
        QString version = hit[group].remove(trailing);
        if (version.isEmpty()) {
            continue;
        }
        // "1.20 or less" includes 1.20.3.
        if (const Version series(version); qstrcmp(group, "max") == 0 && series.partCount() == 2) {
            clauses.append(QString("<%1.%2").arg(series.part(0)).arg(series.part(1) + 1));
        } else {
            clauses.append(comparison + version);
        }
    }
    return Specifier::parse(clauses.join(','));
}

/// When a package asks for a newer framework, the package is blamed: old code must keep its framework.
bool blameCompanion(const RuleHit& hit, const QString& framework, Suspect& suspect) {
    const Library* companion = libraryCalled(hit["who"]);
    if (companion == nullptr || hit.context.catalog->framework(framework) == nullptr || hit["found"].isEmpty()) {
        return false;
    }
    const Version found(hit["found"]);
    suspect.blameVersion(companion->name, {});
    suspect.finding.cause =
        Message::tr("The installed %1 is too new for %2 %3.").arg(companion->name).arg(framework).arg(found.text());
    return true;
}

QList<Version> offeredVersions(const QString& list) {
    QList<Version> versions;
    for (const QString& text : list.split(',')) {
        if (const auto version = Version::parse(text.trimmed()); version && !version->isPrerelease()) {
            versions.append(*version);
        }
    }
    std::ranges::sort(versions);
    return versions;
}

/// Before 19.1, pip printed no "ERROR:"; before 19, it did not see the wheels of TensorFlow 1.15 and later.
bool pipIsOld(const RuleHit& hit) {
    static const QRegularExpression notice(R"(You are using pip version (\d+))");
    const auto match = notice.match(hit.log.text());
    return match.hasMatch() ? match.captured(1).toInt() < 19
                            : !hit.log.text().contains("ERROR") && hit.setup.python < Version("3.8");
}

/// The Pythons that the catalog lists for the wanted releases of a framework.
Specifier pythonsFor(const Framework* framework, const Specifier& wanted) {
    if (framework == nullptr || wanted.isEmpty()) {
        return {};
    }
    QList<Version> pythons;
    for (const Release& release : framework->releases) {
        if (wanted.admits(release.version)) {
            pythons += release.pythons;
        }
    }
    if (pythons.isEmpty()) {
        return {};
    }
    const auto [oldest, newest] = std::ranges::minmax(pythons);
    return *Specifier::parse(QString(">=%1,<%2.%3").arg(oldest.text()).arg(newest.part(0)).arg(newest.part(1) + 1));
}

/// For a name of which the index has no release at all.
void blameName(const QString& given, Suspect& suspect) {
    const Libraries& tables = Libraries::builtIn();
    const Library* library = libraryCalled(given);
    Finding& finding = suspect.finding;
    finding.category = Category::MissingPackage;
    finding.package = normalisedName(given);
    finding.cause = Message::tr("The package index has nothing called %1 for this Python and system.").arg(given);
    if (tables.isDebris(finding.package) || tables.isStandardModule(given, 3)) {
        finding.fix = Message::tr("Remove it from the requirements: it is part of Python, conda or the system.");
    } else if (library != nullptr && !library->git.isEmpty()) {
        finding.fix = Message::tr("It is not on the package index. Install it from %1").arg(library->git);
    } else if (library != nullptr && library->name != finding.package) {
        suspect.blameAbsence(library->name);
        finding.fix = Message::tr("On the index it is called %1. Install that.").arg(library->name);
    } else {
        finding.fix = Message::tr("Check the spelling, and look in the README for where it comes from. If you use a "
                                  "mirror, try another.");
    }
}

/// Why pip found no version that fits.
enum class Absence { OnVendorIndex, OldPip, UnknownName, OtherPython, OtherVersionsOnly };

/// `library` and `framework` are the package's rows in the tables, or null. `offered` is sorted.
Absence whyAbsent(const RuleHit& hit, const Version& wanted, const QList<Version>& offered, const Library* library,
                  const Framework* framework) {
    const Version plain = wanted.withoutLocal();
    const bool hasLabel = !wanted.local().isEmpty(); // As in "1.7.1+cu110".
    const bool vendorWasAsked = hit.log.text().contains("download.pytorch.org");
    if (hasLabel && (offered.contains(plain) || (offered.isEmpty() && !vendorWasAsked))) {
        return Absence::OnVendorIndex;
    }
    const Libraries& tables = Libraries::builtIn();
    const bool isNewer = !offered.isEmpty() && plain > offered.last();
    if (isNewer && library != nullptr && !tables.releases(library->name).isEmpty() &&
        !tables.dateOf(library->name, plain).isValid()) {
        return Absence::OtherVersionsOnly; // That release never existed.
    }
    if (!plain.isNull() && hit.around.text.contains(plain.text() + " Requires-Python")) {
        return Absence::OtherPython;
    }
    // pip lists only the wheels that it could install, so a gap points to the Python, or to pip itself.
    const bool hasWheels = framework != nullptr || (library != nullptr && library->compiled && library->git.isEmpty());
    if (offered.isEmpty()) {
        return hasWheels ? Absence::OtherPython : Absence::UnknownName;
    }
    if (isNewer) {
        return hasWheels && !hasLabel && pipIsOld(hit) ? Absence::OldPip : Absence::OtherPython;
    }
    return framework != nullptr || (hasWheels && plain < offered.first()) ? Absence::OtherPython
                                                                          : Absence::OtherVersionsOnly;
}

} // namespace

void blameLimit(const RuleHit& hit, Suspect& suspect) {
    const QString name = hit["package"].isEmpty() ? suspect.finding.package : hit["package"];
    const QString package = name.compare("python", Qt::CaseInsensitive) == 0 ? "python" : packageCalled(name);
    const auto range = statedRange(hit);
    const bool known = package == "python" || libraryCalled(name) != nullptr;
    // Loose wording counts only for a known package: "requires CUDA 10 or later" names none.
    const bool isLooselyWorded = range && !range->isEmpty() && hit["range"].isEmpty() && !hit["package"].isEmpty();
    if (!range || !Requirement::parse(package) || (isLooselyWorded && !known)) {
        suspect.weight = Weight::Nothing;
        return;
    }
    suspect.finding.remedy = {};
    if (suspect.finding.category == Category::MissingPackage) {
        suspect.blameAbsence(package);
        suspect.finding.specifier = suspect.finding.remedy.requirements.first().specifier = *range;
        suspect.finding.cause = Message::tr("The package %1 is needed here, and is not installed.").arg(package);
    } else if (!blameCompanion(hit, package, suspect)) {
        suspect.blameVersion(package, *range);
        suspect.finding.cause = Message::tr("The message asks for %1 %2, and another version is installed.")
                                    .arg(package == "python" ? "Python" : package)
                                    .arg(range->text());
    }
    suspect.finding.remedy.guessed = !known;
}

void blameDistribution(const RuleHit& hit, Suspect& suspect) {
    const auto wanted = Requirement::parse(hit["requirement"]);
    if (!wanted) {
        suspect.weight = Weight::Nothing;
        return;
    }
    Finding& finding = suspect.finding;
    const QList<Version> offered = offeredVersions(hit["versions"]);
    const Version floor = wanted->specifier.floor();
    const Version plain = floor.withoutLocal();
    const Library* library = libraryCalled(wanted->name);
    if (library != nullptr && library->name != wanted->name && !library->flavours.contains(wanted->name)) {
        library = nullptr; // An alias, which the index does not have.
    }
    const Framework* framework = wanted->name == "pytorch" ? nullptr : hit.context.catalog->framework(wanted->name);
    const Absence absence = whyAbsent(hit, floor, offered, library, framework);
    if (absence == Absence::OnVendorIndex) {
        finding.category = Category::MissingPackage;
        finding.package = wanted->name;
        finding.cause =
            Message::tr("The build %1 is on its maker's own index, not on the ordinary one.").arg(wanted->text());
        finding.fix =
            Message::tr("Add that index with --extra-index-url, as the maker's install page shows, or ask for %1.")
                .arg(wanted->name + "==" + plain.text());
    } else if (absence == Absence::OldPip) {
        suspect.blameVersion("pip", *Specifier::parse(">=19.3"));
        finding.cause = Message::tr("This pip is too old to see the newer builds of %1.").arg(wanted->name);
    } else if (absence == Absence::UnknownName) {
        blameName(hit["requirement"].left(wanted->name.size()), suspect);
    } else if (absence == Absence::OtherPython) {
        const Specifier releases = floor.local().isEmpty() ? wanted->specifier : Specifier::exactly(plain);
        suspect.blameVersion("python", pythonsFor(framework, releases));
        finding.cause = Message::tr("%1 has no build for this Python. It may also lack one for a 32-bit or ARM system.")
                            .arg(wanted->text());
    } else {
        finding.category = Category::PackageVersion;
        finding.package = library != nullptr ? library->name : wanted->name;
        finding.cause =
            Message::tr("The package index does not offer %1 for this Python and system.").arg(wanted->text());
        const auto next = std::ranges::lower_bound(offered, plain);
        finding.fix = Message::tr("Ask for the nearest version that it offers, %1.")
                          .arg((next == offered.end() ? offered.last() : *next).text());
    }
}

} // namespace rw::doctor

#include "core/project/infer/python_choice.h"

#include "core/project/infer/code_date.h"

namespace rw {
namespace {

bool admits(const Specifier& range, const Version& series) {
    return isExact(range) ? range.floor().sharesParts(series, 2) : admitsSeries(range, series);
}

/// "python==3" means any Python 3.
Specifier rangeOf(const Claim& claim) {
    const auto pinned = claim.requirement.specifier.pinned();
    return pinned ? pythonSeries(*pinned) : claim.requirement.specifier;
}

bool narrowTo(PythonChoice& choice, const Specifier& range) {
    return narrow(choice.candidates, [&](const Version& series) { return admits(range, series); });
}

void addUp(Sightings& sum, const Sightings& more) {
    sum.files += more.files;
    sum.places += more.places.mid(0, 1);
}

/// Signs of Python 2, then of Python 3.
std::pair<Sightings, Sightings> signsOfMajor(const CodeUse& code) {
    const Libraries& libraries = Libraries::builtIn();
    Sightings two;
    Sightings three;
    for (const auto& [range, seen] : code.dialects.asKeyValueRange()) {
        if (range == "<3" || range.startsWith('>')) {
            addUp(range == "<3" ? two : three, seen);
        }
    }
    for (const PackageUse& use : code.packages) {
        const bool isOld = libraries.isStandardModule(use.module, 2);
        const bool isNew = libraries.isStandardModule(use.module, 3) && libraries.backportOf(use.module).isEmpty();
        if (use.required && (isOld || isNew) && !isSetAside(use.places.first().file)) {
            addUp(isOld ? two : three, use);
        }
    }
    return {two, three};
}

bool isPython2(const PackageEvidence& evidence, QDate date, Grounds& grounds) {
    const auto [two, three] = signsOfMajor(evidence.scan.code);
    const QList<Claim> claims = evidence.versionClaims("python");
    bool saysTwo = false;
    bool saysThree = false;
    for (const Claim& claim : claims) {
        const bool admitsTwo = admits(rangeOf(claim), Version("2.7"));
        if (claim.trust == claims.first().trust) {
            saysTwo = saysTwo || admitsTwo;
            saysThree = saysThree || !admitsTwo || rangeOf(claim).admits(Version("3.6"));
        }
    }
    const bool isFirm = !claims.isEmpty() && claims.first().trust >= Trust::Readme;
    if (saysTwo != saysThree && claims.first().trust == Trust::User) {
        return saysTwo;
    }
    for (const auto& [name, listed] : evidence.claims().asKeyValueRange()) {
        if (claims.isEmpty() && Libraries::builtIn().impliesPython2(name) &&
            listed.first().requirement.marker.isEmpty()) {
            saysTwo = true;
            grounds = {Message::tr("The list of packages was made on Python 2."), {listed.first().where}};
        }
    }
    if (two.files == 0) {
        return saysTwo && !saysThree && three.files == 0;
    }
    // Signs in under a quarter of the files are leftovers, if the project says Python 3 or postdates Python 2's end.
    const bool isStray =
        two.files * 4 < evidence.scan.code.files && !saysTwo && ((saysThree && isFirm) || date >= QDate(2020, 7, 1));
    // Python 3 code often keeps old idioms, so a sign of 3 counts triple, unless the project says that it is for 2.
    const qint64 weightOfThree = saysTwo && !saysThree ? 1 : 3;
    if (isStray || three.files * weightOfThree > two.files) {
        return false;
    }
    grounds = {Message::tr("The code is written in Python 2."), two.places};
    return true;
}

/// How badly `python` suits the compiled packages, as a sum of penalties.
double misfit(const PackageEvidence& evidence, const Version& python) {
    constexpr double pinTooOld = 1;   // It has no wheel, so the pin must be loosened.
    constexpr double pinTooNew = 0.5; // It may have dropped this Python, as NumPy does after 42 months.
    constexpr double apiTooOld = 3;   // No release with a wheel has the names that the code uses.
    constexpr double withoutUv = 2.5; // Old pip has no date limit: worse than two loosened pins, better than three.
    const Libraries& libraries = Libraries::builtIn();
    const QDate born = libraries.dateOf("python", python);
    double cost = python < Version("3.6") ? withoutUv : 0;
    for (const Library& library : libraries.all()) {
        if (!library.compiled || evidence.catalog.framework(library.name) != nullptr) {
            continue;
        }
        const Specifier pin = evidence.versionClaims(library.name).value(0).requirement.specifier;
        const QDate released = pin.floor().isNull() ? QDate() : libraries.dateOf(library.name, pin.floor());
        if (released.isValid()) {
            cost += isExact(pin) && released < born.addDays(-30) ? pinTooOld : 0;
            cost += python.part(0) == 3 && released > born.addMonths(41) ? pinTooNew : 0;
        }
        for (const ApiLimit& limit : evidence.apiLimits(library.name)) {
            const QDate last = lastDayOf(library.name, limit.releases);
            cost += last.isValid() && last < born ? apiTooOld : 0;
        }
    }
    return cost;
}

void followClaims(PackageEvidence& evidence, PythonChoice& choice) {
    const QList<Claim> claims = evidence.versionClaims("python");
    QList<Claim> unmet;
    for (auto first = claims.begin(); first != claims.end();) {
        // Versions from the same kind of place are alternatives, as in "2.7 or 3.6".
        const auto last =
            std::find_if(first, claims.end(), [&](const Claim& claim) { return claim.trust != first->trust; });
        const bool met = narrow(choice.candidates, [&](const Version& series) {
            return std::any_of(first, last, [&](const Claim& claim) { return admits(rangeOf(claim), series); });
        });
        if (met && choice.grounds.reason.isEmpty() && isExact(rangeOf(*first))) {
            choice.grounds.reason =
                first->trust == Trust::User ? Message::tr("You chose it.") : Message::tr("The project says so.");
        }
        if (met) {
            choice.grounds.evidence.append(first->where);
        } else if (first->trust >= Trust::Readme) {
            unmet.append(*first);
        }
        first = last;
    }
    for (const Claim& claim : std::as_const(unmet)) {
        evidence.contradictions.append(
            Message::tr(
                "%1 says %2, which does not fit the code, its framework or a more trusted file. Another Python is used.")
                .arg(claim.where.place())
                .arg(claim.requirement.text()));
    }
}

} // namespace

PythonChoice pythonsForCode(PackageEvidence& evidence, QDate date) {
    PythonChoice choice{evidence.catalog.installablePythons()};
    narrowTo(choice, *Specifier::parse(isPython2(evidence, date, choice.grounds) ? "<3" : ">=3"));
    if (const Claim best = evidence.versionClaims("python").value(0); best.trust >= Trust::Code) {
        narrowTo(choice, rangeOf(best));
    }
    QList<ApiLimit> limits;
    for (const auto& [range, seen] : evidence.scan.code.dialects.asKeyValueRange()) {
        limits.append({*Specifier::parse(range), seen});
    }
    for (const ApiLimit& limit : limits + evidence.apiLimits("python")) {
        const qsizetype before = choice.candidates.size();
        if (narrowTo(choice, limit.releases) && choice.candidates.size() < before) {
            choice.grounds.evidence.append(limit.seen.places.first());
        }
    }
    return choice;
}

QList<Version> statedPythons(const PackageEvidence& evidence) {
    QList<Version> pythons = evidence.catalog.installablePythons();
    const QList<Claim> claims = evidence.versionClaims("python");
    for (const Trust trust : {Trust::Declared, Trust::Script, Trust::Freeze, Trust::Readme}) {
        narrow(pythons, [&](const Version& series) {
            return std::ranges::any_of(
                claims, [&](const Claim& claim) { return claim.trust == trust && admits(rangeOf(claim), series); });
        });
    }
    return pythons;
}

Version nearestPython(const QList<Version>& offered, const Version& own) {
    // From Python 2 that is 3.6, the first that uv can install into.
    const qint64 minor = own.part(0) == 2 ? 6 : own.part(1);
    return std::ranges::min(offered, {}, [&](const Version& python) {
        return std::tuple(python.part(0) != own.part(0), python.part(1) < 6 && python != own,
                          std::abs(python.part(1) - minor));
    });
}

PythonChoice settlePython(PackageEvidence& evidence, PythonChoice choice, const QList<ReleaseChoice>& frameworks,
                          QDate date) {
    const bool isByUser = evidence.versionClaims("python").value(0).trust == Trust::User;
    for (const ReleaseChoice& framework : frameworks) {
        const auto hasBuild = [&](const Version& series) { return framework.release->pythons.contains(series); };
        if (!isByUser && !narrow(choice.candidates, hasBuild) && &framework == &frameworks.first()) {
            evidence.contradictions.append(
                Message::tr("%1 %2 has no build for the Python that the code seems to need. One that it has is used.")
                    .arg(framework.framework->title)
                    .arg(framework.version.text()));
            choice = {framework.release->pythons};
        }
    }
    followClaims(evidence, choice);

    // With nothing else to go by: the framework's usual Python, or the one that was a year old at the time.
    Version usual = frameworks.isEmpty() ? Version("3.6") : frameworks.first().release->preferredPython;
    for (const DatedRelease& release : Libraries::builtIn().releases("python")) {
        if (frameworks.isEmpty() &&
            release.date.addYears(1) <= (date.isValid() ? date : QDate::currentDate().addYears(-3))) {
            usual = std::max(usual, release.version);
        }
    }
    const Version best = std::ranges::min(choice.candidates, {}, [&](const Version& python) {
        return std::pair(misfit(evidence, python), std::abs(python.part(1) - usual.part(1)));
    });
    choice.candidates = {best};
    if (choice.grounds.reason.isEmpty()) {
        choice.grounds.reason = Message::tr("It has ready-made builds of the packages that the code needs.");
    }
    return choice;
}

} // namespace rw

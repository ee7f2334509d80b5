#include "core/project/infer/code_date.h"

namespace rw {
namespace {

/// The earliest possible date: that of the newest build, pin or paper that the project names.
CodeDate newestHint(const PackageEvidence& evidence) {
    const Declarations& declared = evidence.scan.declarations;
    CodeDate hint{declared.builtOn, Message::tr("The newest build in its list of packages.")};
    for (const auto& [name, date] : evidence.pinDates().asKeyValueRange()) {
        if (date.addMonths(3) > hint.date) {
            hint = {date.addMonths(3), Message::tr("Soon after the release of its newest pin, %1.").arg(name)};
        }
    }
    if (declared.paperDate > hint.date) {
        hint = {declared.paperDate, Message::tr("The year of the paper in the README.")};
    }
    // Lower bounds can be years behind, so they only correct another hint.
    for (const Claim& claim : declared.claims) {
        const QDate floor = claim.trust == Trust::Declared && !isExact(claim.requirement.specifier)
                                ? evidence.firstDayOf(claim.name(), claim.requirement.specifier)
                                : QDate();
        if (hint.date.isValid() && floor > hint.date) {
            hint = {floor.addMonths(3), Message::tr("Soon after the release of its newest pin, %1.").arg(claim.name())};
        }
    }
    return hint;
}

} // namespace

QDate lastDayOf(const QString& package, const Specifier& range) {
    const QList<DatedRelease> releases = Libraries::builtIn().releases(package);
    const auto last = std::find_if(releases.rbegin(), releases.rend(), [&](const DatedRelease& release) {
        return range.admits(release.version) || release.version < range.floor();
    });
    return last == releases.rbegin() ? QDate() : last.base()->date.addDays(-1);
}

CodeDate dateCode(const PackageEvidence& evidence) {
    const History& history = evidence.scan.history;
    if (evidence.overrides.date.isValid()) {
        return {evidence.overrides.date, Message::tr("You chose it.")};
    }
    CodeDate committed{
        history.date,
        Message::tr("The last change to the code: commit %1, \"%2\".").arg(history.commit).arg(history.subject)};
    const CodeDate hint = newestHint(evidence);
    // A first commit may be a later upload of old code, or all that a shallow clone shows.
    const bool isReupload = history.isFirstCommit && hint.date.isValid() && hint.date.addYears(2) < history.date;
    if (history.date.isValid() && !isReupload && (!history.isCutOff || hint.date.isValid())) {
        return committed;
    }
    const QDate today = QDate::currentDate();
    const QDate modified = evidence.scan.code.newestFile;
    // Copying a folder renews its dates, and some archives have none.
    const bool filesTell = !history.isCutOff && modified.year() >= 2008 && modified < today.addDays(-90);
    if (filesTell && (!hint.date.isValid() || modified < hint.date.addYears(2))) {
        return {modified, Message::tr("The date of its newest Python file.")};
    }
    if (hint.date.isValid()) {
        return {std::min(hint.date, today), hint.reason};
    }
    CodeDate guess{{}, Message::tr("Nothing tells when it was written, so the newest versions that fit are used.")};
    if (history.isCutOff) {
        guess = {
            history.date.addMonths(-3),
            Message::tr(
                "A shallow clone shows only that the code is from before %1. After \"git fetch --unshallow\" its real date can be read.")
                .arg(history.date.toString(Qt::ISODate))};
    }
    for (const QString& package : evidence.scan.code.packages.keys()) {
        for (const ApiLimit& limit : evidence.apiLimits(package)) {
            const QDate last = lastDayOf(package, limit.releases);
            if (last.isValid() && (!guess.date.isValid() || last < guess.date)) {
                guess = {last, Message::tr("It uses %1, which was removed soon after this day.")
                                   .arg(limit.seen.places.first().text)};
            }
        }
    }
    return guess;
}

} // namespace rw

#include "core/environments/inventory.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/install/known_prefixes.h"
#include "core/install/prefix_claim.h"

#include <QDir>

namespace rw {
namespace {

Message stateName(EnvironmentState state) {
    switch (state) {
    case EnvironmentState::Installed:
        return Message::tr("Installed");
    case EnvironmentState::Unfinished:
        return Message::tr("Unfinished");
    case EnvironmentState::Installing:
        return Message::tr("Being installed or changed");
    case EnvironmentState::Damaged:
        return Message::tr("Damaged record");
    case EnvironmentState::Moved:
        return Message::tr("Moved or copied");
    case EnvironmentState::HalfRemoved:
        return Message::tr("Half removed");
    case EnvironmentState::Gone:
    case EnvironmentState::Foreign:
        break;
    }
    return Message::tr("No longer there");
}

Holding withState(Holding holding, EnvironmentState state, const Message& advice, bool isRemovable) {
    holding.state = state;
    holding.advice = advice;
    holding.isRemovable = isRemovable;
    return holding;
}

Holding examineWithoutRecord(const Holding& holding) {
    const Environment& environment = holding.environment;
    if (QFileInfo::exists(environment.stateFolder()) && !holdsMoreThanOurState(environment)) {
        return withState(holding, EnvironmentState::Unfinished, Message::tr("Nothing has been installed in it yet."),
                         true);
    }
    if (knownPrefixes().contains(environment.prefix())) {
        return withState(
            holding, EnvironmentState::Gone,
            Message::tr("It was deleted or moved, or its disk is not mounted. Removing only takes it off the list."),
            true);
    }
    return withState(holding, EnvironmentState::Foreign,
                     Message::tr("There is no environment made by Repro Wizard at %1.").arg(environment.prefix()),
                     false);
}

Holding examineRecord(Holding holding, const QString& path) {
    const Environment& environment = holding.environment;
    const Field file = Field::foreign(readIfPresent(path), path);
    const QString origin = file["prefix"].isText() ? file["prefix"].text() : QString();
    if (!origin.isEmpty() && QFileInfo(origin).canonicalFilePath() != environment.prefix()) {
        return withState(
            holding, EnvironmentState::Moved,
            Message::tr(
                "It was made at %1, and works only there. Move it back, or delete this folder yourself: Repro Wizard removes only what it made.")
                .arg(origin),
            false);
    }
    // A record that no longer says where it was made is vouched for by our own list alone.
    const bool isOurs = !origin.isEmpty() || knownPrefixes().contains(environment.prefix());
    if (path == removalMarkPath(environment)) {
        return withState(holding, EnvironmentState::HalfRemoved,
                         Message::tr("Its removal was interrupted. Remove it again to finish."), isOurs);
    }
    try {
        holding.title = environment.record().title;
        if (environment.hasLock()) {
            environment.lock();
        }
    } catch (const Failure& failure) {
        if (file["schema"].exists() && file["schema"].json() > schemaVersion) {
            return withState(holding, EnvironmentState::Damaged, failure.message, false);
        }
        return withState(
            holding, EnvironmentState::Damaged,
            isOurs
                ? Message::tr("Its record cannot be read. Remove it, then install it again.")
                : Message::tr(
                      "Its record cannot be read, and it is not on your list, so it may be somebody else's. If it is yours, delete the folder yourself."),
            isOurs);
    }
    if (!environment.isInstalled()) {
        return withState(holding, EnvironmentState::Unfinished, Message::tr("Resume the install, or remove it."), true);
    }
    holding.check = lastCheck(environment);
    return withState(holding, EnvironmentState::Installed, {}, true);
}

} // namespace

Status Holding::status() const {
    switch (state) {
    case EnvironmentState::Installed:
        return check ? check->report.status() : Status::Unknown;
    case EnvironmentState::Installing:
        return Status::Running;
    case EnvironmentState::Damaged:
    case EnvironmentState::Moved:
        return Status::Bad;
    default:
        return Status::Warning;
    }
}

Message Holding::summary() const {
    if (!use || use->bytes == 0) {
        return stateName(state);
    }
    return (isRemovable ? Message::tr("%1, %2; removing it frees %3") : Message::tr("%1, %2"))
        .arg(stateName(state))
        .arg(sizeText(use->bytes))
        .arg(sizeText(use->freedBytes));
}

Message Holding::checkText() const {
    if (!check) {
        return state == EnvironmentState::Installed ? Message::tr("Not checked yet.") : Message();
    }
    return Message::tr("Last check, %1: %2")
        .arg(check->when.toLocalTime().toString("yyyy-MM-dd HH:mm"))
        .arg(check->report.headline());
}

Holding examineEnvironment(const Environment& environment) {
    const Holding holding{environment};
    if (QFileInfo(environment.stateFolder()).isSymLink()) {
        return withState(holding, EnvironmentState::Foreign,
                         Message::tr("%1 is a link, which Repro Wizard did not make.").arg(environment.stateFolder()),
                         false);
    }
    const QString record =
        environment.hasRecord() ? environment.stateFolder() + "/record.json" : removalMarkPath(environment);
    Holding found = QFileInfo::exists(record) ? examineRecord(holding, record) : examineWithoutRecord(holding);
    if (isClaimed(environment)) {
        return withState(found, EnvironmentState::Installing,
                         Message::tr("A wizard is working on it. Wait for that to end, or cancel it there."), false);
    }
    return found;
}

QList<Holding> listHoldings() {
    QStringList prefixes = knownPrefixes();
    for (const QFileInfo& folder : QDir(places::namedEnvironments()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        prefixes.append(folder.filePath());
    }
    // The tools of a source build are an environment too, but not one of the user's.
    const QString cache = QFileInfo(places::cache()).canonicalFilePath();
    const QString builds = (cache.isEmpty() ? places::cache() : cache) + "/builds/";
    QList<Holding> holdings;
    QSet<QString> seen;
    for (const QString& prefix : std::as_const(prefixes)) {
        try {
            const Holding holding = examineEnvironment(Environment::at(prefix));
            const QString& place = holding.environment.prefix();
            if (holding.state != EnvironmentState::Foreign && !seen.contains(place) && !place.startsWith(builds)) {
                seen.insert(place);
                holdings.append(holding);
            }
        } catch (const Failure&) {
            continue; // A folder whose path no environment can have.
        }
    }
    return holdings;
}

Holding measured(Holding holding) {
    holding.use = holding.state == EnvironmentState::Gone ? DiskUse() : measureFolders({holding.environment.prefix()});
    return holding;
}

} // namespace rw

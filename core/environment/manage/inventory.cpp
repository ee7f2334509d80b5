#include "core/environment/manage/inventory.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/environment/foreign.h"
#include "core/environment/known_prefixes.h"
#include "core/environment/manage/prefix_contents.h"
#include "core/environment/prefix_claim.h"

#include <QDir>

namespace rw {
namespace {

EnvironmentSummary withState(EnvironmentSummary listed, EnvironmentState state, const Message& advice,
                             bool isRemovable) {
    listed.state = state;
    listed.advice = advice;
    listed.isRemovable = isRemovable;
    return listed;
}

EnvironmentSummary examineWithoutRecord(const EnvironmentSummary& listed) {
    const Environment environment = Environment::at(listed.prefix);
    if (QFileInfo::exists(environment.stateFolder()) && !holdsMoreThanOurState(environment)) {
        return withState(listed, EnvironmentState::Unfinished, Message::tr("Nothing has been installed in it yet."),
                         true);
    }
    if (knownPrefixes().contains(environment.prefix())) {
        return withState(
            listed, EnvironmentState::Gone,
            Message::tr("It was deleted or moved, or its disk is not mounted. Removing only takes it off the list."),
            true);
    }
    return withState(listed, EnvironmentState::Foreign,
                     Message::tr("There is no environment made by Repro Wizard at %1.").arg(environment.prefix()),
                     false);
}

EnvironmentSummary examineRecord(EnvironmentSummary listed, const QString& path) {
    const Environment environment = Environment::at(listed.prefix);
    const Field file = Field::foreign(readIfPresent(path), path);
    const QString origin = file["prefix"].isText() ? file["prefix"].text() : QString();
    if (!origin.isEmpty() && QFileInfo(origin).canonicalFilePath() != environment.prefix()) {
        return withState(
            listed, EnvironmentState::Moved,
            Message::tr(
                "It was made at %1, and works only there. Move it back, or delete this folder yourself: Repro Wizard removes only what it made.")
                .arg(origin),
            false);
    }
    // A record that no longer says where it was made is vouched for by our own list alone.
    const bool isOurs = !origin.isEmpty() || knownPrefixes().contains(environment.prefix());
    if (path == removalMarkPath(environment)) {
        return withState(listed, EnvironmentState::HalfRemoved,
                         Message::tr("Its removal was interrupted. Remove it again to finish."), isOurs);
    }
    try {
        listed.title = environment.record().title();
        if (environment.hasLock()) {
            environment.lock();
        }
    } catch (const Failure& failure) {
        if (file["schema"].exists() && file["schema"].json() > schemaVersion) {
            return withState(listed, EnvironmentState::Damaged, failure.message, false);
        }
        return withState(
            listed, EnvironmentState::Damaged,
            isOurs
                ? Message::tr("Its record cannot be read. Remove it, then install it again.")
                : Message::tr(
                      "Its record cannot be read, and it is not on your list, so it may be somebody else's. If it is yours, delete the folder yourself."),
            isOurs);
    }
    if (!environment.isInstalled()) {
        return withState(listed, EnvironmentState::Unfinished, Message::tr("Resume the install, or remove it."), true);
    }
    listed.check = lastCheck(environment);
    return withState(listed, EnvironmentState::Installed, {}, true);
}

} // namespace

EnvironmentSummary examineEnvironment(const Environment& environment) {
    const EnvironmentSummary listed{environment.prefix()};
    if (QFileInfo(environment.stateFolder()).isSymLink()) {
        return withState(listed, EnvironmentState::Foreign,
                         Message::tr("%1 is a link, which Repro Wizard did not make.").arg(environment.stateFolder()),
                         false);
    }
    const QString record = environment.hasRecord() ? environment.recordPath() : removalMarkPath(environment);
    EnvironmentSummary found = QFileInfo::exists(record) ? examineRecord(listed, record) : examineWithoutRecord(listed);
    if (isClaimed(environment)) {
        return withState(found, EnvironmentState::Installing,
                         Message::tr("A wizard is working on it. Wait for that to end, or cancel it there."), false);
    }
    return found;
}

QList<EnvironmentSummary> listEnvironments() {
    QStringList prefixes = knownPrefixes();
    for (const QFileInfo& folder : QDir(places::namedEnvironments()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        prefixes.append(folder.filePath());
    }
    // The tools of a source build are an environment too, but not one of the user's.
    const QString cache = QFileInfo(places::cache()).canonicalFilePath();
    const QString builds = (cache.isEmpty() ? places::cache() : cache) + "/builds/";
    QList<EnvironmentSummary> environments;
    QSet<QString> seen;
    for (const QString& prefix : std::as_const(prefixes)) {
        try {
            const EnvironmentSummary listed = examineEnvironment(Environment::at(prefix));
            const QString& place = listed.prefix;
            if (listed.state != EnvironmentState::Foreign && !seen.contains(place) && !place.startsWith(builds)) {
                seen.insert(place);
                environments.append(listed);
            }
        } catch (const Failure&) {
            continue; // A folder whose path no environment can have.
        }
    }
    return environments;
}

QList<EnvironmentSummary> listForeignEnvironments() {
    QList<EnvironmentSummary> environments;
    for (const Environment& found : findForeignEnvironments()) {
        const Message kind = QFileInfo::exists(found.prefix() + "/conda-meta")
                                 ? Message::tr("A conda environment with Python %1")
                                 : Message::tr("A venv with Python %1");
        environments.append({found.prefix(), EnvironmentState::Foreign, kind.arg(found.python().text())});
    }
    return environments;
}

DiskUse measureEnvironment(const EnvironmentSummary& summary) {
    if (summary.state == EnvironmentState::Gone) {
        return {};
    }
    return measureFolders({summary.prefix},
                          summary.isRemovable ? sortOutPrefix(Environment::at(summary.prefix)).added : QStringList());
}

} // namespace rw

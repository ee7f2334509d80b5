#include "core/environment/prefix_claim.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/moved_project.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <sys/file.h>

namespace rw {
namespace {

/// Whether someone else's lock is in the way. Any other error means a file system without locks, as on some
/// clusters; that must not stop an install.
bool isLockedOut(const QFile& file, int kind) {
    return flock(file.handle(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

void checkFolder(const Environment& environment) {
    const QString& prefix = environment.prefix();
    const QFileInfo existing(nearestExisting(prefix));
    if (!existing.isDir() || QFileInfo(prefix).isSymLink()) {
        throw badInput(Message::tr("%1 is not a folder. Choose another place for the environment.")
                           .arg(existing.isDir() ? prefix : existing.filePath()));
    }
    if (QFileInfo::exists(removalMarkPath(environment))) {
        throw badInput(Message::tr("The environment at %1 is half removed. Finish that first: %2")
                           .arg(prefix)
                           .arg(shellJoin({"repro-wizard", "remove", "--prefix", prefix})));
    }
    if (!environment.hasRecord() &&
        (holdsMoreThanOurState(environment) || (QFileInfo::exists(prefix) && !existing.isReadable()))) {
        throw badInput(
            Message::tr(
                "%1 already holds files that Repro Wizard did not make, so it was left untouched. Choose a new or empty folder.")
                .arg(prefix));
    }
    if (!existing.isWritable()) {
        throw badInput(
            Message::tr("You may not write to %1. Choose another place for the environment.").arg(existing.filePath()));
    }
}

} // namespace

bool holdsMoreThanOurState(const Environment& environment) {
    QStringList entries =
        QDir(environment.prefix()).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    entries.removeOne(QFileInfo(environment.stateFolder()).fileName());
    return !entries.isEmpty();
}

QString removalMarkPath(const Environment& environment) {
    return environment.stateFolder() + "/being-removed.json";
}

bool checkPrefix(const Environment& environment, const Record& wanted, bool anyOption) {
    checkFolder(environment);
    // Python's build settings hold the path between single quotes, and pip's launchers between double ones.
    if (!environment.isInstalled() && environment.prefix().contains(QRegularExpression("['$`]"))) {
        throw badInput(
            Message::tr(
                "Python and pip cannot start from a path with a single quote, a backtick or a dollar sign. Choose another place than %1.")
                .arg(environment.prefix()));
    }
    if (!environment.hasRecord()) {
        return false;
    }
    const Record existing = environment.record();
    const bool sameRequest =
        (existing.request.needs.fingerprint == wanted.request.needs.fingerprint || hasMoved(existing, wanted)) &&
        (anyOption || existing.option == wanted.option);
    const bool hasPackages = holdsMoreThanOurState(environment);
    if (!sameRequest && hasPackages) {
        throw badInput(
            Message::tr(
                "%1 holds another environment (%2, option \"%3\"), so it was left untouched. Choose another name, or remove that environment first.")
                .arg(environment.prefix())
                .arg(existing.title())
                .arg(existing.option));
    }
    return sameRequest && (hasPackages || environment.hasLock());
}

CacheClaim::CacheClaim(Purpose purpose) : m_file(places::cache() + "/in-use") {
    // What cannot be written to cannot be cleared either, and some holders of a claim never need the cache.
    if (!QDir().mkpath(places::cache()) || !m_file.open(QIODevice::ReadWrite)) {
        return;
    }
    if (purpose == Purpose::Using && isLockedOut(m_file, LOCK_SH)) {
        throw badInput(Message::tr("The download cache is being cleared. Try again in a moment."));
    }
    if (purpose == Purpose::Clearing && isLockedOut(m_file, LOCK_EX)) {
        throw badInput(
            Message::tr("An install is using the download cache, so it was not cleared. Wait for that to end."));
    }
}

QString claimPath(const Environment& environment) {
    return environment.stateFolder() + "/busy";
}

bool isClaimed(const Environment& environment) {
    QFile file(claimPath(environment));
    return file.open(QIODevice::ReadOnly) && isLockedOut(file, LOCK_SH);
}

PrefixClaim::PrefixClaim(const Environment& environment) : m_file(claimPath(environment)) {
    makeFolder(environment.stateFolder());
    if (!m_file.open(QIODevice::Append)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(m_file.fileName()).arg(m_file.errorString()));
    }
    // isClaimed() holds the lock for an instant, which must not turn an install away.
    for (int triesLeft = 3; isLockedOut(m_file, LOCK_EX); QThread::msleep(10)) {
        if (--triesLeft == 0) {
            throw badInput(Message::tr("Another install is in progress at %1. Wait for it to end, or cancel it.")
                               .arg(environment.prefix()));
        }
    }
}

} // namespace rw

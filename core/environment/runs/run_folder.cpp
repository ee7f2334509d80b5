#include "core/environment/runs/run_folder.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>

#include <sys/file.h>

namespace rw {

RunFolder RunFolder::create(const QString& runs) {
    makeFolder(runs);
    const QList<RunFolder> before = all(runs);
    for (qint64 number = before.isEmpty() ? 1 : before.first().id().toLongLong() + 1;; ++number) {
        const QString path = runs + '/' + QString::number(number);
        if (QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)) {
            return RunFolder(path);
        }
        if (const QString reason = qt_error_string(); !QFileInfo::exists(path)) {
            throw Failure(Message::tr("Cannot create the folder %1: %2").arg(path).arg(reason));
        }
    }
}

RunFolder RunFolder::open(const QString& runs, const QString& id) {
    if (id.toLongLong() <= 0 || !QFileInfo::exists(runs + '/' + id + "/run.json")) {
        throw badInput(Message::tr("This environment has no run \"%1\".").arg(id));
    }
    return RunFolder(runs + '/' + id);
}

QList<RunFolder> RunFolder::all(const QString& runs) {
    QList<RunFolder> folders;
    for (const QFileInfo& folder : QDir(runs).entryInfoList({"[1-9]*"}, QDir::Dirs)) {
        if (QFileInfo::exists(folder.filePath() + "/run.json")) {
            folders.append(RunFolder(folder.filePath()));
        }
    }
    std::ranges::sort(folders, std::greater(), [](const RunFolder& folder) { return folder.id().toLongLong(); });
    return folders;
}

QString RunFolder::jobName() const {
    return "rw-" + sha256(m_path.toUtf8()).left(6) + '-' + id();
}

void RunFolder::save(const LastingRun& run) const {
    Json file{{"schema", schemaVersion}};
    file.update(toJson(run));
    for (const char* key : {"state", "exit_status", "queue_state", "queue_reason"}) {
        file.erase(key);
    }
    writeFile(m_path + "/run.json", jsonText(file));
}

LastingRun RunFolder::read() const {
    // A file that a power cut has emptied must not hide the other runs.
    auto run = fromJson<LastingRun>(Field::foreign(readIfPresent(m_path + "/run.json"), m_path + "/run.json"));
    run.id = id();
    if (run.job.isEmpty() ? isAlive() : !hasStatus()) {
        return run;
    }
    bool isNumber = false;
    const int status = readIfPresent(m_path + "/status").trimmed().toInt(&isNumber);
    run.exitStatus = isNumber ? std::optional(status) : std::nullopt;
    run.state = QFileInfo::exists(m_path + "/stop") ? RunState::Stopped : RunState::Ended;
    return run;
}

bool RunFolder::isAlive() const {
    QFile alive(m_path + "/alive");
    return alive.open(QIODevice::ReadOnly) && flock(alive.handle(), LOCK_SH | LOCK_NB) != 0 &&
           (errno == EWOULDBLOCK || !hasStatus()); // Some shared file systems have no locks.
}

bool RunFolder::hasStatus() const {
    return QFileInfo::exists(m_path + "/status");
}

void RunFolder::askToStop() const {
    // Empty, and so without a temporary copy: it must work on a full disk.
    if (QFile stop(m_path + "/stop"); !stop.open(QIODevice::Append)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(stop.fileName()).arg(stop.errorString()));
    }
}

void RunFolder::markEnded() const {
    std::ignore = QFile(m_path + "/status").open(QIODevice::Append);
}

} // namespace rw

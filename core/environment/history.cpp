#include "core/environment/history.h"

#include "core/base/files.h"
#include "core/environment/masked_file.h"
#include "core/environment/record_file.h"

#include <QDir>

namespace rw {
namespace {

QDir historyFolder(const Environment& environment) {
    return {environment.stateFolder() + "/history", "*.json", QDir::Name | QDir::Reversed, QDir::Files};
}

Field readEntry(const QFileInfo& file) {
    return readUnmasked(readFile(file.filePath()), file.filePath());
}

} // namespace

QList<Change> historyOf(const Environment& environment) {
    QList<Change> changes;
    for (const QFileInfo& file : historyFolder(environment).entryInfoList()) {
        changes.append(fromJson<Change>(readEntry(file)["change"]));
    }
    return changes;
}

std::optional<HistoryEntry> latestChange(const Environment& environment) {
    const QFileInfoList files = historyFolder(environment).entryInfoList();
    if (files.isEmpty()) {
        return std::nullopt;
    }
    const Field file = readEntry(files.first());
    return HistoryEntry{fromJson<Change>(file["change"]),
                        {readRecord(file["record"]), fromJson<Lock>(file["lock"])},
                        file["only_record"].flag()};
}

void addToHistory(const Environment& environment, const HistoryEntry& entry) {
    const QDir folder = historyFolder(environment);
    const int number = folder.entryList().value(0).section('.', 0, 0).toInt() + 1;
    writeMasked(folder.filePath(QString::asprintf("%06d.json", number)),
                {{"schema", schemaVersion},
                 {"change", toJson(entry.change)},
                 {"only_record", entry.onlyRecord},
                 {"record", recordJson(entry.before.record, environment.prefix())},
                 {"lock", toJson(entry.before.lock)}});
}

void forgetLatestChange(const Environment& environment) {
    const QString path = historyFolder(environment).entryInfoList().value(0).filePath();
    QFile::remove(path);
    QFile::remove(path + ".private");
}

} // namespace rw

#include "core/tools/tfrecord/data_check.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/tools/tfrecord/record_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace rw {
namespace {

struct Candidate {
    /// A Shard is only named like one, and may turn out to be text. A Folder is one that cannot be listed.
    enum class Kind { Records, Shard, SideFile, Folder };

    QString path;
    Kind kind = Kind::Records;
    qint64 size = 0;
};

bool isNamedAsRecords(const QString& name) {
    static const QRegularExpression ending(
        R"([._](tf_?records?|tfrec|tfr)([-_.]\d+(-of-\d+)?)?(\.(gz|gzip|z|zz|zlib))?\z)"
        R"(|\.records?([-_.]\d+(-of-\d+)?)?(\.gz)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

bool isNamedAsShard(const QString& name) {
    // A checkpoint's weights are in "model.ckpt.data-00000-of-00001".
    static const QRegularExpression ending(R"((?<!\.data)-\d+-of-\d+\z)");
    return name.contains(ending);
}

/// The same for all the files of a numbered series.
QString seriesOf(QString name) {
    static const QRegularExpression number(R"(\d+)");
    return name.replace(number, "0");
}

/// The file that Windows or macOS made this one for; empty if it is no side file.
QString ownerOf(const QString& name) {
    // WSL shows the colon as U+F03A, and some archivers drop or replace it.
    static const QRegularExpression windows(R"([:\x{F03A}\x{FF1A}_.]?Zone\.Identifier(:\$DATA)?\z)");
    if (name.startsWith("._")) {
        return name.mid(2);
    }
    return name.contains(windows) ? QString(name).remove(windows) : QString();
}

class Finder {
public:
    explicit Finder(Operation* operation) : m_operation(operation) {}

    QList<Candidate> candidates;
    qint64 otherFiles = 0;

    void search(const QFileInfo& folder) {
        // Data is often linked in from another disk, so links are followed, each folder once.
        if (m_visited.contains(folder.canonicalFilePath())) {
            return;
        }
        m_visited.insert(folder.canonicalFilePath());
        if (!folder.isReadable() || !folder.isExecutable()) {
            candidates.append({folder.filePath(), Candidate::Kind::Folder});
            return;
        }
        const QDir listing(folder.filePath());
        QFileInfoList files = listing.entryInfoList(QDir::Files | QDir::Hidden | QDir::System, QDir::Name);
        // Reading a pipe or a device might never end. A broken link stays, to be reported.
        files.removeIf([](const QFileInfo& file) { return file.exists() && !file.isFile(); });
        choose(files);
        for (const QFileInfo& inner : listing.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            m_operation->throwIfCancelled();
            search(inner);
        }
    }

private:
    void choose(const QFileInfoList& files) {
        QSet<QString> seriesOfRecords;
        for (const QFileInfo& file : files) {
            m_operation->throwIfCancelled();
            // TensorBoard's logs are records too, but are not data, and are unfinished while training runs.
            if (!file.fileName().contains(".tfevents.") && startsWithRecord(file.filePath())) {
                seriesOfRecords.insert(seriesOf(file.fileName()));
            }
        }
        const bool shardsAreRecords = std::ranges::any_of(seriesOfRecords, isNamedAsShard);
        const auto holdsRecords = [&](const QString& name) {
            return isNamedAsRecords(name) || seriesOfRecords.contains(seriesOf(name)) ||
                   (shardsAreRecords && isNamedAsShard(name));
        };
        for (const QFileInfo& file : files) {
            const QString owner = ownerOf(file.fileName());
            if (!owner.isEmpty() && holdsRecords(owner)) {
                candidates.append({file.filePath(), Candidate::Kind::SideFile});
            } else if (holdsRecords(file.fileName())) {
                candidates.append({file.filePath(), Candidate::Kind::Records, file.size()});
            } else if (isNamedAsShard(file.fileName())) {
                candidates.append({file.filePath(), Candidate::Kind::Shard});
            } else {
                ++otherFiles;
            }
        }
    }

    Operation* m_operation;
    QSet<QString> m_visited;
};

RecordFile examine(const Candidate& candidate, Operation* operation) {
    if (candidate.kind == Candidate::Kind::SideFile) {
        return {.fault = DataFault::SideFile};
    }
    if (candidate.kind == Candidate::Kind::Folder) {
        return {.fault = DataFault::Unreadable, .systemError = qt_error_string(EACCES)};
    }
    return scanRecordFile(candidate.path, operation);
}

} // namespace

DataReport checkData(const QString& path, Operation* operation) {
    const QFileInfo given(absolutePath(path));
    if (path.isEmpty() || (!given.isDir() && !given.isFile())) {
        throw badInput(Message::tr("There is no folder \"%1\". Choose the folder that holds your data.").arg(path));
    }
    Finder finder(operation);
    if (given.isDir()) {
        finder.search(given);
    } else {
        const bool isSideFile = !ownerOf(given.fileName()).isEmpty();
        finder.candidates.append(
            {given.filePath(), isSideFile ? Candidate::Kind::SideFile : Candidate::Kind::Records, given.size()});
    }
    Progress progress;
    for (const Candidate& candidate : std::as_const(finder.candidates)) {
        progress.total += candidate.size;
    }

    DataReport report{.folder = given.isDir() ? given.filePath() : given.path(), .otherFiles = finder.otherFiles};
    for (const Candidate& candidate : std::as_const(finder.candidates)) {
        operation->throwIfCancelled();
        operation->setProgress(progress);
        RecordFile file = examine(candidate, operation);
        progress.done += candidate.size;
        file.name = QDir(report.folder).relativeFilePath(candidate.path);
        if (candidate.kind == Candidate::Kind::Shard && file.fault == DataFault::NotRecords) {
            ++report.otherFiles;
        } else {
            report.files.append(file);
        }
    }
    if (report.files.isEmpty()) {
        throw badInput(
            Message::tr(
                "No TFRecord files were found in or below %1. Choose the folder that your code reads its data from.")
                .arg(report.folder));
    }
    return report;
}

} // namespace rw

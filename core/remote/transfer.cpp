#include "core/remote/transfer.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/exporter.h"
#include "core/remote/receiving.h"
#include "core/system/process/in_background.h"

#include <QSaveFile>

#include <fstream>

namespace rw {
namespace {

/// The first few paths. With `byTopFolder`, a long list names top folders instead.
QString namesOf(const QList<SentFile>& files, bool byTopFolder) {
    constexpr qsizetype mostShown = 5;
    QStringList names;
    for (const SentFile& file : files) {
        const QString name = byTopFolder && files.size() > mostShown ? file.path.section('/', 0, 0) : file.path;
        if (!names.contains(name) && (names << name).size() > mostShown) {
            names.last() = "…";
            break;
        }
    }
    return names.join(", ");
}

QCoro::Task<> sendFiles(std::shared_ptr<Link> link, QString folder, QList<SentFile> files, QString farFolder,
                        QStringList keptOld, Operation* operation) {
    constexpr qsizetype mostFilesAtOnce = 500;
    operation->setProgress({.total = totalSize(files)});
    QList<FilePiece> batch;
    qint64 batchSize = 0;
    for (const SentFile& file : std::as_const(files)) {
        std::ifstream source;
        if (file.size > 0) {
            source.open(pathBelow(folder, file.path), std::ios::binary);
        }
        for (qint64 offset = 0; offset == 0 || offset < file.size; offset += pieceSize) {
            QByteArray bytes(std::min(pieceSize, file.size - offset), '\0');
            if (file.size > 0 && !source.read(bytes.data(), bytes.size())) {
                throw Failure(Message::tr("%1 cannot be read, or changed while it was being sent.")
                                  .arg(folder + '/' + file.path));
            }
            batch.append({file, offset, bytes, keptOld.contains(file.path)});
            batchSize += bytes.size();
            const bool isLast = &file == &files.constLast() && offset + pieceSize >= file.size;
            if (isLast || batchSize >= pieceSize || batch.size() >= mostFilesAtOnce) {
                co_await link->ask<void>("receivePieces", operation, farFolder, batch);
                operation->advance(std::exchange(batchSize, 0));
                batch.clear();
            }
        }
    }
}

void requireRoom(const Link& link, qint64 needed, qint64 free) {
    if (free >= 0 && free < needed) {
        throw Failure(Message::tr("There is not enough disk space: about %1 is needed, and %2 has %3 free.")
                          .arg(sizeText(needed))
                          .arg(link.ssh().name())
                          .arg(sizeText(free)));
    }
}

/// After a no, it says what follows from that.
QCoro::Task<bool> askOrTell(std::shared_ptr<Link> link, Question question, Message ifNot, Operation* operation) {
    const bool agrees = co_await operation->ask(question);
    if (!agrees && operation->onQuestion) {
        link->visit().onNotice(Status::Warning, Message::sentences({question.reason, ifNot}));
    }
    co_return agrees;
}

} // namespace

QCoro::Task<> sendProject(std::shared_ptr<Link> link, QString folder, QString only, QString farFolder, bool offersData,
                          Operation* operation) {
    const auto list = [&] {
        return only.isEmpty() ? listForSending(folder, operation)
                              : ProjectFiles{{describeFile(folder, only).value_or(SentFile{only, 1})}};
    };
    ProjectFiles listed = co_await inBackground(list);
    const QList<SentFile> all = listed.usual + listed.large;
    const auto there = co_await link->ask<Comparison>("compareFiles", operation, farFolder, all);

    QSet<QString> wanted(there.wanted.begin(), there.wanted.end());
    QList<SentFile> clashes;
    for (const ChangedFile& clash : there.clashes) {
        if (!clash.sha256.isEmpty() && clash.sha256 == fileSha256(folder + '/' + clash.path)) {
            wanted.insert(clash.path);
        } else {
            clashes.append({clash.path});
        }
    }
    QStringList replaced;
    if (!clashes.isEmpty()) {
        const Question question{
            Consent::ReplaceOnServer, Message::tr("Send yours, and keep the server's beside them as .bak files?"),
            Message::tr("These files were changed both here and on the server: %1.").arg(namesOf(clashes, false))};
        const Message ifNot = Message::tr(
            "The server's stay, so your changes are not used there. On the command line, --replace-changed sends yours.");
        const bool replaces = co_await askOrTell(link, question, ifNot, operation);
        std::ranges::transform(clashes.mid(0, replaces ? -1 : 0), std::back_inserter(replaced), &SentFile::path);
        wanted.unite({replaced.begin(), replaced.end()});
    }
    const auto isThere = [&](const SentFile& file) { return !wanted.contains(file.path); };
    listed.usual.removeIf(isThere);
    listed.large.removeIf(isThere);
    if (!listed.large.isEmpty() && (offersData || operation->consent.contains(Consent::SendData))) {
        const Question question{Consent::SendData, Message::tr("Send it to the server too?"),
                                Message::tr("The project has %1 of large data: %2.")
                                    .arg(sizeText(totalSize(listed.large)))
                                    .arg(namesOf(listed.large, true))};
        const Message ifNot = Message::tr(
            "It was not sent. The window asks again after a trial that lacks data. On the command line, --send-data sends it.");
        const bool sends = co_await askOrTell(link, question, ifNot, operation);
        listed.usual += sends ? listed.large : QList<SentFile>();
    }
    if (listed.usual.isEmpty()) {
        co_return;
    }
    requireRoom(*link, totalSize(listed.usual), there.freeBytes);
    operation->begin("send", Message::tr("Send the project"));
    co_await sendFiles(link, folder, listed.usual, farFolder, replaced, operation);
    operation->end(Status::Good, Message::tr("Files sent: %1 (%2), to %3")
                                     .arg(listed.usual.size())
                                     .arg(sizeText(totalSize(listed.usual)))
                                     .arg(farFolder));
}

QCoro::Task<QString> sendFile(std::shared_ptr<Link> link, QString path, Operation* operation) {
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    const QList<SentFile> files{describeFile(real.path(), real.fileName()).value_or(SentFile{real.fileName(), 1})};
    const auto farFolder = co_await link->ask<QString>("makeScratch", operation);
    const auto there = co_await link->ask<Comparison>("compareFiles", operation, farFolder, files);
    requireRoom(*link, totalSize(files), there.freeBytes);
    co_await sendFiles(link, real.path(), files, farFolder, QStringList(), operation);
    co_return farFolder + '/' + real.fileName();
}

QCoro::Task<Written> fetchExport(std::shared_ptr<Link> link, QStringList farPaths, QString path, bool mayReplace,
                                 Operation* operation) {
    // Only a pack is longer than this, and it comes alone.
    constexpr qint64 mostInMemory = 64 * megabyte;
    const QString folder = QFileInfo(path).path();
    Export files;
    std::optional<QSaveFile> large;
    operation->setProgress({});
    for (const QString& farPath : std::as_const(farPaths)) {
        ExportedFile file{QFileInfo(farPath).fileName()};
        for (qint64 offset = 0, got = pieceSize; got == pieceSize; offset += got) {
            const auto piece = co_await link->ask<QByteArray>("readPiece", operation, farPath, offset);
            got = piece.size();
            operation->advance(got);
            file.contents += piece;
            if (!large && file.contents.size() > mostInMemory) {
                makeFolder(folder);
                std::ignore = large.emplace(path).open(QIODevice::WriteOnly);
            }
            if (large && large->write(std::exchange(file.contents, {})) < 0) {
                throw Failure(Message::tr("Cannot write %1: %2").arg(path).arg(large->errorString()));
            }
        }
        files.append(file);
    }
    const QString agreed = mayReplace ? path : QString();
    co_await askToReplace(filesReplacedBy(files, folder), agreed, operation);
    if (!large) {
        co_return writeExport(files, folder);
    }
    Backups backups;
    backups.add(path);
    if (!large->commit()) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(path).arg(large->errorString()));
    }
    co_return Written{{path}, backups.keep()};
}

} // namespace rw

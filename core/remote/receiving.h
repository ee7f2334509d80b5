#pragma once

#include "core/remote/file_list.h"

/// The server's side of sending files. A journal beside the folder says what each file was here and there when it was
/// sent, so a change on either side is known.
namespace rw {

struct ChangedFile {
    QString path;
    QString sha256;
};
RW_FIELDS(ChangedFile, path, sha256)

struct Comparison {
    QStringList wanted;         ///< Absent here, or changed by the sender alone.
    QList<ChangedFile> clashes; ///< Changed on both sides.
    qint64 freeBytes = -1;
};
RW_FIELDS(Comparison, wanted, clashes, free_bytes)

struct FilePiece {
    SentFile file;
    qint64 offset = 0;
    QByteArray bytes;
    bool keepsOld = false; ///< What is there gets a backup.
};
RW_FIELDS(FilePiece, file, offset, bytes, keeps_old)

/// Where the project with this key goes: where it went before, or else on the environments' disk.
QString folderForProject(const QString& key, const QString& name);

Comparison compareFiles(const QString& folder, const QList<SentFile>& files);
/// A file takes its name once its last piece is there.
void receivePieces(const QString& folder, const QList<FilePiece>& pieces);

/// At most `pieceSize`. Empty at the end.
QByteArray readPiece(const QString& path, qint64 offset);
inline constexpr qint64 pieceSize = qint64{1} << 20;

} // namespace rw

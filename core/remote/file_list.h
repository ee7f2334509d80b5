#pragma once

#include "core/model/operation.h"

#include <filesystem>

/// What is to be sent to a server.
namespace rw {

struct SentFile {
    QString path; ///< Below the folder, as fromNameBytes() gives it.
    qint64 size = 0;
    qint64 modified = 0; ///< Microseconds since 1970.
    bool isProgram = false;
    bool isFolder = false; ///< An empty one.
    QString link;          ///< What a symbolic link says.

    /// Changes whenever the file does.
    QString stamp() const {
        return isFolder || !link.isEmpty() ? '>' + link : QString("%1 %2").arg(size).arg(modified);
    }
};
RW_FIELDS(SentFile, path, size, modified, is_program, is_folder, link)

std::filesystem::path pathBelow(const QString& folder, const QString& path);
/// Nothing if it is absent, or neither a file, a folder nor a link.
std::optional<SentFile> describeFile(const QString& folder, const QString& path);

struct ProjectFiles {
    QList<SentFile> usual;
    QList<SentFile> large; ///< Data, which is sent only with consent.
};

/// Follows no link, and leaves out caches and Python environments. Throws bad input past half a million files. Slow.
ProjectFiles listForSending(const QString& folder, const Operation* operation);

qint64 totalSize(const QList<SentFile>& files);

} // namespace rw

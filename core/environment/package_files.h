#pragma once

#include "core/environment/prefix.h"

#include <QFileInfo>

namespace rw {

/// A file that a package says it has installed.
struct ListedFile {
    QString path;
    QByteArray sha256;  ///< As bytes. Empty if the list gives none.
    QString inDownload; ///< For a conda package, the same file in micromamba's cache.
};

/// From the RECORD or installed-files.txt in a pip package's `metadata` folder.
QList<ListedFile> filesOfPipPackage(const QFileInfo& metadata);
/// From a file in conda-meta. A damaged one names nothing.
QList<ListedFile> filesOfCondaPackage(const QFileInfo& record);

QFileInfoList pipMetadataIn(const QString& sitePackages);
QFileInfoList condaRecordsIn(const Prefix& prefix);

/// The first of `files` that is gone, apart from bytecode. Empty if all are there.
QString firstLostFile(const QList<ListedFile>& files);
/// Likewise of a conda package. Its Python modules do not count, since pip may have replaced them.
QString firstLostCondaFile(const QFileInfo& record);

} // namespace rw

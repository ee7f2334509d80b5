#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace rw {

struct ExportedFile {
    QString name; ///< Relative to the folder of the export.
    QByteArray contents;

    bool isScript() const { return contents.startsWith("#!"); }
};

/// The main file first, then those that go beside it.
using Export = QList<ExportedFile>;

/// The files in `folder` that writing the export would replace with something different.
QStringList filesReplacedBy(const Export& files, const QString& folder);
/// Returns the paths written. No file takes its name before all are written in full. Scripts become executable.
QStringList writeExport(const Export& files, const QString& folder);

} // namespace rw

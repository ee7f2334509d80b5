#pragma once

#include "core/base/fields.h"

#include <QByteArray>
#include <QStringList>

#include <utility>

namespace rw {

struct ExportedFile {
    QString name; ///< Relative to the folder of the export.
    QByteArray contents;

    bool isScript() const { return contents.startsWith("#!"); }
};
RW_FIELDS(ExportedFile, name, contents)

/// The main file first, then those that go beside it.
using Export = QList<ExportedFile>;

struct Written {
    QStringList paths;
    QStringList kept; ///< The backups of the files that were replaced.

    /// Empty if nothing was replaced.
    Message keptText() const;
};
RW_FIELDS(Written, paths, kept)

/// Copies of files that are about to be replaced. Unless they are kept, they go when this does.
class Backups {
public:
    Backups() = default;
    ~Backups();
    Q_DISABLE_COPY_MOVE(Backups)

    /// Puts what is at `path`, if anything, beside it as NAME.bak, or else NAME.bak2 and so on. Throws if it cannot.
    void add(const QString& path);
    QStringList keep() { return std::exchange(m_paths, {}); }

private:
    QStringList m_paths;
};

/// The files in `folder` that writing the export would replace with something different.
QStringList filesReplacedBy(const Export& files, const QString& folder);
/// No file takes its name before all are written in full and those replaced have backups. Scripts become executable.
Written writeExport(const Export& files, const QString& folder);
/// Likewise for any one file that the user names.
Written saveFile(const QString& path, const QByteArray& contents);

} // namespace rw

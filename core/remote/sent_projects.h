#pragma once

#include <QString>

/// Which of this computer's projects a server's folder is a copy of. Only this computer knows, so that a server cannot
/// ask for other files.
namespace rw {

/// Names the copy. It is the same each time, and differs between computers.
QString keyOfProject(const QString& folder);

/// Empty unless `farFolder` was sent from here, and the original is still there.
QString originalOf(const QString& farFolder);

/// `text` with each path in the folder `from`, also as a file: address, moved into `to`.
QString withFolderMoved(QString text, const QString& from, const QString& to);

} // namespace rw

#pragma once

#include "core/model/export.h"
#include "core/remote/link.h"

/// Moves files between this computer and a server.
namespace rw {

/// Sends what has changed, and deletes nothing there. Asks for Consent::ReplaceOnServer and, if it `offersData`, for
/// Consent::SendData. With `only`, no other file is sent.
QCoro::Task<> sendProject(std::shared_ptr<Link> link, QString folder, QString only, QString farFolder, bool offersData,
                          Operation* operation);

/// Returns its path there, where it stays until the session ends.
QCoro::Task<QString> sendFile(std::shared_ptr<Link> link, QString path, Operation* operation);

/// Writes the files of an export on the server to `path` and beside it. Asks as an export does.
QCoro::Task<Written> fetchExport(std::shared_ptr<Link> link, QStringList farPaths, QString path, bool mayReplace,
                                 Operation* operation);

} // namespace rw

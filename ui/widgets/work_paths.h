#pragma once

#include "core/model/backend.h"
#include "ui/widgets/dialogs.h"

/// Choosing a path on the machine that does the work, which may be a server.
namespace rw {

void askWorkFolder(QWidget* parent, const std::shared_ptr<Backend>& backend, const Message& title, const QString& start,
                   const PathHandler& handler);
void askWorkFile(QWidget* parent, const std::shared_ptr<Backend>& backend, const Message& title, const QString& start,
                 const PathHandler& handler);

} // namespace rw

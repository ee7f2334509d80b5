#pragma once

#include <QStringList>

#include <optional>

namespace rw {

/// The program's roles that another copy of it asks for: ssh's askpass, a server's session, and a task on a cluster's
/// node. Returns the exit status if `words` name one. Call it before there is an application object.
std::optional<int> serveAnotherWizard(const QStringList& words);

} // namespace rw

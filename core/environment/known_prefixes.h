#pragma once

#include <QStringList>

/// The list of the places where this user has begun an environment.
namespace rw {

/// Newest first, whether or not they still exist.
QStringList knownPrefixes();
/// A list that cannot be written only means that the environment is not on it.
void rememberPrefix(const QString& prefix);
void forgetPrefix(const QString& prefix);

} // namespace rw

#pragma once

#include <QString>

namespace rw {

/// VS Code's `settings`, JSON with comments, with one top-level text set and every other byte as it was. Throws bad
/// input, which names `origin`, if they cannot be read.
QByteArray withSetting(QByteArray settings, const QString& key, const QString& value, const QString& origin);

} // namespace rw

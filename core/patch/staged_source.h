#pragma once

#include <QByteArray>
#include <QString>

namespace rw {

/// Python source in any encoding, for a tool that reads only UTF-8 and writes only LF. Each byte beyond ASCII
/// becomes one letter, so nothing is decoded and nothing is lost.
QString stagedSource(const QByteArray& original);

/// What the tool made of it, as bytes again, with the byte order mark and each line's end from `original`.
QByteArray unstagedSource(const QString& changed, const QByteArray& original);

} // namespace rw

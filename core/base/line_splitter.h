#pragma once

#include <QByteArray>
#include <QStringList>

namespace rw {

/// Turns the chunks of one output stream into lines fit to show: decoded, without colour codes or secrets,
/// and clipped, since one huge line freezes any view. A carriage return ends a line too.
class LineSplitter {
public:
    static constexpr qsizetype longestLine = 2000;

    QStringList feed(QByteArrayView chunk);
    /// The last line, if the stream ended without a line break.
    QStringList finish();

private:
    QByteArray m_partial;
    bool m_clipped = false;
};

} // namespace rw

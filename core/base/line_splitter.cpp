#include "core/base/line_splitter.h"

#include "core/base/secrets.h"

#include <QRegularExpression>

#include <algorithm>

namespace rw {

QStringList LineSplitter::feed(QByteArrayView chunk) {
    QStringList lines;
    while (!chunk.isEmpty()) {
        const auto* end = std::ranges::find_if(chunk, [](char c) { return c == '\n' || c == '\r'; });
        const qsizetype length = end - chunk.begin();
        const qsizetype room = longestLine - m_partial.size();
        m_partial.append(chunk.first(std::min(length, room)));
        m_clipped = m_clipped || length > room;
        if (end == chunk.end()) {
            break;
        }
        lines += finish();
        chunk = chunk.sliced(length + 1);
    }
    return lines;
}

QStringList LineSplitter::finish() {
    static const QRegularExpression colour("\x1b\\[[0-9;?]*[A-Za-z]");
    if (m_partial.isEmpty()) {
        return {};
    }
    QString line = QString::fromUtf8(std::exchange(m_partial, {}));
    if (line.contains('\x1b')) {
        line.remove(colour);
    }
    return {maskSecrets(line) + (std::exchange(m_clipped, false) ? " …" : "")};
}

} // namespace rw

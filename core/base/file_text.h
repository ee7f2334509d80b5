#pragma once

#include "core/base/failure.h"
#include "core/base/text.h"

namespace rw {

/// The decoded contents of the file `origin`. Throws bad input if they are not text.
inline QString fileText(const QByteArray& bytes, const QString& origin) {
    QString text = decodeText(bytes);
    if (text.contains(QChar::Null)) {
        throw badInput(
            Message::tr(
                "%1 was not read: it has NUL bytes, so it is binary, or UTF-16 without a byte order mark. Save it as UTF-8.")
                .arg(origin));
    }
    return text;
}

} // namespace rw

#pragma once

#include "core/doctor/diagnose/keyword_matcher.h"

#include <QIODevice>

namespace rw::doctor {

/// Consecutive bytes of a log, as UTF-8.
struct Passage {
    qint64 offset = 0;
    qint64 line = 1; ///< Of the first byte.
    QByteArray bytes;
};

/// Streams `log` and keeps a bounded part: its beginning, its end, and the surroundings of each keyword's first
/// few different lines and of its last. Throws bad input if the log is binary or cannot be read.
QList<Passage> keepPassages(QIODevice& log, const KeywordMatcher& keywords);

} // namespace rw::doctor

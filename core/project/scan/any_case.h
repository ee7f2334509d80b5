#pragma once

#include <QRegularExpression>

namespace rw {

inline QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace rw

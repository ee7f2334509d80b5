#pragma once

#include "core/base/fields.h"
#include "core/base/names.h"

namespace rw {

/// The place in a project that a conclusion rests on.
struct Citation {
    QString file;    ///< Relative to the project.
    qint64 line = 0; ///< From 1; 0 for the file as a whole.
    QString text;

    QString place() const { return line == 0 ? file : file + ':' + QString::number(line); }
};
RW_FIELDS(Citation, file, line, text)

/// How far a stated version is believed, least first.
enum class Trust { Badge, Comment, Prose, Readme, Freeze, Script, Declared, Code, User };

template <>
inline constexpr std::array enumNames<Trust>{"badge",  "comment",  "prose", "readme", "freeze",
                                             "script", "declared", "code",  "user"};

} // namespace rw

#pragma once

#include "core/base/fields.h"

namespace rw {

/// A change to some lines of a project's file, in a form that can be made again on another copy of the project.
/// Each letter of its texts stands for one byte, so the file may have any encoding.
struct SourceEdit {
    QString file;       ///< Relative to the project.
    qint64 line = 0;    ///< From 1, once the file's earlier edits are made.
    QStringList before; ///< Without line ends.
    QStringList after;

    bool operator==(const SourceEdit& other) const = default;
};
RW_FIELDS(SourceEdit, file, line, before, after)

} // namespace rw

#pragma once

#include "core/model/fact.h"

namespace rw {

/// A program of the student's own that is to use an environment.
enum class Editor { VsCode, Jupyter, PyCharm, Conda };
template <>
inline constexpr std::array enumNames<Editor>{"vscode", "jupyter", "pycharm", "conda"};

struct EditorResult {
    Status status = Status::Good;
    Message text;
    QList<ShownCommand> values; ///< What the student may need to paste.
};
RW_FIELDS(EditorResult, status, text, values)

} // namespace rw

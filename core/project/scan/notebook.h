#pragma once

#include "core/project/scan/declarations.h"

namespace rw {

struct Notebook {
    QByteArray python; ///< The code cells in a row, with IPython's own lines blanked. Citations count its lines.
    Declarations declarations;
};

/// Throws bad input if it is not a notebook.
Notebook readNotebook(const QString& file, const QByteArray& json);

} // namespace rw

#pragma once

#include "core/export/export_input.h"
#include "core/model/saved_files.h"

namespace rw {

struct ExportTarget {
    QString fileName;    ///< Of the main file, without its folder.
    QStringList command; ///< What a job runs once the environment stands. May be empty.
};

/// Any format of model/export.h but the pack, which is too large to hold in memory.
Export makeExport(const QString& format, const ExportInput& input, const ExportTarget& target);

} // namespace rw

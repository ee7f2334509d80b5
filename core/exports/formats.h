#pragma once

#include "core/exports/blueprint.h"
#include "core/exports/export.h"

namespace rw {

struct ExportRequest {
    QString fileName;    ///< Of the main file, without its folder.
    QStringList command; ///< What a job runs once the environment stands. May be empty.
};

struct ExportFormat {
    QString id;
    Message title;
    Message purpose;
    QString fileName; ///< "{name}" stands for the environment's.
    /// Null for a pack, which is too large to hold in memory; see pack.h.
    Export (*make)(const Blueprint& blueprint, const ExportRequest& request) = nullptr;
    bool needsLock = true;

    QString fileNameFor(const QString& name) const { return QString(fileName).replace("{name}", name); }
};

/// The default first.
QList<ExportFormat> exportFormats();
/// Throws bad input, with the formats that there are, for an unknown one.
ExportFormat exportFormat(const QString& id);

} // namespace rw

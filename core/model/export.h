#pragma once

#include "core/model/plan.h"
#include "core/model/saved_files.h"

namespace rw {

struct ExportFormat {
    QString id;
    Message title;
    Message purpose;
    QString fileName; ///< "{name}" stands for the environment's.
    bool needsLock = true;
    bool takesCommand = false;

    bool needsHashes() const { return needsLock && id != "environment-yml"; }

    QString fileNameFor(const QString& name) const { return QString(fileName).replace("{name}", name); }
};

/// The default first.
QList<ExportFormat> exportFormats();
/// Throws bad input, with the formats that there are, for an unknown one.
ExportFormat exportFormat(const QString& id);

struct ExportRequest {
    QString format;
    /// The environment. For a `plan`, which is installed nowhere, only its name is used.
    QString prefix;
    std::optional<PlanQuery> plan;
    /// A file or a folder. Empty or "-" to get the files back instead; a pack, too large for that, takes only empty,
    /// which means the current folder.
    QString output;
    QStringList command;           ///< What a job runs once the environment stands. May be empty.
    bool withMirrors = false;      ///< Also name the download sources in use, without their passwords.
    bool mayReplaceOutput = false; ///< The user has agreed to that already, as a file dialog asks.
};
RW_FIELDS(ExportRequest, format, prefix, plan, output, command, with_mirrors, may_replace_output)

/// It has either `files` or `written`.
struct ExportResult {
    Export files;
    Written written;
    QList<Message> notes; ///< On what is installed, and is not in the export as it is in the lock.
};
RW_FIELDS(ExportResult, files, written, notes)

} // namespace rw

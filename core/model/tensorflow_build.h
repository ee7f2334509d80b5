#pragma once

#include "core/model/fact.h"

namespace rw {

/// The user's wishes for a build. What is left empty is worked out.
struct BuildRequest {
    bool cpuOnly = false;
    bool tuned = false; ///< For exactly this CPU.
    QList<Version> capabilities;
    qint64 jobs = 0;
    QString source; ///< A folder, an archive or a git address.
    QString bazel;
    QString gcc;
    QString cudaFolder;
    QString cudnnFolder;
};
RW_FIELDS(BuildRequest, cpu_only, tuned, capabilities, jobs, source, bazel, gcc, cuda_folder, cudnn_folder)

/// How a build would go, for the user to look over.
struct BuildSummary {
    Message headline;
    QList<Message> refusals; ///< Empty if it can be carried out.
    QList<Message> warnings;
    QList<Fact> facts;
    Json details; ///< What `build-tensorflow --plan --json` prints.
};
RW_FIELDS(BuildSummary, headline, refusals, warnings, facts, details)

/// Reads "3.5, 6.1". Throws bad input.
QList<Version> parseCapabilities(const QString& text);

} // namespace rw

#pragma once

#include "core/environment/hand_changes.h"
#include "core/model/operation.h"

namespace rw {

/// The edits that a student has made to packages, set aside while installers are at work.
struct KeptEdits {
    QList<HandEdit> edits;
    QString folder; ///< Holds the edited files. It stays if the wizard is killed.
    Spec spec;      ///< Of the environment that they were made in.

    /// Those that are kept as patches count too, since a patch is for one version alone. Slow.
    static KeptEdits takeFrom(const Environment& environment, const Spec& spec);
};

/// Makes each edit again in `environment`, where its file has been replaced. Returns what could not be done.
QCoro::Task<QList<Message>> putEditsBack(KeptEdits kept, Environment environment, Operation* operation);

/// The file as its package has it, from the download cache or else the index. Nothing if it cannot be had.
QCoro::Task<std::optional<QByteArray>> originalOf(HandEdit edit, Spec spec, QString prefix, Operation* operation);

/// Installs the locked pip packages again whose files have come edited out of the download cache. Edits reached it
/// from the environments of version 0.1.0. `earlier` are those that were in the environment before.
QCoro::Task<> replaceTaintedPackages(Environment environment, Contents contents, QList<HandEdit> earlier,
                                     Operation* operation);

} // namespace rw

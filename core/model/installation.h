#pragma once

#include "core/model/plan.h"
#include "core/model/report.h"

namespace rw {

/// Where the user wants an environment: by name, inside `folder` if there is one, or else at `folder` itself.
struct Place {
    std::optional<QString> name;
    std::optional<QString> folder;
};
RW_FIELDS(Place, name, folder)

struct Location {
    QString prefix;
    QString name;
    bool hasRecord = false; ///< Whether an install has been begun there.
    bool isInstalled = false;
    Message warning;                ///< Why it is a bad place, if it is.
    QList<ShownCommand> activation; ///< With conda, and then without.
    bool isForeign = false;         ///< It is a conda environment or a venv that the wizard did not make.
};
RW_FIELDS(Location, prefix, name, has_record, is_installed, warning, activation, is_foreign)

struct InstallPreview {
    /// All that the install runs, in order, but for our own probes. Passwords are masked.
    QList<ShownCommand> commands;
    Message sources; ///< The hosts that packages will come from.
};
RW_FIELDS(InstallPreview, commands, sources)

/// An environment, just after its checks.
struct Verification {
    Location location;
    QString option;
    Spec spec;
    Report report;
    QList<Message> loosened;
    QString logPath;        ///< Empty if no log could be written.
    QStringList difference; ///< For a copy: how it differs from the environment that it was made from.
    /// For an environment that was opened and not checked: its last check, whose report this is. If there has been
    /// none, the report has no checks.
    std::optional<LastCheck> earlier;
};
RW_FIELDS(Verification, location, option, spec, report, loosened, log, difference, earlier)

} // namespace rw

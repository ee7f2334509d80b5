#pragma once

#include "core/project/fetch/history.h"
#include "core/project/scan/code_use.h"
#include "core/project/scan/entries.h"

namespace rw {

/// Everything that reading a project finds, before any of it is weighed.
struct ProjectScan {
    ProjectSource source;
    Declarations declarations;
    CodeUse code;
    History history;
    Entries entries;
    QStringList parts;         ///< The folders of its projects, if it holds several.
    QList<Message> botChanges; ///< Pins that a bot had raised, and that `declarations` holds as they were before.
};

/// Runs nothing of the project. Throws bad input if there is no Python in it.
ProjectScan scanProject(const ProjectSource& source, Operation* operation);

} // namespace rw

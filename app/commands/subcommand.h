#pragma once

#include "app/commands/terminal.h"

namespace rw {

enum ExitStatus { Done = 0, WorkFailed = 1, BadUsage = 2, NoFeasibleOption = 3 };

struct Subcommand {
    QString name;
    QString synopsis;
    Message summary;
    QList<Flag> flags;
    int (*run)(Terminal& terminal);
    bool takesWords = false;   ///< Whether there may be arguments that are not options.
    bool takesCommand = false; ///< Whether, besides those, a command may follow "--".
};

Subcommand detectCommand();
Subcommand recordMachineCommand();
Subcommand recipesCommand();
Subcommand inspectCommand();
Subcommand planCommand();
Subcommand installCommand();
Subcommand verifyCommand();
Subcommand tryCommand();
Subcommand runInCommand();
Subcommand runsCommand();
Subcommand listCommand();
Subcommand packagesCommand();
Subcommand addCommand();
Subcommand dropCommand();
Subcommand keepCommand();
Subcommand historyCommand();
Subcommand undoCommand();
Subcommand adoptCommand();
Subcommand editorCommand();
Subcommand storageCommand();
Subcommand shareCommand();
Subcommand removeCommand();
Subcommand shellCommand();
Subcommand cleanCommand();
Subcommand exportCommand();
Subcommand patchesCommand();
Subcommand portCommand();
Subcommand convertCommand();
Subcommand kernelCommand();
Subcommand diagnoseCommand();
Subcommand repairCommand();
Subcommand checkDataCommand();
Subcommand clusterCommand();
Subcommand sourcesCommand();
Subcommand menuCommand();
Subcommand buildTensorFlowCommand();

} // namespace rw

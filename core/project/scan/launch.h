#pragma once

#include "core/model/entry.h"
#include "core/project/scan/command_line.h"
#include "core/project/scan/file_tree.h"

#include <QSet>

namespace rw {

/// A command that starts one of the project's files.
struct Launch {
    QStringList command;
    QString folder;            ///< Where it runs, from the project's top; empty for the top.
    QString file;              ///< What it starts, from the project's top.
    qsizetype argumentsAt = 0; ///< Where the file's own arguments begin in `command`.
    bool isGuessedFolder = false;

    bool startsShell() const { return command.value(argumentsAt - 2) == "bash"; }
};

/// Checks commands against the project's files, and puts the usual slips of a README right.
class LaunchFinder {
public:
    LaunchFinder(const QString& project, const QList<ProjectFile>& files);

    /// Tries `folders` in turn. If none has the file, there is one launch for each other folder that has it.
    QList<Launch> launchesOf(const ShellCommand& command, const QStringList& folders) const;
    /// How to start a file for which nobody gives a command.
    Launch launchOf(const QString& file, bool asModule) const;
    /// The functions that installing the project would make into commands.
    QList<std::pair<Launch, Citation>> consoleScripts() const;

private:
    struct ConsoleScript {
        QString module;
        QString function;
        Citation where;
    };

    QList<Launch> locate(const QString& path, const QStringList& folders) const;
    QList<Launch> pythonLaunches(QStringList words, const QStringList& folders) const;
    QList<Launch> consoleLaunches(const ConsoleScript& script, const QStringList& arguments) const;

    QMultiHash<QString, QString> m_paths; ///< By file name in lower case.
    QMap<QString, ConsoleScript> m_consoleScripts;
};

} // namespace rw

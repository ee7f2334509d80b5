#pragma once

#include <QStringList>

namespace rw {

/// One command of a line of shell, as a README or a script has it.
struct ShellCommand {
    QStringList variables; ///< The NAME=VALUE words before it.
    QStringList words;     ///< Without quotes, redirections and wrappers such as nohup. A placeholder is one word.
    bool inBackground = false;
};

/// It expands nothing, and takes a prompt or a list's bullet at the start.
QList<ShellCommand> commandsInLine(const QString& line);

/// The part of `word` that stands for something that the reader must supply; empty if there is none.
QString placeholderIn(const QString& word);

} // namespace rw

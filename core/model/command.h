#pragma once

#include "core/base/failure.h"
#include "core/base/fields.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <chrono>

namespace rw {

/// A program to run. It is an argument list from start to end; no shell reads it.
struct Command {
    QStringList words;
    /// Runs `words` inside an environment. It is left out when the command is shown.
    QStringList launcher;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString folder;
    /// Files in `folder` that are written just before the run, by name, as lines.
    QList<std::pair<QString, QStringList>> inputs;
    std::chrono::milliseconds timeLimit{0}; ///< Zero means none.
    /// Standard output is data for us, so it is kept whole and left out of the live log.
    bool capturesOutput = false;
    Culprit culprit = Culprit::Unknown; ///< Named in its failure.

    /// What a person would type for the same effect, with secrets masked.
    QString shellText() const;
};

struct ProcessResult {
    enum class End { Exited, Signalled, TimedOut };

    End end = End::Exited;
    int code = 0;      ///< The exit status, or the signal's number.
    QByteArray output; ///< Standard output, if the command captures it.
    QStringList log;   ///< The lines that were logged: all of them, or the two ends of a long log.

    bool succeeded() const { return end == End::Exited && code == 0; }
    QString logText() const { return log.join('\n'); }
    /// The last lines of the log.
    QStringList tail() const;
    /// How it ended, and for a signal what that usually means.
    Message explanation() const;
};
template <>
inline constexpr std::array enumNames<ProcessResult::End>{"exited", "signalled", "timed-out"};
RW_FIELDS(ProcessResult, end, code, output, log)

/// A command for a terminal to start itself.
struct TerminalCommand {
    QStringList words;
    QStringList variables; ///< All of them, each as NAME=VALUE.
};
RW_FIELDS(TerminalCommand, words, variables)

QString shellQuote(const QString& word);
QString shellJoin(const QStringList& words);
/// Likewise, but a line that was typed for bash reads as it was typed.
QString typedLine(const QStringList& words);

} // namespace rw

#include "core/process/runner.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/process/child_process.h"
#include "core/process/process_table.h"

#include <QFileInfo>

#include <csignal>
#include <qcorosignal.h>

namespace rw {
namespace {

Message signalExplanation(int signal) {
    switch (signal) {
    case SIGSEGV:
    case SIGBUS:
        return Message::tr(
            "It crashed with a segmentation fault. Two native libraries probably do not fit together; the log shows where Python was.");
    case SIGILL:
        return Message::tr(
            "It crashed on an illegal instruction: this build needs a CPU feature, such as AVX, that this machine lacks.");
    case SIGABRT:
        return Message::tr(
            "It aborted: a native library met an error that it could not handle. The last lines of the log say which.");
    case SIGKILL:
        return Message::tr(
            "It was killed, most likely because memory ran out. Close other programs, or give WSL more memory in .wslconfig.");
    default:
        return Message::tr("It was ended by signal %1.").arg(signal);
    }
}

} // namespace

Message ProcessResult::explanation() const {
    switch (end) {
    case End::TimedOut:
        return Message::tr("It did not finish within its time limit and was stopped.");
    case End::Signalled:
        return signalExplanation(code);
    case End::Exited:
        break;
    }
    return Message::tr("It exited with status %1.").arg(code);
}

void Runner::logTo(const QString& path) {
    makeFolder(QFileInfo(path).path());
    m_log.close();
    m_log.setFileName(path);
    if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(path).arg(m_log.errorString()));
    }
}

void Runner::say(const QString& line) {
    record(line.toUtf8() + '\n');
    emit logged({maskSecrets(line)});
}

void Runner::record(const QByteArray& bytes) {
    if (m_log.isOpen()) {
        // Latin-1 maps bytes one to one, so whatever the tool wrote is kept.
        m_log.write(bytes.contains("://") ? maskSecrets(QString::fromLatin1(bytes)).toLatin1() : bytes);
    }
}

QCoro::Task<ProcessResult> Runner::run(Command command) {
    throwIfCancelled();
    for (const auto& [name, lines] : std::as_const(command.inputs)) {
        writeFile(command.folder + '/' + name, (lines.join('\n') + '\n').toUtf8());
    }
    say("$ " + command.shellText());
    ChildProcess child(command, *this);
    if (!child.isDone()) {
        co_await qCoro(&child, &ChildProcess::done);
    }
    throwIfCancelled();
    co_return child.result();
}

QCoro::Task<ProcessResult> Runner::require(Command command, Message whatFailed) {
    ProcessResult result = co_await run(command);
    if (!result.succeeded()) {
        const Message how = result.end == ProcessResult::End::Exited ? Message() : result.explanation();
        throw Failure(Message::sentences({whatFailed, how}), Failure::Kind::Failed, result.tail.join('\n'));
    }
    co_return result;
}

QCoro::Task<std::pair<ProcessResult, QString>> runKeepingLog(Command command, Runner* runner) {
    constexpr qsizetype linesAtEachEnd = 5000;
    QStringList log;
    const QObject listener;
    QObject::connect(runner, &Runner::logged, &listener, [&](const QStringList& lines) {
        log += lines;
        if (log.size() > 3 * linesAtEachEnd) {
            log.remove(linesAtEachEnd, log.size() - 2 * linesAtEachEnd);
        }
    });
    const ProcessResult result = co_await runner->run(command);
    co_return std::pair(result, log.mid(1).join('\n')); // The first line is the command itself.
}

void Runner::cancel() {
    m_cancelled = true;
    emit cancelRequested();
}

void Runner::throwIfCancelled() const {
    if (m_cancelled) {
        throw Failure(Message::tr("Cancelled. What was finished is kept, and you can resume later."),
                      Failure::Kind::Cancelled);
    }
}

qint64 Runner::bytesWritten() const {
    return m_supervisor == 0 ? 0 : activityOfTree(m_supervisor).bytesWritten;
}

} // namespace rw

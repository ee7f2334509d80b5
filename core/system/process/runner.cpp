#include "core/system/process/runner.h"

#include "core/base/files.h"
#include "core/system/process/child_process.h"

#include <qcorosignal.h>

namespace rw {

QCoro::Task<ProcessResult> runCommand(Command command, Operation* operation) {
    operation->throwIfCancelled();
    for (const auto& [name, lines] : std::as_const(command.inputs)) {
        makePrivateFolder(command.folder);
        writePrivateFile(command.folder + '/' + name, (lines.join('\n') + '\n').toUtf8());
    }
    operation->announceCommand(command.shellText());
    if (operation->launcher) {
        const ProcessResult replayed = operation->launcher(command);
        operation->say(replayed.logText());
        co_return replayed;
    }
    ChildProcess child(command, operation);
    if (!child.isDone()) {
        co_await qCoro(&child, &ChildProcess::done);
    }
    operation->throwIfCancelled();
    co_return child.result();
}

QCoro::Task<ProcessResult> requireSuccess(Command command, Message whatFailed, Operation* operation) {
    ProcessResult result = co_await runCommand(command, operation);
    if (!result.succeeded()) {
        const Message how = result.end == ProcessResult::End::Exited ? Message() : result.explanation();
        throw Failure(Message::sentences({whatFailed, how}), Failure::Kind::Failed, result.tail().join('\n'),
                      command.culprit);
    }
    co_return result;
}

} // namespace rw

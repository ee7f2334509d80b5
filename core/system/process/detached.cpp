#include "core/system/process/detached.h"

#include <QProcess>

namespace rw {

qint64 startDetached(const Command& command, const QString& logPath) {
    const QStringList words = command.launcher + command.words;
    const QString output = logPath.isEmpty() ? QProcess::nullDevice() : logPath;
    QProcess process;
    process.setProgram(words.first());
    process.setArguments(words.mid(1));
    process.setWorkingDirectory(command.folder);
    process.setProcessEnvironment(command.environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(output, QIODevice::Append);
    process.setStandardErrorFile(output, QIODevice::Append);
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors |
                                     QProcess::UnixProcessFlag::ResetSignalHandlers);
    qint64 id = 0;
    return process.startDetached(&id) ? id : 0;
}

} // namespace rw

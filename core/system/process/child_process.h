#pragma once

#include "core/base/line_splitter.h"
#include "core/system/process/download_meter.h"
#include "core/system/process/runner.h"
#include "core/system/process/watchdog.h"

#include <QProcess>

namespace rw {

/// One supervised run, for runCommand() alone. It emits done() exactly once, after all output has been read.
/// QCoro's own QProcess wrappers hang or lose output, so coroutines await this signal instead.
class ChildProcess : public QObject {
    Q_OBJECT

public:
    ChildProcess(const Command& command, Operation* operation);

    bool isDone() const { return m_done; }
    /// Throws if a tool hung or met a full disk, so that no caller blames a package or a source and tries another.
    const ProcessResult& result() const;

signals:
    void done();

private:
    struct Stream {
        LineSplitter lines;
        QByteArray unrecorded;
    };

    void readOutput();
    void pass(Stream& stream, const QByteArray& chunk);
    void watchProgress();
    void stop();
    void finish();

    Operation* m_operation;
    bool m_capturesOutput;
    /// Neither under a time limit nor inside an environment, where the user's own job may rightly wait for days.
    bool m_isTool;
    bool m_done = false;
    Watchdog m_watchdog;
    std::optional<DownloadMeter> m_meter; ///< Only for a tool that downloads.
    Message m_hang;
    Stream m_output;
    Stream m_errors;
    ProcessResult m_result;
    QProcess m_process;
};

} // namespace rw

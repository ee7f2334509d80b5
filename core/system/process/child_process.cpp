#include "core/system/process/child_process.h"

#include "core/base/places.h"
#include "core/base/text.h"
#include "core/system/process/disk_trouble.h"

#include <QFileInfo>
#include <QTimer>

namespace rw {
namespace {

constexpr qsizetype linesAtEachEnd = 5000;
constexpr std::chrono::milliseconds timeToEndByItself(1500);
constexpr qint64 longestCapture = 64 * megabyte;

} // namespace

ChildProcess::ChildProcess(const Command& command, Operation* operation)
    : m_operation(operation), m_capturesOutput(command.capturesOutput),
      // A launcher that ends with "--" is ProjectView's alone, and activates no environment.
      m_isTool((command.launcher.isEmpty() || command.launcher.endsWith("--")) && command.timeLimit.count() == 0) {
    m_process.setProcessEnvironment(command.environment);
    m_process.setWorkingDirectory(command.folder);
    // One pipe keeps a traceback in order with what was printed before it.
    m_process.setProcessChannelMode(m_capturesOutput ? QProcess::SeparateChannels : QProcess::MergedChannels);
    m_process.setUnixProcessParameters(QProcess::UnixProcessFlag::ResetSignalHandlers);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ChildProcess::readOutput);
    connect(&m_process, &QProcess::readyReadStandardError, this, &ChildProcess::readOutput);
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        m_result.code = code;
        if (status == QProcess::CrashExit && m_result.end != ProcessResult::End::TimedOut) {
            m_result.end = ProcessResult::End::Signalled;
        }
        readOutput();
        finish();
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            m_result.code = 127;
            pass(m_errors, m_process.errorString().toUtf8() + '\n');
            finish();
        }
    });
    connect(operation, &Operation::cancelRequested, this, &ChildProcess::stop);
    connect(operation, &Operation::interruptRequested, this, [this] {
        m_process.write("i");
        QTimer::singleShot(timeToEndByItself, this, &ChildProcess::stop);
    });
    if (command.timeLimit.count() > 0) {
        QTimer::singleShot(command.timeLimit, this, [this] {
            if (!m_done) {
                m_result.end = ProcessResult::End::TimedOut;
                stop();
            }
        });
    }
    m_process.start(places::tool("supervisor"), command.launcher + command.words);
    if (command.culprit != Culprit::Unknown) {
        watchProgress();
    }
    if (m_isTool && !m_done) {
        connect(&m_watchdog, &Watchdog::worried, this,
                [this](const Message& notice) { m_operation->say(notice.text()); });
        connect(&m_watchdog, &Watchdog::gaveUp, this, [this](const Message& reason) {
            m_hang = reason;
            m_operation->say(reason.text());
            stop();
        });
        m_watchdog.watch(m_process.processId(), QFileInfo(command.words.first()).fileName());
    }
}

const ProcessResult& ChildProcess::result() const {
    if (!m_isTool || m_result.succeeded()) {
        return m_result;
    }
    if (!m_hang.isEmpty()) {
        throw Failure(m_hang);
    }
    if (const auto trouble =
            diskTroubleIn(m_result.tail().join('\n') + QString::fromUtf8(m_result.output.right(megabyte)))) {
        throw Failure(*trouble);
    }
    return m_result;
}

void ChildProcess::readOutput() {
    m_watchdog.noteOutput();
    if (m_capturesOutput) {
        m_result.output += m_process.readAllStandardOutput().left(longestCapture - m_result.output.size());
        pass(m_errors, m_process.readAllStandardError());
    } else {
        pass(m_output, m_process.readAllStandardOutput());
    }
}

void ChildProcess::watchProgress() {
    m_meter.emplace();
    auto* ticks = new QTimer(this);
    ticks->callOnTimeout(this, [this] {
        if (!m_done && m_meter) {
            m_operation->setProgress(m_meter->measure(m_process.processId()));
        }
    });
    m_operation->setProgress({});
    ticks->start(std::chrono::milliseconds(500));
}

void ChildProcess::pass(Stream& stream, const QByteArray& chunk) {
    // Whole lines go to the file, so that a password split between two chunks is still masked.
    stream.unrecorded += chunk;
    const qsizetype whole =
        stream.unrecorded.size() > megabyte ? stream.unrecorded.size() : stream.unrecorded.lastIndexOf('\n') + 1;
    // A copy of the project lies at the project's own path below this folder, and should read as the project.
    const QString view = m_process.processEnvironment().value("REPRO_WIZARD_VIEW");
    m_operation->record(stream.unrecorded.first(whole).replace(view.toUtf8(), ""));
    stream.unrecorded.remove(0, whole);

    if (QStringList lines = stream.lines.feed(chunk); !lines.isEmpty()) {
        lines.replaceInStrings(view, "");
        if (m_meter) {
            m_meter->read(lines);
        }
        m_result.log += lines;
        if (m_result.log.size() > 3 * linesAtEachEnd) {
            m_result.log.remove(linesAtEachEnd, m_result.log.size() - 2 * linesAtEachEnd);
        }
        emit m_operation->logged(lines);
    }
}

void ChildProcess::stop() {
    m_process.closeWriteChannel();
}

void ChildProcess::finish() {
    for (Stream* stream : {&m_output, &m_errors}) {
        if (!stream->unrecorded.isEmpty()) {
            pass(*stream, "\n");
        }
    }
    m_watchdog.stop();
    m_done = true;
    emit done();
}

} // namespace rw

#include "core/tools/cluster/rehearsal.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/network/settings_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace rw {
namespace {

/// Each node's last exception, by role.
using Exceptions = QMap<QString, QString>;

void noteExceptions(const QStringList& lines, Exceptions& exceptions) {
    static const QRegularExpression exception(R"(\A\[(\w+)\] ([\w.]*(?:Error|Exception)(?::.*)?)\z)");
    for (const QString& line : lines) {
        // Old TensorFlow prints this one as it exits, even after success, so it would hide the cause.
        const bool isNoise = line.contains("'NoneType' object has no attribute 'UnimplementedError'");
        if (const auto match = exception.match(line); match.hasMatch() && !isNoise) {
            exceptions[match.captured(1)] = match.captured(2);
        }
    }
}

Message whyItFailed(const ProcessResult& process, const Field& result, const Exceptions& heard,
                    std::chrono::seconds limit) {
    if (process.end == ProcessResult::End::TimedOut) {
        return Message::
            tr("The rehearsal did not finish in %1 seconds, and all its nodes were stopped. Close busy programs and try again, or allow longer with \"repro-wizard cluster --rehearse --time-limit\".")
                .arg(limit.count());
    }
    if (result["no_private_network"].flagOr()) {
        return Message::tr(
            "The rehearsal was not started. This system allows no private network, and without one anybody nearby could reach TensorFlow's servers, which take no password. Rehearse on your own computer instead.");
    }
    if (!result["failed"].exists()) {
        return Message::sentences({Message::tr("The rehearsal ended without a result."), process.explanation()});
    }
    const QString role = result["failed"].text();
    const auto status = static_cast<int>(result["status"].number());
    const ProcessResult node{status < 0 ? ProcessResult::End::Signalled : ProcessResult::End::Exited, std::abs(status)};
    return Message::
        tr("The rehearsal's %1 failed, so all its nodes were stopped. Check that TensorFlow works in this environment. The cause: %2")
            .arg(role)
            .arg(heard.contains(role) ? Message::verbatim(heard[role]) : node.explanation());
}

} // namespace

QCoro::Task<Rehearsal> rehearse(Prefix prefix, Operation* operation, std::chrono::seconds timeLimit) {

    const QTemporaryDir scratch(QDir::tempPath() + "/repro-wizard-XXXXXX");
    if (!scratch.isValid()) {
        throw Failure(Message::tr("Cannot create the folder %1: %2").arg(QDir::tempPath()).arg(scratch.errorString()));
    }
    for (const QString name : {"probe_cluster.py", "probe_report.py"}) {
        writeFile(scratch.filePath(name), readFile(":/probes/" + name));
    }
    Command command = prefix.command({"python", scratch.filePath("probe_cluster.py")}, networkOf(operation));
    command.folder = scratch.path();
    command.timeLimit = timeLimit;
    command.environment.insert("PYTHONFAULTHANDLER", "1");
    command.environment.insert("PYTHONUNBUFFERED", "1");

    Exceptions heard;
    const QObject listener;
    QObject::connect(operation, &Operation::logged, &listener,
                     [&heard](const QStringList& lines) { noteExceptions(lines, heard); });
    const ProcessResult process = co_await runCommand(command, operation);
    const Field result = Field::foreign(readIfPresent(scratch.filePath("probe-result.json")), "cluster");
    if (!process.succeeded() || !result["steps"].exists()) {
        throw Failure(whyItFailed(process, result, heard, timeLimit), Failure::Kind::Failed, process.tail().join('\n'));
    }
    co_return Rehearsal{result["tensorflow"].text(), result["steps"].count(), result["first_loss"].number(),
                        result["last_loss"].number()};
}

} // namespace rw

#include "core/model/job_events.h"

namespace rw {

void relayEvents(Operation* operation, const std::function<void(Json event)>& send) {
    QObject::connect(operation, &Operation::stepChanged, [send](const Step& step) { send({{"step", toJson(step)}}); });
    QObject::connect(operation, &Operation::commandStarted, [send](const QString& text) { send({{"command", text}}); });
    QObject::connect(operation, &Operation::logged,
                     [send](const QStringList& lines) { send({{"lines", toJson(lines)}}); });
    QObject::connect(operation, &Operation::progressed,
                     [send](const Progress& progress) { send({{"progress", toJson(progress)}}); });
    QObject::connect(operation, &Operation::trained,
                     [send](qint64 steps, double loss) { send({{"steps", steps}, {"loss", loss}}); });
}

void replayEvent(const Field& event, Operation* operation) {
    if (event["step"].exists()) {
        operation->takeOver(fromJson<Step>(event["step"]));
    } else if (event["command"].exists()) {
        operation->announceCommand(event["command"].text());
    } else if (event["lines"].exists()) {
        const QStringList lines = event["lines"].texts();
        operation->record(lines.join('\n').toUtf8() + '\n');
        emit operation->logged(lines);
    } else if (event["progress"].exists()) {
        operation->setProgress(fromJson<Progress>(event["progress"]));
    } else if (event["loss"].exists()) {
        emit operation->trained(event["steps"].count(), event["loss"].number());
    }
}

QCoro::Task<Json> endingOf(std::function<QCoro::Task<Json>()> job) {
    Json ending;
    const auto fail = [&](const Failure& failure) {
        ending["failure"] = {{"message", toJson(failure.message)},
                             {"kind", static_cast<int>(failure.kind)},
                             {"output", failure.output},
                             {"culprit", static_cast<int>(failure.culprit)}};
    };
    try {
        const Json result = co_await job();
        ending["result"] = result;
    } catch (const Failure& failure) {
        fail(failure);
    } catch (const std::exception& unexpected) {
        fail(Failure(Message::verbatim(unexpected.what())));
    }
    co_return ending;
}

bool isEnding(const Field& event) {
    return event.exists() && (event.json().contains("result") || event.json().contains("failure"));
}

Field resultOf(const Field& ending) {
    if (const Field failure = ending["failure"]; failure.exists()) {
        throw Failure(failure["message"].message(), static_cast<Failure::Kind>(failure["kind"].count() % 4),
                      failure["output"].textOr(), static_cast<Culprit>(failure["culprit"].count()));
    }
    return ending["result"];
}

QByteArray eventLine(const Json& event) {
    return QByteArray::fromStdString(event.dump(-1, ' ', false, Json::error_handler_t::replace)) + '\n';
}

} // namespace rw

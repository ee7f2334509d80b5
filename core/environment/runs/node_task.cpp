#include "core/environment/runs/node_task.h"

#include "core/base/block_on.h"
#include "core/base/files.h"
#include "core/base/language.h"
#include "core/environment/runs/lasting_runs.h"
#include "core/model/job_events.h"
#include "core/system/process/pause.h"

namespace rw {
namespace {

/// Reads the events that a job appends to a file.
class EventFile {
public:
    explicit EventFile(QString path) : m_path(std::move(path)) {}

    /// Returns the ending, once it is there.
    std::optional<Field> replayInto(Operation* operation) {
        // Only a file that is opened anew shows what another node has written.
        QFile file(m_path);
        while ((file.isOpen() || file.open(QIODevice::ReadOnly)) && file.seek(m_read)) {
            const QByteArray line = file.readLine();
            if (!line.endsWith('\n')) {
                break;
            }
            m_read += line.size();
            Field event = Field::foreign(line, m_path);
            if (isEnding(event)) {
                return event;
            }
            replayEvent(event, operation);
        }
        return std::nullopt;
    }

private:
    QString m_path;
    qint64 m_read = 0;
};

QCoro::Task<Field> followJob(RunFolder folder, Operation* operation) {
    // A scheduler that many share is asked seldom.
    constexpr std::chrono::seconds betweenQuestions(5);
    EventFile events(folder.path() + "/events");
    QString shown;
    for (QDeadlineTimer nextQuestion(std::chrono::seconds(1));;) {
        co_await pauseFor(std::chrono::milliseconds(250), operation);
        std::optional<LastingRun> run;
        if (nextQuestion.hasExpired()) {
            run = co_await readRun(folder, operation);
            nextQuestion.setRemainingTime(betweenQuestions);
        }
        if (const std::optional<Field> ending = events.replayInto(operation)) {
            co_return *ending;
        }
        if (run && run->state != RunState::Running) {
            const QString log = QString::fromUtf8(readIfPresent(folder.logPath()).right(4000)).trimmed();
            const bool wasStopped = run->state == RunState::Stopped;
            throw Failure(Message::sentences({Message::tr("Job %1 ended before its work was done.").arg(run->job),
                                              Message::verbatim(wasStopped ? QString() : log.section('\n', -1))}),
                          wasStopped ? Failure::Kind::Cancelled : Failure::Kind::Failed, log);
        }
        if (run && std::exchange(shown, run->stateText().text()) != run->stateText().text()) {
            operation->say(shown);
        }
    }
}

} // namespace

QCoro::Task<Field> runOnNode(NodeTask task, QString runs, Allocation allocation, Operation* operation) {
    // A short job starts sooner. The checks may have to compile GPU code first.
    const std::array<qint64, 4> minutes{0, 90, task.seconds / 60 + 10, 5};
    allocation.minutes = minutes.at(static_cast<size_t>(task.purpose));
    if (allocation.partition.minutes > 0) {
        allocation.minutes = std::min(allocation.minutes, allocation.partition.minutes);
    }
    task.consent = operation->consent;
    task.network = operation->network;
    const RunFolder folder = RunFolder::create(runs);
    writeFile(
        folder.path() + "/task.json",
        jsonText({{"schema", schemaVersion}, {"language", languageCode(currentLanguage())}, {"task", toJson(task)}}));

    const LastingRun shown{.purpose = task.purpose, .command = task.command, .folder = task.folder};
    const Command command{.words = {places::program(), "--on-node", folder.path()}, .folder = folder.path()};
    co_await beginRun(folder, shown, command, allocation, operation);
    std::exception_ptr error;
    try {
        const Field ending = co_await followJob(folder, operation);
        co_return resultOf(ending);
    } catch (const Failure&) {
        error = std::current_exception();
    }
    if (operation->isCancelled()) {
        folder.askToStop();
        co_await cancelJob(folder, false);
    }
    std::rethrow_exception(error);
}

int answerFromNode(const QString& folder, const std::function<QCoro::Task<Json>(const NodeTask&, Operation*)>& work) {
    const Field file = Field::open(folder + "/task.json");
    const auto task = fromJson<NodeTask>(file["task"]);
    setLanguage(languageFromCode(file["language"].text()).value_or(Language::English));
    QFile events(folder + "/events");
    if (!events.open(QIODevice::Append | QIODevice::Unbuffered)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(events.fileName()).arg(events.errorString()));
    }
    Operation operation;
    operation.consent = task.consent;
    operation.network = task.network;
    relayEvents(&operation, [&](const Json& event) { events.write(eventLine(event)); });
    // The run's own log, for its entry in the list.
    QObject::connect(&operation, &Operation::logged, [](const QStringList& lines) {
        std::puts(qUtf8Printable(lines.join('\n')));
        std::fflush(stdout);
    });
    const Json ending = blockOn(endingOf([&] { return work(task, &operation); }));
    events.write(eventLine(ending));
    const Json::json_pointer outcome(task.purpose == RunPurpose::Checks ? "/result/report/outcome" : "/result/outcome");
    const Json word = ending.contains(outcome) ? ending[outcome] : Json();
    return ending.contains("failure") || word == "failed" || word == "incomplete" ? 1 : 0;
}

} // namespace rw

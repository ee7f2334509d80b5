#include "core/run/attempt.h"

#include "core/base/files.h"
#include "core/environment/layer.h"
#include "core/environment/runs/node_task.h"
#include "core/model/reachable_hosts.h"
#include "core/network/settings_file.h"
#include "core/run/download_gate.h"
#include "core/run/missing_data.h"
#include "core/system/process/project_view.h"
#include "core/system/process/runner.h"

#include <QTimer>

#include <cmath>

namespace rw {

namespace {

constexpr qsizetype linesKept = 5000;

double secondsSince1970() {
    return static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000;
}

class TrainingAttempt {
public:
    TrainingAttempt(AttemptInput input, Operation* operation)
        : m_input(std::move(input)), m_operation(operation), m_events(m_scratch.filePath("events")),
          m_view(m_input.project, {m_input.environment.prefix(), m_scratch.path()}) {}

    QCoro::Task<Trial> run() {
        writeLayer(m_input.environment.sitePackages());
        if (!m_scratch.isValid() || !m_events.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(QDir::tempPath()).arg(m_events.errorString()));
        }
        co_await m_view.open(m_operation);
        const Command wrapped = m_view.wrap(command());

        QTimer ticks;
        QObject::connect(m_operation, &Operation::logged, &ticks, [this](const QStringList& lines) {
            for (const QString& line : m_wasStopped ? QStringList() : lines) {
                m_watch.seeLine(line, secondsSince1970());
                m_lines.append(line);
            }
            m_lines.remove(0, std::max<qsizetype>(0, m_lines.size() - linesKept));
        });
        ticks.callOnTimeout(&ticks, [this] { look(); });
        ticks.start(std::chrono::milliseconds(100));
        m_deadline.setRemainingTime(m_input.limit);
        emit m_operation->trained(0, 0);
        const ProcessResult result = co_await runCommand(wrapped, m_operation);
        readEvents();
        co_return judge(result);
    }

private:
    Command command() const {
        Command command = m_input.environment.command(m_input.command, networkOf(m_operation));
        command.folder = m_input.folder;
        QMap<QString, QString> variables = Field::open(":/trial/quiet_services.json")["variables"].textMap();
        variables.insert(
            {{"REPRO_WIZARD_TRIAL", m_events.fileName()}, {"PYTHONUNBUFFERED", "1"}, {"PYTHONFAULTHANDLER", "1"}});
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            command.environment.insert(name, value);
        }
        if (!m_operation->consent.contains(Consent::Download) || ReachableHosts::fromEnvironment().registriesOnly) {
            m_gate.guard(command.environment);
        }
        return command;
    }

    void readEvents() {
        m_unread += m_events.readAll();
        const qsizetype whole = m_unread.lastIndexOf('\n') + 1;
        for (const QByteArray& line : m_unread.first(whole).split('\n')) {
            // What a program does once it is interrupted says nothing about its training.
            if (const Field event = Field::foreign(line, m_events.fileName());
                event.exists() && (!m_wasStopped || event["kind"].text() == "exit")) {
                m_watch.seeEvent(event);
            }
        }
        m_unread.remove(0, whole);

        const auto [name, points] = m_watch.curve();
        if (std::exchange(m_curve, name) != name && std::exchange(m_drawn, 0) > 0) {
            emit m_operation->trained(0, 0);
        }
        for (; m_drawn < points.size(); ++m_drawn) {
            if (std::isfinite(points[m_drawn].second)) {
                emit m_operation->trained(points[m_drawn].first, points[m_drawn].second);
            }
        }
    }

    void look() {
        readEvents();
        // A crash gets time to print its traceback, and mostly ends the command by itself.
        constexpr int ticksAfterCrash = 10;
        const bool isEnough = m_watch.hasSeenEnough(secondsSince1970()) &&
                              (m_watch.crashFolder.isEmpty() || ++m_ticksSinceCrash > ticksAfterCrash);
        if ((isEnough || m_deadline.hasExpired()) && !std::exchange(m_wasStopped, true)) {
            m_operation->say(Message::tr("The trial stops the command.").text());
            emit m_operation->interruptRequested();
        }
    }

    Trial judge(const ProcessResult& result) const {
        static const QRegularExpression usage(R"(^usage:)", QRegularExpression::MultilineOption |
                                                                QRegularExpression::CaseInsensitiveOption);
        const QString log = m_view.withRealPaths(withoutLayerFrames(m_lines.join('\n')));
        Trial trial{.command = m_input.command,
                    .folder = m_input.folder,
                    .training = m_watch.training(),
                    .output = log.right(200'000)};
        if (!trial.training.device && m_input.environment.record().spec.runtime.device == Device::Cpu) {
            trial.training.device = Device::Cpu;
        }
        // A shell script can go on, and exit with 0, after its Python has failed.
        const bool crashed = m_watch.trainerFailed(!m_wasStopped) || (!m_wasStopped && !result.succeeded()) ||
                             (!m_watch.crashFolder.isEmpty() && !m_watch.trains());
        const bool foundNothing =
            !m_wasStopped && trial.training.steps == 0 && !m_watch.computed() && !m_watch.emptySearches.isEmpty();

        if (!crashed && m_watch.lossIsNotANumber()) {
            trial.detail = Message::tr(
                "The loss became NaN or infinite, so the model is not learning. Check the data and the learning rate.");
        } else if (!crashed && m_watch.trains()) {
            trial.outcome = m_wasStopped ? TrialOutcome::Trains : TrialOutcome::Finished;
        } else if (crashed) {
            const std::optional<QString> missing = missingPathIn(log, m_input.folder, m_watch);
            const QString refused = m_gate.refused().value(0);
            if (missing || (!refused.isEmpty() && failedToDownload(log))) {
                trial.missing = {missing.value_or(QString()).isEmpty() ? refused : *missing, {}, refused};
            }
            const QString error = lastException(log);
            trial.detail = error.isEmpty() ? result.explanation() : Message::verbatim(error.left(400));
        } else if (foundNothing && !log.contains(usage)) {
            trial.missing = {m_watch.emptySearches.last()};
        } else if (!m_wasStopped && (m_watch.computed() || m_watch.printedResult()) && !log.contains(usage)) {
            trial.outcome = TrialOutcome::Finished;
        } else {
            trial.outcome = TrialOutcome::NoProgress;
            trial.detail =
                m_wasStopped
                    ? Message::tr(
                          "It did not fail in %1 seconds, but took too few steps to tell. It may need longer to load its data.")
                          .arg(m_input.limit.count())
                    : Message::tr(
                          "It ended without an error, and without training or computing anything that the wizard could see. Check the command's arguments.");
        }
        if (trial.missing) {
            trial.outcome = TrialOutcome::NeedsData;
            trial.missing->path = m_view.withRealPaths(trial.missing->path);
        }
        return trial;
    }

    static bool failedToDownload(const QString& log) {
        static const QRegularExpression words(
            R"(No downloads in a trial|ProxyError|Error downloading|couldn't connect to|URL fetch failure|ConnectionError)");
        return log.right(3000).contains(words);
    }

    AttemptInput m_input;
    Operation* m_operation;
    QTemporaryDir m_scratch;
    QFile m_events;
    ProjectView m_view;
    DownloadGate m_gate;
    TrainingWatch m_watch;
    QByteArray m_unread;
    QStringList m_lines; ///< The last of those before it was stopped.
    QDeadlineTimer m_deadline;
    bool m_wasStopped = false;
    int m_ticksSinceCrash = 0;
    QString m_curve;
    qsizetype m_drawn = 0;
};

} // namespace

QCoro::Task<Trial> attemptTraining(AttemptInput input, Operation* operation) {
    const std::optional<Allocation> allocation =
        co_await allocationFor(input.environment.record(), QString(), operation);
    if (allocation) {
        const NodeTask task{.purpose = RunPurpose::Trial,
                            .prefix = input.environment.prefix(),
                            .seconds = input.limit.count(),
                            .project = input.project,
                            .command = input.command,
                            .folder = input.folder};
        const Field result = co_await runOnNode(task, input.environment.runsFolder(), *allocation, operation);
        co_return fromJson<Trial>(result);
    }
    TrainingAttempt attempt(std::move(input), operation);
    co_return co_await attempt.run();
}

} // namespace rw

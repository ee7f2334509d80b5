#include "app/console.h"

#include "core/base/failure.h"

#include <QSocketNotifier>
#include <QTimer>

#include <csignal>
#include <cstdio>
#include <iostream>
#include <sys/eventfd.h>
#include <unistd.h>

namespace rw::console {
namespace {

int interruptions = -1;

void writeTo(std::FILE* stream, const QByteArray& bytes) {
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
    std::fflush(stream);
}

QString mark(Status status) {
    static const QStringList marks{"[    ]", "[ .. ]", "[ OK ]", "[WARN]", "[FAIL]", "[ ?? ]", "[ -- ]"};
    return marks.at(static_cast<qsizetype>(status));
}

void cancelOnInterrupt(Runner& runner) {
    interruptions = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(interruptions, QSocketNotifier::Read, &runner);
    QObject::connect(notifier, &QSocketNotifier::activated, &runner, [&runner, notifier] {
        notifier->setEnabled(false);
        runner.cancel();
    });
    struct sigaction action{};
    action.sa_handler = [](int) { eventfd_write(interruptions, 1); };
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND); // A second Ctrl+C ends the program outright.
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    QObject::connect(&runner, &QObject::destroyed, [] {
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGTERM, SIG_DFL);
    });
}

} // namespace

void print(const QString& line) {
    writeTo(stdout, line.toUtf8() + '\n');
}

void print(const Message& line) {
    print(line.text());
}

void printJson(const Json& result) {
    Json whole{{"schema", schemaVersion}};
    whole.update(result);
    writeTo(stdout, jsonText(whole));
}

void note(const QString& line) {
    writeTo(stderr, line.toUtf8() + '\n');
}

void note(const Message& line) {
    note(line.text());
}

QString cell(const QString& text, qsizetype width) {
    return (text + "  ").leftJustified(width);
}

QString factText(const Fact& fact) {
    return mark(fact.status) + ' ' + Message::tr("%1: %2").arg(fact.topic).arg(fact.value).text() +
           (fact.remark.isEmpty() ? "" : "\n       " + fact.remark.text());
}

QString stepText(const Step& step) {
    const QString time = step.milliseconds < 1000 ? "" : QString(" (%1 s)").arg(step.milliseconds / 1000);
    return mark(step.status) + ' ' + step.title.text() + time +
           (step.detail.isEmpty() ? "" : "\n       " + step.detail.text());
}

bool agrees(const Message& question) {
    writeTo(stderr, question.text().toUtf8() + " [y/N] ");
    std::string answer;
    if (!std::getline(std::cin, answer)) {
        note(QString());
        throw badInput(Message::tr("Nothing was done, because nobody answered. Add --yes to agree in advance."));
    }
    return QStringList{"y", "yes", "是"}.contains(QString::fromStdString(answer).trimmed().toLower());
}

void requireConsent(const Message& question) {
    if (!agrees(question)) {
        throw Failure(Message::tr("Nothing was done."), Failure::Kind::Cancelled);
    }
}

void follow(Work& work, bool verbose) {
    cancelOnInterrupt(work.runner);
    auto* silence = new QTimer(&work.runner);
    silence->setInterval(std::chrono::seconds(20));
    const auto running = [&work] {
        const QList<Step> steps = work.steps.all();
        const auto step = std::ranges::find(steps, Status::Running, &Step::status);
        return step == steps.end() ? Step() : *step;
    };
    QObject::connect(silence, &QTimer::timeout, silence, [running] { note(stepText(running())); });
    QObject::connect(&work.steps, &Steps::changed, silence, [silence](const Step& step) {
        if (step.status != Status::Pending) {
            note(stepText(step));
            silence->start();
        }
    });
    QObject::connect(&work.runner, &Runner::logged, silence, [running, silence, verbose](const QStringList& lines) {
        if (verbose || !running().isCheck) {
            note(lines.join('\n'));
            silence->start();
        }
    });
}

} // namespace rw::console

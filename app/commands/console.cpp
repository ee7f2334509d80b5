#include "app/commands/console.h"

#include "core/base/failure.h"
#include "core/base/text.h"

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

/// Returns the handler that there was. A second Ctrl+C ends the program outright.
sighandler_t onInterrupt(sighandler_t handler) {
    struct sigaction action{};
    struct sigaction before{};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, &before);
    sigaction(SIGTERM, &action, nullptr);
    return before.sa_handler;
}

} // namespace

void printRaw(const QByteArray& bytes) {
    writeTo(stdout, bytes);
    if (std::ferror(stdout) != 0) {
        std::clearerr(stdout);
        throw Failure(Message::tr("The result could not be written: %1").arg(qt_error_string()));
    }
}

void print(const QString& line) {
    printRaw(withVisibleControls(line).toUtf8() + '\n');
}

void print(const Message& line) {
    print(line.text());
}

void printJson(const Json& result) {
    Json whole{{"schema", schemaVersion}};
    whole.update(result);
    printRaw(jsonText(whole));
}

void note(const QString& line) {
    writeTo(stderr, withVisibleControls(line).toUtf8() + '\n');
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

bool meansYes(const QString& answer) {
    return QStringList{"y", "yes", "是"}.contains(answer.trimmed().toLower());
}

bool agrees(const Message& question) {
    writeTo(stderr, withVisibleControls(question.text()).toUtf8() + " [y/N] ");
    std::string answer;
    // No event loop runs during the wait, so nothing could act on a request to cancel.
    const sighandler_t handler = onInterrupt(SIG_DFL);
    std::getline(std::cin, answer);
    onInterrupt(handler);
    if (!std::cin) {
        note(QString());
        throw badInput(Message::tr("Nothing was done, because nobody answered. Add --yes to agree in advance."));
    }
    return meansYes(QString::fromStdString(answer));
}

void requireConsent(const Message& question) {
    if (!agrees(question)) {
        throw Failure(Message::tr("Nothing was done."), Failure::Kind::Cancelled);
    }
}

Follower::Follower(Operation* operation, bool verbose) {
    interruptions = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(interruptions, QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [operation, notifier] {
        notifier->setEnabled(false);
        operation->cancel();
    });
    onInterrupt([](int) { eventfd_write(interruptions, 1); });

    auto* silence = new QTimer(this);
    silence->setInterval(std::chrono::seconds(20));
    const auto running = [operation] {
        const QList<Step> steps = operation->steps();
        const auto step = std::ranges::find(steps, Status::Running, &Step::status);
        return step == steps.end() ? Step() : *step;
    };
    const auto show = [running, silence, verbose](const QString& text) {
        if (verbose || !running().isCheck) {
            note(text);
            silence->start();
        }
    };
    connect(silence, &QTimer::timeout, this, [running] { note(stepText(running())); });
    connect(operation, &Operation::stepChanged, this, [silence](const Step& step) {
        if (step.status != Status::Pending) {
            note(stepText(step));
            silence->start();
        }
    });
    connect(operation, &Operation::commandStarted, this, [show](const QString& text) { show("$ " + text); });
    connect(operation, &Operation::logged, this, [show](const QStringList& lines) { show(lines.join('\n')); });
}

Follower::~Follower() {
    onInterrupt(SIG_DFL);
    delete findChild<QSocketNotifier*>();
    close(interruptions);
}

} // namespace rw::console

#include "core/model/operation.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/secrets.h"

#include <QFileInfo>

#include <qcorosignal.h>

namespace rw {

std::unique_ptr<Operation> Operation::aside() const {
    auto other = std::make_unique<Operation>();
    other->network = network;
    other->launcher = launcher;
    other->m_cancelled = isCancelled();
    connect(this, &Operation::cancelRequested, other.get(), &Operation::cancel);
    return other;
}

QCoro::Task<bool> Operation::ask(Question question) {
    throwIfCancelled();
    if (consent.contains(question.about) || !onQuestion) {
        co_return consent.contains(question.about);
    }
    m_answer.reset();
    onQuestion(question);
    if (!m_answer) {
        co_await qCoro(this, &Operation::answered);
    }
    throwIfCancelled();
    co_return m_answer.value_or(false);
}

QCoro::Task<> Operation::requireConsent(Question question) {
    const bool agrees = co_await ask(question);
    if (!agrees) {
        throw Failure(Message::tr("Nothing was done."), Failure::Kind::Cancelled);
    }
}

void Operation::answer(bool agrees) {
    m_answer = agrees;
    emit answered();
}

void Operation::cancel() {
    m_cancelled = true;
    emit cancelRequested();
    answer(false);
}

void Operation::throwIfCancelled() const {
    if (m_cancelled) {
        throw Failure(Message::tr("Cancelled. What was finished is kept, and you can resume later."),
                      Failure::Kind::Cancelled);
    }
}

QList<Step> Operation::steps() const {
    QList<Step> steps = m_steps;
    if (const auto running = std::ranges::find(steps, Status::Running, &Step::status); running != steps.end()) {
        running->milliseconds = m_stepClock.elapsed();
    }
    return steps;
}

void Operation::expect(const QList<Step>& steps) {
    for (const Step& step : steps) {
        if (std::ranges::find(m_steps, step.id, &Step::id) == m_steps.end()) {
            m_steps.append(step);
            emit stepChanged(step);
        }
    }
}

void Operation::begin(const QString& id) {
    if (const auto step = std::ranges::find(m_steps, id, &Step::id); step != m_steps.end()) {
        step->status = Status::Running;
        m_stepClock.start();
        emit stepChanged(*step);
    }
}

void Operation::begin(const QString& id, const Message& title) {
    expect({{id, title}});
    begin(id);
}

void Operation::end(Status status, const Message& detail) {
    if (const auto step = std::ranges::find(m_steps, Status::Running, &Step::status); step != m_steps.end()) {
        *step = {step->id, step->title, status, detail, m_stepClock.elapsed(), step->isCheck};
        emit stepChanged(*step);
    }
}

void Operation::end(const Failure& failure) {
    const bool wasCancelled = failure.kind == Failure::Kind::Cancelled;
    end(wasCancelled ? Status::Skipped : Status::Bad, wasCancelled ? Message::tr("Cancelled") : Message());
}

void Operation::takeOver(const Step& step) {
    const auto known = std::ranges::find(m_steps, step.id, &Step::id);
    (known == m_steps.end() ? m_steps.emplace_back() : *known) = step;
    if (step.status == Status::Running) {
        m_stepClock.start();
    }
    emit stepChanged(step);
}

void Operation::logTo(const QString& path) {
    makeFolder(QFileInfo(path).path());
    m_log.close();
    m_log.setFileName(path);
    if (!m_log.open(QIODevice::Append | QIODevice::Unbuffered)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(path).arg(m_log.errorString()));
    }
}

void Operation::record(const QByteArray& bytes) {
    if (m_log.isOpen()) {
        // Latin-1 maps bytes one to one, so whatever the tool wrote is kept.
        m_log.write(bytes.contains(':') ? maskSecrets(QString::fromLatin1(bytes)).toLatin1() : bytes);
    }
}

void Operation::say(const QString& line) {
    QMetaObject::invokeMethod(this, [this, line] {
        record(line.toUtf8() + '\n');
        emit logged({maskSecrets(line)});
    });
}

void Operation::setProgress(const Progress& progress) {
    {
        const QMutexLocker locker(&m_progressMutex);
        m_progress = progress;
        m_sinceProgress.start();
    }
    QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
}

void Operation::advance(qint64 amount) {
    const QMutexLocker locker(&m_progressMutex);
    m_progress.done += amount;
    if (m_sinceProgress.isValid() && m_sinceProgress.hasExpired(100)) {
        m_sinceProgress.start();
        QMetaObject::invokeMethod(
            this, [this, progress = m_progress] { emit progressed(progress); }, Qt::QueuedConnection);
    }
}

void Operation::announceCommand(const QString& text) {
    record("$ " + text.toUtf8() + '\n');
    emit commandStarted(text);
}

} // namespace rw

#include "ui/widgets/task_scope.h"

#include "ui/widgets/dialogs.h"

#include <QCoreApplication>
#include <QTimer>

namespace rw {
namespace {

/// A task holds its operation until it has ended.
QList<std::weak_ptr<Operation>>& abandonedTasks() {
    static QList<std::weak_ptr<Operation>> tasks;
    tasks.removeIf([](const std::weak_ptr<Operation>& task) { return task.expired(); });
    return tasks;
}

} // namespace

AbandonedTasksGuard::~AbandonedTasksGuard() {
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(std::chrono::seconds(10));
    while (!abandonedTasks().isEmpty() && limit.isActive()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

TaskScope::TaskScope(std::shared_ptr<Backend> backend, QWidget* owner)
    : m_backend(std::move(backend)), m_owner(owner) {}

TaskScope::~TaskScope() {
    letGo();
}

void TaskScope::cancel() {
    if (const std::shared_ptr<Operation> operation = m_operation) {
        operation->cancel();
    }
}

void TaskScope::abandon() {
    if (isBusy()) {
        letGo();
        emit busyChanged();
    }
}

void TaskScope::letGo() {
    if (const std::shared_ptr<Operation> operation = std::exchange(m_operation, nullptr)) {
        disconnect(operation.get(), &Operation::stepChanged, nullptr, nullptr);
        disconnect(operation.get(), &Operation::commandStarted, nullptr, nullptr);
        disconnect(operation.get(), &Operation::logged, nullptr, nullptr);
        disconnect(operation.get(), &Operation::progressed, nullptr, nullptr);
        disconnect(operation.get(), &Operation::trained, nullptr, nullptr);
        operation->disconnect(m_owner);
        abandonedTasks().append(operation);
        operation->cancel();
    }
}

std::shared_ptr<Operation> TaskScope::renew(OnFailure onFailure) {
    letGo();
    auto operation = m_operation = std::make_shared<Operation>();
    m_onFailure = std::move(onFailure);
    operation->onQuestion = [owner = m_owner, asker = operation.get()](const Question& question) {
        QDialog* box =
            askYesOrNo(owner,
                       Message::sentences({question.reason,
                                           question.difference.isEmpty()
                                               ? Message()
                                               : Message::verbatim(question.difference.split('\n').join(", ") + '.'),
                                           question.text}),
                       asker, [asker](bool agrees) { asker->answer(agrees); });
        connect(asker, &Operation::cancelRequested, box, &QDialog::reject);
        connect(asker, &QObject::destroyed, box, &QObject::deleteLater);
    };
    emit busyChanged();
    return operation;
}

void TaskScope::finish(const std::optional<Failure>& failure, const std::function<void()>& deliver) {
    const QPointer<TaskScope> alive(this);
    const OnFailure onFailure = std::exchange(m_onFailure, {});
    m_operation.reset();
    showingFailure(m_owner, [&] {
        if (!failure) {
            deliver();
        } else if (onFailure) {
            onFailure(*failure);
        } else if (failure->kind != Failure::Kind::Cancelled) {
            throw Failure(*failure);
        }
    });
    if (alive) {
        emit busyChanged();
    }
}

} // namespace rw

#pragma once

#include "core/model/backend.h"

#include <QPointer>
#include <QWidget>

namespace rw {

/// A method of Backend, or a function that takes a Backend* first, with all its arguments but the Operation.
template <typename Function, typename... Arguments>
auto call(Function function, const Arguments&... arguments) {
    return
        [=](Backend* backend, Operation* operation) { return std::invoke(function, backend, arguments..., operation); };
}

/// Owns what a widget has asked of the backend, one task at a time. Make it a member of that widget: once it is
/// destroyed, the task is cancelled and nothing calls back.
class TaskScope : public QObject {
    Q_OBJECT

public:
    using OnFailure = std::function<void(const Failure&)>;

    /// Questions and failures are shown over `owner`.
    TaskScope(std::shared_ptr<Backend> backend, QWidget* owner);
    ~TaskScope() override;

    /// Abandons the task before. The new one begins on the next turn of the event loop, so the caller can first connect
    /// to the operation, give consent, or replace its yes-or-no box. Without `onFailure`, a message box tells of one.
    template <typename Call, typename OnResult>
    Operation* start(const Call& task, const OnResult& onResult, OnFailure onFailure = {}) {
        const std::shared_ptr<Operation> operation = renew(std::move(onFailure));
        const auto begin = [=, this] { watch(this, m_backend, operation, task, onResult); };
        QMetaObject::invokeMethod(this, begin, Qt::QueuedConnection);
        return operation.get();
    }

    const std::shared_ptr<Backend>& backend() const { return m_backend; }
    bool isBusy() const { return m_operation != nullptr; }
    /// The task then ends with a Cancelled failure, once its children are gone.
    void cancel();
    /// Cancels, and hears no more of the task.
    void abandon();

signals:
    /// When a task is started, and after its callback.
    void busyChanged();

private:
    /// Holds the backend and the operation for as long as the task runs, which may be longer than the scope lives.
    template <typename Call, typename OnResult>
    static QCoro::Task<> watch(QPointer<TaskScope> scope, std::shared_ptr<Backend> backend,
                               std::shared_ptr<Operation> operation, Call task, OnResult onResult) {
        std::function<void()> deliver;
        std::optional<Failure> failure;
        try {
            operation->throwIfCancelled();
            auto running = task(backend.get(), operation.get());
            if constexpr (std::is_same_v<decltype(running), QCoro::Task<>>) {
                co_await running;
                deliver = onResult;
            } else {
                const auto result = co_await running;
                deliver = std::bind_front(onResult, result);
            }
            operation->throwIfCancelled();
        } catch (const Failure& thrown) {
            failure = thrown;
        } catch (const std::exception& unexpected) {
            failure = Failure(Message::verbatim(unexpected.what()));
        }
        if (scope && scope->m_operation == operation) {
            scope->finish(failure, deliver);
        }
    }

    std::shared_ptr<Operation> renew(OnFailure onFailure);
    void finish(const std::optional<Failure>& failure, const std::function<void()>& deliver);
    void letGo();

    std::shared_ptr<Backend> m_backend;
    QWidget* m_owner;
    std::shared_ptr<Operation> m_operation;
    OnFailure m_onFailure;
};

/// Declare one before a window. When both end, it gives the window's cancelled tasks ten seconds to stop their
/// children, roll back and remove their temporary files.
class AbandonedTasksGuard {
public:
    AbandonedTasksGuard() = default;
    ~AbandonedTasksGuard();
    Q_DISABLE_COPY_MOVE(AbandonedTasksGuard)
};

} // namespace rw

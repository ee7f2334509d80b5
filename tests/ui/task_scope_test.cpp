#include "core/backend/local_backend.h"
#include "core/system/process/runner.h"
#include "tests/support/support.h"
#include "ui/widgets/task_scope.h"

#include <QAbstractButton>
#include <QMessageBox>

using namespace rw;
using namespace rw::test;

namespace {

/// Runs until it is cancelled, with `mark` in its command line.
QCoro::Task<> linger(Backend* /*backend*/, QString mark, Operation* operation) {
    const Command command{.words = {"sh", "-c", "sleep 600; true", mark}};
    try {
        co_await runCommand(command, operation);
    } catch (const Failure&) {
        operation->say("cleaning up");
        throw;
    }
}

QCoro::Task<bool> askFirst(Backend* /*backend*/, Operation* operation) {
    const Question question{Consent::Delete, Message::verbatim("Go on?"), Message::verbatim("It is big.")};
    co_return co_await operation->ask(question);
}

} // namespace

class TaskScopeTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_mark = m_sandbox.path("lingering");
    QWidget m_owner;
    std::optional<TaskScope> m_tasks;
    std::weak_ptr<Backend> m_backend;
    QStringList m_heard;

    template <typename Call>
    void start(const QString& name, const Call& task) {
        const Operation* operation = m_tasks->start(
            task,
            [this, name](const auto&... result) {
                m_heard.append((name + ... + QVariant::fromValue(result).toString()));
            },
            [this, name](const Failure& failure) {
                const bool isCancelled = failure.kind == Failure::Kind::Cancelled;
                m_heard.append(name + (isCancelled ? "cancelled" : failure.message.text()));
            });
        connect(operation, &Operation::logged, this, [this](const QStringList& lines) { m_heard += lines; });
    }

    QMessageBox* box() const { return m_owner.findChild<QMessageBox*>(); }

private slots:
    void init() {
        const auto backend = std::make_shared<LocalBackend>();
        m_backend = backend;
        m_tasks.emplace(backend, &m_owner);
        m_heard.clear();
    }

    void aNewTaskStopsAndSilencesTheOld() {
        start("old ", call(linger, m_mark));
        QTRY_VERIFY(processesMentioning(m_mark) > 0);
        start("new ", call(&Backend::readLog, m_sandbox.path("none")));
        QVERIFY(m_tasks->isBusy() && m_heard.isEmpty());
        QTRY_COMPARE(m_backend.use_count(), 1);
        QCOMPARE(processesMentioning(m_mark), 0);
        QTRY_COMPARE(m_heard, QStringList{"new "});
        QVERIFY(!m_tasks->isBusy());
    }

    void aCancelledTaskIsBusyUntilItsChildrenAreGone() {
        start({}, call(linger, m_mark));
        QTRY_VERIFY(processesMentioning(m_mark) > 0);
        m_tasks->cancel();
        QVERIFY(m_tasks->isBusy());
        QTRY_VERIFY(!m_tasks->isBusy());
        QCOMPARE(processesMentioning(m_mark), 0);
        QCOMPARE(m_heard, QStringList({"cleaning up", "cancelled"}));
    }

    void theBackendOutlivesAScopeThatIsDestroyedAtWork() {
        start({}, call(linger, m_mark));
        QTRY_VERIFY(processesMentioning(m_mark) > 0);
        m_tasks.reset();
        QVERIFY(!m_backend.expired());
        QTRY_VERIFY(m_backend.expired());
        QCOMPARE(processesMentioning(m_mark), 0);
        QCOMPARE(m_heard, QStringList());
    }

    void aTaskEndsBeforeTheProgramDoes() {
        start({}, call(linger, m_mark));
        QTRY_VERIFY(processesMentioning(m_mark) > 0);
        {
            const AbandonedTasksGuard guard;
            m_tasks.reset();
        }
        QVERIFY(m_backend.expired());
        QCOMPARE(processesMentioning(m_mark), 0);
    }

    void aQuestionIsABoxThatCancellingCloses() {
        for (const auto button : {QMessageBox::Yes, QMessageBox::No, QMessageBox::NoButton}) {
            start({}, call(askFirst));
            QTRY_VERIFY(box() != nullptr);
            QCOMPARE(box()->text(), "It is big. Go on?");
            button == QMessageBox::NoButton ? m_tasks->cancel() : box()->button(button)->click();
            QTRY_VERIFY(!m_tasks->isBusy() && box() == nullptr);
        }
        QCOMPARE(m_heard, QStringList({"true", "false", "cancelled"}));
    }

    void anyExceptionIsShownAsAFailure() {
        m_tasks->start([](Backend*, Operation*) -> QCoro::Task<> { throw std::runtime_error("out of luck"); }, [] {});
        QTRY_VERIFY(box() != nullptr);
        QCOMPARE(box()->text(), "out of luck");
    }
};

QTEST_MAIN(TaskScopeTest)
#include "task_scope_test.moc"

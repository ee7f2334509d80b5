#pragma once

#include "core/repair/repairer.h"
#include "core/workflow/workflow.h"
#include "ui/widgets/result_area.h"

#include <QTextEdit>

namespace rw {

/// Takes a log, shows its cause, and for an environment works out the fix and applies it on a click.
class DiagnosisBox : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosisBox(const Workflow& workflow);
    ~DiagnosisBox() override;

    /// An empty prefix means none. `folder` is where the failed command ran.
    void setEnvironment(const Environment& environment, const QString& folder);
    void examineText(const QString& log);
    void examineFile(const QString& path);
    bool isRunning() const { return m_runner != nullptr; }
    void stop();

signals:
    void repaired();

private:
    using Task = std::function<QCoro::Task<>(Runner*)>;

    /// Runs one task at a time, and shows its failure.
    QCoro::Task<> run(Task task);
    QCoro::Task<> examine(QString text, QString path, Runner* runner);
    QCoro::Task<> propose(Fault fault, Runner* runner);
    QCoro::Task<> apply(Runner* runner);
    void showDiagnosis();
    void showWhatCanBeDone();
    Circumstances circumstances() const;

    const Workflow& m_workflow;
    std::shared_ptr<Repairer> m_repairer;
    std::shared_ptr<Runner> m_runner;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<Repair> m_repair;
    QTextEdit* m_log;
    QPushButton* m_examine;
    QPushButton* m_open;
    QPushButton* m_report;
    QPushButton* m_confirm;
    QPushButton* m_undo;
    QPushButton* m_apply;
    Banner* m_progress;
    ResultArea* m_result;
};

} // namespace rw

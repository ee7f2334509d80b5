#pragma once

#include "ui/doctor/environment_choice.h"
#include "ui/widgets/result_area.h"
#include "ui/wizard_state.h"

#include <QTextEdit>

namespace rw {

/// Takes a log, shows its cause, and for an environment works out the fix and applies it on a click.
class DiagnosisBox : public QWidget {
    Q_OBJECT

public:
    explicit DiagnosisBox(WizardState& state);

    /// An empty prefix means none. `folder` is where the failed command ran.
    void setEnvironment(const Location& environment, const QString& folder);
    void examineText(const QString& log);
    void examineFile(const QString& path);
    /// Waiting for the user to take a fix does not count.
    bool isRunning() const { return m_tasks.isBusy() && !m_offer; }
    void stop() { m_tasks.cancel(); }
    /// Ends a repair that only waits for the user, without a word.
    void withdrawOffer();

signals:
    void repaired();
    /// For a log from no environment of ours, whose code needs another release of a framework.
    void releaseWanted(const QString& framework, const rw::Version& version);

private:
    void examine(const Log& log);
    /// The newest that the diagnosis allows, if it blames a framework.
    std::optional<std::pair<QString, Version>> fittingRelease() const;
    void repair();
    void takeOffer();
    void undo();
    void findWhatCanBeUndone();
    void showFailure(const Failure& failure);
    void showDiagnosis();
    void showWhatCanBeDone();

    WizardState& m_state;
    Location m_environment;
    QString m_folder;
    Log m_examined;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<Question> m_offer;
    QPointer<Operation> m_repair;
    bool m_canUndo = false;
    EnvironmentChoice* m_choice = new EnvironmentChoice(m_state.backend());
    QTextEdit* m_log;
    QPushButton* m_examine;
    QPushButton* m_open;
    QPushButton* m_report;
    QPushButton* m_confirm;
    QPushButton* m_undo;
    QPushButton* m_apply;
    QPushButton* m_build;
    Banner* m_progress;
    ResultArea* m_result;
    TaskScope m_tasks{m_state.backend(), this};
    TaskScope m_lookup{m_state.backend(), this};
    TaskScope m_reporting{m_state.backend(), this};
};

} // namespace rw

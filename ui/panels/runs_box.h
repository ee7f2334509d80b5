#pragma once

#include "ui/panels/entry_form.h"
#include "ui/panels/run_view.h"

#include <QListWidget>
#include <QSpinBox>

namespace rw {

/// Starts an environment's lasting runs, lists them, and shows the chosen one.
class RunsBox : public QWidget {
    Q_OBJECT

public:
    explicit RunsBox(const std::shared_ptr<Backend>& backend);

    /// `project` may be empty.
    void setEnvironment(const QString& prefix, const QString& project);
    /// Shows the fields of a Slurm job.
    void setOnCluster(bool isOnCluster) { m_jobFields->setVisible(isOnCluster); }
    /// The chosen run's command, once more.
    void runAgain();

signals:
    void doctorWanted(const QString& output, const QString& folder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeJobFields();
    void findEntries(const QString& folder);
    void start(const Entry& entry);
    void stopChosen();
    void refresh();
    void showRuns();
    void showChosen();
    LastingRun chosen() const { return m_runs.value(m_list->currentRow(), {.state = RunState::Stopped}); }

    QString m_prefix;
    QString m_project;
    QList<LastingRun> m_runs;
    QString m_shownId;
    EntryForm* m_form;
    QSpinBox* m_nodes;
    QSpinBox* m_gpus;
    QSpinBox* m_hours;
    QWidget* m_jobFields;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_doctor;
    QListWidget* m_list;
    RunView* m_view;
    QTimer m_nextLook;
    TaskScope m_finding;
    TaskScope m_listing;
    TaskScope m_acting;
};

} // namespace rw

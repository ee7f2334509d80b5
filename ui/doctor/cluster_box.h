#pragma once

#include "core/model/cluster.h"
#include "ui/widgets/result_area.h"
#include "ui/widgets/task_scope.h"

#include <QLineEdit>
#include <QRadioButton>
#include <QTextEdit>

namespace rw {

/// Checks or builds a TF_CONFIG, gives each node's command, tests the hosts on request, and rehearses a cluster.
class ClusterBox : public QWidget {
public:
    explicit ClusterBox(const std::shared_ptr<Backend>& backend);

    /// Where the rehearsal runs. Without one, it is not offered.
    void setEnvironment(const Location& environment);
    bool isRunning() const { return m_tasks.isBusy(); }
    void stop() { m_tasks.cancel(); }

private:
    QLineEdit* makeLine(const QString& objectName, const Message& name, const QString& example);
    QWidget* makeAddressForm();
    void showWhatCanBeDone();

    /// Checks what is entered, and calls `then` with it.
    void check(void (ClusterBox::*then)(const Cluster&));
    void showCluster(const Cluster& checked);
    void testHosts(const Cluster& checked);
    void showHosts(const QList<HostAnswer>& answers);
    void rehearse();
    void showFailure(const Failure& failure);

    Location m_environment;
    QRadioButton* m_builds;
    QTextEdit* m_config;
    QLineEdit* m_chief;
    QLineEdit* m_workers;
    QLineEdit* m_servers;
    QLineEdit* m_program;
    QPushButton* m_check;
    QPushButton* m_testHosts;
    QPushButton* m_rehearse;
    QPushButton* m_stop;
    QLabel* m_rehearsalNote;
    ResultArea* m_result;
    TaskScope m_checking; ///< Too quick to be worth a Stop button.
    TaskScope m_tasks;
};

} // namespace rw

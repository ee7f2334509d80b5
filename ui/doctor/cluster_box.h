#pragma once

#include "core/cluster/cluster.h"
#include "core/install/environment.h"
#include "core/process/runner.h"
#include "ui/widgets/result_area.h"

#include <QLineEdit>
#include <QRadioButton>
#include <QTextEdit>

namespace rw {

/// Checks or builds a TF_CONFIG, gives each node's command, tests the hosts on request, and rehearses a cluster.
class ClusterBox : public QWidget {
public:
    ClusterBox();
    ~ClusterBox() override;

    /// Where the rehearsal runs. Without one, it is not offered.
    void setEnvironment(const Environment& environment);
    bool isRunning() const { return m_runner != nullptr; }
    void stop();

private:
    QLineEdit* makeLine(const QString& objectName, const Message& name, const QString& example);
    QWidget* makeAddressForm();
    void showWhatCanBeDone();

    Cluster cluster() const;
    void check();
    QCoro::Task<> showHosts(Runner* runner);
    QCoro::Task<> showRehearsal(Runner* runner);
    /// Runs one of the two above, and shows its failure.
    QCoro::Task<> run(QCoro::Task<> (ClusterBox::*job)(Runner*));

    Environment m_environment;
    std::shared_ptr<Runner> m_runner;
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
};

} // namespace rw

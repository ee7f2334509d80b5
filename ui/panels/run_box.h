#pragma once

#include "core/install/environment.h"
#include "core/process/runner.h"
#include "ui/widgets/log_view.h"

#include <QLabel>
#include <QPushButton>

namespace rw {

/// Runs what the user types inside an environment, and shows the output.
class RunBox : public QWidget {
    Q_OBJECT

public:
    RunBox();
    ~RunBox() override;

    void setEnvironment(const Environment& environment) { m_environment = environment; }
    /// Fills in where to run and, unless it is empty, what.
    void suggest(const QString& folder, const QString& command);
    bool isRunning() const { return m_runner != nullptr; }
    QCoro::Task<> run();
    void stop();

signals:
    /// `output` is that of the last command if it failed, and else empty.
    void doctorWanted(const QString& output, const QString& folder);

private:
    QString m_failedOutput;
    QPushButton* m_doctor;
    Environment m_environment;
    QString m_folder;
    std::shared_ptr<Runner> m_runner;
    QLabel* m_where;
    QLineEdit* m_line;
    QPushButton* m_button;
    LogView* m_log;
};

} // namespace rw

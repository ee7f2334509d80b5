#pragma once

#include "ui/widgets/log_view.h"
#include "ui/widgets/task_scope.h"

#include <QLabel>
#include <QPushButton>

namespace rw {

/// Runs what the user types inside an environment, and shows the output.
class RunBox : public QWidget {
    Q_OBJECT

public:
    explicit RunBox(std::shared_ptr<Backend> backend);

    void setEnvironment(const QString& prefix);
    /// Fills in where to run and, unless it is empty, what.
    void suggest(const QString& folder, const QString& command);
    bool isRunning() const { return m_tasks.isBusy(); }
    void run();
    void stop() { m_tasks.cancel(); }

signals:
    /// `output` is that of the last command if it failed, and else empty.
    void doctorWanted(const QString& output, const QString& folder);

private:
    QString m_failedOutput;
    QPushButton* m_doctor;
    QString m_prefix;
    QString m_folder;
    QLabel* m_where;
    QLineEdit* m_line;
    QPushButton* m_button;
    LogView* m_log;
    TaskScope m_tasks;
};

} // namespace rw

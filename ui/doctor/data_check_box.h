#pragma once

#include "ui/widgets/result_area.h"
#include "ui/widgets/task_scope.h"

#include <QLineEdit>
#include <QProgressBar>

namespace rw {

/// Checks a folder's TFRecord files, and names those that TensorFlow cannot read.
class DataCheckBox : public QWidget {
public:
    explicit DataCheckBox(std::shared_ptr<Backend> backend);

    bool isRunning() const { return m_tasks.isBusy(); }
    void stop() { m_tasks.cancel(); }

private:
    void check();
    void showWhetherRunning();

    QLineEdit* m_folder;
    QPushButton* m_browse;
    QPushButton* m_button;
    QProgressBar* m_bar;
    ResultArea* m_result;
    TaskScope m_tasks;
};

} // namespace rw

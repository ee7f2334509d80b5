#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/task_scope.h"

#include <QPushButton>

namespace rw {

/// Previews, applies and undoes the conversion of the user's code to the environment's framework release.
class ConversionBox : public QWidget {
public:
    explicit ConversionBox(std::shared_ptr<Backend> backend);
    void setEnvironment(const QString& prefix);
    bool isRunning() const { return m_tasks.isBusy(); }
    void stop() { m_tasks.cancel(); }

private:
    void preview(const QString& project);
    void showConversion(const ChangeSet& conversion);
    void showWhatCanBeDone();

    QString m_prefix;
    QString m_project;
    ChangeSet m_conversion;
    bool m_isApplied = false;
    QPushButton* m_choose;
    QPushButton* m_apply;
    QPushButton* m_undo;
    Banner* m_banner;
    QVBoxLayout* m_diff;
    TaskScope m_tasks;
};

} // namespace rw

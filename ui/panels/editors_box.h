#pragma once

#include "ui/widgets/result_area.h"
#include "ui/widgets/task_scope.h"

namespace rw {

/// Opens an environment in an editor or in Jupyter.
class EditorsBox : public QWidget {
public:
    explicit EditorsBox(std::shared_ptr<Backend> backend);

    /// Without a `project`, the student is asked for a folder.
    void setEnvironment(const Location& environment, const QString& project);
    bool isRunning() const { return m_tasks.isBusy(); }
    void stop() { m_tasks.cancel(); }

private:
    void use(Editor editor, const QString& folder);
    void addKernel();
    void showResult(const EditorResult& result);
    void showFailure(const Failure& failure);

    Location m_environment;
    QString m_project;
    ResultArea* m_result;
    TaskScope m_tasks;
};

} // namespace rw

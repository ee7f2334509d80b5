#pragma once

#include "ui/widgets/log_model.h"
#include "ui/widgets/task_scope.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListView>

namespace rw {

/// A live log with follow, search, copy and save.
class LogView : public QWidget {
public:
    LogView();

    LogModel& model() { return *m_model; }
    /// Shows the operation's commands and their output.
    void follow(Operation* operation);
    /// "Save" then writes that environment's whole log. Without one, it writes the lines in view.
    void setEnvironment(std::shared_ptr<Backend> backend, const QString& prefix);

private:
    void findNext(int skip);
    void copy() const;
    void save(const QString& path);

    LogModel* m_model;
    QListView* m_list;
    QLineEdit* m_search;
    QCheckBox* m_follow;
    QString m_prefix;
    std::optional<TaskScope> m_tasks;
};

} // namespace rw

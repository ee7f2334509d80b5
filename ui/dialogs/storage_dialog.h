#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/task_scope.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace rw {

/// Where environments go, and the lab's store.
class StorageDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when closed.
    StorageDialog(std::shared_ptr<Backend> backend, QWidget* parent);

signals:
    void saved();

private:
    void showStorage(const Storage& storage);
    /// Saves the fields, and then calls `next`.
    void save(const std::function<void()>& next);
    void share();
    void showFailure(const Failure& failure);

    QLineEdit* m_environments;
    QLineEdit* m_store;
    QComboBox* m_shared;
    Banner* m_banner;
    TaskScope m_tasks;
    TaskScope m_listing{m_tasks.backend(), this}; ///< It measures each environment, and saving need not wait for that.
};

} // namespace rw

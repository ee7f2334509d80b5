#pragma once

#include "ui/widgets/result_area.h"
#include "ui/widgets/task_scope.h"

#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

namespace rw {

/// What an environment holds and why, with its history, and the ways to change it.
class PackagesBox : public QWidget {
    Q_OBJECT

public:
    explicit PackagesBox(std::shared_ptr<Backend> backend);

    void setEnvironment(const Location& environment);
    /// Reads the packages again, since the student may have run pip meanwhile.
    void refresh();
    bool isRunning() const { return m_tasks.isBusy(); }
    void stop() { m_tasks.cancel(); }

signals:
    void changed();

private:
    void fillTable();
    void start(PackageChange::Kind kind, const QStringList& packages = {});
    void showOffer(const Question& question);
    void answer(bool agrees);
    /// The last outcome, what differs from the lock, and the history.
    void showState();
    void showWhatCanBeDone();

    Location m_environment;
    PackageList m_list;
    QList<Change> m_history;
    Status m_status = Status::Good;
    QList<Message> m_outcome; ///< Of the last change.
    QPointer<Operation> m_operation;
    bool m_isAsking = false;

    QLineEdit* m_wanted;
    QPushButton* m_add;
    QPushButton* m_drop;
    QPushButton* m_keep;
    QPushButton* m_undo;
    QPushButton* m_apply;
    QPushButton* m_decline;
    QTreeWidget* m_table;
    ResultArea* m_result;
    TaskScope m_tasks;
    TaskScope m_listing;
};

} // namespace rw

#pragma once

#include "ui/widgets/task_scope.h"

#include <QComboBox>

namespace rw {

/// Asks which of the user's environments a log came from. It is hidden until there is one to choose.
class EnvironmentChoice : public QWidget {
    Q_OBJECT
public:
    explicit EnvironmentChoice(const std::shared_ptr<Backend>& backend);

    void ask();
    void withdraw();

signals:
    /// Without a prefix for none.
    void chosen(const rw::Location& environment);

private:
    void add(const QList<EnvironmentSummary>& environments);

    QComboBox* m_choices;
    TaskScope m_listing;
    TaskScope m_opening;
};

} // namespace rw

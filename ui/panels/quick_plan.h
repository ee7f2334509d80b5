#pragma once

#include "ui/widgets/banner.h"
#include "ui/wizard_state.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace rw {

/// The verdict, the recommended plan and its cost for the project that was read, with one button to go ahead.
class QuickPlan : public QWidget {
    Q_OBJECT

public:
    explicit QuickPlan(WizardState& state);

    /// It follows the plan for as long as it is wanted.
    void setWanted(bool isWanted);

signals:
    /// Its button has been shown, and should be in view.
    void ready(QWidget* button);
    void agreed(const rw::Location& location);
    /// This project's environment is there already.
    void openWanted(const QString& prefix);

private:
    void refresh();
    void offer(const Location& location);

    WizardState& m_state;
    bool m_isWanted = false;
    Location m_location;
    Banner* m_verdict;
    QLabel* m_plan;
    QLabel* m_remarks;
    QVBoxLayout* m_notes;
    QLabel* m_cost;
    QPushButton* m_go;
    QPushButton* m_unfold;
    QWidget* m_details;
    TaskScope m_tasks{m_state.backend(), this};
};

} // namespace rw

#pragma once

#include "ui/wizard_state.h"

#include <QDialog>

class QLineEdit;
class QStackedWidget;

namespace rw {

class ResultArea;
class SourceBuildForm;
class ProgressView;

/// Plans and runs a build of the TensorFlow that is asked for. Accepted once there is a report.
class SourceBuildDialog : public QDialog {
public:
    SourceBuildDialog(WizardState& state, QWidget* parent);

    const std::optional<Verification>& verification() const { return m_verification; }
    /// Asks first while a build is running.
    void reject() override;

private:
    QWidget* makePlanView();
    /// Calls `ifFeasible` if the plan can be carried out.
    void replan(const std::function<void()>& ifFeasible = {});
    void build(const Location& location);
    void saveScript();
    void act();
    void refreshButtons();

    WizardState& m_state;
    BuildRequest m_request; ///< The one last planned.
    bool m_isFeasible = false;
    std::optional<Verification> m_verification;

    SourceBuildForm* m_form;
    ResultArea* m_summary;
    QLineEdit* m_name;
    ProgressView* m_progress;
    QStackedWidget* m_views;
    QPushButton* m_script;
    QPushButton* m_settings;
    QPushButton* m_action;
    TaskScope m_planning{m_state.backend(), this};
    TaskScope m_saving{m_state.backend(), this};
    TaskScope m_building{m_state.backend(), this};
};

} // namespace rw

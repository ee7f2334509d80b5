#pragma once

#include "core/source_build/source_build.h"

#include <QDialog>

class QLineEdit;
class QStackedWidget;

namespace rw {

class ResultArea;
class SourceBuildForm;
class SourceBuildProgress;

/// Plans and runs a build of the TensorFlow that the workflow asks for. Accepted once there is a report.
class SourceBuildDialog : public QDialog {
public:
    SourceBuildDialog(Workflow& workflow, QWidget* parent);
    ~SourceBuildDialog() override;

    const Environment& environment() const { return m_environment; }
    const std::optional<Report>& report() const { return m_report; }
    /// Asks first while a build is running.
    void reject() override;

private:
    QWidget* makePlanView();
    /// Whether there is a plan that can be carried out.
    QCoro::Task<bool> replan();
    QCoro::Task<> build();
    QCoro::Task<Report> carryOut(Work* work);
    void stop();
    void saveScript();
    void act();
    void refreshButtons();

    Workflow& m_workflow;
    std::optional<BuildPlan> m_plan;
    int m_planNumber = 0;
    std::shared_ptr<Work> m_work;
    Environment m_environment;
    std::optional<Report> m_report;

    SourceBuildForm* m_form;
    ResultArea* m_summary;
    QLineEdit* m_name;
    SourceBuildProgress* m_progress;
    QStackedWidget* m_views;
    QPushButton* m_script;
    QPushButton* m_settings;
    QPushButton* m_action;
};

} // namespace rw

#pragma once

#include "ui/doctor/diagnosis_box.h"
#include "ui/pages/page.h"
#include "ui/panels/project_card.h"
#include "ui/panels/quick_plan.h"

#include <QButtonGroup>
#include <QComboBox>

namespace rw {

class StartPage : public Page {
    Q_OBJECT

public:
    explicit StartPage(WizardState& shared);

    void arrive() override;
    int nextId() const override;
    bool isComplete() const override;
    bool validatePage() override;
    bool isBusy() const override { return m_project->isReading(); }
    void stop() override { m_project->stop(); }
    Message stopQuestion() const override { return Message::tr("The project is still being read. Stop reading it?"); }
    void openProject(const QString& given) { m_project->open(given); }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showOfferings();
    /// The row of small buttons at the foot, for what is not a step towards an install.
    QLayout* makeTools();
    void addRecipe(const QString& given, const Request& request, bool choose);
    QWidget* makeFrameworkCard();
    DiagnosisBox& consultDoctor();
    void chooseRelease(const QString& framework, const Version& version);
    void listVersions();
    void chooseFramework();
    void listEnvironments();
    void addEnvironment(const EnvironmentSummary& environment);
    void openEnvironment(const EnvironmentSummary& environment);
    void openInstalled(const QString& prefix);
    /// What was dropped or pasted: a project, or else a log for the doctor.
    void take(const QMimeData* content);

    QButtonGroup* m_choices;
    ProjectCard* m_project;
    bool m_goesOnWhenRead = false;
    QuickPlan* m_quickPlan = new QuickPlan(state());
    QGridLayout* m_recipes;
    QVBoxLayout* m_unfinished;
    QVBoxLayout* m_environments;
    QComboBox* m_framework;
    QComboBox* m_version;
    TaskScope m_listing{state().backend(), this};
    TaskScope m_tasks{state().backend(), this};
};

} // namespace rw

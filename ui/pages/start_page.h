#pragma once

#include "ui/pages/page.h"
#include "ui/panels/project_card.h"

#include <QButtonGroup>
#include <QComboBox>

namespace rw {

class StartPage : public Page {
public:
    explicit StartPage(Journey& journey);

    int nextId() const override;
    bool isComplete() const override;
    bool validatePage() override;
    bool isBusy() const override { return m_project->isReading(); }
    void stop() override { m_project->stop(); }
    Message stopQuestion() const override { return Message::tr("The project is still being read. Stop reading it?"); }
    void openProject(const QString& given) { m_project->open(given); }

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// The row of small buttons at the foot, for what is not a step towards an install.
    QLayout* makeTools();
    void addRecipe(const Needs& recipe, bool choose);
    QWidget* makeFrameworkCard();
    void listVersions();
    void chooseFramework();
    void listEnvironments();
    void openEnvironment(const Environment& environment);
    /// What was dropped or pasted: a project, or else a log for the doctor.
    void take(const QMimeData* content);

    QButtonGroup* m_choices;
    ProjectCard* m_project;
    bool m_goesOnWhenRead = false;
    QGridLayout* m_recipes;
    QVBoxLayout* m_unfinished;
    QVBoxLayout* m_environments;
    QComboBox* m_framework;
    QComboBox* m_version;
};

} // namespace rw

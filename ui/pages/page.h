#pragma once

#include "core/workflow/workflow.h"
#include "ui/widgets/scrolling_area.h"

#include <QVBoxLayout>
#include <QWizardPage>

namespace rw {

enum PageId { StartPageId, MachinePageId, NeedsPageId, StackPageId, ReviewPageId, InstallPageId, ResultPageId };

/// Known before the page exists, since the first frame is drawn with one page only.
Message headingOf(PageId page);

/// What the pages hand on to each other, beyond the workflow's own state.
struct Journey {
    enum class Task { Install, Resume, Verify };

    Workflow& workflow;
    Task task = Task::Install;
    Environment environment;
    std::optional<Report> report;
};

/// A page with a heading and one line that says what it is for.
class Page : public QWizardPage {
    Q_OBJECT

public:
    Page(Journey& journey, const Message& heading, const Message& purpose);

    virtual bool hasFailed() const { return false; }
    /// Whether leaving would interrupt something. stop() ends it soon after.
    virtual bool isBusy() const { return false; }
    virtual void stop() {}
    virtual Message stopQuestion() const { return Message::tr("Something is still running. Stop it?"); }

protected:
    Journey& journey() const { return m_journey; }
    Workflow& workflow() const { return m_journey.workflow; }
    QVBoxLayout* column() const { return m_column; }
    void addBesideHeading(QWidget* widget) { m_top->addWidget(widget); }

private:
    Journey& m_journey;
    QVBoxLayout* m_column;
    QHBoxLayout* m_top;
};

} // namespace rw

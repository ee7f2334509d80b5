#pragma once

#include "ui/widgets/scrolling_area.h"
#include "ui/wizard_state.h"

#include <QVBoxLayout>
#include <QWizardPage>

namespace rw {

enum PageId {
    StartPageId,
    MachinePageId,
    NeedsPageId,
    StackPageId,
    ReviewPageId,
    InstallPageId,
    ResultPageId,
    TrialPageId
};

/// Known before the page exists, since the first frame is drawn with one page only.
Message headingOf(PageId page);

/// A page with a heading and one line that says what it is for.
class Page : public QWizardPage {
    Q_OBJECT

public:
    Page(WizardState& state, const Message& heading, const Message& purpose);

    /// Called whenever the page comes into view. Unlike initializePage(), that includes going back to it.
    virtual void arrive() {}
    virtual bool hasFailed() const { return false; }
    /// Whether leaving would interrupt something. stop() ends it soon after.
    virtual bool isBusy() const { return false; }
    virtual void stop() {}
    virtual Message stopQuestion() const { return Message::tr("Something is still running. Stop it?"); }

protected:
    WizardState& state() const { return m_state; }
    bool isCurrent() const { return wizard() != nullptr && wizard()->currentPage() == this; }
    QVBoxLayout* column() const { return m_column; }
    void addBesideHeading(QWidget* widget) { m_top->addWidget(widget); }

private:
    WizardState& m_state;
    QVBoxLayout* m_column;
    QHBoxLayout* m_top;
};

} // namespace rw

#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/sidebar.h"

#include <QWizard>

namespace rw {

/// The window. It shows the workflow, which must outlive it, and decides nothing.
class Wizard : public QWizard {
    Q_OBJECT

public:
    explicit Wizard(Workflow& workflow);

    /// Starts to read a project, as if it had been typed on the first page.
    void openProject(const QString& given);
    void done(int result) override;
    bool validateCurrentPage() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Page* pageAt(int id) const { return static_cast<Page*>(page(id)); }
    void add(Page* page);
    /// All but the first. They are made after the first frame, so that the window opens sooner.
    void addLaterPages();
    void refreshFrame();
    /// Calls `leave` at once, or after asking and stopping what the current page is doing.
    void leavePage(const std::function<void()>& leave);

    Journey m_journey;
    Sidebar* m_sidebar;
};

} // namespace rw

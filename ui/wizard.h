#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/sidebar.h"

#include <QWizard>

namespace rw {

/// The window. It asks the backend for everything, and decides nothing.
class Wizard : public QWizard {
    Q_OBJECT

public:
    explicit Wizard(std::shared_ptr<Backend> backend);

    WizardState& state() const { return *m_state; }

    /// Starts to read a project, as if it had been typed on the first page.
    void openProject(const QString& given);
    void done(int result) override;
    bool validateCurrentPage() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Page* pageAt(int id) const { return static_cast<Page*>(page(id)); }
    void add(Page* page);
    /// All but the first. They are made after the first frame, so that the window opens sooner.
    void addLaterPages();
    void refreshFrame();
    /// Calls `leave` at once, or after asking and stopping what the current page is doing.
    void leavePage(const std::function<void()>& leave);

    WizardState* m_state; ///< A child, since the pages still use it while the window is being destroyed.
    Sidebar* m_sidebar;
};

} // namespace rw

#pragma once

#include "core/environments/inventory.h"
#include "core/machine/system.h"
#include "ui/widgets/banner.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include <qcorotask.h>

namespace rw {

/// The user's environments and the download cache. All work on the disk is done on other threads.
class EnvironmentsDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when closed.
    EnvironmentsDialog(QWidget* parent, System system);
    /// Waits for a deletion, so that its outcome is seen.
    void done(int result) override;

signals:
    /// To be verified again if it is installed, and otherwise resumed. The dialog has closed.
    void chosen(const rw::Environment& environment);

private:
    /// Lists them at once, and fills in the sizes as they are measured.
    QCoro::Task<> refresh();
    /// Returns the label for its state and size.
    QLabel* addRow(const Holding& holding);
    QLayout* makeActions(const Holding& holding);
    void announce(Status status, const Message& headline, const QList<Message>& details = {});
    void showTerminal(const Environment& environment);

    using SlowText = std::function<Message()>;
    /// Asks the `question`, and on "yes" runs the `deletion` and shows what that returns.
    QCoro::Task<> offerDeletion(SlowText question, SlowText deletion);
    QCoro::Task<> carryOutDeletion(SlowText deletion);
    /// Shows `activity` meanwhile. Returns nothing if the work failed, which is shown, or the dialog is gone.
    QCoro::Task<std::optional<Message>> whileShowing(Message activity, SlowText work);

    System m_system;
    Banner* m_banner;
    QVBoxLayout* m_command;
    QWidget* m_list = nullptr;
    QVBoxLayout* m_rows = nullptr;
    QLabel* m_cache;
    QPushButton* m_clear;
    QPushButton* m_close;
    int m_refreshes = 0;
};

} // namespace rw

#pragma once

#include "ui/widgets/banner.h"
#include "ui/widgets/task_scope.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace rw {

/// The user's environments and the download cache.
class EnvironmentsDialog : public QDialog {
    Q_OBJECT

public:
    /// It deletes itself when closed.
    EnvironmentsDialog(const std::shared_ptr<Backend>& backend, QWidget* parent);
    /// Waits for a deletion, so that its outcome is seen.
    void done(int result) override;

signals:
    /// To be resumed if it is unfinished, and otherwise opened. The dialog has closed.
    void chosen(const rw::EnvironmentSummary& environment);
    /// Of a foreign environment. The dialog has closed.
    void copyWanted(const QString& prefix);
    void storageChanged();

private:
    /// Lists them at once, and fills in the sizes as they are measured.
    void refresh();
    /// Measures the first of these, then the rest, and last the cache.
    void measure(const QList<EnvironmentSummary>& environments, const QList<QLabel*>& summaries);
    /// Returns the label for its state and size.
    QLabel* addRow(const EnvironmentSummary& listed);
    QLayout* makeActions(const EnvironmentSummary& listed);
    void announce(Status status, const Message& headline, const QList<Message>& details = {});
    void showTerminal(const QString& prefix);
    /// Runs a task that asks before it deletes, and shows its outcome.
    template <typename Call>
    void offerDeletion(const Call& deletion);

    Banner* m_banner;
    QVBoxLayout* m_command;
    QWidget* m_list = nullptr;
    QVBoxLayout* m_rows = nullptr;
    QLabel* m_cache;
    QPushButton* m_clear;
    QPushButton* m_close;
    TaskScope m_listing;
    TaskScope m_terminal;
    TaskScope m_deletion;
};

/// Says which terminal program was started, or that there is none.
void announceTerminal(Banner* banner, const QString& terminal);

} // namespace rw

#pragma once

#include "core/exports/formats.h"
#include "core/workflow/workflow.h"
#include "ui/widgets/banner.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace rw {

/// Every export format, for an installed environment or else for the workflow's plan.
class ExportDialog : public QDialog {
public:
    ExportDialog(Workflow& workflow, std::optional<Environment> environment, QWidget* parent);

    /// Asks first if an export is at work.
    void reject() override;

private:
    ExportFormat chosenFormat() const;
    QString name() const;
    void askWhere();
    QCoro::Task<> exportTo(QString path);
    void write(const Export& files, const QString& folder);
    void showWritten(const QStringList& paths);
    void setWork(std::shared_ptr<Work> work);

    Workflow& m_workflow;
    std::optional<Environment> m_environment;
    std::shared_ptr<Work> m_work;
    bool m_closesWhenStopped = false;
    QButtonGroup* m_formats;
    QLineEdit* m_command;
    QCheckBox* m_withMirrors;
    Banner* m_banner;
    QPushButton* m_save;
};

/// Writes an export whose main file the user has just chosen, and asks before it replaces any other.
void writeWithConsent(QWidget* parent, const Export& files, const QString& folder,
                      const std::function<void(const QStringList& paths)>& onWritten);

void openExportDialog(Workflow& workflow, const std::optional<Environment>& environment, QWidget* parent);

} // namespace rw

#pragma once

#include "ui/widgets/banner.h"
#include "ui/wizard_state.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace rw {

/// Every export format, for an installed environment or else for the plan.
class ExportDialog : public QDialog {
public:
    ExportDialog(WizardState& state, std::optional<Location> environment, QWidget* parent);

    /// Asks first if an export is at work.
    void reject() override;

private:
    ExportFormat chosenFormat() const;
    QString name() const;
    void askWhere();
    void exportTo(const QString& path);

    WizardState& m_state;
    std::optional<Location> m_environment;
    QButtonGroup* m_formats;
    QLineEdit* m_command;
    QCheckBox* m_withMirrors;
    Banner* m_banner;
    QPushButton* m_save;
    TaskScope m_tasks{m_state.backend(), this};
};

/// Says what was written and kept.
void announceWritten(Banner* banner, const ExportResult& result);

void openExportDialog(WizardState& state, const std::optional<Location>& environment, QWidget* parent);

} // namespace rw

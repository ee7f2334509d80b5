#pragma once

#include "ui/doctor/cluster_box.h"
#include "ui/doctor/data_check_box.h"
#include "ui/doctor/diagnosis_box.h"

#include <QDialog>
#include <QTabWidget>

namespace rw {

/// The doctor: logs, data files and clusters, with or without an environment.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    /// The one doctor of `page`'s window.
    static DoctorDialog& of(QWidget* page, WizardState& state);

    /// Opens it. `again` repeats what had failed, after a repair; `folder` is where that ran.
    DiagnosisBox& consult(const Location& environment = {}, const QString& folder = {},
                          std::function<void()> again = {});
    /// Asks first while something is running.
    void reject() override;

private:
    DoctorDialog(QWidget* parent, WizardState& state);

    std::function<void()> m_again;
    QTabWidget* m_tabs;
    DiagnosisBox* m_diagnosis;
    DataCheckBox* m_data;
    ClusterBox* m_cluster;
};

} // namespace rw

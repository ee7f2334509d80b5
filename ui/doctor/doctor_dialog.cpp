#include "ui/doctor/doctor_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/terms_button.h"

namespace rw {

DoctorDialog& DoctorDialog::of(QWidget* page, WizardState& state) {
    auto* doctor = page->window()->findChild<DoctorDialog*>();
    return doctor == nullptr ? *new DoctorDialog(page->window(), state) : *doctor;
}

DoctorDialog::DoctorDialog(QWidget* parent, WizardState& state)
    : QDialog(parent), m_tabs(new QTabWidget), m_diagnosis(new DiagnosisBox(state)),
      m_data(new DataCheckBox(state.backend())), m_cluster(new ClusterBox(state.backend())) {
    for (QWidget* box : std::array<QWidget*, 3>{m_diagnosis, m_data, m_cluster}) {
        m_tabs->addTab(box, {});
    }
    whenTranslated(this, "titles", [this] {
        m_tabs->setTabText(0, Message::tr("An error").text());
        m_tabs->setTabText(1, Message::tr("Check data files").text());
        m_tabs->setTabText(2, Message::tr("Check a cluster").text());
    });
    QPushButton* close = makeButton(Message::tr("Close"), "closeDoctor");
    connect(close, &QPushButton::clicked, this, &DoctorDialog::reject);
    connect(m_diagnosis, &DiagnosisBox::repaired, this, [this] {
        accept();
        if (m_again) {
            m_again();
        }
    });
    connect(m_diagnosis, &DiagnosisBox::releaseWanted, this, &DoctorDialog::accept);
    connect(this, &QDialog::finished, m_diagnosis, &DiagnosisBox::withdrawOffer);
    auto* foot = new QHBoxLayout;
    foot->addWidget(new TermsButton);
    foot->addStretch();
    foot->addWidget(close);
    QVBoxLayout* column = makeDialogColumn(this, Message::tr("Doctor"));
    column->addWidget(m_tabs, 1);
    column->addLayout(foot);
    resize(920, 630);
}

DiagnosisBox& DoctorDialog::consult(const Location& environment, const QString& folder, std::function<void()> again) {
    m_again = std::move(again);
    m_diagnosis->setEnvironment(environment, folder);
    m_cluster->setEnvironment(environment.isInstalled ? environment : Location());
    m_tabs->setCurrentIndex(0);
    open();
    m_diagnosis->setFocus();
    return *m_diagnosis;
}

void DoctorDialog::reject() {
    // A cancelled repair first puts the environment back, and the wizard must not go on before that.
    const Activity working{Message::tr("The doctor is still working. Stop it? An unfinished repair is undone."),
                           [this] { return m_diagnosis->isRunning() || m_data->isRunning() || m_cluster->isRunning(); },
                           [this] {
                               m_diagnosis->stop();
                               m_data->stop();
                               m_cluster->stop();
                           }};
    leaveAfterAsking(this, working, [this] { QDialog::reject(); });
}

} // namespace rw

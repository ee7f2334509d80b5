#include "ui/dialogs/export_dialog.h"

#include "ui/widgets/choice_card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/scrolling_area.h"
#include "ui/widgets/terms_button.h"

namespace rw {

void announceWritten(Banner* banner, const ExportResult& result) {
    banner->announce(Status::Good, Message::tr("Written: %1").arg(result.written.paths.join(", ")),
                     QList{result.written.keptText()} + result.notes);
}

ExportDialog::ExportDialog(WizardState& state, std::optional<Location> environment, QWidget* parent)
    : QDialog(parent), m_state(state), m_environment(std::move(environment)), m_formats(new QButtonGroup(this)),
      m_command(makeLineEdit(Message::tr("The command that the job runs, such as: python train.py"), "jobCommand")),
      m_withMirrors(new QCheckBox), m_banner(new Banner), m_save(makeButton(Message::tr("Save…"), "saveExport")) {
    setObjectName("exportDialog");
    resize(900, 620);
    QVBoxLayout* column = makeDialogColumn(this, m_environment ? Message::tr("Export %1").arg(name())
                                                               : Message::tr("Export the plan for %1").arg(name()));
    if (!m_environment) {
        column->addWidget(makeLabel(
            Message::tr(
                "Nothing is installed here. Every format but the report first chooses exact versions, which can run code from the packages."),
            "muted"));
    }
    QVBoxLayout* scrolled = nullptr;
    column->addWidget(makeScrolling(scrolled), 1);
    auto* cards = new QGridLayout;
    scrolled->addLayout(cards);
    const bool canInstall = m_environment || !state.plan().options.isEmpty();
    for (const ExportFormat& format : exportFormats()) {
        if (canInstall || !format.needsLock) {
            auto* card = new ChoiceCard(format.title, format.id, m_formats);
            card->addLine(format.purpose);
            cards->addWidget(card, cards->count() / 2, cards->count() % 2);
            connect(card->button(), &QRadioButton::toggled, this,
                    [this] { m_command->setVisible(chosenFormat().takesCommand); });
        }
    }
    cards->setColumnStretch(0, 1);
    cards->setColumnStretch(1, 1);

    m_withMirrors->setObjectName("withMirrors");
    setText(m_withMirrors, Message::tr("Also name the download sources in use"));
    QPushButton* close = makeButton(Message::tr("Close"), "closeExport");
    m_save->setProperty("primary", true);
    m_save->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_withMirrors, 1);
    buttons->addWidget(new TermsButton);
    buttons->addWidget(close);
    buttons->addWidget(m_save);
    column->addWidget(m_command);
    column->addWidget(m_banner);
    column->addLayout(buttons);
    connect(close, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::askWhere);
    connect(&m_tasks, &TaskScope::busyChanged, this, [this] { m_save->setEnabled(!m_tasks.isBusy()); });
    m_formats->buttons().first()->setChecked(true);
}

ExportFormat ExportDialog::chosenFormat() const {
    return exportFormat(m_formats->checkedButton()->objectName());
}

QString ExportDialog::name() const {
    return m_environment ? m_environment->name : m_state.needs().id;
}

void ExportDialog::reject() {
    const Activity exporting{Message::tr("Stop the export? No file is written."), [this] { return m_tasks.isBusy(); },
                             [this] { m_tasks.cancel(); }};
    leaveAfterAsking(this, exporting, [this] { QDialog::reject(); });
}

void ExportDialog::askWhere() {
    askSaveFile(this, chosenFormat().title, chosenFormat().fileNameFor(name()),
                [this](const QString& path) { exportTo(path); });
}

void ExportDialog::exportTo(const QString& path) {
    const QString typed = chosenFormat().takesCommand ? m_command->text().trimmed() : QString();
    const ExportRequest request{.format = chosenFormat().id,
                                .prefix = m_environment ? m_environment->prefix : name(),
                                .plan = m_environment ? std::nullopt : std::optional(m_state.query()),
                                .output = path,
                                .command = typed.isEmpty() ? QStringList() : QStringList{"bash", "-c", typed},
                                .withMirrors = m_withMirrors->isChecked(),
                                .mayReplaceOutput = true};
    Operation* operation = m_tasks.start(
        call(&Backend::exportTo, request), std::bind_front(announceWritten, m_banner), [this](const Failure& failure) {
            m_banner->announce(failure.kind == Failure::Kind::Cancelled ? Status::Skipped : Status::Bad,
                               failure.message, {Message::verbatim(failure.output.trimmed().section('\n', -3))});
        });
    operation->consent = {Consent::RunPackageCode}; // The dialog says so above the formats.
    connect(operation, &Operation::stepChanged, this, [this](const Step& step) {
        if (step.status == Status::Running) {
            m_banner->announce(Status::Running, step.title);
        }
    });
}

void openExportDialog(WizardState& state, const std::optional<Location>& environment, QWidget* parent) {
    auto* dialog = new ExportDialog(state, environment, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace rw

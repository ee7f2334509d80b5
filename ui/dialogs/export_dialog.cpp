#include "ui/dialogs/export_dialog.h"

#include "core/base/failure.h"
#include "core/workflow/exporter.h"
#include "ui/widgets/choice_card.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/scrolling_area.h"
#include "ui/widgets/terms_button.h"

#include <QPointer>

namespace rw {

ExportDialog::ExportDialog(Workflow& workflow, std::optional<Environment> environment, QWidget* parent)
    : QDialog(parent), m_workflow(workflow), m_environment(std::move(environment)), m_formats(new QButtonGroup(this)),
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
    const bool canInstall = m_environment || !workflow.plan().options.isEmpty();
    for (const ExportFormat& format : exportFormats()) {
        if (canInstall || !format.needsLock) {
            auto* card = new ChoiceCard(format.title, format.id, m_formats);
            card->addLine(format.purpose);
            cards->addWidget(card, cards->count() / 2, cards->count() % 2);
            connect(card->button(), &QRadioButton::toggled, this,
                    [this] { m_command->setVisible(chosenFormat().id == "slurm"); });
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
    m_formats->buttons().first()->setChecked(true);
}

ExportFormat ExportDialog::chosenFormat() const {
    return exportFormat(m_formats->checkedButton()->objectName());
}

QString ExportDialog::name() const {
    return m_environment ? m_environment->name() : m_workflow.needs().id;
}

void ExportDialog::reject() {
    if (!m_work) {
        QDialog::reject();
        return;
    }
    askConsent(this, Message::tr("Stop the export? No file is written."), [this] {
        m_closesWhenStopped = true;
        m_work ? m_work->runner.cancel() : QDialog::reject();
    });
}

void ExportDialog::askWhere() {
    askSaveFile(this, chosenFormat().title, chosenFormat().fileNameFor(name()),
                [this](const QString& path) { exportTo(path); });
}

void ExportDialog::setWork(std::shared_ptr<Work> work) {
    m_work = std::move(work);
    m_save->setEnabled(!m_work);
    if (m_work) {
        connect(&m_work->steps, &Steps::changed, this, [this](const Step& step) {
            if (step.status == Status::Running) {
                m_banner->announce(Status::Running, step.title);
            }
        });
    } else if (m_closesWhenStopped) {
        QDialog::reject();
    }
}

QCoro::Task<> ExportDialog::exportTo(QString path) {
    const QPointer<ExportDialog> self(this);
    const ExportFormat format = chosenFormat();
    const QFileInfo target(path);
    const QString typed = m_command->text().trimmed();
    const ExportRequest request{target.fileName(), typed.isEmpty() ? QStringList() : QStringList{"bash", "-c", typed}};
    const bool withMirrors = m_withMirrors->isChecked();
    const System system = m_workflow.system();
    const auto work = std::make_shared<Work>();
    setWork(work);
    try {
        Blueprint blueprint;
        if (m_environment) {
            blueprint = blueprintOf(*m_environment);
        } else {
            blueprint = co_await blueprintOfPlan(&m_workflow, name(), format.needsLock, work.get());
        }
        blueprint.withMirrors = withMirrors;
        if (format.make == nullptr) {
            co_await makePack(blueprint, path, system, work.get());
        }
        if (self) {
            format.make == nullptr ? showWritten({path}) : write(format.make(blueprint, request), target.path());
        }
    } catch (const Failure& failure) {
        if (self) {
            m_banner->announce(Status::Bad, failure.message,
                               {Message::verbatim(failure.output.trimmed().section('\n', -3))});
        }
    }
    if (self) {
        setWork(nullptr);
    }
}

void ExportDialog::write(const Export& files, const QString& folder) {
    m_banner->announce(Status::Pending, {});
    writeWithConsent(this, files, folder, [this](const QStringList& paths) { showWritten(paths); });
}

void ExportDialog::showWritten(const QStringList& paths) {
    m_banner->announce(Status::Good, Message::tr("Written: %1").arg(paths.join(", ")));
}

void writeWithConsent(QWidget* parent, const Export& files, const QString& folder,
                      const std::function<void(const QStringList& paths)>& onWritten) {
    const auto write = [=] { onWritten(writeExport(files, folder)); };
    // The file dialog has asked about the main file only.
    if (const QStringList replaced = filesReplacedBy(files.mid(1), folder); !replaced.isEmpty()) {
        askConsent(parent, Message::tr("Replace %1?").arg(replaced.join(", ")), write);
    } else {
        write();
    }
}

void openExportDialog(Workflow& workflow, const std::optional<Environment>& environment, QWidget* parent) {
    auto* dialog = new ExportDialog(workflow, environment, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace rw

#include "ui/pages/result_page.h"

#include "ui/dialogs/environments_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

enum Tab { ChecksTab, RunTab, ConversionTab };

} // namespace

ResultPage::ResultPage(WizardState& shared)
    : Page(shared, headingOf(ResultPageId), Message::tr("What was proved, and how to use and share it.")),
      m_kernel(makeButton(Message::tr("Add to Jupyter"), "kernel")),
      m_import(makeButton(Message::tr("Check the project's own modules too. That runs their code."), "importProject")),
      m_outcome(new Banner), m_done(new Banner), m_tabs(new QTabWidget), m_checks(new FactList),
      m_activation(new QVBoxLayout), m_runBox(new RunBox(shared.backend())),
      m_conversion(new ConversionBox(shared.backend())) {
    QPushButton* exportButton = makeButton(Message::tr("Export environment.yml…"), "export");
    exportButton->setProperty("primary", true);
    whenTranslated(exportButton, "tip", [exportButton] {
        exportButton->setToolTip(
            Message::tr("With this file, anyone can rebuild the environment with plain conda.").text());
    });
    connect(exportButton, &QPushButton::clicked, this, [this] {
        askSaveFile(this, Message::tr("Export the environment"), "environment.yml",
                    [this](const QString& path) { exportTo(path); });
    });
    auto* exportRow = new QHBoxLayout;
    exportRow->addWidget(exportButton);
    QPushButton* otherFormats = makeButton(Message::tr("Other formats…"), "otherFormats");
    connect(otherFormats, &QPushButton::clicked, this, [this] { openExportDialog(state(), state().location, this); });
    exportRow->addWidget(otherFormats);
    exportRow->addStretch();
    QPushButton* terminal = makeButton(Message::tr("Open a terminal"), "terminal");
    connect(terminal, &QPushButton::clicked, this, [this] { showTerminal(); });
    exportRow->addWidget(terminal);
    exportRow->addWidget(m_kernel);
    connect(m_kernel, &QPushButton::clicked, this, &ResultPage::addKernel);
    connect(m_import, &QPushButton::clicked, this, &ResultPage::importProject);
    connect(&m_tasks, &TaskScope::busyChanged, this, [this] {
        emit completeChanged();
        m_kernel->setEnabled(!m_tasks.isBusy());
        m_import->setEnabled(!m_tasks.isBusy());
    });

    connect(m_runBox, &RunBox::doctorWanted, this, [this](const QString& output, const QString& folder) {
        DiagnosisBox& box =
            DoctorDialog::of(this, state()).consult(state().location, folder, [this] { m_runBox->run(); });
        if (!output.isEmpty()) {
            box.examineText(output);
        }
    });

    QVBoxLayout* checks = nullptr;
    QVBoxLayout* conversion = nullptr;
    m_tabs->addTab(makeScrolling(checks), {});
    m_tabs->addTab(m_runBox, {});
    m_tabs->addTab(makeScrolling(conversion), {});
    checks->addWidget(m_checks);
    checks->addWidget(m_import, 0, Qt::AlignLeft);
    checks->addLayout(m_activation);
    conversion->addWidget(m_conversion);
    whenTranslated(m_tabs, "tabs", [this] {
        m_tabs->setTabText(ChecksTab, Message::tr("Checks and activation").text());
        m_tabs->setTabText(RunTab, Message::tr("Run a command").text());
        m_tabs->setTabText(ConversionTab, Message::tr("Convert your code").text());
    });
    column()->addWidget(m_outcome);
    column()->addLayout(exportRow);
    column()->addWidget(m_done);
    column()->addWidget(m_tabs, 1);
}

void ResultPage::initializePage() {
    const Spec& spec = state().verification->spec;
    showChecks();
    clearLayout(m_activation);
    for (const ShownCommand& command : std::as_const(state().location.activation)) {
        m_activation->addWidget(makeCommandRow(command));
    }
    m_done->hide();
    m_runBox->setEnvironment(state().location.prefix);
    m_conversion->setEnvironment(state().location.prefix);
    m_tabs->setCurrentIndex(ChecksTab);
    m_tabs->setTabVisible(ConversionTab, !spec.framework.converter.isEmpty() && spec.local.code.folder.isEmpty());
    const OwnCode& code = spec.local.code;
    if (!code.folder.isEmpty()) {
        m_runBox->suggest(code.folder, code.runCommand);
    }
    if (!code.runCommand.isEmpty()) {
        m_activation->addWidget(
            makeCommandRow({Message::tr("The README suggests this, in %1").arg(code.folder), code.runCommand}));
    }
}

void ResultPage::showChecks() {
    const Report& report = state().verification->report;
    m_outcome->announce(
        report.status(), report.headline(),
        {hasFailed() ? Message::tr("The full log is in %1").arg(state().verification->logPath) : Message()});
    QList<Fact> facts;
    bool skippedProject = false;
    for (const Step& check : report.checks) {
        const Message plain = check.status == Status::Skipped ? Message::tr("Skipped") : Message::tr("Passed");
        facts.append({check.title, check.detail.isEmpty() ? plain : check.detail, check.status});
        skippedProject = skippedProject || (check.id == "project-code" && check.status == Status::Skipped);
    }
    m_checks->setFacts(facts);
    m_import->setVisible(skippedProject && !state().mayImportProject &&
                         !state().verification->spec.local.code.modules.isEmpty());
}

void ResultPage::stop() {
    m_runBox->stop();
    m_conversion->stop();
    m_tasks.cancel();
    m_export.cancel();
}

void ResultPage::showFailure(const Failure& failure) {
    m_done->announce(Status::Bad, failure.message);
}

void ResultPage::importProject() {
    m_done->announce(Status::Running, Message::tr("Checking again…"));
    const auto onVerified = [this](const Verification& verification) {
        state().mayImportProject = true;
        state().verification = verification;
        m_done->hide();
        showChecks();
        emit completeChanged();
    };
    m_tasks
        .start(call(&Backend::verify, state().location.prefix, 0), onVerified,
               std::bind_front(&ResultPage::showFailure, this))
        ->consent = {Consent::ImportProject};
}

void ResultPage::addKernel() {
    m_done->announce(Status::Running, Message::tr("Installing the Jupyter kernel…"));
    const auto onListed = [this](const QString& /*folder*/) {
        m_done->announce(Status::Good, Message::tr("Jupyter now lists the kernel \"%1\".").arg(state().location.name));
    };
    m_tasks.start(call(&Backend::setKernel, state().location.prefix, true), onListed,
                  std::bind_front(&ResultPage::showFailure, this));
}

void ResultPage::showTerminal() {
    m_terminal.start(call(&Backend::openTerminal, state().location.prefix), [this](const QString& terminal) {
        announceTerminal(m_done, terminal);
        m_tabs->setCurrentIndex(ChecksTab); // It has the command to paste, should no window open.
    });
}

void ResultPage::exportTo(const QString& path) {
    const ExportRequest request{
        .format = "environment-yml", .prefix = state().location.prefix, .output = path, .mayReplaceOutput = true};
    m_export.start(call(&Backend::exportTo, request), std::bind_front(announceWritten, m_done));
}

} // namespace rw

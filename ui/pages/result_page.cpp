#include "ui/pages/result_page.h"

#include "ui/dialogs/environments_dialog.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

enum Tab { TrainingTab, ChecksTab, RunTab, PackagesTab, EditorsTab, ConversionTab };

} // namespace

ResultPage::ResultPage(WizardState& shared)
    : Page(shared, headingOf(ResultPageId), Message::tr("What was proved, and how to use and share it.")),
      m_check(makeButton(Message::tr("Check it now"), "check")),
      m_doctor(makeButton(Message::tr("Explain and fix…"), "checkDoctor")),
      m_terminalButton(makeButton(Message::tr("Open a terminal"), "terminal")),
      m_import(makeButton(Message::tr("Check the project's own modules too. That runs their code."), "importProject")),
      m_outcome(new Banner), m_done(new Banner), m_tabs(new QTabWidget), m_checks(new FactList),
      m_activation(new QVBoxLayout), m_runBox(new RunBox(shared.backend())),
      m_packages(new PackagesBox(shared.backend())), m_editors(new EditorsBox(shared.backend())),
      m_conversion(new ConversionBox(shared.backend())) {
    QPushButton* exportButton = makeButton(Message::tr("Export environment.yml…"), "export");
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
    for (QPushButton* button : {m_doctor, m_check, m_terminalButton}) {
        exportRow->addWidget(button);
    }
    connect(m_terminalButton, &QPushButton::clicked, this, &ResultPage::showTerminal);
    connect(m_check, &QPushButton::clicked, this, [this] { check(state().mayImportProject); });
    connect(m_import, &QPushButton::clicked, this, [this] { check(true); });
    connect(m_doctor, &QPushButton::clicked, this, [this] {
        DoctorDialog::of(this, state())
            .consult(state().location, {}, [this] { check(state().mayImportProject); })
            .examineText(state().verification->report.tracebacks.join('\n'));
    });
    connect(&m_tasks, &TaskScope::busyChanged, this, [this] {
        emit completeChanged();
        for (QPushButton* button : {m_doctor, m_check, m_import}) {
            button->setEnabled(!m_tasks.isBusy());
        }
    });
    connect(m_packages, &PackagesBox::changed, this, &ResultPage::openAgain);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        if (tab == PackagesTab) {
            m_packages->refresh();
        }
    });
    connect(m_runBox, &RunBox::doctorWanted, this, [this](const QString& output, const QString& folder) {
        DiagnosisBox& box =
            DoctorDialog::of(this, state()).consult(state().location, folder, [this] { m_runBox->run(); });
        if (!output.isEmpty()) {
            box.examineText(output);
        }
    });

    connect(m_runs, &RunsBox::doctorWanted, this, [this](const QString& output, const QString& folder) {
        DoctorDialog::of(this, state())
            .consult(state().location, folder, [this] { m_runs->runAgain(); })
            .examineText(output);
    });
    connect(&shared, &WizardState::machineChanged, this,
            [this] { m_runs->setOnCluster(state().query().machine.slurm.has_value()); });

    QVBoxLayout* checks = nullptr;
    QVBoxLayout* conversion = nullptr;
    m_tabs->addTab(m_runs, {});
    m_tabs->addTab(makeScrolling(checks), {});
    m_tabs->addTab(m_runBox, {});
    m_tabs->addTab(m_packages, {});
    m_tabs->addTab(m_editors, {});
    m_tabs->addTab(makeScrolling(conversion), {});
    checks->addWidget(m_checks);
    checks->addWidget(m_import, 0, Qt::AlignLeft);
    checks->addLayout(m_activation);
    conversion->addWidget(m_conversion);
    whenTranslated(m_tabs, "tabs", [this] {
        m_tabs->setTabText(TrainingTab, Message::tr("Training").text());
        m_tabs->setTabText(ChecksTab, Message::tr("Checks and activation").text());
        m_tabs->setTabText(RunTab, Message::tr("Run a command").text());
        m_tabs->setTabText(PackagesTab, Message::tr("Packages").text());
        m_tabs->setTabText(EditorsTab, Message::tr("Editors").text());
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
    m_runs->setEnvironment(state().location.prefix, spec.local.code.folder);
    m_tabs->setTabVisible(TrainingTab, !state().location.isForeign);
    // A student who comes back has come to train. After an install, the checks are the news.
    const bool comesToTrain = state().job == WizardState::Job::Open && !state().location.isForeign && !hasFailed();
    m_tabs->setCurrentIndex(comesToTrain ? TrainingTab : ChecksTab);
    m_packages->setEnvironment(state().location);
    m_editors->setEnvironment(state().location, spec.local.code.folder);
    m_tabs->setTabVisible(ConversionTab, !spec.framework.converter.isEmpty() &&
                                             (spec.local.code.folder.isEmpty() || spec.portRules.isEmpty()));
    m_tabs->setTabVisible(RunTab, !state().location.isForeign);
    m_tabs->setTabVisible(EditorsTab, !state().location.isForeign);
    m_terminalButton->setVisible(!state().location.isForeign);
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
    const Verification& verification = *state().verification;
    const Report& report = verification.report;
    const QList<Message> details{
        verification.difference.isEmpty()
            ? Message()
            : Message::tr("It differs from the original in: %1.").arg(verification.difference.join(", ")),
        hasFailed() && !verification.logPath.isEmpty() ? Message::tr("The full log is in %1").arg(verification.logPath)
                                                       : Message()};
    if (report.checks.isEmpty()) {
        m_outcome->announce(Status::Unknown,
                            Message::tr("%1: %2").arg(verification.location.name).arg(Message::tr("Not checked yet.")));
    } else if (verification.earlier) {
        m_outcome->announce(verification.earlier->status(),
                            Message::tr("%1: %2").arg(verification.location.name).arg(verification.earlier->text()),
                            details);
    } else {
        m_outcome->announce(report.status(), report.headline(), details);
    }
    m_doctor->setVisible(!report.tracebacks.isEmpty());
    m_checks->setVisible(!report.checks.isEmpty());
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

bool ResultPage::hasFailed() const {
    return state().verification && !state().verification->report.checks.isEmpty() &&
           !state().verification->report.works();
}

bool ResultPage::isBusy() const {
    return m_runBox->isRunning() || m_packages->isRunning() || m_editors->isRunning() || m_conversion->isRunning() ||
           m_tasks.isBusy() || m_export.isBusy();
}

void ResultPage::stop() {
    m_runBox->stop();
    m_packages->stop();
    m_editors->stop();
    m_conversion->stop();
    m_tasks.cancel();
    m_export.cancel();
}

void ResultPage::check(bool importsProject) {
    m_tabs->setFocus(); // The button that was pressed is about to be disabled.
    m_done->announce(Status::Running, Message::tr("Checking again…"));
    const auto onVerified = [this, importsProject](const Verification& verification) {
        state().mayImportProject = importsProject;
        state().verification = verification;
        m_done->hide();
        showChecks();
    };
    Operation* operation =
        m_tasks.start(call(&Backend::verify, state().location.prefix, 0), onVerified,
                      [this](const Failure& failure) { m_done->announce(Status::Bad, failure.message); });
    if (importsProject) {
        operation->consent = {Consent::ImportProject};
    }
    connect(operation, &Operation::stepChanged, this, [this](const Step& step) {
        if (step.status == Status::Running) {
            m_done->announce(Status::Running, Message::tr("Check: %1").arg(step.title));
        }
    });
}

void ResultPage::openAgain() {
    m_tasks.start(call(&Backend::open, state().location.prefix), [this](const Verification& opened) {
        state().verification = opened;
        showChecks();
    });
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

#include "ui/pages/result_page.h"

#include "core/environments/terminal.h"
#include "core/exports/environment_yml.h"
#include "core/workflow/kernel.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

enum Tab { ChecksTab, RunTab, ConversionTab };

} // namespace

ResultPage::ResultPage(Journey& journey)
    : Page(journey, headingOf(ResultPageId), Message::tr("What was proved, and how to use and share it.")),
      m_kernel(makeButton(Message::tr("Add to Jupyter"), "kernel")), m_outcome(new Banner), m_done(new Banner),
      m_tabs(new QTabWidget), m_checks(new FactList), m_activation(new QVBoxLayout), m_runBox(new RunBox),
      m_conversion(new ConversionBox) {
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
    connect(otherFormats, &QPushButton::clicked, this,
            [this] { openExportDialog(workflow(), this->journey().environment, this); });
    exportRow->addWidget(otherFormats);
    exportRow->addStretch();
    QPushButton* terminal = makeButton(Message::tr("Open a terminal"), "terminal");
    connect(terminal, &QPushButton::clicked, this, [this] { showTerminal(); });
    exportRow->addWidget(terminal);
    exportRow->addWidget(m_kernel);
    connect(m_kernel, &QPushButton::clicked, this, [this] { addKernel(); });

    connect(m_runBox, &RunBox::doctorWanted, this, [this](const QString& output, const QString& folder) {
        DiagnosisBox& box = DoctorDialog::of(this, workflow()).consult(this->journey().environment, folder, [this] {
            m_runBox->run();
        });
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
    const Report& report = *journey().report;
    const Environment& environment = journey().environment;
    m_outcome->announce(report.status(), report.headline(),
                        {hasFailed() ? Message::tr("The full log is in %1").arg(environment.logPath()) : Message()});
    QList<Fact> facts;
    for (const Step& check : report.checks) {
        const Message plain = check.status == Status::Skipped ? Message::tr("Skipped") : Message::tr("Passed");
        facts.append({check.title, check.detail.isEmpty() ? plain : check.detail, check.status});
    }
    m_checks->setFacts(facts);
    clearLayout(m_activation);
    for (const ShownCommand& command : activationCommands(environment)) {
        m_activation->addWidget(makeCommandRow(command));
    }
    m_done->hide();
    m_runBox->setEnvironment(environment);
    m_conversion->setEnvironment(environment);
    m_tabs->setCurrentIndex(ChecksTab);
    showingFailure(this, [&] {
        const Stack stack = environment.record().stack;
        m_tabs->setTabVisible(ConversionTab, !stack.converter.isEmpty());
        if (!stack.code.folder.isEmpty()) {
            m_runBox->suggest(stack.code.folder, stack.code.runCommand);
        }
        if (!stack.code.runCommand.isEmpty()) {
            m_activation->addWidget(makeCommandRow(
                {Message::tr("The README suggests this, in %1").arg(stack.code.folder), stack.code.runCommand}));
        }
    });
}

void ResultPage::stop() {
    m_runBox->stop();
    m_conversion->stop();
    if (m_kernelRunner != nullptr) {
        m_kernelRunner->cancel();
    }
}

QCoro::Task<> ResultPage::addKernel() {
    const QPointer<ResultPage> self(this);
    const Environment environment = journey().environment;
    const auto runner = m_kernelRunner = std::make_shared<Runner>();
    m_kernel->setEnabled(false);
    m_done->announce(Status::Running, Message::tr("Installing the Jupyter kernel…"));
    Message result = Message::tr("Jupyter now lists the kernel \"%1\".").arg(environment.name());
    Status status = Status::Good;
    try {
        runner->logTo(environment.logPath());
        co_await registerKernel(environment, runner.get());
    } catch (const Failure& failure) {
        result = failure.message;
        status = Status::Bad;
    }
    if (self) {
        m_kernelRunner.reset();
        m_kernel->setEnabled(true);
        m_done->announce(status, result);
    }
}

void ResultPage::showTerminal() {
    showingFailure(this, [this] {
        const QString terminal = openTerminal(journey().environment, workflow().system());
        m_done->announce(terminal.isEmpty() ? Status::Warning : Status::Good, terminalNews(terminal));
        m_tabs->setCurrentIndex(ChecksTab); // It has the command to paste, should no window open.
    });
}

void ResultPage::exportTo(const QString& path) {
    const QFileInfo target(path);
    const Export files = exportEnvironmentYml(blueprintOf(journey().environment), {target.fileName()});
    writeWithConsent(this, files, target.path(), [this](const QStringList& paths) {
        m_done->announce(Status::Good, Message::tr("Written: %1").arg(paths.join(", ")));
    });
}

} // namespace rw

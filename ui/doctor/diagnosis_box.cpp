#include "ui/doctor/diagnosis_box.h"

#include "core/process/in_background.h"
#include "core/repair/project_patch.h"
#include "core/workflow/repairs.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/style/theme.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>
#include <QStyle>

namespace rw {
namespace {

Message quoted(qint64 line, const QString& excerpt) {
    return Message::tr("Line %1: %2").arg(line).arg(excerpt.left(300));
}

Diagnosis diagnoseFile(const QString& path, const Circumstances& circumstances) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw badInput(Message::tr("Cannot read %1: %2").arg(path).arg(file.errorString()));
    }
    return diagnose(file, circumstances);
}

} // namespace

DiagnosisBox::DiagnosisBox(const Workflow& workflow)
    : m_workflow(workflow), m_log(new QTextEdit), m_examine(makeButton(Message::tr("Find the cause"), "diagnose")),
      m_open(makeButton(Message::tr("Open a log…"), "openLog")),
      m_report(makeButton(Message::tr("Copy a report for a forum"), "copyReport")),
      m_confirm(makeButton(Message::tr("Confirm the package…"), "confirmGuess")),
      m_undo(makeButton(Message::tr("Undo the changes to my files"), "undoRepair")),
      m_apply(makeButton(Message::tr("Fix it and try again"), "applyRepair")), m_progress(new Banner),
      m_result(new ResultArea) {
    m_log->setObjectName("errorLog");
    m_log->setAcceptRichText(false);
    m_log->setTabChangesFocus(true);
    m_log->setFont(monoFont());
    m_log->setFixedHeight(110);
    setFocusProxy(m_log);
    m_apply->setProperty("primary", true);
    m_result->add(makeLabel(
        Message::tr("The wizard finds the line that matters and says what to do. The log never leaves this machine."),
        "muted"));
    const Message hint = Message::tr("Paste the error here, with the lines before it.");
    rw::setAccessibleName(m_log, hint);
    whenTranslated(m_log, "hint", [this, hint] { m_log->setPlaceholderText(hint.text()); });

    connect(m_examine, &QPushButton::clicked, this,
            [this] { run([this](Runner* runner) { return examine(m_log->toPlainText(), {}, runner); }); });
    connect(m_open, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a log"), [this](const QString& path) { examineFile(path); });
    });
    connect(m_report, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(forumReport(*m_diagnosis, circumstances()));
        m_progress->announce(
            Status::Good,
            Message::tr("User names and secrets were masked. Read the report once more before you post it."));
    });
    connect(m_confirm, &QPushButton::clicked, this, [this] {
        const Fault fault = m_diagnosis->faults.first();
        const Message guess =
            Message::tr("The name \"%1\" comes from the log, and a package of that name may be a stranger's.")
                .arg(fault.package);
        askConsent(this, Message::sentences({guess, Message::tr("Install it?")}),
                   [this, fault] { run([this, fault](Runner* runner) { return propose(fault, runner); }); });
    });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        showingFailure(this, [this] {
            m_progress->announce(
                Status::Good,
                Message::tr("Files restored: %1").arg(undoProjectPatches(m_repairer->environment()).size()));
            showWhatCanBeDone();
        });
    });
    connect(m_apply, &QPushButton::clicked, this, [this] { run([this](Runner* runner) { return apply(runner); }); });

    auto* input = new QHBoxLayout;
    for (QPushButton* button : {m_examine, m_open, m_report}) {
        input->addWidget(button);
    }
    input->addStretch();
    auto* actions = new QHBoxLayout;
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    for (QPushButton* button : {m_undo, m_confirm, m_apply}) {
        actions->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_log);
    layout->addLayout(input);
    layout->addWidget(m_result, 1);
    layout->addLayout(actions);
    showWhatCanBeDone();
}

DiagnosisBox::~DiagnosisBox() {
    stop();
}

void DiagnosisBox::stop() {
    if (isRunning()) {
        m_runner->cancel();
    }
}

void DiagnosisBox::setEnvironment(const Environment& environment, const QString& folder) {
    if (!environment.hasRecord() || !m_workflow.hasMachine()) {
        m_repairer.reset();
    } else if (m_repairer == nullptr || m_repairer->environment().prefix() != environment.prefix()) {
        m_repairer = std::make_shared<Repairer>(makeRepairer(m_workflow, environment, folder));
    }
    m_repair.reset();
    showWhatCanBeDone();
}

Circumstances DiagnosisBox::circumstances() const {
    if (m_repairer != nullptr) {
        return m_repairer->circumstances();
    }
    return {&m_workflow.catalog(), m_workflow.hasMachine() ? std::optional(m_workflow.target().machine) : std::nullopt};
}

void DiagnosisBox::examineText(const QString& log) {
    m_log->setPlainText(log.right(20'000));
    m_log->moveCursor(QTextCursor::End);
    m_log->moveCursor(QTextCursor::StartOfLine);
    run([this, log](Runner* runner) { return examine(log, {}, runner); });
}

void DiagnosisBox::examineFile(const QString& path) {
    m_log->clear();
    run([this, path](Runner* runner) { return examine({}, path, runner); });
}

QCoro::Task<> DiagnosisBox::run(Task task) {
    if (isRunning()) {
        co_return;
    }
    const QPointer<DiagnosisBox> self(this);
    const auto repairer = m_repairer; // It must outlive the task, even if the box does not.
    const auto runner = m_runner = std::make_shared<Runner>();
    m_result->setFocus(); // The button that was pressed is about to be disabled.
    showWhatCanBeDone();
    Message problem;
    try {
        co_await task(runner.get());
    } catch (const ProxyFailure& failure) {
        problem = failure.message;
        if (self) {
            askToGoWithoutProxy(this, failure, [this, task] { run(task); });
        }
    } catch (const Failure& failure) {
        problem = failure.kind == Failure::Kind::Cancelled ? Message::tr("Cancelled") : failure.message;
    }
    if (self) {
        m_runner.reset();
        m_progress->announce(Status::Bad, problem);
        showWhatCanBeDone();
    }
}

QCoro::Task<> DiagnosisBox::examine(QString text, QString path, Runner* runner) {
    m_diagnosis.reset();
    m_repair.reset();
    m_result->announce(Status::Running, {});
    m_progress->announce(Status::Running, Message::tr("Reading the log…"));
    const auto read = [text, path, known = circumstances()] {
        return path.isEmpty() ? diagnose(text, known) : diagnoseFile(path, known);
    };
    const Diagnosis diagnosis = co_await inBackground(read);
    runner->throwIfCancelled();
    m_diagnosis = diagnosis;
    showDiagnosis();
    const Fault root = diagnosis.faults.value(0);
    if (m_repairer != nullptr && !root.remedy.guessed && m_repairer->offers(root)) {
        co_await propose(root, runner);
    }
}

QCoro::Task<> DiagnosisBox::propose(Fault fault, Runner* runner) {
    m_progress->announce(Status::Running, Message::tr("Working out the changes…"));
    runner->logTo(m_repairer->environment().logPath());
    const Repair repair = co_await m_repairer->propose(fault, runner);
    runner->throwIfCancelled();
    m_repair = repair;
    showDiagnosis();
}

QCoro::Task<> DiagnosisBox::apply(Runner* runner) {
    m_progress->announce(Status::Running, Message::tr("Repairing…"));
    runner->logTo(m_repairer->environment().logPath());
    const Repair repair = *std::exchange(m_repair, std::nullopt);
    const QPointer<DiagnosisBox> self(this);
    try {
        co_await m_repairer->apply(repair, runner);
    } catch (const ProxyFailure&) {
        if (self) {
            m_repair = repair; // Nothing was begun, so it is still on offer.
        }
        throw;
    }
    runner->throwIfCancelled();
    QMetaObject::invokeMethod(this, &DiagnosisBox::repaired, Qt::QueuedConnection);
}

void DiagnosisBox::showDiagnosis() {
    const Diagnosis& diagnosis = *m_diagnosis;
    QList<Fact> facts;
    for (const Fault& fault : diagnosis.faults.mid(1)) {
        facts.append({categoryName(fault.category), Message::sentences({fault.cause, fault.fix}), Status::Warning,
                      quoted(fault.line, fault.excerpt)});
    }
    for (const Noise& noise : diagnosis.noise) {
        facts.append({Message::tr("Harmless"), noise.text, Status::Good, quoted(noise.line, noise.excerpt)});
    }
    if (const Fault root = diagnosis.faults.value(0); !diagnosis.faults.isEmpty()) {
        m_result->announce(Status::Bad, root.cause, {root.fix, quoted(root.line, root.excerpt)});
    } else {
        m_result->announce(
            diagnosis.kind == Diagnosis::Kind::Harmless ? Status::Good : Status::Unknown, diagnosis.headline(),
            {diagnosis.errorLine > 0 ? quoted(diagnosis.errorLine, diagnosis.error) : Message(), diagnosis.hint});
    }
    if (m_repair) {
        m_result->add(makeLabel(m_repair->patch ? Message::tr("The fix changes your own file. You can undo it here.")
                                                : Message::tr("The fix changes:"),
                                "strong"));
        m_result->add(makeDiffView(m_repair->difference()));
    }
    m_result->add(facts);
}

void DiagnosisBox::showWhatCanBeDone() {
    const Fault root = m_diagnosis ? m_diagnosis->faults.value(0) : Fault();
    const bool mayRepair = !isRunning() && m_repairer != nullptr;
    m_examine->setEnabled(!isRunning());
    m_examine->setProperty("primary", !m_diagnosis.has_value());
    style()->polish(m_examine);
    m_open->setEnabled(!isRunning());
    m_report->setEnabled(m_diagnosis.has_value());
    m_confirm->setVisible(mayRepair && root.remedy.guessed && m_repairer->offers(root));
    m_undo->setVisible(mayRepair && hasProjectPatches(m_repairer->environment()));
    m_apply->setVisible(mayRepair && m_repair.has_value());
}

} // namespace rw

#include "ui/doctor/diagnosis_box.h"

#include "ui/style/theme.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyle>

namespace rw {
namespace {

Message quoted(qint64 line, const QString& excerpt) {
    return Message::tr("Line %1: %2").arg(line).arg(excerpt.left(300));
}

} // namespace

DiagnosisBox::DiagnosisBox(WizardState& state)
    : m_state(state), m_log(new QTextEdit), m_examine(makeButton(Message::tr("Find the cause"), "diagnose")),
      m_open(makeButton(Message::tr("Open a log…"), "openLog")),
      m_report(makeButton(Message::tr("Copy a report for a forum"), "copyReport")),
      m_confirm(makeButton(Message::tr("Confirm the package…"), "confirmGuess")),
      m_undo(makeButton(Message::tr("Undo the changes to my files"), "undoRepair")),
      m_apply(makeButton(Message::tr("Fix it and try again"), "applyRepair")),
      m_build(makeButton(Message::tr("Build an environment that fits…"), "buildFitting")), m_progress(new Banner),
      m_result(new ResultArea) {
    m_log->setObjectName("errorLog");
    m_log->setAcceptRichText(false);
    m_log->setTabChangesFocus(true);
    m_log->setFont(monoFont());
    m_log->setFixedHeight(110);
    setFocusProxy(m_log);
    m_apply->setProperty("primary", true);
    m_result->add(makeLabel(
        Message::tr(
            "The wizard finds the line that matters and says what to do. The log goes nowhere but to the machine that you work on."),
        "muted"));
    const Message hint = Message::tr("Paste the error here, with the lines before it.");
    rw::setAccessibleName(m_log, hint);
    whenTranslated(m_log, "hint", [this, hint] { m_log->setPlaceholderText(hint.text()); });

    connect(m_examine, &QPushButton::clicked, this, [this] { examine({m_log->toPlainText()}); });
    connect(m_open, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a log"), [this](const QString& path) { examineFile(path); });
    });
    connect(m_report, &QPushButton::clicked, this, [this] {
        m_reporting.start(
            call(&Backend::forumReport, *m_diagnosis, m_state.originOf(m_environment)), [this](const QString& report) {
                QGuiApplication::clipboard()->setText(report);
                m_progress->announce(
                    Status::Good,
                    Message::tr("User names and secrets were masked. Read the report once more before you post it."));
            });
    });
    connect(m_confirm, &QPushButton::clicked, this,
            [this] { askConsent(this, m_offer->inFull(), [this] { takeOffer(); }); });
    connect(m_undo, &QPushButton::clicked, this, &DiagnosisBox::undo);
    connect(m_apply, &QPushButton::clicked, this, &DiagnosisBox::takeOffer);
    connect(m_build, &QPushButton::clicked, this,
            [this] { emit releaseWanted(fittingRelease()->first, fittingRelease()->second); });
    connect(m_choice, &EnvironmentChoice::chosen, this, [this](const Location& environment) {
        withdrawOffer();
        m_environment = environment;
        findWhatCanBeUndone();
        if (m_diagnosis || isRunning()) {
            examine(m_examined);
        }
    });
    connect(&m_tasks, &TaskScope::busyChanged, this, &DiagnosisBox::showWhatCanBeDone);

    auto* input = new QHBoxLayout;
    for (QPushButton* button : {m_examine, m_open, m_report}) {
        input->addWidget(button);
    }
    input->addStretch();
    auto* actions = new QHBoxLayout;
    actions->addWidget(m_progress, 1);
    actions->addStretch();
    for (QPushButton* button : {m_undo, m_confirm, m_build, m_apply}) {
        actions->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_log);
    layout->addWidget(m_choice);
    layout->addLayout(input);
    layout->addWidget(m_result, 1);
    layout->addLayout(actions);
    showWhatCanBeDone();
}

void DiagnosisBox::setEnvironment(const Location& environment, const QString& folder) {
    withdrawOffer();
    if (m_diagnosis && environment.prefix != m_environment.prefix) {
        m_diagnosis.reset();
        m_log->clear();
        m_result->announce(Status::Pending, {});
        m_progress->hide();
    }
    m_environment = environment;
    m_folder = folder;
    if (environment.prefix.isEmpty()) {
        m_choice->ask();
    } else {
        m_choice->withdraw();
    }
    findWhatCanBeUndone();
}

void DiagnosisBox::findWhatCanBeUndone() {
    m_canUndo = false;
    m_lookup.abandon();
    showWhatCanBeDone();
    if (m_environment.hasRecord) {
        m_lookup.start(call(&Backend::appliedChanges, m_environment.prefix, ChangeKind::ProjectPatch, m_folder),
                       [this](const ChangeSet& applied) {
                           m_canUndo = !applied.edits.isEmpty();
                           showWhatCanBeDone();
                       });
    }
}

void DiagnosisBox::undo() {
    withdrawOffer();
    m_result->setFocus();
    m_tasks.start(call(&Backend::undoChanges, m_environment.prefix, ChangeKind::ProjectPatch, m_folder),
                  [this](const ChangeSet& undone) {
                      m_progress->announce(Status::Good, Message::tr("Files restored: %1").arg(undone.edits.size()));
                      findWhatCanBeUndone();
                  });
}

void DiagnosisBox::examineText(const QString& log) {
    m_log->setPlainText(log.right(20'000));
    m_log->moveCursor(QTextCursor::End);
    m_log->moveCursor(QTextCursor::StartOfLine);
    examine({log});
}

void DiagnosisBox::examineFile(const QString& path) {
    m_log->clear();
    examine({.path = path});
}

void DiagnosisBox::examine(const Log& log) {
    m_examined = log;
    m_diagnosis.reset();
    m_offer.reset();
    m_result->setFocus(); // The button that was pressed is about to be disabled.
    m_result->announce(Status::Running, {});
    m_progress->announce(Status::Running, Message::tr("Reading the log…"));
    const auto onDiagnosis = [this](const Diagnosis& diagnosis) {
        m_diagnosis = diagnosis;
        m_progress->hide();
        showDiagnosis();
        if (m_environment.hasRecord && !diagnosis.findings.isEmpty()) {
            repair();
        }
    };
    m_tasks.start(call(&Backend::diagnose, log, m_state.originOf(m_environment)), onDiagnosis,
                  std::bind_front(&DiagnosisBox::showFailure, this));
}

std::optional<std::pair<QString, Version>> DiagnosisBox::fittingRelease() const {
    const Finding root = m_diagnosis ? m_diagnosis->findings.value(0) : Finding();
    std::optional<std::pair<QString, Version>> newest;
    for (const OfferedFramework& framework : m_state.offerings().frameworks) {
        for (const OfferedRelease& release : framework.releases) {
            if (framework.name == root.package && !root.specifier.isEmpty() && root.specifier.admits(release.version)) {
                newest = {framework.name, release.version};
            }
        }
    }
    return newest;
}

void DiagnosisBox::repair() {
    m_progress->announce(Status::Running, Message::tr("Working out the changes…"));
    const auto onEnded = [this](const RepairHistory& history) {
        m_progress->announce(Status::Bad, history.applied.isEmpty() ? Message::sentences(history.failures) : Message());
        if (!history.applied.isEmpty()) {
            emit repaired();
        }
    };
    const RepairRequest request{m_state.originOf(m_environment), {*m_diagnosis}, m_folder};
    m_repair =
        m_tasks.start(call(&Backend::repair, request), onEnded, std::bind_front(&DiagnosisBox::showFailure, this));
    m_repair->onQuestion = [this, askInBox = m_repair->onQuestion](const Question& question) {
        if (!question.offersRepair()) {
            askInBox(question);
            return;
        }
        m_offer = question;
        m_progress->hide();
        showDiagnosis();
        showWhatCanBeDone();
    };
}

void DiagnosisBox::takeOffer() {
    if (const std::optional<Question> offer = std::exchange(m_offer, std::nullopt)) {
        m_result->setFocus();
        m_progress->announce(Status::Running, offer->about == Consent::InstallGuess
                                                  ? Message::tr("Working out the changes…")
                                                  : Message::tr("Repairing…"));
        showWhatCanBeDone();
        m_repair->answer(true);
    }
}

void DiagnosisBox::withdrawOffer() {
    if (std::exchange(m_offer, std::nullopt)) {
        m_tasks.abandon();
        showDiagnosis();
    }
}

void DiagnosisBox::showFailure(const Failure& failure) {
    m_offer.reset();
    m_progress->announce(Status::Bad,
                         failure.kind == Failure::Kind::Cancelled ? Message::tr("Cancelled") : failure.message);
}

void DiagnosisBox::showDiagnosis() {
    const Diagnosis& diagnosis = *m_diagnosis;
    QList<Fact> facts;
    for (const Finding& finding : diagnosis.findings.mid(1)) {
        facts.append({categoryName(finding.category), Message::sentences({finding.cause, finding.fix}), Status::Warning,
                      quoted(finding.line, finding.excerpt)});
    }
    for (const Noise& noise : diagnosis.noise) {
        facts.append({Message::tr("Harmless"), noise.text, Status::Good, quoted(noise.line, noise.excerpt)});
    }
    if (const Finding root = diagnosis.findings.value(0); !diagnosis.findings.isEmpty()) {
        m_result->announce(Status::Bad, root.cause, {root.fix, quoted(root.line, root.excerpt)});
    } else {
        m_result->announce(diagnosis.kind == Diagnosis::Kind::Harmless ? Status::Good : Status::Unknown,
                           diagnosis.headline(),
                           {diagnosis.errorLine > 0 ? quoted(diagnosis.errorLine, diagnosis.error) : Message()});
    }
    if (m_offer && m_offer->about != Consent::InstallGuess) {
        m_result->add(makeLabel(m_offer->about == Consent::ChangeProject
                                    ? Message::tr("The fix changes your own file. You can undo it here.")
                                    : Message::tr("The fix changes:"),
                                "strong"));
        m_result->add(makeDiffView(m_offer->difference));
    }
    m_result->add(facts);
}

void DiagnosisBox::showWhatCanBeDone() {

    m_examine->setEnabled(!isRunning());
    m_examine->setProperty("primary", !m_diagnosis.has_value());
    style()->polish(m_examine);
    m_open->setEnabled(!isRunning());
    m_report->setEnabled(m_diagnosis.has_value());
    m_confirm->setVisible(m_offer && m_offer->about == Consent::InstallGuess);
    m_build->setVisible(m_environment.prefix.isEmpty() && fittingRelease());
    m_choice->setEnabled(!m_repair || !isRunning());
    m_undo->setVisible(m_canUndo && !isRunning());
    m_apply->setVisible(m_offer && m_offer->about != Consent::InstallGuess);
}

} // namespace rw

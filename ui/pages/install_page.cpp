#include "ui/pages/install_page.h"

#include "ui/dialogs/sources_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/widgets/live_text.h"

#include <QApplication>

namespace rw {

InstallPage::InstallPage(WizardState& shared)
    : Page(shared, headingOf(InstallPageId), Message::tr("You can cancel at any time and resume later.")),
      m_progress(new ProgressView(shared.backend())), m_action(makeButton({}, "action")),
      m_doctor(makeButton(Message::tr("Explain and fix…"), "installDoctor")),
      m_sources(makeSourcesButton(shared.backend(), this, [] {})) {
    m_doctor->setProperty("primary", true);
    connect(m_action, &QPushButton::clicked, this, [this] { isBusy() ? stop() : start(); });
    connect(m_doctor, &QPushButton::clicked, this, [this] {
        const auto again = [this] {
            // From the record, which now holds the repair.
            m_query.reset();
            start();
        };
        DoctorDialog::of(this, state()).consult(state().location, {}, again).examineText(m_failedLog);
    });
    connect(&m_tasks, &TaskScope::busyChanged, this, &InstallPage::completeChanged);
    for (QPushButton* button : {m_doctor, m_report, m_sources, m_action}) {
        m_progress->addBesideBar(button);
    }
    column()->addWidget(m_progress, 1);
}

void InstallPage::initializePage() {
    m_query = state().job != WizardState::Job::Resume ? std::optional(state().query()) : std::nullopt;
    start();
}

Message InstallPage::stopQuestion() const {
    return Message::tr("The install is still running. Stop it? What is finished is kept, and you can resume later.");
}

void InstallPage::start() {
    state().verification.reset();
    m_failed = false;
    setText(m_action, Message::tr("Cancel"));
    m_action->show();
    m_doctor->hide();
    m_report->hide();
    m_sources->hide();

    const QString prefix = state().location.prefix;
    const auto onResult = std::bind_front(&InstallPage::showReport, this);
    const auto onFailure = std::bind_front(&InstallPage::showFailure, this);
    Operation* operation = m_tasks.start(call(&Backend::install, m_query, prefix), onResult, onFailure);
    if (state().mayImportProject) {
        operation->consent = {Consent::ImportProject};
    }
    m_progress->follow(operation, prefix);
}

void InstallPage::showReport(const Verification& verification) {
    state().verification = verification;
    state().location = verification.location;
    state().planAgain(); // The install may have found an index out of reach.
    offerDoctor(
        verification.report.tracebacks.join('\n'), [this, report = verification.report](const QList<Message>& cause) {
            const QList<Message> remarks = m_progress->warnings() + cause;
            m_progress->announce(report.status(), report.headline(), remarks);
            m_action->hide();
            // With nothing to read or mend here, the result is what the student wants next.
            // But one who came for the GPU must hear that it could not be used.
            const bool hurries =
                state().goesOnToTrial && (report.outcome == Outcome::VerifiedOnGpu || !report.gpuWasWanted);
            if ((remarks.isEmpty() || hurries) && report.works() && QApplication::activeModalWidget() == nullptr) {
                wizard()->next();
                if (hurries) {
                    wizard()->next();
                }
            }
        });
}

void InstallPage::showFailure(const Failure& failure) {
    state().planAgain();
    m_failed = failure.kind != Failure::Kind::Cancelled;
    offerDoctor(m_failed ? failure.output : QString(), [this, failure](const QList<Message>& cause) {
        const QStringList lastLines = failure.output.split('\n', Qt::SkipEmptyParts);
        const Message lastWords =
            Message::verbatim(lastLines.last(std::min<qsizetype>(3, lastLines.size())).join('\n').right(500));
        m_progress->announce(m_failed ? Status::Bad : Status::Warning, failure.message,
                             cause.isEmpty() ? QList{lastWords} : cause);
        m_sources->show();
        setText(m_action, m_failed ? Message::tr("Try again") : Message::tr("Resume"));
    });
}

void InstallPage::offerDoctor(const QString& log, const OnCause& onCause) {
    m_failedLog = log;
    if (log.isEmpty()) {
        onCause({});
        return;
    }
    const auto onDiagnosis = [this, onCause](const Diagnosis& diagnosis) {
        m_doctor->show();
        m_report->show();
        onCause(diagnosis.findings.isEmpty() ? QList<Message>() : QList{diagnosis.findings.first().cause});
    };
    const auto onFailure = [onDiagnosis](const Failure&) { onDiagnosis({}); };
    // Whether there is an environment to mend depends on how far the install got.
    const auto onLocated = [=, this](const Location& location) {
        state().location = location;
        m_tasks.start(call(&Backend::diagnose, Log{log}, state().originOf(location)), onDiagnosis, onFailure);
    };
    m_tasks.start(call(&Backend::locate, Place{.folder = state().location.prefix}), onLocated, onFailure);
}

} // namespace rw

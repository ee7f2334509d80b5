#include "ui/pages/install_page.h"

#include "core/base/text.h"
#include "core/repair/repair_loop.h"
#include "core/verify/verifier.h"
#include "ui/dialogs/ending.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/widgets/live_text.h"

#include <QApplication>

namespace rw {
namespace {

QCoro::Task<Report> carryOut(const Journey* journey, Work* work) {
    switch (journey->task) {
    case Journey::Task::Resume:
        return journey->workflow.resume(journey->environment, work);
    case Journey::Task::Verify:
        return verifyEnvironment(journey->environment, work);
    case Journey::Task::Install:
        break;
    }
    return journey->workflow.install(journey->environment, work);
}

} // namespace

InstallPage::InstallPage(Journey& journey)
    : Page(journey, headingOf(InstallPageId), Message::tr("You can cancel at any time and resume later.")),
      m_banner(new Banner), m_activity(makeLabel()), m_progress(new QProgressBar), m_action(makeButton({}, "action")),
      m_doctor(makeButton(Message::tr("Explain and fix…"), "installDoctor")), m_sources(makeSourcesButton(this, [] {})),
      m_steps(new StepList), m_log(new LogView) {
    m_progress->setTextVisible(false);
    m_doctor->setProperty("primary", true);
    rw::setAccessibleName(m_progress, Message::tr("Progress"));
    connect(m_action, &QPushButton::clicked, this, [this] {
        if (isBusy()) {
            stop();
        } else {
            start();
        }
    });
    connect(m_doctor, &QPushButton::clicked, this, [this] {
        const auto again = [this] {
            this->journey().task = Journey::Task::Resume; // From the record, which now holds the repair.
            start();
        };
        DoctorDialog::of(this, workflow()).consult(this->journey().environment, {}, again).examineText(m_failedLog);
    });
    m_clock.setInterval(std::chrono::milliseconds(500));
    connect(&m_clock, &QTimer::timeout, this, &InstallPage::showActivity);

    auto* bar = new QVBoxLayout;
    bar->setSpacing(4);
    bar->addWidget(m_activity);
    bar->addWidget(m_progress);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addLayout(bar, 1);
    top->addSpacing(8);
    top->addWidget(m_doctor);
    top->addWidget(m_sources);
    top->addWidget(m_action);

    auto* body = new QHBoxLayout;
    body->setSpacing(10);
    body->addWidget(m_steps);
    body->addWidget(m_log, 1);
    column()->addWidget(m_banner);
    column()->addLayout(top);
    column()->addLayout(body, 1);
}

InstallPage::~InstallPage() {
    InstallPage::stop();
}

void InstallPage::stop() {
    if (isBusy()) {
        m_work->runner.cancel();
    }
}

Message InstallPage::stopQuestion() const {
    return Message::tr("The install is still running. Stop it? What is finished is kept, and you can resume later.");
}

QCoro::Task<> InstallPage::start() {
    const QPointer<InstallPage> self(this);
    const auto work = m_work = std::make_shared<Work>();
    connect(&work->runner, &Runner::logged, &m_log->model(), &LogModel::append);
    connect(&work->steps, &Steps::changed, this, &InstallPage::showSteps);
    journey().report.reset();
    m_failed = false;
    m_banner->hide();
    m_log->model().clear();
    m_log->setFile(journey().environment.logPath());
    setText(m_action, Message::tr("Cancel"));
    m_action->show();
    m_doctor->hide();
    m_sources->hide();
    showSteps();
    m_clock.start();
    emit completeChanged();

    const auto [report, failure] = co_await endingOf(carryOut(&journey(), work.get()), this, [this] { start(); });
    if (!self) {
        co_return;
    }
    m_clock.stop();
    setText(m_activity, {});
    m_work.reset();
    journey().report = report;
    if (report) {
        showReport(*report, warningsOf(work->steps.all()));
    } else {
        showFailure(*failure);
    }
    emit completeChanged();
}

void InstallPage::showReport(const Report& report, const QList<Message>& warnings) {
    const QList<Message> remarks = warnings + offerDoctor(report.tracebacks.join('\n'));
    m_banner->announce(report.status(), report.headline(), remarks);
    m_action->hide();
    // With nothing to read or mend here, the result is what the student wants next. The first test is for a report
    // that is there before QWizard has finished turning to this page.
    if (isVisible() && remarks.isEmpty() && report.outcome != Outcome::Failed &&
        QApplication::activeModalWidget() == nullptr) {
        wizard()->next();
    }
}

void InstallPage::showFailure(const Failure& failure) {
    m_sources->show();
    m_failed = failure.kind != Failure::Kind::Cancelled;
    const QStringList lastLines = failure.output.split('\n', Qt::SkipEmptyParts);
    const QList<Message> cause = offerDoctor(m_failed ? failure.output : QString());
    const Message lastWords =
        Message::verbatim(lastLines.last(std::min<qsizetype>(3, lastLines.size())).join('\n').right(500));
    m_banner->announce(m_failed ? Status::Bad : Status::Warning, failure.message,
                       cause.isEmpty() ? QList{lastWords} : cause);
    setText(m_action, m_failed ? Message::tr("Try again") : Message::tr("Resume"));
}

QList<Message> InstallPage::offerDoctor(const QString& log) {
    m_failedLog = log;
    m_doctor->setVisible(!log.isEmpty());
    const QList<Fault> faults = diagnoseEach({log}, {&workflow().catalog()}).first().faults;
    return faults.isEmpty() ? QList<Message>() : QList{faults.first().cause};
}

void InstallPage::showSteps() {
    const QList<Step> steps = m_work->steps.all();
    m_steps->setSteps(steps);
    const auto finished = std::ranges::count_if(
        steps, [](const Step& step) { return step.status != Status::Pending && step.status != Status::Running; });
    m_progress->setRange(0, static_cast<int>(std::max<qsizetype>(1, steps.size())));
    m_progress->setValue(static_cast<int>(finished));
    showActivity();
}

void InstallPage::showActivity() {
    const QList<Step> steps = m_work->steps.all();
    const auto running = std::ranges::find(steps, Status::Running, &Step::status);
    if (running == steps.end()) {
        return;
    }
    const Message activity = Message::tr("%1, %2").arg(running->title).arg(clockText(running->milliseconds));
    // micromamba prints nothing while it downloads, so this is the only sign that it is getting on.
    const qint64 written = running->isCheck ? 0 : m_work->runner.bytesWritten();
    setText(m_activity, written < megabyte
                            ? activity
                            : Message::tr("%1, %2 downloaded and unpacked").arg(activity).arg(sizeText(written)));
}

} // namespace rw

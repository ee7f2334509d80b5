#include "ui/source_build/source_build_dialog.h"

#include "core/base/failure.h"
#include "core/source_build/build_script.h"
#include "core/source_build/build_summary.h"
#include "ui/dialogs/ending.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/source_build/source_build_form.h"
#include "ui/source_build/source_build_progress.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/result_area.h"
#include "ui/widgets/terms_button.h"

#include <QPointer>
#include <QStackedWidget>

namespace rw {

SourceBuildDialog::SourceBuildDialog(Workflow& workflow, QWidget* parent)
    : QDialog(parent), m_workflow(workflow), m_form(new SourceBuildForm), m_summary(new ResultArea),
      m_name(makeLineEdit(Message::tr("Environment name"), "buildName")), m_progress(new SourceBuildProgress),
      m_views(new QStackedWidget), m_script(makeButton(Message::tr("Save as script…"), "saveScript")),
      m_settings(makeButton(Message::tr("Change settings"), "buildSettings")), m_action(makeButton({}, "buildAction")) {
    m_name->setText(workflow.needs().id + "-source");
    m_views->addWidget(makePlanView());
    m_views->addWidget(m_progress);
    m_action->setProperty("primary", true);
    QPushButton* close = makeButton(Message::tr("Close"), "closeBuild");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_script, makeSourcesButton(this, [this] { replan(); }), m_settings, close, m_action}) {
        button->setAutoDefault(false); // Enter in a field must not start hours of work.
        buttons->addWidget(button);
    }
    buttons->insertWidget(0, new TermsButton);
    buttons->insertStretch(1);
    QVBoxLayout* column = makeDialogColumn(this, Message::tr("Build TensorFlow from source"));
    column->addWidget(m_views, 1);
    column->addLayout(buttons);
    resize(1080, 630);

    connect(m_form, &SourceBuildForm::changed, this, [this] { replan(); });
    connect(m_script, &QPushButton::clicked, this, &SourceBuildDialog::saveScript);
    connect(m_settings, &QPushButton::clicked, this, [this] {
        m_views->setCurrentIndex(0);
        refreshButtons();
    });
    connect(close, &QPushButton::clicked, this, &SourceBuildDialog::reject);
    connect(m_action, &QPushButton::clicked, this, &SourceBuildDialog::act);
    refreshButtons();
    replan();
}

SourceBuildDialog::~SourceBuildDialog() {
    stop();
}

void SourceBuildDialog::stop() {
    if (m_work) {
        m_work->runner.cancel();
    }
}

QWidget* SourceBuildDialog::makePlanView() {
    auto* view = new QWidget;
    auto* wishes = new QVBoxLayout;
    wishes->setSpacing(4);
    wishes->addWidget(m_form);
    wishes->addStretch(1);
    wishes->addWidget(makeLabel(Message::tr("Environment name")));
    wishes->addWidget(m_name);
    wishes->addWidget(makeLabel(
        Message::tr("Building runs code from the source and from what it downloads. It needs no root."), "muted"));
    auto* row = new QHBoxLayout(view);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(20);
    row->addLayout(wishes, 2);
    row->addWidget(m_summary, 3);
    return view;
}

QCoro::Task<bool> SourceBuildDialog::replan() {
    const QPointer<SourceBuildDialog> self(this);
    const int number = ++m_planNumber;
    std::optional<BuildPlan> plan;
    Message problem;
    try {
        Runner runner;
        connect(this, &QObject::destroyed, &runner, &Runner::cancel);
        plan = co_await planSourceBuild(&m_workflow, m_form->request(), &runner);
    } catch (const Failure& failure) {
        problem = failure.message;
    }
    if (!self || number != m_planNumber) {
        co_return false;
    }
    m_plan = plan;
    const bool isFeasible = plan && plan->refusals.isEmpty();
    if (plan) {
        m_summary->announce(!isFeasible                ? Status::Bad
                            : plan->warnings.isEmpty() ? Status::Good
                                                       : Status::Warning,
                            buildHeadline(*plan), plan->refusals + plan->warnings);
        auto* facts = new FactList(false);
        showingFailure(this, [&] { facts->setFacts(describeBuild(*plan)); });
        m_summary->add(facts);
    } else {
        m_summary->announce(Status::Bad, problem);
    }
    refreshButtons();
    co_return isFeasible;
}

void SourceBuildDialog::act() {
    if (m_work) {
        stop();
    } else if (m_report) {
        accept();
    } else {
        build();
    }
}

QCoro::Task<> SourceBuildDialog::build() {
    const QPointer<SourceBuildDialog> self(this);
    // The last field may have been changed a moment ago.
    m_action->setEnabled(false);
    if (!co_await replan()) {
        co_return;
    }
    const auto work = m_work = std::make_shared<Work>();
    m_views->setCurrentWidget(m_progress);
    refreshButtons();
    const auto [report, failure] = co_await endingOf(carryOut(work.get()), this, [this] { build(); });
    if (!self) {
        co_return;
    }
    m_work.reset();
    m_report = report;
    QList<Message> remarks = warningsOf(work->steps.all());
    if (report) {
        m_progress->announce(report->status(), report->headline(), remarks);
    } else {
        m_progress->announce(failure->kind == Failure::Kind::Cancelled ? Status::Warning : Status::Bad,
                             failure->message, remarks);
    }
    refreshButtons();
}

QCoro::Task<Report> SourceBuildDialog::carryOut(Work* work) {
    m_environment = Environment::named(m_name->text().trimmed());
    m_progress->follow(work, m_environment.logPath());
    co_return co_await buildFromSource(*m_plan, m_environment, &m_workflow, work);
}

void SourceBuildDialog::saveScript() {
    askSaveFile(this, Message::tr("Save as script…"), "build-tensorflow.sh", [this](const QString& path) {
        const BuildPlan plan = *m_plan;
        saveBuildScript(path, plan, {});
        if (const NetworkSettings mirrors = NetworkSettings::current(); !mirrors.gitRules.isEmpty()) {
            askConsent(this, Message::tr("The script is saved. Put your git mirrors into it too?"),
                       [path, plan, mirrors] { saveBuildScript(path, plan, mirrors); });
        }
    });
}

void SourceBuildDialog::refreshButtons() {
    const bool isFeasible = m_plan && m_plan->refusals.isEmpty();
    const bool hasBegun = m_views->currentWidget() == m_progress;
    m_script->setEnabled(isFeasible);
    m_settings->setVisible(hasBegun && !m_work && !m_report);
    m_action->setEnabled(isFeasible || m_work);
    setText(m_action, m_work     ? Message::tr("Cancel")
                      : m_report ? Message::tr("Continue")
                      : hasBegun ? Message::tr("Resume")
                                 : Message::tr("Build and install"));
}

void SourceBuildDialog::reject() {
    const Activity building{Message::tr("Stop the build? With the same settings, it resumes where it stopped."),
                            [this] { return m_work != nullptr; }, [this] { stop(); }};
    leaveAfterAsking(this, building, [this] { QDialog::reject(); });
}

} // namespace rw

#include "ui/panels/quick_plan.h"

#include "ui/panels/plan_details.h"
#include "ui/widgets/live_text.h"

namespace rw {

QuickPlan::QuickPlan(WizardState& state)
    : m_state(state), m_verdict(new Banner), m_plan(makeLabel({}, "strong")), m_remarks(makeLabel({}, "muted")),
      m_notes(new QVBoxLayout), m_cost(makeLabel()), m_go(makeButton({}, "installAndTrain")),
      m_unfold(makeButton(Message::tr("What it runs"), "quickDetails")), m_details(new QWidget) {
    m_go->setProperty("primary", true);
    m_unfold->setCheckable(true);
    connect(m_unfold, &QPushButton::toggled, m_details, &QWidget::setVisible);
    connect(m_go, &QPushButton::clicked, this,
            [this] { m_location.isInstalled ? emit openWanted(m_location.prefix) : emit agreed(m_location); });
    connect(&state, &WizardState::planChanged, this, &QuickPlan::refresh);
    connect(&state, &WizardState::offered, this, &QuickPlan::refresh);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_go);
    buttons->addWidget(m_unfold);
    buttons->addWidget(makeLabel(Message::tr("Or click Next, to see and change each choice."), "muted"), 1);
    (new QVBoxLayout(m_details))->setContentsMargins(0, 0, 0, 0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_verdict);
    column->addWidget(m_plan);
    column->addWidget(m_remarks);
    column->addLayout(m_notes);
    column->addWidget(m_cost);
    column->addLayout(buttons);
    column->addWidget(m_details);
    m_details->hide();
    hide();
}

void QuickPlan::setWanted(bool isWanted) {
    if (std::exchange(m_isWanted, isWanted) != isWanted) {
        refresh();
    }
}

void QuickPlan::refresh() {
    m_tasks.abandon();
    m_go->hide();
    m_unfold->hide();
    m_unfold->setChecked(false);
    setVisible(m_isWanted && m_state.isPlanned());
    if (isHidden()) {
        return;
    }
    const Plan& plan = m_state.plan();
    m_verdict->announce(statusOf(plan.requested.verdict), plan.requested.headline,
                        plan.options.isEmpty() ? plan.advice : QList<Message>());
    setText(m_cost, {});
    setText(m_remarks, {});
    clearLayout(m_notes);
    setText(m_plan, plan.options.isEmpty() ? Message() : Message::tr("The plan: %1").arg(m_state.option().title));
    if (plan.options.isEmpty()) {
        return;
    }
    const QString folder = m_state.offerings().environmentsFolder;
    const auto onFailure = [this](const Failure& failure) { setText(m_cost, failure.message); };
    const auto onNamed = [=, this](const QString& name) {
        m_tasks.start(call(&Backend::locate, Place{name, folder}), std::bind_front(&QuickPlan::offer, this), onFailure);
    };
    m_tasks.start(call(&Backend::suggestName, m_state.query(), folder), onNamed, onFailure);
}

void QuickPlan::offer(const Location& location) {
    const auto onFailure = [this](const Failure& failure) { setText(m_cost, failure.message); };
    const auto onChecked = [=, this](const std::optional<Spec>& begun) {
        m_location = location;
        if (location.isInstalled) {
            setText(m_cost, Message::tr("It is installed already, as \"%1\".").arg(location.name));
            setText(m_go, Message::tr("Open it"));
            m_go->show();
            emit ready(m_go);
            return;
        }
        const Option option = m_state.option();
        const Spec spec = begun.value_or(option.spec);
        const auto onPreview = [=, this](const InstallPreview& preview) {
            const Needs& needs = m_state.needs();
            const qsizetype count =
                needs.warnings.size() + needs.project.value_or(ProjectNeeds()).contradictions.size();
            const Message notes =
                Message::tr("Notes on the project's files, which the next pages show: %1.").arg(count);
            setText(m_remarks, Message::sentences({option.cost, count == 0 ? Message() : notes}));
            for (const Message& caveat : option.caveats) {
                m_notes->addWidget(makeLabel(Message::tr("Note: %1").arg(caveat)));
            }
            const Message consent = Message::tr(
                "This runs code from the packages, and then the project's own. Your files change only if you agree to a fix.");
            setText(m_cost, Message::sentences({spec.sizeEstimate(), Message::tr("From %1.").arg(preview.sources),
                                                Message::tr("It goes into %1.").arg(location.prefix), location.warning,
                                                consent}));
            setText(m_go, Message::tr("Install and train"));
            showPlanDetails(static_cast<QVBoxLayout*>(m_details->layout()), option, spec, preview);
            m_go->show();
            emit ready(m_go);
            m_unfold->show();
        };
        m_tasks.start(call(&Backend::previewInstall, spec, m_state.query().givenLock(), location.prefix), onPreview,
                      onFailure);
    };
    m_tasks.start(call(&Backend::checkInstall, m_state.query(), location.prefix), onChecked, onFailure);
}

} // namespace rw

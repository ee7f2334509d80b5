#include "ui/source_build/source_build_dialog.h"

#include "ui/dialogs/sources_dialog.h"
#include "ui/source_build/source_build_form.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/progress_view.h"
#include "ui/widgets/result_area.h"
#include "ui/widgets/terms_button.h"

#include <QStackedWidget>

namespace rw {

SourceBuildDialog::SourceBuildDialog(WizardState& state, QWidget* parent)
    : QDialog(parent), m_state(state), m_form(new SourceBuildForm), m_summary(new ResultArea),
      m_name(makeLineEdit(Message::tr("Environment name"), "buildName")), m_progress(new ProgressView(state.backend())),
      m_views(new QStackedWidget), m_script(makeButton(Message::tr("Save as script…"), "saveScript")),
      m_settings(makeButton(Message::tr("Change settings"), "buildSettings")), m_action(makeButton({}, "buildAction")) {
    m_name->setText(state.needs().id + "-source");
    m_views->addWidget(makePlanView());
    m_views->addWidget(m_progress);
    m_action->setProperty("primary", true);
    QPushButton* close = makeButton(Message::tr("Close"), "closeBuild");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button :
         {m_script, makeSourcesButton(state.backend(), this, [this] { replan(); }), m_settings, close, m_action}) {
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
    connect(&m_building, &TaskScope::busyChanged, this, &SourceBuildDialog::refreshButtons);
    refreshButtons();
    replan();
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

void SourceBuildDialog::replan(const std::function<void()>& ifFeasible) {
    m_planning.start(
        [this](Backend* backend, Operation* operation) {
            m_request = m_form->request();
            return backend->planBuild(m_state.query(), m_request, operation);
        },
        [this, ifFeasible](const BuildSummary& summary) {
            m_isFeasible = summary.refusals.isEmpty();
            m_summary->announce(!m_isFeasible                ? Status::Bad
                                : summary.warnings.isEmpty() ? Status::Good
                                                             : Status::Warning,
                                summary.headline, summary.refusals + summary.warnings);
            auto* facts = new FactList(false);
            facts->setFacts(summary.facts);
            m_summary->add(facts);
            refreshButtons();
            if (m_isFeasible && ifFeasible) {
                ifFeasible();
            }
        },
        [this](const Failure& failure) {
            m_isFeasible = false;
            m_summary->announce(Status::Bad, failure.message);
            refreshButtons();
        });
}

void SourceBuildDialog::act() {
    if (m_building.isBusy()) {
        m_building.cancel();
    } else if (m_verification) {
        accept();
    } else {
        // The last field may have been changed a moment ago.
        m_action->setEnabled(false);
        replan([this] {
            m_building.start(call(&Backend::locate, Place{m_name->text().trimmed()}),
                             std::bind_front(&SourceBuildDialog::build, this));
        });
    }
}

void SourceBuildDialog::build(const Location& location) {
    m_views->setCurrentWidget(m_progress);
    Operation* operation = m_building.start(
        call(&Backend::build, m_state.query(), m_request, location.prefix),
        [this](const Verification& built) {
            m_verification = built;
            m_progress->announce(built.report.status(), built.report.headline(), m_progress->warnings());
        },
        [this](const Failure& failure) {
            m_progress->announce(failure.kind == Failure::Kind::Cancelled ? Status::Warning : Status::Bad,
                                 failure.message, m_progress->warnings());
        });
    m_progress->follow(operation, location.prefix);
}

void SourceBuildDialog::saveScript() {
    askSaveFile(this, Message::tr("Save as script…"), "build-tensorflow.sh", [this](const QString& path) {
        const auto save = [this, path](bool withMirrors) {
            m_saving.start(call(&Backend::saveBuildScript, m_state.query(), m_request, path, withMirrors),
                           [this](const ExportResult& result) { showNotice(this, result.written.keptText()); });
        };
        m_saving.start(call(&Backend::savedNetwork), [this, save](const NetworkSettings& network) {
            if (network.gitRules.isEmpty()) {
                save(false);
            } else {
                askYesOrNo(this, Message::tr("Put your git mirrors into the script too?"), this, save);
            }
        });
    });
}

void SourceBuildDialog::refreshButtons() {
    const bool isBuilding = m_building.isBusy();
    const bool hasBegun = m_views->currentWidget() == m_progress;
    m_script->setEnabled(m_isFeasible);
    m_settings->setVisible(hasBegun && !isBuilding && !m_verification);
    m_action->setEnabled(m_isFeasible || isBuilding);
    setText(m_action, isBuilding       ? Message::tr("Cancel")
                      : m_verification ? Message::tr("Continue")
                      : hasBegun       ? Message::tr("Resume")
                                       : Message::tr("Build and install"));
}

void SourceBuildDialog::reject() {
    const Activity building{Message::tr("Stop the build? With the same settings, it resumes where it stopped."),
                            [this] { return m_building.isBusy(); }, [this] { m_building.cancel(); }};
    leaveAfterAsking(this, building, [this] { QDialog::reject(); });
}

} // namespace rw

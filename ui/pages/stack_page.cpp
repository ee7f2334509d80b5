#include "ui/pages/stack_page.h"

#include "core/base/text.h"
#include "ui/dialogs/export_dialog.h"
#include "ui/source_build/source_build_dialog.h"
#include "ui/widgets/choice_card.h"
#include "ui/widgets/live_text.h"

#include <QScopedValueRollback>

namespace rw {

StackPage::StackPage(WizardState& shared)
    : Page(shared, headingOf(StackPageId), Message::tr("Each link must fit the one before it.")), m_verdict(new Banner),
      m_asked(new LadderView(Message::tr("As asked"))), m_chosen(new LadderView(Message::tr("Your choice"))),
      m_tabs(new QTabWidget), m_choices(new QButtonGroup(this)), m_chart(new ReleaseChartView) {
    m_asked->setObjectName("askedLadder");
    m_chosen->setObjectName("chosenLadder");
    m_chart->setObjectName("chart");
    QVBoxLayout* chart = nullptr;
    m_tabs->addTab(makeScrolling(m_options), {});
    m_tabs->addTab(makeScrolling(chart), {});
    chart->addWidget(m_chart);
    whenTranslated(m_tabs, "tabs", [this] {
        m_tabs->setTabText(0, Message::tr("Options").text());
        m_tabs->setTabText(1, Message::tr("Which releases run on this GPU").text());
    });
    QPushButton* exportPlan = makeButton(Message::tr("Export the plan or a report…"), "exportPlan");
    connect(exportPlan, &QPushButton::clicked, this, [this] { openExportDialog(state(), std::nullopt, this); });
    addBesideHeading(exportPlan);
    column()->addWidget(m_verdict);
    column()->addWidget(m_asked);
    column()->addWidget(m_chosen);
    column()->addWidget(m_tabs, 1);
    // An install can find that an index is out of reach, and Back must then show the options that are left.
    connect(&state(), &WizardState::planChanged, this, [this, exportPlan] {
        exportPlan->setEnabled(state().isPlanned());
        if (wizard() != nullptr && wizard()->hasVisitedPage(StackPageId)) {
            initializePage();
        }
    });
}

void StackPage::initializePage() {
    m_tabs->setEnabled(state().isPlanned());
    if (!state().isPlanned()) {
        m_verdict->announce(Status::Running, Message::tr("This takes a few seconds…"));
        emit completeChanged();
        return;
    }
    const Plan& plan = state().plan();
    const RequestedVerdict& requested = plan.requested;
    QList<Message> reasons = requested.reasons;
    // Where CUDA lacks the GPU, cuDNN's reason says the same again; the ladder still carries it.
    if (reasons.size() > 1 && reasons.contains(requested.ladder.value(CudaRung).remark)) {
        reasons.removeOne(requested.ladder.value(CudnnRung).remark);
    }
    m_verdict->announce(statusOf(requested.verdict), requested.headline, reasons);
    m_asked->setLadder(requested.verdict == Verdict::Unsupported ? requested.ladder : Ladder());
    m_chosen->setLadder({});

    clearLayout(m_options);
    if (!plan.reasonToBuild.isEmpty()) {
        offerSourceBuild(plan.reasonToBuild);
    }
    for (const Option& option : plan.options) {
        addOptionCard(option, &option == &plan.options.first());
    }
    if (!plan.advice.isEmpty()) {
        m_options->addWidget(makeLabel(Message::tr("What else would work"), "heading"));
    }
    for (const Message& advice : plan.advice) {
        m_options->addWidget(makeLabel(advice));
    }
    if (plan.canBeBuilt && plan.reasonToBuild.isEmpty()) {
        offerSourceBuild(Message::tr(
            "For an unusual CUDA, an old card or a CPU without AVX, or to tune for this CPU. It takes hours."));
    }

    m_tasks.start(call(&Backend::chart, state().query()),
                  [this, series = requested.version.series()](const QList<ChartCell>& cells) {
                      m_chart->setCells(cells, series);
                      m_tabs->setTabVisible(1, !cells.isEmpty());
                  });
    m_tabs->setCurrentIndex(0);
    emit completeChanged();
}

void StackPage::offerSourceBuild(const Message& reason) {
    QFrame* card = makePanel();
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(14, 8, 14, 8);
    QPushButton* open = makeButton(Message::tr("Build from source…"), "buildFromSource");
    row->addWidget(makeLabel(reason), 1);
    row->addWidget(open);
    connect(open, &QPushButton::clicked, this, &StackPage::openSourceBuild);
    m_options->addWidget(card);
}

void StackPage::openSourceBuild() {
    auto* dialog = new SourceBuildDialog(state(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        state().verification = dialog->verification();
        state().location = dialog->verification()->location;
        state().mayImportProject = false;
        const QScopedValueRollback built(m_wasBuilt, true);
        wizard()->next();
    });
    dialog->open();
}

void StackPage::addOptionCard(const Option& option, bool isRecommended) {
    auto* card = new ChoiceCard(option.title, option.id, m_choices);
    if (isRecommended) {
        card->addBadge(Message::tr("Recommended"), {}, "accentBadge");
    }
    card->addBadge(evidenceName(option.evidence), evidenceMeaning(option.evidence));
    card->addBadge(Message::verbatim("↓ " + sizeText(option.spec.packages.downloadMb * megabyte)),
                   option.spec.sizeEstimate());
    card->addLine(option.cost);
    for (const Message& caveat : option.caveats) {
        card->addLine(Message::tr("Note: %1").arg(caveat), "");
    }
    m_options->addWidget(card);
    connect(card->button(), &QRadioButton::toggled, this, [this, id = option.id, ladder = option.ladder](bool chosen) {
        if (chosen) {
            state().chooseOption(id);
            m_chosen->setLadder(ladder);
        }
    });
    card->button()->setChecked(option.id == state().option().id);
}

} // namespace rw

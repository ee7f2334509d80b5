#include "ui/dialogs/environments_dialog.h"

#include "core/base/failure.h"
#include "core/environments/download_cache.h"
#include "core/environments/removal.h"
#include "core/environments/terminal.h"
#include "core/process/in_background.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/scrolling_area.h"

#include <QPointer>

namespace rw {

EnvironmentsDialog::EnvironmentsDialog(QWidget* parent, System system)
    : QDialog(parent), m_system(std::move(system)), m_banner(new Banner), m_command(new QVBoxLayout),
      m_cache(makeLabel(Message::tr("Measuring…"), "muted")),
      m_clear(makeButton(Message::tr("Clear the download cache…"), "clearCache")),
      m_close(makeButton(Message::tr("Close"), "closeEnvironments")) {
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* content = nullptr;
    m_list = makeScrolling(content);
    m_rows = new QVBoxLayout;
    content->addLayout(m_rows);
    rw::setAccessibleName(m_list, Message::tr("Your environments"));
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        offerDeletion([] { return cacheQuestion(measureDownloadCache()); },
                      [] { return cacheOutcome(clearDownloadCache()); });
    });

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_cache, 1);
    bottom->addWidget(m_clear);
    bottom->addWidget(m_close);
    QVBoxLayout* layout = makeDialogColumn(this, Message::tr("Your environments"));
    layout->addWidget(m_banner);
    layout->addLayout(m_command);
    layout->addWidget(m_list, 1);
    layout->addLayout(bottom);
    resize(880, 600);
    refresh();
}

void EnvironmentsDialog::done(int result) {
    if (m_close->isEnabled()) {
        QDialog::done(result);
    }
}

QCoro::Task<> EnvironmentsDialog::refresh() {
    const QPointer<EnvironmentsDialog> self(this);
    const int turn = ++m_refreshes;
    const auto isCurrent = [&] { return self && self->m_refreshes == turn; };
    const QList<Holding> holdings = co_await inBackground(listHoldings);
    if (!isCurrent()) {
        co_return;
    }
    clearLayout(m_rows);
    QList<QLabel*> summaries;
    for (const Holding& holding : holdings) {
        summaries.append(addRow(holding));
    }
    if (holdings.isEmpty()) {
        m_rows->addWidget(makeLabel(Message::tr("You have no environments yet."), "muted"));
    }
    for (qsizetype row = 0; row < holdings.size(); ++row) {
        const auto measure = [holding = holdings[row]] { return measured(holding).summary(); };
        const Message summary = co_await inBackground(measure);
        if (!isCurrent()) {
            co_return;
        }
        setText(summaries[row], summary);
    }
    const DiskUse cache = co_await inBackground(measureDownloadCache);
    if (isCurrent()) {
        setText(m_cache, cacheSummary(cache));
        m_clear->setVisible(cache.bytes > 0);
    }
}

QLabel* EnvironmentsDialog::addRow(const Holding& holding) {
    QLabel* summary = makeLabel(holding.summary());
    QLabel* place = makeLabel(Message::verbatim(holding.environment.prefix()), "muted");
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* panel = makePanel();
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(14, 8, 10, 10);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeStatusLabel(holding.status()), 0, 0);
    grid->addWidget(makeLabel(Message::verbatim(holding.environment.name()), "strong"), 0, 1);
    grid->addLayout(makeActions(holding), 0, 2);
    grid->addWidget(summary, 1, 1, 1, 2);
    grid->addWidget(makeLabel(Message::sentences({holding.advice, holding.checkText()})), 2, 1, 1, 2);
    grid->addWidget(place, 3, 1, 1, 2);
    m_rows->addWidget(panel);
    return summary;
}

QLayout* EnvironmentsDialog::makeActions(const Holding& holding) {
    const Environment environment = holding.environment;
    auto* actions = new QHBoxLayout;
    actions->setSpacing(6);
    const auto add = [&](const Message& text, const QString& action, const std::function<void()>& act) {
        QPushButton* button = makeButton(text, action + '-' + environment.name());
        rw::setAccessibleName(button, Message::tr("%1: %2").arg(environment.name()).arg(text));
        connect(button, &QPushButton::clicked, this, act);
        actions->addWidget(button);
    };
    const auto choose = [this, environment] {
        accept();
        emit chosen(environment);
    };
    if (holding.state == EnvironmentState::Installed) {
        add(Message::tr("Verify again"), "verify", choose);
        add(Message::tr("Open a terminal"), "terminal", [this, environment] { showTerminal(environment); });
    } else if (holding.state == EnvironmentState::Unfinished && !holding.title.isEmpty()) {
        add(Message::tr("Resume"), "resume", choose);
    }
    if (holding.isRemovable) {
        add(Message::tr("Remove…"), "remove", [this, environment] {
            offerDeletion([environment] { return planRemoval(environment).question(); },
                          [environment] { return removeEnvironment(environment).outcome(); });
        });
    }
    return actions;
}

void EnvironmentsDialog::announce(Status status, const Message& headline, const QList<Message>& details) {
    clearLayout(m_command);
    m_banner->announce(status, headline, details);
}

void EnvironmentsDialog::showTerminal(const Environment& environment) {
    showingFailure(this, [&] {
        const QString terminal = openTerminal(environment, m_system);
        const bool opened = !terminal.isEmpty();
        announce(opened ? Status::Good : Status::Warning, terminalNews(terminal));
        QWidget* row = makeCommandRow({opened ? Message::tr("If no window opens, paste this into a terminal")
                                              : Message::tr("Open a terminal yourself, and paste this"),
                                       shellJoin({"source", environment.activatePath()})});
        m_command->addWidget(row);
    });
}

QCoro::Task<> EnvironmentsDialog::offerDeletion(SlowText question, SlowText deletion) {
    const std::optional<Message> asked = co_await whileShowing(Message::tr("Measuring…"), question);
    if (!asked) {
        co_return;
    }
    askConsent(this, *asked, [this, deletion] { carryOutDeletion(deletion); });
}

QCoro::Task<> EnvironmentsDialog::carryOutDeletion(SlowText deletion) {
    const std::optional<Message> outcome = co_await whileShowing(Message::tr("Deleting…"), deletion);
    if (outcome) {
        announce(Status::Good, Message::tr("Done"), {*outcome});
        refresh();
    }
}

QCoro::Task<std::optional<Message>> EnvironmentsDialog::whileShowing(Message activity, SlowText work) {
    const QPointer<EnvironmentsDialog> self(this);
    const std::array<QWidget*, 3> controls{m_list, m_clear, m_close};
    std::ranges::for_each(controls, [](QWidget* control) { control->setEnabled(false); });
    announce(Status::Running, activity);
    std::optional<Message> result;
    Message problem;
    try {
        result = co_await inBackground(work);
    } catch (const Failure& failure) {
        problem = failure.message;
    }
    if (!self) {
        co_return std::nullopt;
    }
    std::ranges::for_each(controls, [](QWidget* control) { control->setEnabled(true); });
    m_close->setFocus();
    announce(Status::Bad, result ? Message() : Message::tr("That did not work"), {problem});
    if (!result) {
        refresh();
    }
    co_return result;
}

} // namespace rw

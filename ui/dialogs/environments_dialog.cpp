#include "ui/dialogs/environments_dialog.h"

#include "ui/dialogs/storage_dialog.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/scrolling_area.h"

namespace rw {

void announceTerminal(Banner* banner, const QString& terminal) {
    banner->announce(
        terminal.isEmpty() ? Status::Warning : Status::Good,
        terminal.isEmpty() ? Message::tr("No terminal program was found.") : Message::tr("Started %1.").arg(terminal),
        {terminal.isEmpty() ? Message::tr("Open one yourself, and paste the line below that begins with \"source\".")
                            : Message()});
}

template <typename Call>
void EnvironmentsDialog::offerDeletion(const Call& deletion) {
    announce(Status::Running, Message::tr("Measuring…"));
    const Operation* operation = m_deletion.start(
        deletion,
        [this](const auto& deleted) {
            announce(Status::Good, Message::tr("Done"), {deleted.outcome()});
            refresh();
        },
        [this](const Failure& failure) {
            const bool wasDeclined = failure.kind == Failure::Kind::Cancelled;
            announce(Status::Bad, wasDeclined ? Message() : Message::tr("That did not work"), {failure.message});
            if (!wasDeclined) {
                refresh();
            }
        });
    connect(operation, &Operation::answered, this, [this] { announce(Status::Running, Message::tr("Deleting…")); });
}

EnvironmentsDialog::EnvironmentsDialog(const std::shared_ptr<Backend>& backend, QWidget* parent)
    : QDialog(parent), m_banner(new Banner), m_command(new QVBoxLayout),
      m_cache(makeLabel(Message::tr("Measuring…"), "muted")),
      m_clear(makeButton(Message::tr("Clear the download cache…"), "clearCache")),
      m_close(makeButton(Message::tr("Close"), "closeEnvironments")), m_listing(backend, this),
      m_terminal(backend, this), m_deletion(backend, this) {
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* content = nullptr;
    m_list = makeScrolling(content);
    m_rows = new QVBoxLayout;
    content->addLayout(m_rows);
    rw::setAccessibleName(m_list, Message::tr("Your environments"));
    connect(m_close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_clear, &QPushButton::clicked, this, [this] { offerDeletion(call(&Backend::clearCache)); });
    connect(&m_deletion, &TaskScope::busyChanged, this, [this] {
        for (QWidget* control : std::array<QWidget*, 3>{m_list, m_clear, m_close}) {
            control->setEnabled(!m_deletion.isBusy());
        }
        m_close->setFocus();
    });

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_cache, 1);
    bottom->addWidget(m_clear);
    QPushButton* storage = makeButton(Message::tr("Storage…"), "storage");
    connect(storage, &QPushButton::clicked, this, [this, backend] {
        auto* dialog = new StorageDialog(backend, this);
        connect(dialog, &StorageDialog::saved, this, &EnvironmentsDialog::refresh);
        connect(dialog, &StorageDialog::saved, this, &EnvironmentsDialog::storageChanged);
        dialog->open();
    });
    bottom->addWidget(storage);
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
    if (!m_deletion.isBusy()) {
        QDialog::done(result);
    }
}

void EnvironmentsDialog::refresh() {
    m_listing.start(call(&Backend::environments), [this](const QList<EnvironmentSummary>& environments) {
        clearLayout(m_rows);
        QList<QLabel*> summaries;
        for (const EnvironmentSummary& listed : environments) {
            summaries.append(addRow(listed));
        }
        if (environments.isEmpty()) {
            m_rows->addWidget(makeLabel(Message::tr("You have no environments yet."), "muted"));
        }
        const auto onForeign = [=, this](const QList<EnvironmentSummary>& foreign) {
            if (!foreign.isEmpty()) {
                m_rows->addWidget(makeLabel(Message::tr("Your other environments"), "heading"));
            }
            for (const EnvironmentSummary& listed : foreign) {
                setText(addRow(listed), listed.title);
            }
            measure(environments, summaries);
        };
        m_listing.start(call(&Backend::foreignEnvironments), onForeign);
    });
}

void EnvironmentsDialog::measure(const QList<EnvironmentSummary>& environments, const QList<QLabel*>& summaries) {
    if (environments.isEmpty()) {
        m_listing.start(call(&Backend::measureCache), [this](const DownloadCache& cache) {
            setText(m_cache,
                    Message::sentences(
                        {cache.summary(), cache.use.freedBytes * 2 < cache.use.bytes
                                              ? Message::tr("Environments share the rest: to free it, remove them too.")
                                              : Message()}));
            m_clear->setVisible(cache.use.bytes > 0);
        });
        return;
    }
    const auto onMeasured = [=, this](const std::optional<DiskUse>& use) {
        EnvironmentSummary measured = environments.first();
        measured.use = use;
        setText(summaries.first(), measured.summary());
        measure(environments.mid(1), summaries.mid(1));
    };
    // One that is being deleted meanwhile just goes without a size.
    m_listing.start(call(&Backend::measure, environments.first()), onMeasured,
                    [onMeasured](const Failure&) { onMeasured({}); });
}

QLabel* EnvironmentsDialog::addRow(const EnvironmentSummary& listed) {
    QLabel* summary = makeLabel(listed.summary());
    QLabel* place = makeLabel(Message::verbatim(listed.prefix), "muted");
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* panel = makePanel();
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(14, 8, 10, 10);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    grid->addWidget(makeStatusLabel(listed.status()), 0, 0);
    grid->addWidget(makeLabel(Message::verbatim(listed.name()), "strong"), 0, 1);
    grid->addLayout(makeActions(listed), 0, 2);
    grid->addWidget(summary, 1, 1, 1, 2);
    grid->addWidget(makeLabel(Message::sentences({listed.advice, listed.checkText()})), 2, 1, 1, 2);
    grid->addWidget(place, 3, 1, 1, 2);
    m_rows->addWidget(panel);
    return summary;
}

QLayout* EnvironmentsDialog::makeActions(const EnvironmentSummary& listed) {
    auto* actions = new QHBoxLayout;
    actions->setSpacing(6);
    const auto add = [&](const Message& text, const QString& action, const std::function<void()>& act) {
        QPushButton* button = makeButton(text, action + '-' + listed.name());
        rw::setAccessibleName(button, Message::tr("%1: %2").arg(listed.name()).arg(text));
        connect(button, &QPushButton::clicked, this, act);
        actions->addWidget(button);
    };
    const auto choose = [this, listed] {
        accept();
        emit chosen(listed);
    };
    if (listed.state == EnvironmentState::Installed) {
        add(Message::tr("Open"), "choose", choose);
        add(Message::tr("Open a terminal"), "terminal", [this, listed] { showTerminal(listed.prefix); });
    } else if (listed.state == EnvironmentState::Foreign) {
        add(Message::tr("Open"), "choose", choose);
        add(Message::tr("Make a working copy…"), "adopt", [this, listed] {
            accept();
            emit copyWanted(listed.prefix);
        });
    } else if (listed.state == EnvironmentState::Unfinished && !listed.title.isEmpty()) {
        add(Message::tr("Resume"), "resume", choose);
    }
    if (listed.isRemovable) {
        add(Message::tr("Remove…"), "remove", [this, listed] { offerDeletion(call(&Backend::remove, listed.prefix)); });
    }
    return actions;
}

void EnvironmentsDialog::announce(Status status, const Message& headline, const QList<Message>& details) {
    clearLayout(m_command);
    m_banner->announce(status, headline, details);
}

void EnvironmentsDialog::showTerminal(const QString& prefix) {
    m_terminal.start(call(&Backend::locate, Place{.folder = prefix}), [this](const Location& location) {
        m_terminal.start(call(&Backend::openTerminal, location.prefix), [this, location](const QString& terminal) {
            clearLayout(m_command);
            announceTerminal(m_banner, terminal);
            m_command->addWidget(
                makeCommandRow({terminal.isEmpty() ? Message::tr("Open a terminal yourself, and paste this")
                                                   : Message::tr("If no window opens, paste this into a terminal"),
                                location.activation.last().text}));
        });
    });
}

} // namespace rw

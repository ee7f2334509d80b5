#include "ui/panels/runs_box.h"

#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

RunsBox::RunsBox(const std::shared_ptr<Backend>& backend)
    : m_form(new EntryForm(backend, "training")), m_nodes(new QSpinBox), m_gpus(new QSpinBox), m_hours(new QSpinBox),
      m_jobFields(makeJobFields()), m_start(makeButton(Message::tr("Start training"), "startRun")),
      m_stop(makeButton(Message::tr("Stop this run"), "stopRun")),
      m_doctor(makeButton(Message::tr("Why did it fail?"), "runsDoctor")), m_list(new QListWidget),
      m_view(new RunView(backend, m_list)), m_finding(backend, this), m_listing(backend, this),
      m_acting(backend, this) {
    m_start->setProperty("primary", true);
    m_list->setObjectName("runs");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rw::setAccessibleName(m_list, Message::tr("Runs"));
    m_nextLook.setSingleShot(true);
    m_nextLook.callOnTimeout(this, &RunsBox::refresh);
    connect(m_form, &EntryForm::folderPicked, this, &RunsBox::findEntries);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_shownId = chosen().id;
        showChosen();
    });
    connect(&m_acting, &TaskScope::busyChanged, this, &RunsBox::showChosen);
    connect(m_start, &QPushButton::clicked, this,
            [this] { showingFailure(this, [this] { start(m_form->chosen()); }); });
    connect(m_stop, &QPushButton::clicked, this, &RunsBox::stopChosen);
    connect(m_doctor, &QPushButton::clicked, this, [this] { emit doctorWanted(m_view->text(), chosen().folder); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_start);
    buttons->addWidget(m_jobFields);
    buttons->addWidget(makeLabel(Message::tr("It goes on if you close the window."), "muted"), 1);
    buttons->addWidget(m_doctor);
    buttons->addWidget(m_stop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 0);
    column->addWidget(m_form);
    column->addLayout(buttons);
    column->addWidget(m_view, 1);
    whenTranslated(this, "runs", [this] { showRuns(); });
}

QWidget* RunsBox::makeJobFields() {
    auto* fields = new QWidget;
    auto* row = new QHBoxLayout(fields);
    row->setContentsMargins(0, 0, 0, 0);
    const auto add = [row](QSpinBox* box, const QString& name, const Message& title, int least) {
        box->setObjectName(name);
        box->setRange(least, 999);
        rw::setAccessibleName(box, title);
        row->addWidget(makeShortLabel(title));
        row->addWidget(box);
    };
    add(m_nodes, "nodes", Message::tr("Nodes"), 1);
    add(m_gpus, "gpus", Message::tr("GPUs each"), 0);
    add(m_hours, "hours", Message::tr("Hours"), 0);
    whenTranslated(fields, "usual", [this] {
        m_gpus->setSpecialValueText(Message::tr("usual").text());
        m_hours->setSpecialValueText(Message::tr("usual").text());
    });
    fields->hide();
    return fields;
}

void RunsBox::setEnvironment(const QString& prefix, const QString& project) {
    m_prefix = prefix;
    m_project = project;
    m_runs.clear();
    m_shownId.clear();
    m_form->setEntries({}, project);
    showRuns();
    if (isVisible()) {
        findEntries({});
        refresh();
    }
}

void RunsBox::showEvent(QShowEvent* event) {
    // Not when the window is only restored, which would wipe what has been typed.
    if (!event->spontaneous() && !m_form->isEdited()) {
        findEntries({});
    }
    refresh();
}

void RunsBox::hideEvent(QHideEvent* /*event*/) {
    m_nextLook.stop();
    m_listing.abandon();
}

void RunsBox::findEntries(const QString& folder) {
    m_finding.start(call(&Backend::entries, m_prefix, folder), [this, folder](const QList<Entry>& entries) {
        if (!folder.isEmpty() || !m_form->isEdited()) {
            m_form->setEntries(entries, folder.isEmpty() ? m_project : folder);
        }
    });
}

void RunsBox::start(const Entry& entry) {
    RunRequest request{.prefix = m_prefix, .command = entry.command, .folder = entry.folder};
    if (m_jobFields->isVisible()) {
        request.nodes = m_nodes->value();
        request.gpus = m_gpus->value() > 0 ? std::optional<qint64>(m_gpus->value()) : std::nullopt;
        request.minutes = qint64{60} * m_hours->value();
    }
    m_list->setFocus(); // The button that was pressed is about to be disabled.
    m_acting.start(call(&Backend::startRun, request), [this](const LastingRun& run) {
        m_shownId = run.id;
        refresh();
    });
}

void RunsBox::runAgain() {
    if (chosen().purpose == RunPurpose::Command && !chosen().command.isEmpty()) {
        start({chosen().command, chosen().folder});
    }
}

void RunsBox::stopChosen() {
    const QString id = chosen().id;
    askConsent(
        this, Message::tr("Stop run %1? It gets 20 seconds to save its work, as after Ctrl+C.").arg(id), [this, id] {
            m_list->setFocus();
            m_acting.start(call(&Backend::stopRun, m_prefix, id), [this](const LastingRun& /*stopped*/) { refresh(); });
        });
}

void RunsBox::refresh() {
    using namespace std::chrono_literals;
    const auto onListed = [this](const QList<LastingRun>& runs) {
        m_runs = runs;
        showRuns();
        // A scheduler that many share is asked seldom.
        const bool asksSlurm =
            std::ranges::any_of(runs, [](const LastingRun& run) { return !run.queueState.isEmpty(); });
        m_nextLook.start(asksSlurm ? 5s : 1s);
    };
    // After a failure, such as a declined login, it looks again only when the student does something.
    m_listing.start(call(&Backend::runs, m_prefix), onListed);
}

void RunsBox::showRuns() {
    {
        const QSignalBlocker blocker(m_list);
        while (m_list->count() != m_runs.size()) {
            m_list->count() < m_runs.size() ? m_list->addItem(QString()) : delete m_list->takeItem(0);
        }
        for (int row = 0; row < m_runs.size(); ++row) {
            const LastingRun& run = m_runs[row];
            m_list->item(row)->setIcon(statusIcon(run.status(), 16));
            m_list->item(row)->setText(QStringList{
                run.id, run.stateText().text(), run.started.toLocalTime().toString("MM-dd HH:mm"), run.title().text()}
                                           .join(" · "));
        }
        const auto shown = std::ranges::find(m_runs, m_shownId, &LastingRun::id);
        m_list->setCurrentRow(shown == m_runs.end() ? 0 : static_cast<int>(shown - m_runs.begin()));
    }
    showChosen();
}

void RunsBox::showChosen() {
    const LastingRun run = chosen();
    m_view->follow(m_prefix, run);
    m_start->setEnabled(!m_acting.isBusy());
    m_stop->setEnabled(!m_acting.isBusy());
    m_stop->setVisible(run.state == RunState::Running);
    m_doctor->setVisible(run.hasFailed());
}

} // namespace rw

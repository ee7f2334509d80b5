#include "ui/doctor/cluster_box.h"

#include "ui/style/theme.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/enter_key.h"

#include <QStackedWidget>

namespace rw {
namespace {

/// Each command holds the whole cluster, so hundreds of them would stall the window.
constexpr qsizetype mostRowsShown = 32;

QRadioButton* makeChoice(const Message& text, const QString& objectName) {
    auto* choice = new QRadioButton;
    choice->setObjectName(objectName);
    setText(choice, text);
    return choice;
}

void addFirstFacts(ResultArea* result, const QList<Fact>& facts) {
    result->add(facts.mid(0, mostRowsShown));
    if (facts.size() > mostRowsShown) {
        result->add(makeLabel(
            Message::tr("and %1 more, which \"repro-wizard cluster\" lists").arg(facts.size() - mostRowsShown)));
    }
}

} // namespace

ClusterBox::ClusterBox(const std::shared_ptr<Backend>& backend)
    : m_builds(makeChoice(Message::tr("Build one from addresses"), "buildConfig")), m_config(new QTextEdit),
      m_chief(makeLine("chief", Message::tr("Chief"), "10.0.0.1:2222")),
      m_workers(makeLine("workers", Message::tr("Workers"), "10.0.0.2:2222, 10.0.0.3:2222")),
      m_servers(makeLine("servers", Message::tr("Parameter servers (ps)"), "10.0.0.4:2222")),
      m_program(makeLine("program", Message::tr("Training command"), defaultTrainingProgram)),
      m_check(makeButton(Message::tr("Check"), "checkCluster")),
      m_testHosts(makeButton(Message::tr("Test the hosts"), "testHosts")),
      m_rehearse(makeButton(Message::tr("Rehearse"), "rehearse")),
      m_stop(makeButton(Message::tr("Stop"), "stopCluster")), m_rehearsalNote(makeLabel({}, "muted")),
      m_result(new ResultArea), m_checking(backend, this), m_tasks(backend, this) {
    m_check->setProperty("primary", true);
    m_config->setObjectName("tfConfig");
    m_config->setFont(monoFont());
    m_config->setAcceptRichText(false);
    m_config->setTabChangesFocus(true);
    rw::setAccessibleName(m_config, Message::verbatim("TF_CONFIG"));
    whenTranslated(m_config, "placeholder", [this] {
        m_config->setPlaceholderText(
            Message::tr("Paste the JSON, or the shell or Python lines that set TF_CONFIG").text());
    });
    auto* inputs = new QStackedWidget;
    inputs->addWidget(m_config);
    inputs->addWidget(makeAddressForm());
    inputs->setFixedHeight(inputs->widget(1)->sizeHint().height());
    QRadioButton* pastes = makeChoice(Message::tr("Check my TF_CONFIG"), "pasteConfig");
    pastes->setChecked(true);
    connect(m_builds, &QRadioButton::toggled, inputs,
            [inputs](bool builds) { inputs->setCurrentIndex(builds ? 1 : 0); });
    connect(m_check, &QPushButton::clicked, this, [this] { check(&ClusterBox::showCluster); });
    connect(m_testHosts, &QPushButton::clicked, this, [this] { check(&ClusterBox::testHosts); });
    connect(m_rehearse, &QPushButton::clicked, this, &ClusterBox::rehearse);
    connect(&m_tasks, &TaskScope::busyChanged, this, &ClusterBox::showWhatCanBeDone);
    connect(m_stop, &QPushButton::clicked, this, &ClusterBox::stop);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(makeLabel(Message::tr("For training on several machines with TensorFlow."), "muted"));
    auto* choices = new QHBoxLayout;
    layout->addLayout(choices);
    choices->addWidget(pastes);
    choices->addWidget(m_builds);
    choices->addSpacing(24);
    choices->addWidget(makeShortLabel(Message::tr("Training command"), "muted"));
    choices->addWidget(m_program, 1);
    layout->addWidget(inputs);
    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    for (QPushButton* button : {m_check, m_testHosts, m_rehearse, m_stop}) {
        buttons->addWidget(button);
    }
    buttons->addWidget(m_rehearsalNote, 1);
    layout->addWidget(m_result, 1);
    showWhatCanBeDone();
}

QLineEdit* ClusterBox::makeLine(const QString& objectName, const Message& name, const QString& example) {
    auto* line = new QLineEdit;
    line->setObjectName(objectName);
    line->setFont(monoFont());
    line->setPlaceholderText(example);
    rw::setAccessibleName(line, name);
    onEnter(line, [this] { m_check->click(); });
    return line;
}

QWidget* ClusterBox::makeAddressForm() {
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(4);
    int row = 0;
    for (const auto& [name, line] : {std::pair{Message::tr("Chief"), m_chief},
                                     {Message::tr("Workers"), m_workers},
                                     {Message::tr("Parameter servers (ps)"), m_servers}}) {
        grid->addWidget(makeShortLabel(name), row, 0);
        grid->addWidget(line, row++, 1);
    }
    return form;
}

void ClusterBox::setEnvironment(const Location& environment) {
    m_environment = environment;
    showWhatCanBeDone();
}

void ClusterBox::showWhatCanBeDone() {
    const bool hasEnvironment = !m_environment.prefix.isEmpty();
    m_check->setEnabled(!isRunning());
    m_testHosts->setEnabled(!isRunning());
    m_rehearse->setEnabled(!isRunning() && hasEnvironment);
    m_stop->setVisible(isRunning());
    if (isRunning()) {
        m_stop->setFocus();
    }
    setText(m_rehearsalNote,
            hasEnvironment ? Message::tr("A rehearsal trains a tiny model with three nodes on this machine, in %1.")
                                 .arg(m_environment.name)
                           : Message::tr("To rehearse, first install or open an environment that has TensorFlow."));
}

void ClusterBox::check(void (ClusterBox::*then)(const Cluster&)) {
    // The raw text keeps a no-break space, which breaks JSON and which toPlainText() would hide.
    const QString text =
        m_config->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    const ClusterInput input{m_builds->isChecked(), text, m_chief->text(), m_workers->text(), m_servers->text()};
    m_checking.start(call(&Backend::checkCluster, input), std::bind_front(then, this),
                     [this](const Failure& failure) { m_result->announce(Status::Bad, failure.message); });
}

void ClusterBox::showCluster(const Cluster& checked) {
    m_result->announce(checked.status(), checked.headline());
    QList<Fact> facts;
    for (const ClusterProblem& problem : checked.problems) {
        facts.append({.value = problem.text, .status = problem.status});
    }
    addFirstFacts(m_result, facts);
    if (!checked.hasCommands()) {
        return;
    }
    m_result->add(makeLabel(checked.startingAdvice()));
    for (const Node& node : checked.nodes.mid(0, mostRowsShown)) {
        m_result->add(makeCommandRow(
            {Message::verbatim(node.name() + "  " + node.address), checked.commandFor(node, m_program->text())}));
    }
    if (const qsizetype more = checked.nodes.size() - mostRowsShown; more > 0) {
        m_result->add(makeLabel(Message::tr("and %1 more, which \"repro-wizard cluster\" lists").arg(more)));
    }
}

void ClusterBox::testHosts(const Cluster& checked) {
    if (checked.nodes.isEmpty()) {
        showCluster(checked);
        return;
    }
    m_result->announce(Status::Running, Message::tr("Trying each address…"));
    m_tasks.start(call(&Backend::testHosts, checked.nodes), std::bind_front(&ClusterBox::showHosts, this),
                  std::bind_front(&ClusterBox::showFailure, this));
}

void ClusterBox::showHosts(const QList<HostAnswer>& answers) {
    QList<Fact> facts;
    for (const HostAnswer& answer : answers) {
        facts.append({Message::verbatim(answer.node.name()), Message::verbatim(answer.node.address), answer.status(),
                      answer.text});
    }
    const auto count = [&facts](Status status) { return std::ranges::count(facts, status, &Fact::status); };
    const Status unlessBad = count(Status::Good) == facts.size() ? Status::Good : Status::Warning;
    m_result->announce(
        count(Status::Bad) > 0 ? Status::Bad : unlessBad,
        Message::tr("Addresses with a program listening: %1 of %2").arg(count(Status::Good)).arg(facts.size()));
    addFirstFacts(m_result, facts);
}

void ClusterBox::rehearse() {
    m_checking.abandon();
    m_result->announce(Status::Running, Message::tr("Rehearsing with a chief, a worker and a parameter server…"));
    m_tasks.start(
        call(&Backend::rehearse, m_environment.prefix, 0),
        [this](const Rehearsal& rehearsal) {
            m_result->announce(Status::Good, rehearsal.headline(), rehearsal.details());
        },
        std::bind_front(&ClusterBox::showFailure, this));
}

void ClusterBox::showFailure(const Failure& failure) {
    if (failure.kind == Failure::Kind::Cancelled) {
        m_result->announce(Status::Skipped, Message::tr("Cancelled"));
        return;
    }
    m_result->announce(Status::Bad, Message::tr("That did not work."), {failure.message});
    if (!failure.output.isEmpty()) {
        m_result->add(new CodeView(failure.output, Message::tr("Log")));
    }
}

} // namespace rw

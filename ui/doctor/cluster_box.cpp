#include "ui/doctor/cluster_box.h"

#include "core/base/failure.h"
#include "core/cluster/cluster_check.h"
#include "core/cluster/hosts.h"
#include "core/cluster/rehearsal.h"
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

ClusterBox::ClusterBox()
    : m_builds(makeChoice(Message::tr("Build one from addresses"), "buildConfig")), m_config(new QTextEdit),
      m_chief(makeLine("chief", Message::tr("Chief"), "10.0.0.1:2222")),
      m_workers(makeLine("workers", Message::tr("Workers"), "10.0.0.2:2222, 10.0.0.3:2222")),
      m_servers(makeLine("servers", Message::tr("Parameter servers (ps)"), "10.0.0.4:2222")),
      m_program(makeLine("program", Message::tr("Training command"), defaultTrainingProgram)),
      m_check(makeButton(Message::tr("Check"), "checkCluster")),
      m_testHosts(makeButton(Message::tr("Test the hosts"), "testHosts")),
      m_rehearse(makeButton(Message::tr("Rehearse"), "rehearse")),
      m_stop(makeButton(Message::tr("Stop"), "stopCluster")), m_rehearsalNote(makeLabel({}, "muted")),
      m_result(new ResultArea) {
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
    connect(m_check, &QPushButton::clicked, this, &ClusterBox::check);
    connect(m_testHosts, &QPushButton::clicked, this, [this] { run(&ClusterBox::showHosts); });
    connect(m_rehearse, &QPushButton::clicked, this, [this] { run(&ClusterBox::showRehearsal); });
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

ClusterBox::~ClusterBox() {
    stop();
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

void ClusterBox::setEnvironment(const Environment& environment) {
    m_environment = environment;
    showWhatCanBeDone();
}

void ClusterBox::stop() {
    if (isRunning()) {
        m_runner->cancel();
    }
}

void ClusterBox::showWhatCanBeDone() {
    const bool hasEnvironment = !m_environment.prefix().isEmpty();
    m_check->setEnabled(!isRunning());
    m_testHosts->setEnabled(!isRunning());
    m_rehearse->setEnabled(!isRunning() && hasEnvironment);
    m_stop->setVisible(isRunning());
    setText(m_rehearsalNote,
            hasEnvironment ? Message::tr("A rehearsal trains a tiny model with three nodes on this machine, in %1.")
                                 .arg(m_environment.name())
                           : Message::tr("To rehearse, first install or open an environment that has TensorFlow."));
}

Cluster ClusterBox::cluster() const {
    // The raw text keeps a no-break space, which breaks JSON and which toPlainText() would hide.
    return m_builds->isChecked() ? buildCluster(m_chief->text(), m_workers->text(), m_servers->text())
                                 : checkCluster(m_config->document()
                                                    ->toRawText()
                                                    .replace(QChar::ParagraphSeparator, '\n')
                                                    .replace(QChar::LineSeparator, '\n'));
}

void ClusterBox::check() {
    Cluster checked;
    try {
        checked = cluster();
    } catch (const Failure& failure) {
        m_result->announce(Status::Bad, failure.message);
        return;
    }
    m_result->announce(checked.status(), checked.headline());
    QList<Fact> facts;
    for (const ClusterProblem& problem : std::as_const(checked.problems)) {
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

QCoro::Task<> ClusterBox::showHosts(Runner* runner) {
    const QPointer<ClusterBox> self(this);
    const QList<Node> nodes = cluster().nodes;
    if (nodes.isEmpty()) {
        check();
        co_return;
    }
    m_result->announce(Status::Running, Message::tr("Trying each address…"));
    const QList<HostAnswer> answers = co_await testHosts(nodes, runner);
    if (!self) {
        co_return;
    }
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

QCoro::Task<> ClusterBox::showRehearsal(Runner* runner) {
    const QPointer<ClusterBox> self(this);
    m_result->announce(Status::Running, Message::tr("Rehearsing with a chief, a worker and a parameter server…"));
    const Rehearsal rehearsal = co_await rehearse(m_environment, runner);
    if (self) {
        m_result->announce(Status::Good, rehearsal.headline(), rehearsal.details());
    }
}

QCoro::Task<> ClusterBox::run(QCoro::Task<> (ClusterBox::*job)(Runner*)) {
    const QPointer<ClusterBox> self(this);
    const auto runner = m_runner = std::make_shared<Runner>();
    showWhatCanBeDone();
    m_stop->setFocus();
    try {
        co_await (this->*job)(runner.get());
    } catch (const Failure& failure) {
        if (self && failure.kind == Failure::Kind::Cancelled) {
            m_result->announce(Status::Skipped, Message::tr("Cancelled"));
        } else if (self) {
            m_result->announce(Status::Bad, Message::tr("That did not work."), {failure.message});
            if (!failure.output.isEmpty()) {
                m_result->add(new CodeView(failure.output, Message::tr("Log")));
            }
        }
    }
    if (self) {
        m_runner.reset();
        showWhatCanBeDone();
    }
}

} // namespace rw

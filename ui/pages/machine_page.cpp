#include "ui/pages/machine_page.h"

#include "core/model/saved_files.h"
#include "ui/panels/server_row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

MachinePage::MachinePage(WizardState& shared)
    : Page(shared, headingOf(MachinePageId), Message::tr("What was found decides which versions can work.")),
      m_banner(new Banner), m_facts(new FactList), m_gpuRow(new QWidget), m_gpu(new QComboBox), m_card(new QComboBox),
      m_controls(makeControls()) {
    m_gpu->setObjectName("gpu");
    rw::setAccessibleName(m_gpu, Message::tr("GPU to use"));
    connect(m_gpu, &QComboBox::activated, this, [this](int index) { state().chooseGpu(index); });
    auto* gpuRow = new QHBoxLayout(m_gpuRow);
    gpuRow->setContentsMargins(0, 0, 0, 0);
    gpuRow->addWidget(makeShortLabel(Message::tr("GPU to use"), "strong"));
    gpuRow->addWidget(m_gpu, 1);
    m_gpuRow->hide();

    QVBoxLayout* content = nullptr;
    column()->addWidget(makeScrolling(content), 1);
    column()->addWidget(m_controls);
    m_dataDisk = makeButton(Message::tr("Put environments on the data disk"), "useDataDisk");
    m_dataDisk->hide();
    content->addWidget(makeServerRow(state()));
    content->addWidget(m_banner);
    content->addWidget(m_partitions);
    content->addWidget(m_gpuRow);
    content->addWidget(m_dataDisk, 0, Qt::AlignLeft);
    content->addWidget(m_facts);
    connect(m_dataDisk, &QPushButton::clicked, this, &MachinePage::useDataDisk);
    connect(m_partitions, &PartitionRow::chosen, this, &MachinePage::detect);
    connect(m_partitions, &PartitionRow::optionsEdited, this,
            [this] { state().setSlurmOptions(m_partitions->choice().options); });
    connect(&state(), &WizardState::serverChanged, this, [this] {
        m_facts->setFacts({});
        m_partitions->setSlurm({});
        detect();
    });
    connect(&state(), &WizardState::machineChanged, this, &MachinePage::showMachine);
    connect(&state(), &WizardState::planChanged, this, &MachinePage::showGpuChoice);
    connect(&state(), &WizardState::offered, this, &MachinePage::listCards);
    connect(&m_tasks, &TaskScope::busyChanged, this, &MachinePage::completeChanged);
    listCards();
    detect();
}

QWidget* MachinePage::makeControls() {
    m_card->setObjectName("card");
    m_card->setMaxVisibleItems(14);
    rw::setAccessibleName(m_card, Message::tr("Plan for"));
    m_card->addItem({});
    whenTranslated(m_card, "items", [this] {
        m_card->setItemText(0, Message::tr("This machine").text());
        m_card->setPlaceholderText(Message::tr("A saved profile").text());
    });
    m_card->setCurrentIndex(0);

    connect(m_card, &QComboBox::activated, this, [this](int index) {
        if (index == 0) {
            detect(m_partitions->choice());
        } else {
            suppose({m_detected, state().offerings().cards.at(index - 1).name});
        }
    });

    QPushButton* load = makeButton(Message::tr("Load a profile…"), "loadProfile");
    connect(load, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a machine profile"), [this](const QString& path) {
            suppose({fromJson<Machine>(Field::open(path))});
            m_card->setCurrentIndex(-1);
        });
    });
    QPushButton* save = makeButton(Message::tr("Save the profile…"), "saveProfile");
    save->setEnabled(false);
    connect(&state(), &WizardState::machineChanged, save, [save] { save->setEnabled(true); });
    connect(save, &QPushButton::clicked, this, [this] {
        askSaveFile(this, Message::tr("Save the machine profile"), "machine.json", [this](const QString& path) {
            showNotice(this, saveFile(path, jsonText(toJson(state().query().machine))).keptText());
        });
    });
    QPushButton* again = makeButton(Message::tr("Detect again"), "detect");
    connect(again, &QPushButton::clicked, this, [this] { detect(m_partitions->choice()); });

    QFrame* controls = makePanel();
    auto* rows = new QVBoxLayout(controls);
    rows->setContentsMargins(16, 10, 16, 12);
    auto* top = new QHBoxLayout;
    rows->addLayout(top);
    top->addWidget(
        makeLabel(Message::tr("Preparing for a lab computer or a rented GPU? Pick its card, or load its profile."),
                  "muted"),
        1);
    top->addWidget(makeRecordButton());
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    rows->addLayout(row);
    row->addWidget(makeShortLabel(Message::tr("Plan for"), "strong"));
    row->addWidget(m_card, 1);
    for (QPushButton* button : {load, save, again}) {
        row->addWidget(button);
    }
    return controls;
}

QPushButton* MachinePage::makeRecordButton() {
    QPushButton* record = makeButton(Message::tr("Record for a bug report…"), "recordMachine");
    const auto save = [this](const QByteArray& answers) {
        askSaveFile(this, Message::tr("Save the driver's answers, without personal details"), "machine-answers.json",
                    [this, answers](const QString& path) { showNotice(this, saveFile(path, answers).keptText()); });
    };
    connect(record, &QPushButton::clicked, this,
            [this, save] { m_recording.start(call(&Backend::recordMachine), save); });
    return record;
}

void MachinePage::listCards() {
    const int chosen = m_card->currentIndex();
    while (m_card->count() > 1) {
        m_card->removeItem(1);
    }
    for (const Gpu& card : state().offerings().cards) {
        m_card->addItem(shortGpuName(card.name));
    }
    m_card->setCurrentIndex(chosen);
}

void MachinePage::detect(const PartitionChoice& partition) {
    m_isAskingNode = partition.asksNode;
    m_controls->setEnabled(false);
    m_card->setCurrentIndex(0);
    m_banner->announce(Status::Running, Message::tr("Looking at this machine…"));
    const Operation* operation = m_tasks.start(
        call(&Backend::describeMachine, Supposition{.partition = partition}),
        [this](const MachineReport& report) {
            m_controls->setEnabled(true);
            m_detected = report.machine;
            state().setMachine(report, false);
        },
        [this](const Failure& failure) {
            m_controls->setEnabled(true);
            m_banner->announce(Status::Bad, failure.message);
        });
    if (partition.asksNode) {
        connect(operation, &Operation::logged, this, [this](const QStringList& lines) {
            m_banner->announce(Status::Running, Message::verbatim(lines.last()));
        });
    }
}

void MachinePage::useDataDisk() {
    const QString folder = state().machine()->machine.dataDisk + "/envs";
    m_tasks.start(call(&Backend::storage, std::optional<Storage>()), [this, folder](const Storage& before) {
        m_tasks.start(call(&Backend::storage, Storage{folder, before.labStore}), [this](const Storage& /*saved*/) {
            state().askForOfferings();
            detect(m_partitions->choice());
        });
    });
}

void MachinePage::suppose(const Supposition& supposed) {
    m_tasks.start(call(&Backend::describeMachine, supposed),
                  [this](const MachineReport& report) { state().setMachine(report, true); });
}

void MachinePage::showMachine() {
    m_facts->setFacts(state().machine()->facts);
    m_banner->announce(Status::Warning,
                       state().query().isAnotherMachine ? Message::tr("You are planning for another machine.")
                                                        : Message(),
                       {Message::tr("Verdicts are for the machine below. An install still goes on this one.")});
    m_partitions->setSlurm(state().query().machine.slurm);
    state().setSlurmOptions(m_partitions->choice().options);
    m_dataDisk->setVisible(!state().query().isAnotherMachine && !state().query().machine.dataDisk.isEmpty());
    m_gpu->clear();
    for (const Gpu& gpu : state().query().machine.gpus) {
        m_gpu->addItem(QString::number(m_gpu->count()) + ": " + gpu.name);
    }
    m_gpuRow->setVisible(m_gpu->count() > 1);
}

void MachinePage::showGpuChoice() {
    if (state().isPlanned()) {
        m_gpu->setCurrentIndex(static_cast<int>(state().plan().target.gpuIndex));
    }
}

} // namespace rw

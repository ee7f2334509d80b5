#include "ui/pages/machine_page.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

MachinePage::MachinePage(Journey& journey)
    : Page(journey, headingOf(MachinePageId), Message::tr("What was found decides which versions can work.")),
      m_banner(new Banner), m_facts(new FactList), m_gpuRow(new QWidget), m_gpu(new QComboBox), m_card(new QComboBox),
      m_controls(makeControls()) {
    m_gpu->setObjectName("gpu");
    rw::setAccessibleName(m_gpu, Message::tr("GPU to use"));
    connect(m_gpu, &QComboBox::activated, this, [this](int index) { workflow().chooseGpu(index); });
    auto* gpuRow = new QHBoxLayout(m_gpuRow);
    gpuRow->setContentsMargins(0, 0, 0, 0);
    gpuRow->addWidget(makeShortLabel(Message::tr("GPU to use"), "strong"));
    gpuRow->addWidget(m_gpu, 1);
    m_gpuRow->hide();

    QVBoxLayout* content = nullptr;
    column()->addWidget(makeScrolling(content), 1);
    column()->addWidget(m_controls);
    content->addWidget(m_banner);
    content->addWidget(m_gpuRow);
    content->addWidget(m_facts);
    connect(&workflow(), &Workflow::machineChanged, this, &MachinePage::showMachine);
    connect(&workflow(), &Workflow::planChanged, this, &MachinePage::showGpuChoice);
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
    for (const Card& card : workflow().catalog().cards()) {
        m_card->addItem(shortGpuName(card.gpu.name));
    }
    connect(m_card, &QComboBox::activated, this, [this](int index) {
        if (index == 0) {
            detect();
        } else {
            workflow().supposeCard(workflow().catalog().cards().at(index - 1).gpu);
        }
    });

    QPushButton* load = makeButton(Message::tr("Load a profile…"), "loadProfile");
    connect(load, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a machine profile"), [this](const QString& path) {
            workflow().loadMachine(path);
            m_card->setCurrentIndex(-1);
        });
    });
    QPushButton* save = makeButton(Message::tr("Save the profile…"), "saveProfile");
    connect(save, &QPushButton::clicked, this, [this] {
        askSaveFile(this, Message::tr("Save the machine profile"), "machine.json",
                    [this](const QString& path) { writeFile(path, jsonText(toJson(workflow().target().machine))); });
    });
    QPushButton* again = makeButton(Message::tr("Detect again"), "detect");
    connect(again, &QPushButton::clicked, this, [this] { detect(); });

    QFrame* controls = makePanel();
    auto* rows = new QVBoxLayout(controls);
    rows->setContentsMargins(16, 10, 16, 12);
    rows->addWidget(makeLabel(
        Message::tr("Preparing for a lab computer or a rented GPU? Pick its card, or load its profile."), "muted"));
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

QCoro::Task<> MachinePage::detect() {
    const QPointer<MachinePage> self(this);
    m_controls->setEnabled(false);
    m_card->setCurrentIndex(0);
    m_banner->announce(Status::Running, Message::tr("Looking at this machine…"));
    Runner runner;
    connect(this, &QObject::destroyed, &runner, &Runner::cancel);
    try {
        co_await workflow().detect(&runner);
        m_controls->setEnabled(true);
    } catch (const Failure& failure) {
        if (self) {
            m_banner->announce(Status::Bad, failure.message);
        }
    }
}

void MachinePage::showMachine() {
    m_facts->setFacts(assessMachine(workflow().target().machine));
    m_banner->announce(Status::Warning,
                       workflow().isAnotherMachine() ? Message::tr("You are planning for another machine.") : Message(),
                       {Message::tr("Verdicts are for the machine below. An install still goes on this one.")});
    showGpuChoice();
    emit completeChanged();
}

void MachinePage::showGpuChoice() {
    const Target& target = workflow().target();
    m_gpu->clear();
    for (const Gpu& gpu : target.machine.gpus) {
        m_gpu->addItem(QString::number(m_gpu->count()) + ": " + gpu.name);
    }
    m_gpu->setCurrentIndex(static_cast<int>(target.gpuIndex));
    m_gpuRow->setVisible(m_gpu->count() > 1);
}

} // namespace rw

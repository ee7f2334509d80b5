#include "ui/doctor/data_check_box.h"

#include "core/base/failure.h"
#include "core/data/data_check.h"
#include "core/process/in_background.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/enter_key.h"

#include <QTimer>

namespace rw {
namespace {

constexpr qsizetype mostNamesShown = 8;

} // namespace

DataCheckBox::DataCheckBox()
    : m_folder(makeLineEdit(Message::tr("The folder that holds your data"), "dataFolder")),
      m_browse(makeButton(Message::tr("Folder…"), "dataBrowse")), m_button(makeButton({}, "checkData")),
      m_bar(new QProgressBar), m_result(new ResultArea) {
    m_button->setProperty("primary", true);
    m_bar->setTextVisible(false);
    rw::setAccessibleName(m_bar, Message::tr("Checking the records…"));
    onEnter(m_folder, [this] { check(); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (isRunning()) {
            stop();
        } else {
            check();
        }
    });
    connect(m_browse, &QPushButton::clicked, this, [this] {
        askFolder(this, Message::tr("Choose a folder"), m_folder->text(), [this](const QString& path) {
            m_folder->setText(path);
            check();
        });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_folder, 1);
    row->addWidget(m_browse);
    row->addWidget(m_button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(makeLabel(
        Message::tr(
            "For \"corrupted record\" or \"truncated record\": finds the TFRecord file that is to blame, by its checksums. It only reads your files."),
        "muted"));
    layout->addLayout(row);
    layout->addWidget(m_bar);
    layout->addWidget(m_result, 1);
    showWhetherRunning();
}

DataCheckBox::~DataCheckBox() {
    stop();
}

void DataCheckBox::stop() {
    if (isRunning()) {
        m_progress->cancelled = true;
    }
}

void DataCheckBox::showWhetherRunning() {
    setText(m_button, isRunning() ? Message::tr("Stop") : Message::tr("Check"));
    m_browse->setEnabled(!isRunning());
    m_folder->setReadOnly(isRunning());
    m_bar->setValue(0);
    m_bar->setVisible(isRunning());
}

QCoro::Task<> DataCheckBox::check() {
    if (isRunning()) {
        co_return;
    }
    const QPointer<DataCheckBox> self(this);
    const auto progress = m_progress = std::make_shared<ScanProgress>();
    showWhetherRunning();
    m_result->announce(Status::Running, Message::tr("Checking the records…"));
    QTimer ticks;
    ticks.callOnTimeout(this, [this, progress] { m_bar->setValue(progress->percent()); });
    ticks.start(std::chrono::milliseconds(100));

    const auto scan = [progress, folder = m_folder->text().trimmed()] { return checkData(folder, *progress); };
    try {
        const DataReport report = co_await inBackground(scan);
        if (self) {
            m_result->announce(report.status(), report.headline(), {report.totals()});
            m_result->add(report.facts(mostNamesShown));
        }
    } catch (const Failure& failure) {
        if (self) {
            m_result->announce(failure.kind == Failure::Kind::Cancelled ? Status::Skipped : Status::Bad,
                               failure.message);
        }
    }
    if (self) {
        m_progress.reset();
        showWhetherRunning();
    }
}

} // namespace rw

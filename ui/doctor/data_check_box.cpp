#include "ui/doctor/data_check_box.h"

#include "ui/widgets/enter_key.h"
#include "ui/widgets/work_paths.h"

namespace rw {
namespace {

constexpr qsizetype mostNamesShown = 8;

} // namespace

DataCheckBox::DataCheckBox(std::shared_ptr<Backend> backend)
    : m_folder(makeLineEdit(Message::tr("The folder that holds your data"), "dataFolder")),
      m_browse(makeButton(Message::tr("Folder…"), "dataBrowse")), m_button(makeButton({}, "checkData")),
      m_bar(new QProgressBar), m_result(new ResultArea), m_tasks(std::move(backend), this) {
    m_button->setProperty("primary", true);
    m_bar->setTextVisible(false);
    rw::setAccessibleName(m_bar, Message::tr("Checking the records…"));
    onEnter(m_folder, [this] { check(); });
    connect(m_button, &QPushButton::clicked, this, [this] { isRunning() ? stop() : check(); });
    connect(&m_tasks, &TaskScope::busyChanged, this, &DataCheckBox::showWhetherRunning);
    connect(m_browse, &QPushButton::clicked, this, [this] {
        askWorkFolder(this, m_tasks.backend(), Message::tr("Choose a folder"), m_folder->text(),
                      [this](const QString& path) {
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

void DataCheckBox::showWhetherRunning() {
    setText(m_button, isRunning() ? Message::tr("Stop") : Message::tr("Check"));
    m_browse->setEnabled(!isRunning());
    m_folder->setReadOnly(isRunning());
    m_bar->setValue(0);
    m_bar->setVisible(isRunning());
}

void DataCheckBox::check() {
    if (isRunning()) {
        return;
    }
    m_result->announce(Status::Running, Message::tr("Checking the records…"));
    const Operation* operation = m_tasks.start(
        call(&Backend::checkData, m_folder->text().trimmed()),
        [this](const DataReport& report) {
            m_result->announce(report.status(), report.headline(), {report.totals()});
            m_result->add(report.facts(mostNamesShown));
        },
        [this](const Failure& failure) {
            m_result->announce(failure.kind == Failure::Kind::Cancelled ? Status::Skipped : Status::Bad,
                               failure.message);
        });
    connect(operation, &Operation::progressed, this,
            [this](const Progress& progress) { m_bar->setValue(progress.percent()); });
}

} // namespace rw

#include "ui/panels/run_box.h"

#include "ui/style/theme.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

namespace rw {

RunBox::RunBox(std::shared_ptr<Backend> backend)
    : m_doctor(makeButton(Message::tr("Doctor…"), "runDoctor")), m_where(makeLabel({}, "muted")), m_line(new QLineEdit),
      m_button(makeButton(Message::tr("Run"), "run")), m_log(new LogView), m_tasks(std::move(backend), this) {
    m_line->setObjectName("command");
    m_line->setFont(monoFont());
    rw::setAccessibleName(m_line, Message::tr("Run a command"));
    connect(m_button, &QPushButton::clicked, this, [this] { isRunning() ? stop() : run(); });
    connect(&m_tasks, &TaskScope::busyChanged, this, [this] {
        setText(m_button, isRunning() ? Message::tr("Stop") : Message::tr("Run"));
        setText(m_doctor, m_failedOutput.isEmpty() ? Message::tr("Doctor…") : Message::tr("Why did it fail?"));
        m_doctor->setEnabled(!isRunning());
    });
    onEnter(m_line, [this] {
        if (!isRunning()) {
            run();
        }
    });

    QPushButton* browse = makeButton(Message::tr("Folder…"), "runFolder");
    connect(browse, &QPushButton::clicked, this, [this] {
        askWorkFolder(this, m_tasks.backend(), Message::tr("Choose a folder"), m_folder,
                      [this](const QString& path) { suggest(path, {}); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_line, 1);
    row->addWidget(m_button);
    row->addWidget(browse);
    row->addWidget(m_doctor);
    connect(m_doctor, &QPushButton::clicked, this, [this] { emit doctorWanted(m_failedOutput, m_folder); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addLayout(row);
    layout->addWidget(m_where);
    layout->addWidget(m_log, 1);
}

void RunBox::setEnvironment(const QString& prefix) {
    if (std::exchange(m_prefix, prefix) != prefix) {
        m_failedOutput.clear();
        m_log->model().clear();
        m_line->setText("python --version");
        setText(m_doctor, Message::tr("Doctor…"));
    }
    suggest(m_tasks.backend()->visit.server ? prefix : QDir::currentPath(), {});
}

void RunBox::suggest(const QString& folder, const QString& command) {
    m_folder = folder;
    setText(m_where, Message::tr("It runs in %1").arg(folder));
    if (!command.isEmpty()) {
        m_line->setText(command);
    }
}

void RunBox::run() {
    m_failedOutput.clear();
    // The user typed it as they would in a terminal, so a shell reads it.
    m_log->follow(m_tasks.start(
        call(&Backend::run, m_prefix, QStringList{"bash", "-c", m_line->text()}, m_folder),
        [this](const ProcessResult& result) {
            m_log->model().append({(result.succeeded() ? Message::tr("Finished") : result.explanation()).text()});
            m_failedOutput = result.succeeded() ? QString() : result.logText();
        },
        [this](const Failure& failure) {
            m_log->model().append(
                {(failure.kind == Failure::Kind::Cancelled ? Message::tr("Cancelled") : failure.message).text()});
        }));
}

} // namespace rw

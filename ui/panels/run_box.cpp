#include "ui/panels/run_box.h"

#include "core/base/failure.h"
#include "ui/style/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"

namespace rw {

RunBox::RunBox()
    : m_doctor(makeButton(Message::tr("Doctor…"), "runDoctor")), m_where(makeLabel({}, "muted")),
      m_line(new QLineEdit("python --version")), m_button(makeButton(Message::tr("Run"), "run")), m_log(new LogView) {
    m_line->setObjectName("command");
    m_line->setFont(monoFont());
    rw::setAccessibleName(m_line, Message::tr("Run a command"));
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (isRunning()) {
            stop();
        } else {
            run();
        }
    });
    onEnter(m_line, [this] {
        if (!isRunning()) {
            run();
        }
    });

    QPushButton* browse = makeButton(Message::tr("Folder…"), "runFolder");
    connect(browse, &QPushButton::clicked, this, [this] {
        askFolder(this, Message::tr("Choose a folder"), m_folder, [this](const QString& path) { suggest(path, {}); });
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
    suggest(QDir::currentPath(), {}); // Last, since a label shows itself only once it has a parent.
}

RunBox::~RunBox() {
    stop();
}

void RunBox::suggest(const QString& folder, const QString& command) {
    m_folder = folder;
    setText(m_where, Message::tr("It runs in %1").arg(folder));
    if (!command.isEmpty()) {
        m_line->setText(command);
    }
}

void RunBox::stop() {
    if (isRunning()) {
        m_runner->cancel();
    }
}

QCoro::Task<> RunBox::run() {
    const QPointer<RunBox> self(this);
    const auto runner = m_runner = std::make_shared<Runner>();
    connect(runner.get(), &Runner::logged, &m_log->model(), &LogModel::append);
    setText(m_button, Message::tr("Stop"));
    m_doctor->setEnabled(false);
    QString failedOutput;
    try {
        // The user typed it as they would in a terminal, so a shell reads it.
        Command command = m_environment.command({"bash", "-c", m_line->text()});
        command.folder = m_folder;
        command.environment.insert("PYTHONUNBUFFERED", "1");
        const auto [result, output] = co_await runKeepingLog(command, runner.get());
        runner->say(result.explanation().text());
        failedOutput = result.succeeded() ? QString() : output;
    } catch (const Failure& failure) {
        runner->say((failure.kind == Failure::Kind::Cancelled ? Message::tr("Cancelled") : failure.message).text());
    }
    if (self) {
        m_runner.reset();
        setText(m_button, Message::tr("Run"));
        m_failedOutput = failedOutput;
        m_doctor->setEnabled(true);
        setText(m_doctor, failedOutput.isEmpty() ? Message::tr("Doctor…") : Message::tr("Why did it fail?"));
    }
}

} // namespace rw

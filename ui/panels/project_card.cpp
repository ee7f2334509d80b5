#include "ui/panels/project_card.h"

#include "core/sources/git_clone.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

#include <QPointer>

namespace rw {

ProjectCard::ProjectCard(Workflow& workflow, QButtonGroup* group)
    : ChoiceCard(Message::tr("A folder, an archive, a git address, or your teacher's lock file"), "project", group),
      m_workflow(workflow),
      m_given(makeLineEdit(Message::tr("Type or paste it here, or drop it on this page"), "projectPlace")),
      m_revision(makeLineEdit(Message::tr("Branch, tag or commit"), "revision")),
      m_cancel(makeButton(Message::tr("Cancel"), "cancelReading")), m_banner(new Banner) {
    rw::setAccessibleName(m_given, Message::tr("A folder, an archive, a git address, or your teacher's lock file"));
    QPushButton* folder = makeButton(Message::tr("Folder…"), "projectFolder");
    QPushButton* file = makeButton(Message::tr("File…"), "projectFile");
    QPushButton* sources = makeSourcesButton(this, [this] { forget(); });
    connect(folder, &QPushButton::clicked, this, [this] {
        askFolder(this, Message::tr("Choose a folder"), {}, [this](const QString& path) { open(path); });
    });
    connect(file, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose an archive, a dependency file, a lock or a pack"),
                    [this](const QString& path) { open(path); });
    });
    connect(m_cancel, &QPushButton::clicked, this, &ProjectCard::stop);
    connect(button(), &QRadioButton::toggled, this, &ProjectCard::forget);
    for (QLineEdit* edit : {m_given, m_revision}) {
        connect(edit, &QLineEdit::textChanged, this, [this, folder, file, sources] {
            button()->setChecked(true);
            const bool isAddress = GitAddress::parse(m_given->text()).has_value();
            m_revision->setVisible(isAddress);
            sources->setVisible(isAddress);
            folder->setVisible(!isAddress);
            file->setVisible(!isAddress);
            forget();
        });
    }

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_given, 3);
    row->addWidget(m_revision, 1);
    for (QPushButton* each : {folder, file, sources, m_cancel}) {
        row->addWidget(each);
    }
    auto* body = new QVBoxLayout;
    body->setSpacing(6);
    body->addLayout(row);
    body->addWidget(m_banner);
    addRow(body);
    m_revision->hide();
    sources->hide();
    m_cancel->hide();
}

ProjectCard::~ProjectCard() {
    stop();
}

void ProjectCard::stop() {
    if (isReading()) {
        m_runner->cancel();
    }
}

void ProjectCard::forget() {
    stop();
    m_isRead = false;
    m_banner->hide();
    emit changed();
}

void ProjectCard::open(const QString& given) {
    m_given->setText(given);
    button()->setChecked(true);
    read();
}

QCoro::Task<> ProjectCard::read() {
    stop();
    const QPointer<ProjectCard> self(this);
    const auto runner = m_runner = std::make_shared<Runner>();
    connect(runner.get(), &Runner::logged, this,
            [this](const QStringList& lines) { m_banner->announce(Status::Running, Message::verbatim(lines.last())); });
    m_banner->announce(Status::Running, Message::tr("Reading the project. None of it is run."));
    m_cancel->show();
    emit changed();

    std::optional<Failure> failure;
    try {
        co_await m_workflow.readProject(m_given->text().trimmed(),
                                        m_revision->isVisible() ? m_revision->text().trimmed() : QString(),
                                        runner.get());
    } catch (const ProxyFailure& thrown) {
        failure = thrown;
        if (self && m_runner == runner) {
            askToGoWithoutProxy(this, thrown, [this] { read(); });
        }
    } catch (const Failure& thrown) {
        failure = thrown;
    }
    if (!self || m_runner != runner) {
        co_return;
    }
    m_runner.reset();
    m_cancel->hide();
    m_isRead = !failure;
    if (failure) {
        m_banner->announce(Status::Bad, failure->kind == Failure::Kind::Cancelled ? Message() : failure->message);
    } else {
        const Needs& needs = m_workflow.needs();
        m_banner->announce(Status::Good, needs.title,
                           {m_workflow.givenLock() ? Message::tr("A lock: exactly its packages will be installed.")
                                                   : Message::tr("Read from %1").arg(needs.project->code.folder)});
    }
    emit changed();
    if (m_isRead) {
        emit readSucceeded();
    }
}

} // namespace rw

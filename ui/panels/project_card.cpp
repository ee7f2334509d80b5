#include "ui/panels/project_card.h"

#include "ui/dialogs/sources_dialog.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>

namespace rw {

ProjectCard::ProjectCard(WizardState& state, QButtonGroup* group)
    : ChoiceCard(Message::tr("A folder, an archive, a git address, or your teacher's lock file"), "project", group),
      m_state(state),
      m_given(makeLineEdit(Message::tr("Type or paste it here, or drop it on this page"), "projectPlace")),
      m_revision(makeLineEdit(Message::tr("Branch, tag or commit"), "revision")),
      m_cancel(makeButton(Message::tr("Cancel"), "cancelReading")), m_banner(new Banner) {
    rw::setAccessibleName(m_given, Message::tr("A folder, an archive, a git address, or your teacher's lock file"));
    m_given->installEventFilter(this);
    QPushButton* folder = makeButton(Message::tr("Folder…"), "projectFolder");
    QPushButton* file = makeButton(Message::tr("File…"), "projectFile");
    QPushButton* sources = makeSourcesButton(state.backend(), this, [this] { forget(); });
    connect(folder, &QPushButton::clicked, this, [this] {
        const bool isThere = m_isOnServer->isChecked();
        const auto take = [this, isThere](const QString& path) { open(path, isThere); };
        isThere ? askWorkFolder(this, m_state.backend(), Message::tr("Choose a folder"), {}, take)
                : askFolder(this, Message::tr("Choose a folder"), {}, take);
    });
    connect(file, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose an archive, a dependency file, a lock or a pack"),
                    [this](const QString& path) { open(path); });
    });
    connect(m_cancel, &QPushButton::clicked, this, &ProjectCard::stop);
    connect(button(), &QRadioButton::toggled, this, &ProjectCard::forget);
    connect(&m_reading, &TaskScope::busyChanged, this, [this] {
        m_cancel->setVisible(isReading());
        emit changed();
    });
    connect(m_revision, &QLineEdit::textChanged, this, [this] {
        button()->setChecked(true);
        forget();
    });
    connect(m_given, &QLineEdit::textChanged, this, [this, folder, file, sources](const QString& text) {
        button()->setChecked(true);
        forget();
        const auto showFields = [this, folder, file, sources](GivenKind kind) {
            const bool isAddress = kind == GivenKind::GitAddress;
            m_revision->setVisible(isAddress);
            sources->setVisible(isAddress);
            folder->setVisible(!isAddress);
            file->setVisible(!isAddress);
        };
        // What is wrong with half a path is not worth saying. Reading it will tell.
        m_classifying.start(call(&Backend::classify, text.trimmed()), showFields,
                            [showFields](const Failure&) { showFields(GivenKind::Text); });
    });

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
    body->addWidget(m_isOnServer);
    body->addWidget(m_banner);
    addRow(body);
    m_isOnServer->setObjectName("onServer");
    setText(m_isOnServer, Message::tr("It is on the server already: use it there"));
    connect(m_isOnServer, &QCheckBox::toggled, this, &ProjectCard::forget);
    connect(&state, &WizardState::serverChanged, this, [this] {
        m_isOnServer->setChecked(false);
        m_isOnServer->setVisible(m_state.backend()->visit.server.has_value());
    });
    m_isOnServer->hide();
    m_revision->hide();
    sources->hide();
    m_cancel->hide();
}

bool ProjectCard::eventFilter(QObject* watched, QEvent* event) {
    // Several lines, or a copied file, are left to the page, which can tell a log from a project.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
        return pasted != nullptr && (pasted->urls().value(0).isLocalFile() || pasted->text().trimmed().contains('\n'));
    }
    return ChoiceCard::eventFilter(watched, event);
}

void ProjectCard::forget() {
    m_reading.abandon();
    m_isRead = false;
    m_banner->hide();
    emit changed();
}

void ProjectCard::open(const QString& given, bool isOnServer) {
    m_isOnServer->setChecked(isOnServer && !m_isOnServer->isHidden());
    m_revision->clear();
    m_given->setText(given);
    button()->setChecked(true);
    read();
}

void ProjectCard::read() {
    const RequestInput input{.project = m_given->text().trimmed(),
                             .revision = m_revision->isVisible() ? m_revision->text().trimmed() : QString(),
                             .isOnServer = m_isOnServer->isChecked()};
    m_isRead = false;
    m_banner->announce(Status::Running, Message::tr("Reading the project. None of it is run."));
    const Operation* operation = m_reading.start(
        call(&Backend::inspect, input),
        [this, input](const Request& request) {
            m_isRead = true;
            m_state.setRequest(input, request);
            m_banner->announce(Status::Good, request.needs.title,
                               {request.lock ? Message::tr("A lock: exactly its packages will be installed.")
                                             : Message::tr("Read from %1").arg(request.needs.project->code.folder)});
            emit readSucceeded();
        },
        [this](const Failure& failure) {
            m_banner->announce(Status::Bad, failure.kind == Failure::Kind::Cancelled ? Message() : failure.message);
        });
    connect(operation, &Operation::logged, this,
            [this](const QStringList& lines) { m_banner->announce(Status::Running, Message::verbatim(lines.last())); });
}

} // namespace rw

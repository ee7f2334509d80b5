#include "ui/panels/conversion_box.h"

#include "core/base/text.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

namespace rw {
namespace {

QList<Message> leftToDo(const ChangeSet& conversion) {
    if (conversion.leftToDo.isEmpty()) {
        return {};
    }
    return {Message::tr("These places need changing by hand:"), Message::verbatim(conversion.leftToDo.join('\n'))};
}

} // namespace

ConversionBox::ConversionBox(std::shared_ptr<Backend> backend)
    : m_choose(makeButton(Message::tr("Choose your code's folder…"), "convert")),
      m_apply(makeButton(Message::tr("Apply the changes"), "applyConversion")),
      m_undo(makeButton(Message::tr("Undo"), "undoConversion")), m_banner(new Banner), m_diff(new QVBoxLayout),
      m_tasks(std::move(backend), this) {
    connect(m_choose, &QPushButton::clicked, this, [this] {
        askWorkFolder(this, m_tasks.backend(), Message::tr("Choose a folder"), m_project,
                      [this](const QString& path) { preview(path); });
    });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        m_isApplied = true; // Even a failure may leave something to undo.
        m_tasks.start(call(&Backend::applyChanges, m_prefix, m_conversion), [this] {
            m_banner->announce(Status::Good, Message::tr("Files changed: %1").arg(m_conversion.edits.size()),
                               leftToDo(m_conversion));
        });
    });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        m_tasks.start(call(&Backend::undoChanges, m_prefix, ChangeKind::Conversion, m_project),
                      [this](const ChangeSet& undone) {
                          m_isApplied = false;
                          m_banner->announce(Status::Good, Message::tr("Files restored: %1").arg(undone.edits.size()));
                      });
    });
    connect(&m_tasks, &TaskScope::busyChanged, this, &ConversionBox::showWhatCanBeDone);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_choose, m_apply, m_undo}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeLabel(
        Message::tr("TensorFlow 1 code needs renaming to run here. You see the changes first, and can undo them."),
        "muted"));
    layout->addLayout(buttons);
    layout->addWidget(m_banner);
    layout->addLayout(m_diff);
}

void ConversionBox::setEnvironment(const QString& prefix) {
    m_prefix = prefix;
    m_banner->hide();
    showConversion({});
}

void ConversionBox::preview(const QString& project) {
    m_project = project;
    showConversion({});
    m_banner->announce(Status::Running, Message::tr("Working out the changes…"));
    m_tasks.start(
        call(&Backend::pendingChanges, m_prefix, ChangeKind::Conversion, project),
        [this](const ChangeSet& conversion) {
            const QList<Message> remarks = leftToDo(conversion);
            m_banner->announce(Status::Warning, remarks.value(0), remarks.mid(1));
            showConversion(conversion);
        },
        [this](const Failure& failure) { m_banner->announce(Status::Bad, failure.message); });
}

void ConversionBox::showConversion(const ChangeSet& conversion) {
    m_conversion = conversion;
    m_isApplied = false;
    clearLayout(m_diff);
    for (const FileEdit& edit : conversion.edits) {
        m_diff->addWidget(makeDiffView(decodeText(edit.diff)));
    }
    showWhatCanBeDone();
}

void ConversionBox::showWhatCanBeDone() {
    m_choose->setEnabled(!isRunning());
    m_apply->setEnabled(!isRunning() && !m_isApplied && !m_conversion.edits.isEmpty());
    m_undo->setEnabled(!isRunning() && m_isApplied);
}

} // namespace rw

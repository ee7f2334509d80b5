#include "ui/panels/conversion_box.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {
namespace {

QList<Message> leftToDo(const Conversion& conversion) {
    if (conversion.leftToDo.isEmpty()) {
        return {};
    }
    return {Message::tr("These places need changing by hand:"), Message::verbatim(conversion.leftToDo.join('\n'))};
}

} // namespace

ConversionBox::ConversionBox()
    : m_choose(makeButton(Message::tr("Choose your code's folder…"), "convert")),
      m_apply(makeButton(Message::tr("Apply the changes"), "applyConversion")),
      m_undo(makeButton(Message::tr("Undo"), "undoConversion")), m_banner(new Banner), m_diff(new QVBoxLayout) {
    connect(m_choose, &QPushButton::clicked, this, [this] {
        askFolder(this, Message::tr("Choose a folder"), m_project, [this](const QString& path) { preview(path); });
    });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        showingFailure(this, [this] {
            m_apply->setEnabled(false);
            m_undo->setEnabled(true);
            applyConversion(m_environment, m_conversion);
            m_banner->announce(Status::Good, Message::tr("Files changed: %1").arg(m_conversion.edits.size()),
                               leftToDo(m_conversion));
        });
    });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        showingFailure(this, [this] {
            m_banner->announce(Status::Good,
                               Message::tr("Files restored: %1").arg(undoConversion(m_environment, m_project).size()));
            m_undo->setEnabled(false);
            m_apply->setEnabled(true);
        });
    });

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

void ConversionBox::setEnvironment(const Environment& environment) {
    m_environment = environment;
    m_conversion = {};
    m_banner->hide();
    showConversion();
}

void ConversionBox::stop() {
    if (isRunning()) {
        m_runner->cancel();
    }
}

QCoro::Task<> ConversionBox::preview(QString project) {
    const QPointer<ConversionBox> self(this);
    m_project = project;
    m_conversion = {};
    showConversion();
    m_choose->setEnabled(false);
    m_banner->announce(Status::Running, Message::tr("Working out the changes…"));
    const auto runner = m_runner = std::make_shared<Runner>();
    Conversion conversion;
    Message problem;
    try {
        conversion = co_await previewConversion(m_environment, project, runner.get());
    } catch (const Failure& failure) {
        problem = failure.message;
    }
    if (!self) {
        co_return;
    }
    m_runner.reset();
    m_conversion = conversion;
    m_choose->setEnabled(true);
    const QList<Message> remarks = problem.isEmpty() ? leftToDo(conversion) : QList{problem};
    m_banner->announce(problem.isEmpty() ? Status::Warning : Status::Bad, remarks.value(0), remarks.mid(1));
    showConversion();
}

void ConversionBox::showConversion() {
    clearLayout(m_diff);
    m_apply->setEnabled(!m_conversion.edits.isEmpty());
    m_undo->setEnabled(false);
    for (const FileEdit& edit : std::as_const(m_conversion.edits)) {
        m_diff->addWidget(makeDiffView(decodeText(edit.diff())));
    }
}

} // namespace rw

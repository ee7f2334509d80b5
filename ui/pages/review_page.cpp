#include "ui/pages/review_page.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/places.h"
#include "core/install/patcher.h"
#include "ui/dialogs/sources_dialog.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/live_text.h"

namespace rw {

ReviewPage::ReviewPage(Journey& journey)
    : Page(journey, headingOf(ReviewPageId),
           Message::tr("Installing downloads these packages and runs code from them.")),
      m_name(new QLineEdit), m_folder(new QLineEdit(places::namedEnvironments())), m_download(makeLabel()),
      m_importCode(new QCheckBox), m_banner(new Banner) {
    m_name->setObjectName("name");
    m_folder->setObjectName("folder");
    rw::setAccessibleName(m_name, Message::tr("Name"));
    rw::setAccessibleName(m_folder, Message::tr("Inside"));
    QPushButton* browse = makeButton(Message::tr("Browse…"), "browse");
    connect(browse, &QPushButton::clicked, this, [this] {
        askFolder(this, Message::tr("Choose a folder"), nearestExisting(m_folder->text()),
                  [this](const QString& path) { m_folder->setText(path); });
    });
    for (QLineEdit* edit : {m_name, m_folder}) {
        connect(edit, &QLineEdit::textChanged, this, &ReviewPage::refresh);
    }

    QFrame* panel = makePanel();
    auto* form = new QGridLayout(panel);
    form->setContentsMargins(16, 12, 16, 12);
    form->setHorizontalSpacing(12);
    form->addWidget(makeShortLabel(Message::tr("Name"), "strong"), 0, 0);
    form->addWidget(m_name, 0, 1);
    form->addWidget(makeShortLabel(Message::tr("Inside"), "strong"), 0, 2);
    form->addWidget(m_folder, 0, 3);
    form->addWidget(browse, 0, 4);
    form->addWidget(makeShortLabel(Message::tr("Download"), "strong"), 1, 0);
    form->addWidget(m_download, 1, 1, 1, 3);
    form->addWidget(makeSourcesButton(this, [this] { refresh(); }), 1, 4);
    m_importCode->setObjectName("importCode");
    setText(m_importCode,
            Message::tr("Check the result by importing the project's own modules. That runs their code."));
    connect(m_importCode, &QCheckBox::toggled, this, [this](bool allowed) { workflow().allowProjectCode(allowed); });
    form->addWidget(m_importCode, 2, 1, 1, 4);
    form->setColumnStretch(1, 2);
    form->setColumnStretch(3, 3);
    column()->addWidget(panel);
    column()->addWidget(m_banner);
    column()->addWidget(makeScrolling(m_commands), 1);
}

void ReviewPage::initializePage() {
    const Stack& stack = workflow().option().stack;
    m_importCode->setVisible(!stack.code.modules.isEmpty());
    m_importCode->setChecked(false);
    if (!m_name->isModified()) {
        const QSignalBlocker blocker(m_name);
        m_name->setText(workflow().suggestedName(m_folder->text()));
    }
    refresh();
}

void ReviewPage::refresh() {
    clearLayout(m_commands);
    m_placeIsUsable = false;
    QList<Message> remarks;
    try {
        const Stack& stack = workflow().option().stack;
        setText(m_download,
                Message::sentences({sizeEstimate(stack), Message::tr("From %1.").arg(downloadSources(stack))}));
        const Environment environment = Environment::named(m_name->text().trimmed(), m_folder->text());
        remarks =
            workflow().warnings(environment).mid(workflow().needs().project ? workflow().needs().warnings.size() : 0);
        const bool resumes = workflow().wouldResume(environment);
        if (resumes) {
            remarks.append(Message::tr("This environment has been begun already. Finished steps are kept."));
        }
        m_banner->announce(Status::Warning, remarks.value(0), remarks.mid(1));
        journey().environment = environment;
        showCommands(resumes ? environment.record().stack : stack);
        m_placeIsUsable = true;
    } catch (const Failure& failure) {
        m_banner->announce(Status::Bad, failure.message, remarks);
    }
    emit completeChanged();
}

void ReviewPage::showCommands(const Stack& stack) {
    for (const Patch& patch : stack.patches) {
        if (&patch == &stack.patches.first()) {
            m_commands->addWidget(makeLabel(Message::tr("Patches"), "heading"));
        }
        m_commands->addWidget(makeLabel(patch.reason, "muted"));
        m_commands->addWidget(makeDiffView(previewPatch(patch)));
    }
    m_commands->addWidget(makeLabel(Message::tr("Commands"), "heading"));
    m_commands->addWidget(makeLabel(Message::tr("The wizard runs these for you. You need not type them.")));
    for (const ShownCommand& command : commandsFor(stack, journey().environment)) {
        m_commands->addWidget(makeCommandRow(command));
    }
}

} // namespace rw

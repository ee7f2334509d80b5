#include "ui/pages/review_page.h"

#include "ui/dialogs/sources_dialog.h"
#include "ui/panels/plan_details.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

namespace rw {

ReviewPage::ReviewPage(WizardState& shared)
    : Page(shared, headingOf(ReviewPageId),
           Message::tr("Installing downloads these packages and runs code from them.")),
      m_name(new QLineEdit), m_folder(new QLineEdit), m_download(makeLabel()), m_importCode(new QCheckBox),
      m_banner(new Banner) {
    m_name->setObjectName("name");
    m_folder->setObjectName("folder");
    rw::setAccessibleName(m_name, Message::tr("Name"));
    rw::setAccessibleName(m_folder, Message::tr("Inside"));
    QPushButton* browse = makeButton(Message::tr("Browse…"), "browse");
    connect(browse, &QPushButton::clicked, this, [this] {
        askWorkFolder(this, state().backend(), Message::tr("Choose a folder"), m_folder->text(),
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
    form->addWidget(makeSourcesButton(shared.backend(), this, [this] { state().planAgain(); }), 1, 4);
    m_importCode->setObjectName("importCode");
    setText(m_importCode,
            Message::tr("Check the result by importing the project's own modules. That runs their code."));
    connect(m_importCode, &QCheckBox::toggled, this, [this](bool allowed) { state().mayImportProject = allowed; });
    form->addWidget(m_importCode, 2, 1, 1, 4);
    m_importCode->hide();
    form->setColumnStretch(1, 2);
    form->setColumnStretch(3, 3);
    column()->addWidget(panel);
    column()->addWidget(m_banner);
    column()->addWidget(makeScrolling(m_commands), 1);
    connect(&m_tasks, &TaskScope::busyChanged, this, &ReviewPage::completeChanged);
    connect(&shared, &WizardState::planChanged, this, [this] {
        if (isCurrent()) {
            arrive();
        }
    });
}

void ReviewPage::initializePage() {
    state().mayImportProject = false;
    if (m_folder->text().isEmpty() || m_folder->text() == m_usualFolder) {
        m_usualFolder = state().offerings().environmentsFolder;
        const QSignalBlocker blocker(m_folder);
        m_folder->setText(m_usualFolder);
    }
}

void ReviewPage::arrive() {
    m_importCode->setChecked(state().mayImportProject);
    if (m_name->isModified()) {
        refresh();
        return;
    }
    const auto suggest = [this](const QString& name) {
        const QSignalBlocker blocker(m_name);
        m_name->setText(name);
        refresh();
    };
    m_tasks.start(call(&Backend::suggestName, state().query(), m_folder->text()), suggest,
                  [this, suggest](const Failure&) { suggest(state().needs().id); });
}

void ReviewPage::refresh() {
    m_placeIsUsable = false;
    m_tasks.start(
        call(&Backend::locate, Place{m_name->text().trimmed(), m_folder->text()}),
        [this](const Location& location) { checkPlace(location); },
        [this](const Failure& failure) { refuse(failure); });
}

void ReviewPage::checkPlace(const Location& location) {
    // A project's warnings were shown with its needs.
    QList<Message> remarks = state().needs().project ? QList<Message>() : state().needs().warnings;
    remarks.append(location.warning);
    remarks.removeIf(std::mem_fn(&Message::isEmpty));
    const auto onFailure = [this, remarks](const Failure& failure) { refuse(failure, remarks); };
    const auto onChecked = [=, this](const std::optional<Spec>& begun) {
        const Spec spec = begun ? *begun : state().option().spec;
        QList<Message> all = remarks;
        if (begun) {
            all.append(
                location.isInstalled
                    ? Message::tr(
                          "This environment is installed already, and would only be checked again. Open it from the first page.")
                    : Message::tr("This environment has been begun already. Finished steps are kept."));
        }
        const auto onPreview = [this, location, spec, all](const InstallPreview& preview) {
            m_banner->announce(Status::Warning, all.value(0), all.mid(1));
            showCommands(spec, preview);
            state().location = location;
            m_placeIsUsable = true;
        };
        m_tasks.start(call(&Backend::previewInstall, spec, state().query().givenLock(), location.prefix), onPreview,
                      onFailure);
    };
    m_tasks.start(call(&Backend::checkInstall, state().query(), location.prefix), onChecked, onFailure);
}

void ReviewPage::refuse(const Failure& failure, const QList<Message>& remarks) {
    clearLayout(m_commands);
    m_banner->announce(Status::Bad, failure.message, remarks);
}

void ReviewPage::showCommands(const Spec& spec, const InstallPreview& preview) {
    setText(m_download, Message::sentences(
                            {Message::tr("%1, Python %2.").arg(state().option().title).arg(spec.packages.python.text()),
                             spec.sizeEstimate(), Message::tr("From %1.").arg(preview.sources)}));
    m_importCode->setVisible(!spec.local.code.modules.isEmpty());
    showPlanDetails(m_commands, state().option(), spec, preview);
}

} // namespace rw

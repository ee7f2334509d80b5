#include "ui/pages/start_page.h"

#include "core/base/failure.h"
#include "core/base/wsl.h"
#include "core/project/recipe.h"
#include "core/reading/file_tree.h"
#include "core/sources/archive.h"
#include "ui/doctor_dialog.h"
#include "ui/environments_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/menu_entry_button.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QShortcut>

namespace rw {

StartPage::StartPage(Journey& journey)
    : Page(journey, Message::tr("Start"),
           Message::tr("What do you want to run? Nothing is downloaded until you agree.")),
      m_choices(new QButtonGroup(this)), m_project(new ProjectCard(workflow(), m_choices)), m_recipes(new QVBoxLayout),
      m_environments(new QVBoxLayout), m_framework(new QComboBox), m_version(new QComboBox) {
    QVBoxLayout* content = nullptr;
    column()->addWidget(makeScrolling(content));

    setAcceptDrops(true);
    QPushButton* doctor = makeButton(Message::tr("I already have an error…"), "doctor");
    connect(doctor, &QPushButton::clicked, this, [this] { DoctorDialog::of(this, workflow()).consult(); });
    new QShortcut(QKeySequence::Paste, this, [this] { take(QGuiApplication::clipboard()->mimeData()); });
    auto* codeHeading = new QHBoxLayout;
    codeHeading->addWidget(makeShortLabel(Message::tr("A paper's code"), "heading"), 1);
    codeHeading->addWidget(new MenuEntryButton);
    QPushButton* manage = makeButton(Message::tr("Manage environments…"), "environments");
    connect(manage, &QPushButton::clicked, this, [this] {
        auto* dialog = new EnvironmentsDialog(this, workflow().system());
        connect(dialog, &QDialog::finished, this, &StartPage::listEnvironments);
        connect(dialog, &EnvironmentsDialog::chosen, this, [this](const Environment& environment) {
            this->journey().task = environment.isInstalled() ? Journey::Task::Verify : Journey::Task::Resume;
            this->journey().environment = environment;
            wizard()->next();
        });
        dialog->open();
    });
    codeHeading->addWidget(manage);
    codeHeading->addWidget(doctor);
    content->addLayout(codeHeading);
    content->addWidget(m_project);
    connect(m_project, &ProjectCard::changed, this, &StartPage::completeChanged);
    connect(m_project, &ProjectCard::readSucceeded, this, [this] {
        if (std::exchange(m_goesOnWhenRead, false)) {
            wizard()->next();
        }
    });

    QPushButton* load = makeButton(Message::tr("Load a recipe file…"), "loadRecipe");
    connect(load, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a recipe file"),
                    [this](const QString& path) { addRecipe(loadRecipe(path, workflow().catalog()), true); });
    });
    auto* recipesHeading = new QHBoxLayout;
    recipesHeading->addWidget(makeShortLabel(Message::tr("A ready-made recipe"), "heading"), 1);
    recipesHeading->addWidget(load);
    content->addLayout(recipesHeading);
    content->addLayout(m_recipes);
    for (const Needs& recipe : builtInRecipes(workflow().catalog())) {
        addRecipe(recipe, m_recipes->isEmpty());
    }
    content->addSpacing(6);
    content->addWidget(makeShortLabel(Message::tr("Or any release"), "heading"));
    content->addWidget(makeFrameworkCard());
    content->addSpacing(6);
    content->addLayout(m_environments);
}

void StartPage::addRecipe(const Needs& recipe, bool choose) {
    auto* card = new ChoiceCard(recipe.title, recipe.id, m_choices);
    card->addLine(recipe.summary);
    m_recipes->addWidget(card);
    connect(card->button(), &QRadioButton::toggled, this, [this, recipe](bool chosen) {
        if (chosen) {
            workflow().setNeeds(recipe);
        }
    });
    card->button()->setChecked(choose);
}

QWidget* StartPage::makeFrameworkCard() {
    auto* card = new ChoiceCard(Message::tr("Just a framework and a version"), "justFramework", m_choices);
    m_framework->setObjectName("framework");
    m_version->setObjectName("version");
    m_version->setMinimumContentsLength(16);
    rw::setAccessibleName(m_framework, Message::tr("Framework"));
    rw::setAccessibleName(m_version, Message::tr("Version"));
    for (const Framework& framework : workflow().catalog().frameworks()) {
        if (framework.replaces.isEmpty()) {
            m_framework->addItem(framework.title, framework.name);
        }
    }
    listVersions();
    connect(m_framework, &QComboBox::currentIndexChanged, this, &StartPage::listVersions);
    for (QComboBox* box : {m_framework, m_version}) {
        connect(box, &QComboBox::activated, card->button(), &QRadioButton::click);
    }
    connect(card->button(), &QRadioButton::clicked, this, &StartPage::chooseFramework);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_framework);
    row->addWidget(m_version);
    row->addWidget(makeLabel(Message::tr("See at once whether it runs on your GPU."), "muted"), 1);
    card->addRow(row);
    return card;
}

void StartPage::listVersions() {
    m_version->clear();
    for (const Release& release : workflow().catalog().framework(m_framework->currentData().toString())->releases) {
        m_version->insertItem(0, release.version.text() + "   " + release.date.toString("(yyyy)"),
                              release.version.text());
    }
    m_version->setCurrentIndex(0);
}

void StartPage::chooseFramework() {
    workflow().setNeeds(needsFromRequirements(
        {m_framework->currentData().toString() + "==" + m_version->currentData().toString()}, workflow().catalog()));
}

void StartPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    if (!event->spontaneous()) {
        journey().task = Journey::Task::Install;
        listEnvironments();
        m_project->setFocus(); // On a button, Enter would press that button and not Next.
    }
}

void StartPage::listEnvironments() {
    clearLayout(m_environments);
    for (const Environment& environment : Environment::known()) {
        if (m_environments->isEmpty()) {
            m_environments->addWidget(makeShortLabel(Message::tr("Your environments"), "heading"));
        }
        const bool installed = environment.isInstalled();
        QPushButton* open = makeButton(installed ? Message::tr("Verify and export") : Message::tr("Resume"),
                                       "open-" + environment.name());
        connect(open, &QPushButton::clicked, this, [this, environment, installed] {
            journey().task = installed ? Journey::Task::Verify : Journey::Task::Resume;
            journey().environment = environment;
            wizard()->next();
        });
        auto* panel = new QFrame;
        panel->setObjectName("panel");
        auto* row = new QHBoxLayout(panel);
        row->setContentsMargins(14, 6, 8, 6);
        row->addWidget(makeStatusLabel(installed ? Status::Good : Status::Warning));
        row->addWidget(makeShortLabel(Message::verbatim(environment.name()), "strong"));
        row->addWidget(makeLabel(installed ? Message::verbatim(environment.prefix())
                                           : Message::tr("Unfinished, at %1").arg(environment.prefix()),
                                 "muted"),
                       1);
        row->addWidget(open);
        m_environments->addWidget(panel);
    }
}

void StartPage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void StartPage::take(const QMimeData* content) {
    const QUrl url = content == nullptr ? QUrl() : content->urls().value(0);
    const QString given = url.isLocalFile()    ? url.toLocalFile()
                          : content == nullptr ? QString()
                                               : Wsl().linuxPathIfAny(content->text().trimmed());
    const FileKind kind = kindOfFile(QFileInfo(given).fileName());
    if (QFileInfo(given).isFile() && kind == FileKind::Other && !hasArchiveName(given)) {
        DoctorDialog::of(this, workflow()).consult().examineFile(given);
    } else if (!given.isEmpty() && looksLikeProject(given)) {
        openProject(given);
    } else if (!given.isEmpty()) {
        DoctorDialog::of(this, workflow()).consult().examineText(given);
    }
}

void StartPage::dropEvent(QDropEvent* event) {
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction); // A file manager would take a move as leave to delete.
    event->accept();
}

bool StartPage::isComplete() const {
    return !m_project->button()->isChecked() || (m_project->hasText() && !m_project->isReading());
}

bool StartPage::validatePage() {
    m_goesOnWhenRead =
        journey().task == Journey::Task::Install && m_project->button()->isChecked() && !m_project->isRead();
    if (m_goesOnWhenRead) {
        m_project->read();
        return false;
    }
    return true;
}

int StartPage::nextId() const {
    return journey().task == Journey::Task::Install ? MachinePageId : InstallPageId;
}

} // namespace rw

#include "ui/pages/start_page.h"

#include "core/base/wsl.h"
#include "ui/dialogs/environments_dialog.h"
#include "ui/doctor/doctor_dialog.h"
#include "ui/panels/menu_entry_button.h"
#include "ui/panels/server_row.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/live_text.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QListView>
#include <QMimeData>
#include <QShortcut>
#include <QTimer>

namespace rw {
namespace {

QLabel* makeSectionHeading(const Message& text) {
    QLabel* heading = makeShortLabel(text, "heading");
    heading->setContentsMargins(0, 8, 0, 0);
    return heading;
}

} // namespace

StartPage::StartPage(WizardState& shared)
    : Page(shared, headingOf(StartPageId),
           Message::tr("What do you want to run? Nothing is downloaded until you agree.")),
      m_choices(new QButtonGroup(this)), m_project(new ProjectCard(state(), m_choices)), m_recipes(new QGridLayout),
      m_unfinished(new QVBoxLayout), m_environments(new QVBoxLayout), m_framework(new QComboBox),
      m_version(new QComboBox) {
    setAcceptDrops(true);
    new QShortcut(QKeySequence::Paste, this, [this] { take(QGuiApplication::clipboard()->mimeData()); });
    connect(m_project, &ProjectCard::changed, this, &StartPage::completeChanged);
    connect(m_project, &ProjectCard::readSucceeded, this, [this] {
        if (std::exchange(m_goesOnWhenRead, false)) {
            wizard()->next();
        }
    });

    QVBoxLayout* content = nullptr;
    column()->addWidget(makeScrolling(content), 1);
    column()->addLayout(makeTools());
    content->addWidget(makeServerRow(shared));
    content->addLayout(m_unfinished);
    content->addLayout(m_environments);
    content->addWidget(makeShortLabel(Message::tr("A paper's code"), "heading"));
    content->addWidget(m_project);
    content->addWidget(m_quickPlan);
    content->addWidget(makeSectionHeading(Message::tr("A ready-made recipe")));
    content->addLayout(m_recipes);

    content->addWidget(makeSectionHeading(Message::tr("Or any release")));
    content->addWidget(makeFrameworkCard());

    connect(m_project, &ProjectCard::changed, this,
            [this] { m_quickPlan->setWanted(m_project->isRead() && isCurrent()); });
    connect(m_quickPlan, &QuickPlan::ready, this, [this](QWidget* button) {
        // It has a place only once the layout has run.
        QTimer::singleShot(std::chrono::milliseconds(50), button,
                           [this, button] { findChild<QScrollArea*>()->ensureWidgetVisible(button, 0, 30); });
    });
    connect(m_quickPlan, &QuickPlan::openWanted, this, &StartPage::openInstalled);
    connect(m_quickPlan, &QuickPlan::agreed, this, [this](const Location& location) {
        state().job = WizardState::Job::Agreed;
        state().location = location;
        state().mayImportProject = state().goesOnToTrial = true;
        wizard()->next();
    });
    connect(&shared, &WizardState::serverChanged, this, &StartPage::listEnvironments);
    connect(&shared, &WizardState::offered, this, &StartPage::showOfferings, Qt::SingleShotConnection);
    connect(&shared, &WizardState::requestChanged, this, &StartPage::completeChanged);
}

void StartPage::showOfferings() {
    for (const OfferedFramework& framework : state().offerings().frameworks) {
        m_framework->addItem(framework.title, framework.name);
    }
    if (m_choices->checkedButton() != nullptr && m_choices->checkedButton() != m_project->button()) {
        chooseFramework();
    }
    for (const Needs& recipe : state().offerings().recipes) {
        addRecipe(recipe.id, {recipe}, m_choices->checkedButton() == nullptr);
    }
    listEnvironments();
}

QLayout* StartPage::makeTools() {
    QPushButton* doctor = makeButton(Message::tr("I already have an error…"), "doctor");
    connect(doctor, &QPushButton::clicked, this, [this] { consultDoctor(); });
    QPushButton* load = makeButton(Message::tr("Load a recipe file…"), "loadRecipe");
    connect(load, &QPushButton::clicked, this, [this] {
        askOpenFile(this, Message::tr("Choose a recipe file"), [this](const QString& path) {
            m_tasks.start(call(&Backend::inspect, RequestInput{.recipe = path}),
                          [this, path](const Request& request) { addRecipe(path, request, true); });
        });
    });
    QPushButton* manage = makeButton(Message::tr("Manage environments…"), "environments");
    connect(manage, &QPushButton::clicked, this, [this] {
        auto* dialog = new EnvironmentsDialog(state().backend(), this);
        connect(dialog, &QDialog::finished, this, &StartPage::listEnvironments);
        connect(dialog, &EnvironmentsDialog::chosen, this, &StartPage::openEnvironment);
        connect(dialog, &EnvironmentsDialog::copyWanted, this, [this](const QString& prefix) {
            m_project->open(prefix, true);
            m_goesOnWhenRead = true;
        });
        connect(dialog, &EnvironmentsDialog::storageChanged, &state(), &WizardState::askForOfferings);
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(doctor);
    row->addWidget(load);
    row->addWidget(manage);
    row->addStretch();
    row->addWidget(new MenuEntryButton(state().backend()));
    return row;
}

void StartPage::openEnvironment(const EnvironmentSummary& environment) {
    if (environment.state != EnvironmentState::Installed && environment.state != EnvironmentState::Foreign) {
        state().job = WizardState::Job::Resume;
        state().location = {environment.prefix, environment.name()};
        wizard()->next();
        return;
    }
    openInstalled(environment.prefix);
}

void StartPage::openInstalled(const QString& prefix) {
    m_tasks.start(call(&Backend::open, prefix), [this](const Verification& opened) {
        state().job = WizardState::Job::Open;
        state().location = opened.location;
        state().verification = opened;
        wizard()->next();
    });
}

void StartPage::addRecipe(const QString& given, const Request& request, bool choose) {
    const Needs& recipe = request.needs;
    auto* card = new ChoiceCard(recipe.title, recipe.id, m_choices);
    card->addLine(recipe.summary);
    m_recipes->setColumnStretch(m_recipes->count() % 2, 1);
    m_recipes->addWidget(card, m_recipes->count() / 2, m_recipes->count() % 2);
    connect(card->button(), &QRadioButton::toggled, this, [this, given, request](bool chosen) {
        if (chosen) {
            state().setRequest({.recipe = given}, request);
        }
    });
    card->button()->setChecked(choose);
}

QWidget* StartPage::makeFrameworkCard() {
    auto* card = new ChoiceCard(Message::tr("Just a framework and a version"), "justFramework", m_choices);
    m_framework->setObjectName("framework");
    m_version->setObjectName("version");
    rw::setAccessibleName(m_framework, Message::tr("Framework"));
    rw::setAccessibleName(m_version, Message::tr("Version"));

    // Otherwise every release is measured before the window opens.
    qobject_cast<QListView*>(m_version->view())->setUniformItemSizes(true);
    connect(m_framework, &QComboBox::currentIndexChanged, this, &StartPage::listVersions);
    for (QComboBox* box : {m_framework, m_version}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(10);
        connect(box, &QComboBox::activated, this, [this, card] {
            card->button()->setChecked(true);
            chooseFramework();
        });
        card->addBesideTitle(box);
    }
    connect(card->button(), &QRadioButton::toggled, this, [this](bool chosen) {
        if (chosen) {
            chooseFramework();
        }
    });
    card->addLine(Message::tr("See at once whether it runs on your GPU."));
    return card;
}

DiagnosisBox& StartPage::consultDoctor() {
    DiagnosisBox& doctor = DoctorDialog::of(this, state()).consult();
    connect(&doctor, &DiagnosisBox::releaseWanted, this, &StartPage::chooseRelease, Qt::UniqueConnection);
    return doctor;
}

void StartPage::chooseRelease(const QString& framework, const Version& version) {
    m_framework->setCurrentIndex(m_framework->findData(framework));
    m_version->setCurrentIndex(m_version->findData(version.text()));
    emit m_version->activated(m_version->currentIndex());
    m_version->setFocus();
}

void StartPage::listVersions() {
    m_version->clear();
    for (const OfferedRelease& release : state().offerings().frameworks.at(m_framework->currentIndex()).releases) {
        m_version->insertItem(0, release.version.text() + "   " + release.date.toString("(yyyy)"),
                              release.version.text());
    }
    m_version->setCurrentIndex(0);
}

void StartPage::chooseFramework() {
    if (m_version->count() > 0) {
        RequestInput input;
        input.overrides.require({m_framework->currentData().toString() + "==" + m_version->currentData().toString()});
        state().inspect(input);
    }
}

void StartPage::arrive() {
    state().job = WizardState::Job::Install;
    state().mayImportProject = state().goesOnToTrial = false;
    m_quickPlan->setWanted(m_project->isRead());
    m_project->focusField();
    if (m_recipes->count() > 0) {
        listEnvironments();
    }
}

void StartPage::listEnvironments() {
    m_listing.start(call(&Backend::environments), [this](const QList<EnvironmentSummary>& environments) {
        clearLayout(m_unfinished);
        clearLayout(m_environments);
        for (const EnvironmentSummary& environment : environments) {
            if (!environment.title.isEmpty() && environment.state <= EnvironmentState::Installing) {
                addEnvironment(environment);
            }
        }
        for (QVBoxLayout* list : {m_unfinished, m_environments}) {
            list->setContentsMargins(0, 0, 0, list->count() == 0 ? 0 : 8);
        }
        // Only a new student starts in the field, but one who has begun to type there is left alone.
        if (m_unfinished->count() + m_environments->count() > 0 && !m_project->hasText() &&
            m_project->isAncestorOf(window()->focusWidget())) {
            (m_unfinished->count() > 0 ? m_unfinished : m_environments)
                ->itemAt(1)
                ->widget()
                ->findChild<QPushButton*>()
                ->setFocus();
        }
    });
}

void StartPage::addEnvironment(const EnvironmentSummary& environment) {
    const bool installed = environment.state == EnvironmentState::Installed;
    QVBoxLayout* list = installed ? m_environments : m_unfinished;
    if (list->count() == 0) {
        list->addWidget(makeShortLabel(
            installed ? Message::tr("Your environments") : Message::tr("Continue where you left off"), "heading"));
    }
    const Message action = installed ? Message::tr("Open") : Message::tr("Resume");
    QPushButton* open = makeButton(action, "open-" + environment.name());
    rw::setAccessibleName(open, Message::tr("%1: %2").arg(environment.name()).arg(action));
    connect(open, &QPushButton::clicked, this, [this, environment] { openEnvironment(environment); });
    QFrame* panel = makePanel();
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(13, 6, 14, 6);
    row->setSpacing(8);
    row->addWidget(makeStatusLabel(installed ? environment.status() : Status::Warning));
    row->addWidget(makeShortLabel(Message::verbatim(environment.name()), "strong"));
    row->addWidget(makeLabel(installed ? Message::verbatim(environment.prefix)
                                       : Message::tr("Unfinished, at %1").arg(environment.prefix),
                             "muted"),
                   1);
    row->addWidget(open);
    list->addWidget(panel);
}

void StartPage::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void StartPage::take(const QMimeData* content) {
    const QUrl url = content == nullptr ? QUrl() : content->urls().value(0);
    const QString given = url.isLocalFile()    ? url.toLocalFile()
                          : content == nullptr ? QString()
                                               : Wsl().linuxPathIfAny(content->text().trimmed());
    if (given.isEmpty()) {
        return;
    }
    m_tasks.start(call(&Backend::classify, given), [this, given](GivenKind kind) {
        if (kind == GivenKind::OtherFile) {
            consultDoctor().examineFile(given);
        } else if (kind == GivenKind::Text) {
            consultDoctor().examineText(given);
        } else {
            openProject(given);
        }
    });
}

void StartPage::dropEvent(QDropEvent* event) {
    take(event->mimeData());
    event->setDropAction(Qt::CopyAction); // A file manager would take a move as leave to delete.
    event->accept();
}

bool StartPage::isComplete() const {
    return m_project->button()->isChecked() ? m_project->hasText() && !m_project->isReading()
                                            : !state().needs().id.isEmpty();
}

bool StartPage::validatePage() {
    m_goesOnWhenRead =
        state().job == WizardState::Job::Install && m_project->button()->isChecked() && !m_project->isRead();
    if (m_goesOnWhenRead) {
        m_project->read();
        return false;
    }
    m_quickPlan->setWanted(false);
    return true;
}

int StartPage::nextId() const {
    constexpr std::array pages{MachinePageId, InstallPageId, ResultPageId, InstallPageId};
    return pages.at(static_cast<size_t>(state().job));
}

} // namespace rw

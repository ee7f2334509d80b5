#include "ui/panels/needs_editor.h"

#include "core/base/secrets.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>

namespace rw {
namespace {

void addRow(QGridLayout* grid, QWidget* topic, QWidget* value, const Grounds& grounds) {
    const int row = grid->rowCount();
    grid->addWidget(topic, row, 0);
    grid->addWidget(value, row, 1);
    QLabel* why = makeLabel(Message::sentences({grounds.reason, Message::verbatim(grounds.places())}), "muted");
    QStringList quoted;
    for (const Citation& citation : grounds.evidence) {
        quoted.append((citation.place() + "  " + maskSecrets(citation.text).left(160)).toHtmlEscaped());
    }
    why->setToolTip(quoted.isEmpty() ? QString() : "<p>" + quoted.join("<br>") + "</p>");
    grid->addWidget(why, row, 2);
}

QComboBox* makeComboBox(const Message& name, const QString& objectName) {
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(box, name);
    return box;
}

/// The banner may be gone by the time of the failure.
TaskScope::OnFailure showingIn(Banner* banner) {
    return [banner = QPointer(banner)](const Failure& failure) {
        if (banner) {
            banner->announce(Status::Bad, failure.message);
        }
    };
}

/// Calls `apply` with the text when the user has changed it and leaves or presses Enter.
void whenEdited(QLineEdit* edit, const std::function<void(const QString&)>& apply) {
    const auto finish = [edit, apply] {
        if (edit->isModified()) {
            edit->setModified(false);
            apply(edit->text().trimmed());
        }
    };
    QObject::connect(edit, &QLineEdit::editingFinished, edit, finish);
    onEnter(edit, finish);
}

} // namespace

NeedsEditor::NeedsEditor(WizardState& state) : m_state(state), m_problem(new Banner), m_content(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_content->setSpacing(8);
    layout->addWidget(makeLabel(
        Message::tr("This was worked out from the code. Change what you know better, or just go on."), "muted"));
    layout->addWidget(m_problem);
    layout->addLayout(m_content);
    connect(&state, &WizardState::requestChanged, this, [this] {
        if (m_state.input().isUnchanged) {
            refresh();
        }
    });
}

void NeedsEditor::refresh() {
    const QString focused =
        isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget()->objectName() : QString();
    // The answer to one change can arrive while the next is being typed.
    auto* typing = focused.isEmpty() ? nullptr : qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const bool isHalfTyped = typing != nullptr && typing->isModified();
    if (isHalfTyped) {
        typing->setModified(false);
    }
    const Needs& needs = m_state.needs();
    clearLayout(m_content);
    m_problem->hide();
    addBasics();
    if (const QList<Message> remarks = needs.project->contradictions + needs.warnings; !remarks.isEmpty()) {
        auto* banner = new Banner;
        m_content->addWidget(banner);
        banner->announce(Status::Warning, Message::tr("Worth a look"), remarks);
    }
    addPackages();
    addIndexes();
    if (const auto same = findChildren<QWidget*>(focused); !focused.isEmpty() && !same.isEmpty()) {
        same.last()->setFocus();
        if (auto* edit = qobject_cast<QLineEdit*>(same.last()); isHalfTyped && edit != nullptr) {
            edit->setText(typing->text());
            edit->setCursorPosition(typing->cursorPosition());
            edit->setModified(true);
        }
    }
}

void NeedsEditor::change(const std::function<void(Overrides&)>& edit) {
    const auto showProblem = showingIn(m_problem);
    try {
        RequestInput input = m_state.input();
        input.isUnchanged = true;
        edit(input.overrides);
        m_state.inspect(input, showProblem);
    } catch (const Failure& failure) {
        showProblem(failure);
    }
}

void NeedsEditor::require(const QString& requirement) {
    change([&](Overrides& overrides) { overrides.require({requirement}); });
}

QGridLayout* NeedsEditor::addPanel(const Message& heading) {
    QFrame* panel = makePanel();
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    grid->setColumnMinimumWidth(0, 150);
    grid->setColumnStretch(2, 1);
    m_content->addWidget(makeLabel(heading, "heading"));
    m_content->addWidget(panel);
    return grid;
}

void NeedsEditor::addBasics() {
    const Needs& needs = m_state.needs();
    const ProjectNeeds& project = *needs.project;
    QGridLayout* grid = addPanel(needs.title);

    if (!project.parts.isEmpty()) {
        addParts(grid);
    }

    QComboBox* framework = makeComboBox(Message::tr("Framework"), "neededFramework");
    QComboBox* release = makeComboBox(Message::tr("Version"), "neededVersion");
    for (const OfferedFramework& each : m_state.offerings().frameworks) {
        framework->addItem(each.title, each.name);
        for (const OfferedRelease& row : each.name == needs.framework ? each.releases : QList<OfferedRelease>()) {
            release->insertItem(0, row.version.text());
        }
    }
    whenTranslated(framework, "hint", [framework] { framework->setPlaceholderText(Message::tr("Framework").text()); });
    framework->setCurrentIndex(framework->findData(needs.framework));
    release->setPlaceholderText(needs.versions.floor().text());
    release->setCurrentIndex(release->findText(needs.versions.floor().text()));
    connect(framework, &QComboBox::activated, this, [this, framework] {
        change([&](Overrides& overrides) { overrides.chooseFramework(framework->currentData().toString()); });
    });
    connect(release, &QComboBox::textActivated, this,
            [this](const QString& version) { require(m_state.needs().framework + "==" + version); });
    addRow(grid, framework, release,
           needs.framework.isEmpty() ? Grounds{Message::tr("The code uses no framework that the wizard knows.")}
                                     : project.framework);

    QComboBox* python = makeComboBox(Message::verbatim("Python"), "neededPython");
    for (const Version& series : m_state.offerings().pythons) {
        python->insertItem(0, series.text());
    }
    python->setCurrentText(needs.python.floor().text());
    connect(python, &QComboBox::textActivated, this, [this](const QString& version) { require("python==" + version); });
    addRow(grid, makeShortLabel(Message::verbatim("Python"), "strong"), python, project.python);

    QLineEdit* date = makeLineEdit(Message::tr("Date of the code"), "neededDate");
    date->setText(project.date.toString(Qt::ISODate));
    date->setFixedWidth(170);
    whenEdited(date, [this](const QString& text) {
        change([&](Overrides& overrides) { overrides.date = text.isEmpty() ? QDate() : parseDayOrExplain(text); });
    });
    addRow(grid, makeShortLabel(Message::tr("Date of the code"), "strong"), date, {project.dateReason});
}

void NeedsEditor::addParts(QGridLayout* grid) {
    const ProjectNeeds& project = *m_state.needs().project;
    QComboBox* parts = makeComboBox(Message::tr("Project"), "projectPart");
    parts->addItems(project.parts);
    whenTranslated(parts, "hint", [parts] { parts->setPlaceholderText(Message::tr("Choose one…").text()); });
    parts->setCurrentIndex(-1);
    connect(parts, &QComboBox::textActivated, this, [this, top = project.code.folder](const QString& part) {
        m_state.inspect({.project = top + '/' + part, .isUnchanged = true, .isOnServer = m_state.input().isOnServer},
                        showingIn(m_problem));
    });
    addRow(grid, makeShortLabel(Message::tr("Project"), "strong"), parts,
           {Message::tr("The repository holds several.")});
}

void NeedsEditor::addPackages() {
    const Needs& needs = m_state.needs();
    if (!needs.project->suggestions.isEmpty()) {
        QGridLayout* grid = addPanel(Message::tr("Left out unless you tick them"));
        for (const PackageNeed& package : needs.project->suggestions) {
            addPackage(grid, package, false);
        }
    }
    QGridLayout* grid = addPanel(Message::tr("Packages"));
    for (const PackageNeed& package : needs.packages) {
        addPackage(grid, package, true);
    }
    QLineEdit* another = makeLineEdit(Message::tr("Add one, such as tqdm or numpy<1.20"), "anotherPackage");
    whenEdited(another, [this](const QString& text) {
        if (!text.isEmpty()) {
            require(text);
        }
    });
    grid->addWidget(another, grid->rowCount(), 0, 1, 2);
}

void NeedsEditor::addPackage(QGridLayout* grid, const PackageNeed& package, bool isTaken) {
    const QString name = package.requirement.name;
    auto* taken = new QCheckBox(name.left(40));
    taken->setObjectName("take-" + name);
    taken->setChecked(isTaken);
    connect(taken, &QCheckBox::toggled, this, [this, name](bool take) {
        change([&](Overrides& overrides) {
            if (take && !overrides.without.contains(name)) {
                overrides.require({name}); // It confirms a guess.
            } else {
                overrides.setLeftOut(name, !take);
            }
        });
    });
    QLineEdit* range = makeLineEdit(Message::tr("As of the date"), "range-" + name);
    rw::setAccessibleName(range, Message::tr("Version of %1").arg(name));
    range->setText(package.range().text());
    range->setCursorPosition(0);
    range->setFixedWidth(170);
    whenEdited(range, [this, name](const QString& text) {
        require(name + (!text.isEmpty() && text[0].isDigit() ? "==" : "") + text);
    });
    addRow(grid, taken, range,
           {Message::sentences({package.reason, Message::verbatim(maskSecrets(package.address))}), package.evidence});
}

void NeedsEditor::addIndexes() {
    const QList<NamedIndex>& indexes = m_state.needs().project->indexes;
    QGridLayout* grid = indexes.isEmpty() ? nullptr : addPanel(Message::tr("Package sources that the project names"));
    for (const NamedIndex& named : indexes) {
        const auto choice = [&](bool allows) {
            auto* box = new QCheckBox;
            rw::setText(box, allows ? Message::tr("Trust and use it") : Message::tr("Do without it"));
            box->setObjectName((allows ? "allowIndex-" : "ignoreIndex-") + QString::number(grid->rowCount()));
            box->setChecked(allows ? named.allowed : named.ignored);
            connect(box, &QCheckBox::toggled, this, [this, allows, address = named.index.address](bool ticked) {
                change([&](Overrides& overrides) {
                    overrides.allowedIndexes.removeAll(address);
                    overrides.ignoredIndexes.removeAll(address);
                    if (ticked) {
                        (allows ? overrides.allowedIndexes : overrides.ignoredIndexes).append(address);
                    }
                });
            });
            return box;
        };
        QCheckBox* allow = choice(true);
        addRow(grid, allow, choice(false), {Message::verbatim(maskSecrets(named.index.address)), {named.where}});
    }
}

} // namespace rw

#include "ui/panels/packages_box.h"

#include "ui/style/theme.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/enter_key.h"
#include "ui/widgets/live_text.h"

#include <QHeaderView>
#include <QRegularExpression>

namespace rw {
namespace {

/// "numpy >= 1.16, <1.19 tqdm" is two requirements.
QStringList requirementsTyped(const QString& text) {
    static const QRegularExpression command(R"(\A\s*(pip3?|conda) install\s+|["'])");
    static const QRegularExpression between(R"([\s,，]+(?=[A-Za-z])(?![^\[]*\]))");
    return QString(text).remove(command).trimmed().split(between, Qt::SkipEmptyParts);
}

} // namespace

PackagesBox::PackagesBox(std::shared_ptr<Backend> backend)
    : m_wanted(makeLineEdit(Message::tr("A package to add, such as pandas or tqdm==4.64.0"), "wantedPackage")),
      m_add(makeButton(Message::tr("Add"), "addPackage")),
      m_drop(makeButton(Message::tr("Drop the selected"), "dropPackage")),
      m_keep(makeButton(Message::tr("Keep these changes"), "keepChanges")),
      m_undo(makeButton(Message::tr("Undo the latest"), "undoChange")),
      m_apply(makeButton(Message::tr("Apply the changes"), "applyChange")),
      m_decline(makeButton(Message::tr("Cancel"), "declineChange")), m_table(new QTreeWidget), m_result(new ResultArea),
      m_tasks(backend, this), m_listing(std::move(backend), this) {
    using enum PackageChange::Kind;
    m_table->setObjectName("packages");
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setTabKeyNavigation(false);
    rw::setAccessibleName(m_table, Message::tr("Packages"));
    whenTranslated(m_table, "rows", [this] { fillTable(); });
    m_apply->setProperty("primary", true);

    connect(m_add, &QPushButton::clicked, this, [this] { start(Add, requirementsTyped(m_wanted->text())); });
    onEnter(m_wanted, [this] { m_add->click(); });
    connect(m_drop, &QPushButton::clicked, this, [this] {
        QStringList names;
        for (const QTreeWidgetItem* row : m_table->selectedItems()) {
            names.append(row->text(0));
        }
        start(Drop, names);
    });
    connect(m_keep, &QPushButton::clicked, this, [this] { start(Keep); });
    connect(m_undo, &QPushButton::clicked, this, [this] { start(Undo); });
    connect(m_apply, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_decline, &QPushButton::clicked, this, [this] { m_isAsking ? answer(false) : stop(); });
    connect(m_wanted, &QLineEdit::textChanged, this, &PackagesBox::showWhatCanBeDone);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &PackagesBox::showWhatCanBeDone);
    connect(&m_tasks, &TaskScope::busyChanged, this, &PackagesBox::showWhatCanBeDone);

    auto* input = new QHBoxLayout;
    input->addWidget(m_wanted, 1);
    input->addWidget(m_add);
    input->addWidget(m_drop);
    auto* actions = new QHBoxLayout;
    for (QPushButton* button : {m_apply, m_decline, m_keep, m_undo}) {
        actions->addWidget(button);
    }
    actions->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 10, 0, 0);
    grid->addLayout(input, 0, 0);
    grid->addWidget(m_table, 1, 0);
    grid->addLayout(actions, 0, 1);
    grid->addWidget(m_result, 1, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
}

void PackagesBox::setEnvironment(const Location& environment) {
    m_environment = environment;
    m_list = {};
    m_history.clear();
    m_outcome.clear();
    fillTable();
    showWhatCanBeDone();
}

void PackagesBox::refresh() {
    m_listing.start(call(&Backend::packages, m_environment.prefix), [this](const PackageList& list) {
        m_list = list;
        fillTable();
        if (m_environment.isForeign) {
            showState();
            return;
        }
        m_listing.start(call(&Backend::history, m_environment.prefix), [this](const QList<Change>& history) {
            m_history = history;
            showState();
        });
    });
}

void PackagesBox::fillTable() {
    m_table->clear();
    m_table->setHeaderLabels(
        {Message::tr("Package").text(), Message::tr("Version").text(), Message::tr("Why it is here").text()});
    for (const ListedPackage& package : std::as_const(m_list.packages)) {
        const bool differs = !m_environment.isForeign && package.version != package.locked;
        const Message version = differs && !package.locked.isEmpty()
                                    ? Message::tr("%1 (locked: %2)").arg(package.version).arg(package.locked)
                                    : Message::verbatim(package.version);
        auto* row = new QTreeWidgetItem({package.name, version.text(), package.reason.text()});
        if (differs) {
            row->setIcon(0, statusIcon(Status::Warning, 16));
        }
        m_table->insertTopLevelItem(differs ? 0 : m_table->topLevelItemCount(), row);
    }
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
}

void PackagesBox::start(PackageChange::Kind kind, const QStringList& packages) {
    m_result->setFocus(); // The button that was pressed is about to be disabled.
    m_result->announce(Status::Running, Message::tr("Working out the changes…"));
    const auto onChanged = [this](const Change& change) {
        m_status = Status::Good;
        m_outcome = QList{change.when.isValid() ? Message::tr("Done: %1").arg(change.title)
                                                : Message::tr("There is nothing to change.")} +
                    change.notes;
        m_wanted->clear();
        refresh();
        emit changed();
    };
    const auto onFailure = [this](const Failure& failure) {
        m_isAsking = false;
        m_status = Status::Bad;
        m_outcome =
            failure.kind == Failure::Kind::Cancelled
                ? QList<Message>()
                : QList{failure.message, Message::verbatim(failure.output.trimmed().section('\n', -4).right(400))};
        refresh();
    };
    m_operation = m_tasks.start(call(&Backend::changePackages, m_environment.prefix, PackageChange{kind, packages}),
                                onChanged, onFailure);
    m_operation->onQuestion = [this, askInBox = m_operation->onQuestion](const Question& question) {
        question.about == Consent::ChangeEnvironment ? showOffer(question) : askInBox(question);
    };
}

void PackagesBox::showOffer(const Question& question) {
    m_isAsking = true;
    m_result->announce(Status::Warning, question.reason);
    m_result->add(makeDiffView(question.difference));
    showWhatCanBeDone();
    m_apply->setFocus();
}

void PackagesBox::answer(bool agrees) {
    m_isAsking = false;
    m_result->setFocus();
    m_result->announce(Status::Running, Message::tr("Changing the packages…"));
    showWhatCanBeDone();
    m_operation->answer(agrees);
}

void PackagesBox::showState() {
    if (isRunning()) {
        return;
    }
    m_result->announce(m_status, m_outcome.value(0), m_outcome.mid(1));
    if (m_environment.isForeign) {
        m_result->add(
            makeLabel(Message::tr("Repro Wizard did not make this environment, and changes nothing in it."), "muted"));
    }
    if (const QStringList changes = m_list.difference + m_list.editedFiles; !changes.isEmpty()) {
        m_result->add(makeLabel(Message::tr("Changed by hand"), "heading"));
        m_result->add(makeDiffView(changes.join('\n')));
    }
    if (!m_environment.isForeign) {
        m_result->add(makeLabel(Message::tr("History"), "heading"));
    }
    for (const Change& change : std::as_const(m_history)) {
        m_result->add(
            makeLabel(Message::tr("%1: %2").arg(change.when.toLocalTime().toString("MM-dd HH:mm")).arg(change.title)));
        m_result->add(makeDiffView(change.difference.join('\n')));
    }
    if (m_history.isEmpty() && !m_environment.isForeign) {
        m_result->add(
            makeLabel(Message::tr("Nothing has been changed through the wizard since the install."), "muted"));
    }
    showWhatCanBeDone();
}

void PackagesBox::showWhatCanBeDone() {
    const bool mayChange = !isRunning() && !m_environment.isForeign;
    m_wanted->setEnabled(mayChange);
    m_add->setEnabled(mayChange && !m_wanted->text().trimmed().isEmpty());
    m_drop->setEnabled(mayChange && !m_table->selectedItems().isEmpty());
    m_keep->setVisible(mayChange && !(m_list.difference + m_list.editedFiles).isEmpty());
    m_undo->setVisible(mayChange && !m_history.isEmpty());
    m_apply->setVisible(m_isAsking);
    m_decline->setVisible(isRunning());
}

} // namespace rw

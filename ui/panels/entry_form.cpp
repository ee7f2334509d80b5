#include "ui/panels/entry_form.h"

#include "core/base/failure.h"
#include "core/model/command.h"
#include "ui/style/theme.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

#include <QPushButton>

namespace rw {

EntryForm::EntryForm(std::shared_ptr<Backend> backend, const QString& name)
    : m_backend(std::move(backend)), m_choice(new QComboBox),
      m_line(makeLineEdit(Message::tr("The command that trains"), name + "Command")), m_where(makeLabel({}, "muted")),
      m_blanks(new QGridLayout) {
    m_choice->setObjectName("entries");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(18);
    rw::setAccessibleName(m_choice, Message::tr("Ways to start the code"));
    m_line->setFont(monoFont());
    connect(m_choice, &QComboBox::activated, this, [this] {
        m_hasChosen = true;
        showEntry();
    });
    connect(this, &EntryForm::folderPicked, this, [this] { m_hasChosen = true; });
    QPushButton* browse = makeButton(Message::tr("Folder…"), name + "Folder");
    connect(browse, &QPushButton::clicked, this, [this] {
        askWorkFolder(this, m_backend, Message::tr("Choose your code's folder…"), m_folder,
                      [this](const QString& path) { emit folderPicked(path); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_choice);
    row->addWidget(m_line, 1);
    row->addWidget(browse);
    m_blanks->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(row);
    column->addWidget(m_where);
    column->addLayout(m_blanks);
}

void EntryForm::setEntries(const QList<Entry>& entries, const QString& folder) {
    static const QRegularExpression script(R"([^ ]+\.(?:py|sh|ipynb))");
    m_hasChosen = m_hasChosen && !entries.isEmpty();
    m_entries = entries;
    m_folder = folder;
    m_choice->clear();
    for (const Entry& entry : entries) {
        const QStringList& words = entry.command;
        const QString name = words.value(words.indexOf(script), words.value(words.lastIndexOf("-m") + 1));
        m_choice->addItem(QString("%1. %2").arg(m_choice->count() + 1).arg(name.section('/', -1)));
    }
    m_choice->setVisible(entries.size() > 1);
    showEntry();
}

void EntryForm::showEntry() {
    const Entry entry = m_entries.value(m_choice->currentIndex(), {.folder = m_folder});
    m_folder = entry.folder;
    m_values.clear();
    clearLayout(m_blanks);
    std::ranges::for_each(entry.blanks, [this](const Blank& blank) { addBlank(blank); });
    m_line->setText(typedLine(filledCommand()));
    m_line->setCursorPosition(0);
    if (m_folder.isEmpty()) {
        setText(m_where, Message::tr("Choose the folder that has the paper's code."));
    } else {
        setText(m_where, entry.evidence.isEmpty()
                             ? Message::tr("It runs in %1").arg(m_folder)
                             : Message::tr("From %1. It runs in %2").arg(entry.evidence.first().place()).arg(m_folder));
    }
}

void EntryForm::addBlank(const Blank& blank) {
    const int row = static_cast<int>(m_values.size());
    const Message name = Message::verbatim(blank.name.isEmpty() ? blank.placeholder : blank.name);
    const auto refresh = [this] {
        m_hasChosen = true;
        m_line->setText(typedLine(filledCommand()));
    };
    m_blanks->addWidget(makeShortLabel(name, "strong"), row, 0);
    if (!blank.choices.isEmpty()) {
        auto* choices = new QComboBox;
        choices->addItems(blank.choices);
        rw::setAccessibleName(choices, name);
        connect(choices, &QComboBox::activated, this, refresh);
        m_blanks->addWidget(choices, row, 1);
        m_values.append([choices] { return choices->currentText(); });
        return;
    }
    QLineEdit* field = makeLineEdit(Message::verbatim(blank.help.isEmpty() ? blank.placeholder : blank.help),
                                    "blank" + QString::number(row));
    connect(field, &QLineEdit::textChanged, this, refresh);
    m_blanks->addWidget(field, row, 1);
    m_values.append([field] { return field->text().trimmed(); });
    if (blank.isPath) {
        const auto fill = [field](const QString& path) { field->setText(path); };
        QPushButton* file = makeButton(Message::tr("File…"), "blankFile" + QString::number(row));
        QPushButton* folder = makeButton(Message::tr("Folder…"), "blankFolder" + QString::number(row));
        connect(file, &QPushButton::clicked, this, [=, this] { askWorkFile(this, m_backend, name, m_folder, fill); });
        connect(folder, &QPushButton::clicked, this,
                [=, this] { askWorkFolder(this, m_backend, name, m_folder, fill); });
        m_blanks->addWidget(file, row, 2);
        m_blanks->addWidget(folder, row, 3);
    }
}

QStringList EntryForm::filledCommand() const {
    QStringList values;
    std::ranges::transform(m_values, std::back_inserter(values), [](const auto& value) { return value(); });
    return m_entries.value(m_choice->currentIndex()).filledWith(values);
}

Entry EntryForm::chosen() const {
    if (m_folder.isEmpty() || m_line->text().trimmed().isEmpty()) {
        throw badInput(Message::tr("The wizard found no way to start this code. Give its folder and its command."));
    }
    if (m_line->text() != typedLine(filledCommand())) {
        // The student typed it as they would in a terminal, so a shell reads it.
        return {{"bash", "-c", m_line->text()}, m_folder};
    }
    const QList<Blank> blanks = m_entries.value(m_choice->currentIndex()).blanks;
    for (qsizetype at = 0; at < blanks.size(); ++at) {
        if (m_values[at]().isEmpty()) {
            throw badInput(Message::tr("Fill in %1 first.")
                               .arg(blanks[at].name.isEmpty() ? blanks[at].placeholder : blanks[at].name));
        }
    }
    return {filledCommand(), m_folder};
}

} // namespace rw

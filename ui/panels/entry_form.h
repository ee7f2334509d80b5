#pragma once

#include "core/model/backend.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace rw {

/// Chooses how to start the code: one of the entries, its blanks filled in, or a command that the student types.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    /// `name` leads the names of its controls.
    EntryForm(std::shared_ptr<Backend> backend, const QString& name);

    void setEntries(const QList<Entry>& entries, const QString& folder);
    /// Throws bad input while there is no command, or a blank is empty.
    Entry chosen() const;
    /// Whether the student has typed, or has chosen an entry or a folder.
    bool isEdited() const { return m_hasChosen || m_line->isModified(); }

signals:
    void folderPicked(const QString& folder);

private:
    void showEntry();
    void addBlank(const Blank& blank);
    /// The chosen entry's, with what has been filled in.
    QStringList filledCommand() const;

    std::shared_ptr<Backend> m_backend;
    QList<Entry> m_entries;
    QString m_folder;
    bool m_hasChosen = false; ///< Until the form is emptied.
    QList<std::function<QString()>> m_values;
    QComboBox* m_choice;
    QLineEdit* m_line;
    QLabel* m_where;
    QGridLayout* m_blanks;
};

} // namespace rw

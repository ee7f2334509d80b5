#pragma once

#include "core/model/citation.h"

namespace rw {

/// A part of a command that only the student can fill in: a placeholder, or a required argument.
struct Blank {
    QString placeholder; ///< As it stands in the command.
    QString name;        ///< The option that it belongs to, if any.
    QString help;        ///< In the authors' words.
    QStringList choices;
    bool isPath = false;
};
RW_FIELDS(Blank, placeholder, name, help, choices, is_path)

/// One way to start a paper's code.
struct Entry {
    QStringList command;
    QString folder; ///< Relative to the project, or absolute once it is offered for an environment.
    QList<Citation> evidence;
    QList<Blank> blanks; ///< In the order in which they stand in the command.

    /// The command with one value for each blank. An empty value leaves its placeholder.
    QStringList filledWith(const QStringList& values) const {
        QStringList words = command;
        qsizetype at = 0;
        for (qsizetype number = 0; number < blanks.size(); ++number) {
            const QString& placeholder = blanks[number].placeholder;
            while (at < words.size() && !command[at].contains(placeholder)) {
                ++at;
            }
            if (at < words.size()) {
                words[at++].replace(placeholder, values.value(number).isEmpty() ? placeholder : values[number]);
            }
        }
        return words;
    }
};
RW_FIELDS(Entry, command, folder, evidence, blanks)

} // namespace rw

#pragma once

#include "core/base/message.h"

#include <QMultiMap>
#include <QStringList>

#include <optional>

namespace rw {

struct Flag {
    QString name;
    QString valueName; ///< Empty for a switch.
    Message help;
};

/// A parsed command line.
class Arguments {
public:
    /// Throws bad input for an option that is not among `flags`.
    /// With `takesCommand`, what follows "--" is trailing() and not positional().
    Arguments(QStringList words, const QList<Flag>& flags, bool takesCommand = false);

    bool has(const QString& name) const { return m_values.contains(name); }
    /// Throws bad input if the option was given twice.
    QString value(const QString& name) const;
    std::optional<QString> optionalValue(const QString& name) const {
        return has(name) ? std::optional(value(name)) : std::nullopt;
    }
    QStringList values(const QString& name) const { return m_values.value(name); }
    qint64 count(const QString& name) const;
    const QStringList& positional() const { return m_positional; }
    /// The words after "--".
    const QStringList& trailing() const { return m_trailing; }

private:
    QMap<QString, QStringList> m_values;
    QStringList m_positional;
    QStringList m_trailing;
};

} // namespace rw

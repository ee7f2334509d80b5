#pragma once

#include "core/model/diagnosis.h"
#include "core/model/port.h"

#include <QSet>

namespace rw {

/// One way in which a newer release differs from what old code expects. The format is in docs/porting.md.
struct PortRule {
    QString id;
    QString package;    ///< "python" stands for the language.
    Specifier releases; ///< Those on which old code needs the rule.
    std::optional<Requirement> writtenFor;
    QStringList symbols; ///< The names that it makes work again.
    QStringList lacks;   ///< Exceptions among those.
    QStringList when;    ///< The names whose use calls for it.
    QStringList signs;   ///< Patterns of the errors that it mends.
    Message reason;

    QMap<QString, QString> rename;
    /// Set for a part of the conversion from Python 2: what a line that it has changed holds.
    std::optional<QString> converts;
    QMap<QString, QString> variables; ///< With the one that switches on its function in the layer, if it has one.
    QList<Requirement> require;
    bool differs = false;

    PortKind kind() const;
    bool mends(const QString& name) const;
    bool showsIn(const QString& log) const;
    /// Whether it mends what the doctor found.
    bool answers(const Finding& finding) const;
};

/// Whether `name` is `outer`, a part of it or a call of it.
bool isWithin(const QString& name, const QString& outer);

/// The rules in resources/porting.
class PortRules {
public:
    /// Loaded on first use.
    static const PortRules& builtIn();

    const QList<PortRule>& all() const { return m_rules; }
    /// Whether some rule is called for by exactly this name.
    bool watches(const QString& name) const { return m_watched.contains(name); }

private:
    PortRules();

    QList<PortRule> m_rules;
    QSet<QString> m_watched;
};

/// How each variable begins that switches on a part of the layer.
inline constexpr QLatin1StringView adaptationPrefix("REPRO_WIZARD_ADAPT_");

} // namespace rw

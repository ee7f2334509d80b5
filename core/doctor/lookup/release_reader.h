#pragma once

#include "core/doctor/lookup/distribution.h"
#include "core/doctor/lookup/module_outline.h"
#include "core/doctor/lookup/question.h"

#include <QSet>

#include <map>

namespace rw::lookup {

struct Reading {
    enum class Says { Unknown, No, Yes };
    Says says = Says::Unknown;
    QString home;             ///< The module that defines the name.
    bool isSubmodule = false; ///< It is a module that its package does not import.
};

/// Answers questions about one release from its source, by following imports and base classes.
class ReleaseReader {
public:
    /// `likelyHome` is where another release defines the name. It shows the way through many star imports.
    ReleaseReader(Distribution& files, HttpClient& client, QString likelyHome)
        : m_files(files), m_client(client), m_likelyHome(std::move(likelyHome)) {}

    /// Throws if a file cannot be fetched.
    Reading answer(const Question& question);
    /// The dotted name of what is called `name` and defined in a file that is named like it, or like `likelyHome`.
    /// Empty if there is none.
    QString search(const QString& name);

private:
    struct Found {
        Reading::Says says = Reading::Says::No;
        QString module;
        std::optional<Definition> definition; ///< Absent if `module` itself is what was found.
        bool isSubmodule = false;
    };

    bool hasModule(const QString& module) const;
    /// Null if it has no source.
    const ModuleOutline* outlineOf(const QString& module);
    Found resolve(const QString& dotted, int depth);
    Found nameIn(const QString& module, const QString& name, int depth);
    Found throughStars(const QString& module, const QString& name, int depth);
    /// The definitions of a member, from the class's own to its furthest base's.
    QList<std::optional<Signature>> memberOf(const Found& type, const QString& name, int depth);
    Found locate(const QString& subject);
    Reading answerOnArgument(const Question& question);
    Reading answerOnRequirement(const Question& question);

    Distribution& m_files;
    HttpClient& m_client;
    QString m_likelyHome;
    std::map<QString, ModuleOutline> m_outlines;
    QSet<QString> m_starsTried;
    bool m_gaveUp = false; ///< Some file was not read, for there were too many.
};

} // namespace rw::lookup

#pragma once

#include "core/model/lock_file.h"
#include "core/model/needs.h"

namespace rw {

/// What the student has decided in place of the wizard. Both front ends change it through these functions.
struct Overrides {
    /// Versions to use, of packages, "python" or a framework. Naming a guess confirms it.
    QList<Requirement> requirements;
    QStringList without;
    QDate date;
    QStringList allowedIndexes;
    QStringList ignoredIndexes;
    QString framework; ///< The main one, where the code uses several.

    /// These replace what was said of the same packages before. Throws bad input for one that cannot be read.
    void require(const QStringList& texts);
    void setLeftOut(const QString& package, bool isLeftOut);
    void chooseFramework(const QString& name);
};
RW_FIELDS(Overrides, requirements, without, date, allowed_indexes, ignored_indexes, framework)

/// What was changed in a request after the install, by a repair or by the student.
struct Amendment {
    Message reason;
    QList<Requirement> packages; ///< To install. A range replaces what was asked of that package before.
    /// Ranges that never give way, of packages, "python" or the framework.
    QList<Requirement> limits;
    QStringList conda;
    QMap<QString, QString> variables;
    /// Pins of what was installed by hand. Each stays, and at that version, for as long as it fits the rest.
    QList<Requirement> kept;
    QList<Addition> additions;
    QList<Patch> patches; ///< Each replaces an earlier one of the same id.
    QStringList dropped;
};
RW_FIELDS(Amendment, reason, packages, limits, conda, variables, kept, additions, patches, dropped)

/// All that is asked of an environment, whatever the machine. It is stored there, and every change amends it.
struct Request {
    Needs needs; ///< With the overrides weighed in.
    Overrides overrides;
    QList<Amendment> amendments; ///< Oldest first.
    /// Set while a lock or a pack is being planned: exactly its packages are wanted.
    std::optional<LockFile> lock;

    /// Those of all amendments.
    QList<Requirement> limits() const;
    /// The packages that were dropped, and not added again since.
    QStringList dropped() const;
    /// The packages that the student, a recipe or a repair has asked for by name.
    QStringList namedPackages() const;
};
RW_FIELDS(Request, needs, overrides, amendments, lock)

/// What the student gives: a project, a recipe, or else only the requirements among the overrides.
struct RequestInput {
    std::optional<QString> project; ///< A folder, archive, git address, dependency file, lock or pack.
    QString revision;
    std::optional<QString> recipe; ///< An id or a file.
    Overrides overrides;
    bool isUnchanged = false; ///< Only the overrides differ from last time, so the project need not be read again.
    bool isOnServer = false;  ///< While a server is in use, the project is that machine's, and is used in place.
};
RW_FIELDS(RequestInput, project, revision, recipe, overrides, is_unchanged, is_on_server)

/// What a typed, pasted or dropped text stands for.
enum class GivenKind { GitAddress, Project, OtherFile, Text };
template <>
inline constexpr std::array enumNames<GivenKind>{"git-address", "project", "other-file", "text"};

/// A release and its Python as needs, with nothing else.
Needs needsOfRelease(const Spec& spec);

} // namespace rw

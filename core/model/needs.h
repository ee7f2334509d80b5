#pragma once

#include "core/model/addition.h"
#include "core/model/citation.h"
#include "core/model/command_check.h"
#include "core/model/entry.h"
#include "core/model/patch.h"
#include "core/model/port.h"

namespace rw {

struct PackageNeed {
    Requirement requirement;
    Message reason;
    // The rest is for what was read from a project.
    QList<Citation> evidence;
    Trust trust = Trust::User;
    Specifier api;  ///< The releases that have the names that the code uses.
    QString module; ///< Empty unless the code imports it.
    QString address;
    bool guessed = false;
    bool isEditable = false;      ///< For a git address.
    bool isForSideFolder = false; ///< Only code that the main script never reaches imports it.

    /// The stated range within that of the API.
    Specifier range() const;
};

Json toJson(const PackageNeed& package);
template <>
PackageNeed fromJson<PackageNeed>(const Field& field);

/// Why something was concluded.
struct Grounds {
    Message reason;
    QList<Citation> evidence;

    /// "README.md:12, model.py:3 (tensorflow.contrib)"
    QString places() const;
};
RW_FIELDS(Grounds, reason, evidence)

struct NamedIndex {
    ProjectIndex index;
    Citation where;
    bool allowed = false;
    bool ignored = false; ///< The user has said that the packages may come from the usual index instead.
};
RW_FIELDS(NamedIndex, index, where, allowed, ignored)

/// A package inside the project that must be installed.
struct OwnInstall {
    Addition addition;
    bool usesCuda = false;
};
RW_FIELDS(OwnInstall, addition, uses_cuda)

/// What reading a project adds to the needs.
struct ProjectNeeds {
    OwnCode code;
    QDate date;
    Message dateReason;
    Grounds framework;
    Specifier frameworkApi;
    Grounds python;
    Version cuda;                   ///< The one that the authors used, which does not bind the plan.
    QList<PackageNeed> suggestions; ///< Guesses and optional packages, which are not installed.
    QList<Requirement> preferences; ///< A freeze's versions of packages that the code does not ask for itself.
    QList<Requirement> limits;      ///< What a second framework needs.
    QStringList condaExtras;
    QList<OwnInstall> ownInstalls;
    QList<Citation> cudaBuilds;
    QList<NamedIndex> indexes;
    QList<Message> contradictions;
    QList<Entry> entries;
    WrittenFor writtenFor;
    QList<NameUse> names;
    /// What the main script cannot start without: the module of each package, guessed ones included.
    QMap<QString, QString> essential;
    QStringList parts; ///< The folders of its projects, if it holds several.
    QString copyOf;    ///< For a copy of somebody's own environment, its prefix.
};
RW_FIELDS(ProjectNeeds, code, date, date_reason, framework, framework_api, python, cuda, suggestions, preferences,
          limits, conda_extras, own_installs, cuda_builds, indexes, contradictions, entries, written_for, names,
          essential, parts, copy_of)

struct CondaNeed {
    QString condaSpec;
    Message reason;
};
RW_FIELDS(CondaNeed, spec, reason)

/// What a recipe knows about running on another framework release than its own.
struct Alternative {
    Requirement framework;
    Version python;
    QList<PackageNeed> packages; ///< Added to the recipe's, replacing those of the same name.
    QList<Patch> patches;
    bool tested = false;
};
RW_FIELDS(Alternative, framework, python, packages, patches, tested)

/// What the code needs, whatever the machine.
struct Needs {
    QString id; ///< Also the environment's default name.
    Message title;
    Message summary;
    /// Equal for equal requests. An environment is resumed only for the request that began it.
    QString fingerprint;

    QString framework; ///< The catalog's name; empty if the code uses none.
    Specifier versions;
    QString variant;   ///< From a local version, as in "==1.7.1+cu110".
    Specifier accepts; ///< The releases whose API the code can use.
    QStringList uses;  ///< API that a compatibility layer may lack, such as "tf.contrib".
    Specifier python;

    QList<PackageNeed> packages;
    QList<CondaNeed> conda;
    QMap<QString, QString> variables;
    QList<Patch> patches;
    QStringList imports;
    QList<CommandCheck> commandChecks;
    QList<Alternative> alternatives;
    qint64 downloadMb = 0; ///< Beyond the framework.
    bool tested = false;
    QList<Message> warnings;
    std::optional<ProjectNeeds> project;
};
RW_FIELDS(Needs, id, title, summary, fingerprint, framework, versions, variant, accepts, uses, python, packages, conda,
          variables, patches, imports, checks, alternatives, download_mb, tested, warnings, project)

// These throw bad input, which says how to write one.
Requirement parseOrExplain(const QString& text);
QDate parseDayOrExplain(const QString& text);

/// "python==3.6" means the series 3.6, as it does to conda.
Specifier pythonSeries(const Version& python);

/// Whether some patch release of a Python series meets `wanted`: 3.6 meets both ">=3.6.1" and "<3.7".
bool admitsSeries(const Specifier& wanted, const Version& series);

/// Environment variables, with names that a shell accepts.
QMap<QString, QString> readVariables(const Field& field);

} // namespace rw

#pragma once

#include "core/base/message.h"
#include "core/base/names.h"
#include "core/base/requirement.h"
#include "core/model/machine.h"
#include "core/model/plan.h"

#include <QDate>
#include <QMap>

namespace rw {

struct Release {
    Version version;
    QDate date;
    QList<Version> pythons;
    Version preferredPython;
    QList<Requirement> companions;
};

/// One official binary of some releases: for the CPU, or for one CUDA version.
struct Build {
    Specifier releases;
    QString variant;
    QString package;
    QStringList extras;
    QString local; ///< The local version label, such as "cu110".
    QString index; ///< A vendor's index; empty for the ordinary one.
    QStringList with;
    QStringList conda;
    QString arch;
    QList<Version> pythons; ///< Empty if the same as the release's.
    Version glibc;
    Version glibcBelow; ///< Null unless newer systems are known to break it.
    bool needsAvx = false;
    qint64 downloadMb = 0;
    QList<Version> tested;

    Version cuda; ///< Null for a CPU build.
    Version cudnn;
    bool bundled = false; ///< pip brings the CUDA libraries.
    QList<Version> machineCode;
    QList<Version> ptx;
    bool inferred = false;
    bool runsOnCpu = false;
    /// It is not the makers' own, so it is a way forward and no part of the verdict on the release.
    bool isRebuild = false;
    Message elsewhere; ///< Where to get it, if the wizard cannot install it.

    bool isGpu() const { return !cuda.isNull(); }
};

/// A limit that an indirect dependency needs today.
struct Bound {
    Specifier releases;
    Specifier python;
    Requirement requirement;
    bool install = false; ///< Needed but not declared, so a constraint would not be enough.
    Message reason;
    bool isCompanion = false; ///< Built on the framework, rather than one of its dependencies.
};

/// A reported exception to the general rule.
struct Issue {
    Specifier releases;
    Specifier cuda;
    Specifier capability;
    Verdict effect = Verdict::Caveats;
    Message text;
    QString gpu;     ///< A pattern of the cards' names, if it is only about some.
    QString variant; ///< Empty for all of the makers' own builds.
};

/// Variables that some releases need.
struct Setting {
    Specifier releases;
    std::optional<Device> device;
    QMap<QString, QString> variables;
};

/// A compatibility layer that lets code for older releases run on newer ones.
struct Bridge {
    QString id;
    Specifier from;
    Specifier to;
    QStringList lacks;
    QString converter;
    QStringList rules; ///< The porting rules that it needs even where no code has been read.
    Message text;
};

struct Framework {
    QString name;
    QString title;
    QString module;
    QStringList aliases;
    QList<Version> apiBreaks;
    QMap<QString, QString> projectVariables; ///< Set for a project whose main framework this is.
    QString replaces;                        ///< For a vendor's fork: the framework that it stands in for.
    Specifier replacedReleases;
    QList<Bridge> bridges; ///< The first that works is offered.
    /// The releases of which the makers publish more GPU builds than are listed.
    std::optional<Specifier> partlyListed;
    bool movesItsLibraries = false; ///< Those written for it work only with releases of their own time.
    QList<Release> releases;        ///< Oldest first.
    QList<Build> builds;
    QList<Bound> bounds;
    QList<Issue> issues;
    QList<Setting> settings;
};

} // namespace rw

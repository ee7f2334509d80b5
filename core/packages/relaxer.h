#pragma once

#include "core/model/lock.h"
#include "core/model/spec.h"

namespace rw {

/// What is asked of the pip resolver, and the order in which it is given up when it cannot be had:
/// the date, then a freeze's versions, then pins from the least trusted, then limits, and last the package itself.
class Relaxer {
public:
    explicit Relaxer(const Spec& spec);

    // What to hand to the tool.
    QStringList requirements() const;
    QStringList constraints() const;
    QStringList excludes() const { return m_excludes; }
    /// Packages with a cut-off of their own; an invalid date means none.
    QMap<QString, QDate> ownDates() const;
    /// The lines of a constraints file: packages that must come as wheels, and upper bounds in place of the date
    /// where the tool cannot go by dates.
    QStringList background() const;
    bool admits(const PipPackage& package) const;
    bool indexGivesDates() const { return m_indexGivesDates; }

    /// Each of these gives something up, and returns false if there is nothing left to give up.
    /// In a `hurry`, it gives up at once all of a freeze's versions, and the pins and dates of all that is blamed.
    bool loosen(const QString& output, bool hurry = false);
    bool avoidBuilding(const QString& package);
    bool leaveOut(const QString& package, const Message& why);
    /// Adds the limits that a lock turns out to break.
    bool avoidClashes(const Lock& lock);
    /// Keeps to the Python packages that conda brings with a framework, which was compiled against them.
    void followConda(const QList<CondaPackage>& packages);
    bool comesFromConda(const QString& package) const {
        return m_excludes.contains(package) || m_conda.contains(package);
    }
    /// Leaves a package to conda.
    void takeFromConda(const QString& package);

    /// What was given up, in the light of the final lock.
    QList<Message> report(const Lock& lock) const;
    QStringList leftOut() const { return m_leftOut.keys(); }
    bool insistsOnWheel(const QString& package) const { return m_wheelsOnly.contains(package); }

private:
    /// The day after which none of a package's releases is taken, unless it has been postponed.
    QDate firstCutOff(const QString& package) const;
    /// The upper bound that stands for a package's cut-off where the tool is not given that date. Often empty.
    Specifier boundFor(const QString& package, const QMap<QString, QDate>& dates) const;
    bool postpone(const QStringList& packages);
    bool excuseFromDates(const QStringList& undated);
    bool freeAll(const QStringList& blamed);
    bool loosenPin(const QStringList& blamed, bool dropEntirely);
    bool dropOne(QList<Requirement>& limits, const QStringList& blamed);

    Spec m_spec;
    QList<Requirement> m_requirements;
    QList<Requirement> m_constraints;
    QList<Requirement> m_preferences;
    QList<Requirement> m_dropped;
    QStringList m_excludes;
    QStringList m_conda;
    QStringList m_undated;
    QStringList m_wheelsOnly;
    QMap<QString, qsizetype> m_postponed; ///< By how many steps.
    QMap<QString, Message> m_leftOut;
    QStringList m_clashesAvoided;
    bool m_indexGivesDates;
};

/// The package whose source failed to build, by the words of uv or pip; empty if none did.
QString packageThatFailedToBuild(const QString& output);

} // namespace rw

#pragma once

#include "core/machine/machine.h"
#include "core/process/command.h"
#include "core/resolving/wishes.h"

namespace rw {

/// Every micromamba, uv and pip command for one stack and prefix. Both the review and the install take
/// their commands from here, so what is shown is what runs.
class ToolCommands {
public:
    /// With a `machine`, versions are chosen for that one and not for this.
    ToolCommands(Stack stack, QString prefix, std::optional<Machine> machine = {});

    bool isForAnotherMachine() const { return m_machine.has_value(); }

    /// Scratch space in the cache, where the commands run.
    const QString& folder() const { return m_folder; }
    QString resolverPrefix() const { return m_folder + "/python"; }
    /// The commands that only download need this one prepared.
    QString emptyPrefix() const { return m_folder + "/empty"; }
    QString downloadsFolder() const { return m_folder + "/downloads"; }
    QString packFolder() const { return m_folder + "/pack"; }
    QString wheelsFolder() const { return m_folder + "/wheels"; }
    void clearScratch() const;
    /// Deletes on another thread, which the program waits for before it ends.
    void clearScratchMeanwhile() const;

    /// The requirements that no resolving can change, if downloadEarly() can serve this stack.
    QStringList certainPins() const;
    /// Puts wheels into uv's cache, and needs no environment yet.
    Command downloadEarly(const QStringList& pins) const;
    Command solveConda(const QStringList& extras) const;
    /// Only fills the cache.
    Command downloadPython() const;
    /// A throw-away Python for choosing pip packages, so that a failure leaves the prefix untouched.
    Command createResolverPython() const;
    /// Writes the long lists that solvePip() reads. The versions in `keep` are preferred.
    void writeBackground(const Wishes& wishes, const Lock& keep) const;
    Command solvePip(const Wishes& wishes, const QString& python = "./python/bin/python") const;
    /// The same answer without that Python, or a failure if some package's code would have to run. Only for uv.
    Command solvePipWithoutBuilding(const Wishes& wishes, const QString& pythonVersion) const;
    /// Succeeds if some version of the package has a wheel for this Python.
    Command findWheel(const QString& package) const;

    /// Writes the lists that the commands below read.
    void writePackageLists(const Lock& lock) const;
    Command installConda() const;
    Command installPip() const;
    Command removeConda(const QStringList& packages) const;
    Command removePip(const QStringList& packages) const;
    /// `target` is what pip is given: a requirement, an address or a folder. With `alone`, none of what it
    /// requires is installed, and no date applies.
    Command installAddition(const Addition& addition, const QString& target, bool alone) const;

    /// For a pack: these fill downloadsFolder() and wheelsFolder(), with wheels for `glibc` unless that is null.
    Command downloadConda() const;
    QList<Command> gatherWheels(const Lock& lock, const Version& glibc) const;
    Command buildWheels(const QStringList& targets) const;

private:
    Command command(const QStringList& words) const;
    Command micromamba(const QStringList& words) const;
    /// uv's or pip's own `action` on the environment.
    Command installer(const QString& action, const QStringList& words) const;
    QStringList indexOptions(bool forUv) const;
    void writePackLists(const Lock& lock) const;
    void writeToolSettings() const;
    void writeLines(const QString& name, const QStringList& lines) const;

    Stack m_stack;
    QString m_prefix;
    std::optional<Machine> m_machine;
    QString m_folder;
    QProcessEnvironment m_environment;
};

/// Old source packages break on the build tools of a later time.
QStringList buildLimits(const Stack& stack);
/// Names the one build, and its hash if that is known.
QString exactCondaSpec(const CondaPackage& package);

/// Lets "micromamba install" work on a new folder. We never use "create", which wipes whatever is at the prefix
/// and lists it in the user's ~/.conda.
void prepareCondaPrefix(const QString& prefix);

} // namespace rw

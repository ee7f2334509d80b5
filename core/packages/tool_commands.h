#pragma once

#include "core/model/command.h"
#include "core/model/machine.h"
#include "core/model/network_settings.h"
#include "core/packages/relaxer.h"

namespace rw {

/// Every micromamba, uv and pip command for one spec and prefix. Both the review and the install take
/// their commands from here, so what is shown is what runs.
class ToolCommands {
public:
    /// With a `machine`, versions are chosen for that one and not for this.
    ToolCommands(Spec spec, QString prefix, NetworkSettings network, std::optional<Machine> machine = {});

    bool isForAnotherMachine() const { return m_machine.has_value(); }

    /// Scratch space in the cache, where the commands run.
    const QString& folder() const { return m_folder; }
    QString resolverPrefix() const { return m_folder + "/python"; }
    /// A prefix for the commands that only download. Call prepareCondaPrefix() on it first.
    QString emptyPrefix() const { return m_folder + "/empty"; }
    QString downloadsFolder() const { return m_folder + "/downloads"; }
    QString packFolder() const { return m_folder + "/pack"; }
    QString wheelsFolder() const { return m_folder + "/wheels"; }
    void clearScratch() const;
    /// Deletes on another thread, which the program waits for before it ends.
    void clearScratchMeanwhile() const;

    bool canDownloadEarly() const;
    /// The requirements that no resolving can change, if downloadEarly() can serve this spec.
    QStringList certainPins() const;
    /// Puts wheels into uv's cache, and needs no environment yet.
    Command downloadEarly(const QStringList& pins) const;
    Command solveConda(const QStringList& extras) const;
    /// Only fills the cache. Nothing where that would save no time.
    std::optional<Command> downloadPython() const;
    /// A throw-away Python for choosing pip packages, so that a failure leaves the prefix untouched.
    Command createResolverPython() const;
    /// Old pip prefers the usual index's wheel to a vendor's of the same version, so that one is fetched alone, for
    /// solvePip() to use. Nothing where there is no such doubt.
    std::optional<Command> downloadVendorsWheel() const;
    /// Writes the long lists that solvePip() reads. The versions in `keep` are preferred.
    void writeBackground(const Relaxer& relaxer, const Lock& keep) const;
    Command solvePip(const Relaxer& relaxer, const QString& python = "./python/bin/python") const;
    /// The same answer without that Python, or a failure if some package's code would have to run. Only for uv.
    Command solvePipWithoutBuilding(const Relaxer& relaxer, const QString& pythonVersion) const;
    /// Succeeds if some version of the package has a wheel for this Python.
    Command findWheel(const QString& package) const;

    /// Gives the hashes of these pins or addresses, with the Python that is in the prefix. It needs the lists below.
    Command findHashes(const QStringList& targets) const;

    /// Writes the lists that the commands below read.
    void writePackageLists(const Lock& lock) const;
    Command installConda() const;
    Command installPip() const;
    /// Unpacks one package into downloadsFolder(), and leaves the environment alone.
    Command unpackAside(const QString& pin) const;
    Command removeConda(const QStringList& packages) const;
    Command removePip(const QStringList& packages) const;
    /// `target` is what pip is given: a requirement, an address or a folder. With `alone`, none of what it
    /// requires is installed, and no date applies.
    Command installAddition(const Addition& addition, const QString& target, bool alone) const;
    /// For a page of wheels that lacks the wanted version: its oldest from there on.
    Command installNearestOnPage(const Addition& addition) const;

    /// For a pack: these fill downloadsFolder() and wheelsFolder(), with wheels for `glibc` unless that is null.
    Command downloadConda() const;
    QList<Command> gatherWheels(const Lock& lock, const Version& glibc) const;
    Command buildWheels(const QStringList& targets) const;

private:
    Command command(const QStringList& words) const;
    Command micromamba(const QStringList& words) const;
    /// uv's or pip's own `action` on the environment.
    Command installer(const QString& action, const QStringList& words) const;
    /// Moves secrets off the command line and puts private indexes first. Every uv and pip command that can name an
    /// address goes through it.
    Command secured(Command pip) const;
    QStringList indexOptions(bool forUv) const;
    void writePackLists(const Lock& lock) const;
    void writeToolSettings() const;
    void writeLines(const QString& name, const QStringList& lines) const;

    Spec m_spec;
    QString m_prefix;
    NetworkSettings m_network;
    std::optional<Machine> m_machine;
    QString m_folder;
    QProcessEnvironment m_environment;
};

/// Limits on the build tools, since old source packages fail to build with later ones.
QStringList buildLimits(const Spec& spec);
/// Names the one build, and its hash if that is known.
QString exactCondaSpec(const CondaPackage& package);

/// Lets "micromamba install" work on a new folder. We never use "create", which wipes whatever is at the prefix
/// and lists it in the user's ~/.conda.
void prepareCondaPrefix(const QString& prefix);

} // namespace rw

#pragma once

#include "core/model/cluster.h"
#include "core/model/data_report.h"
#include "core/model/editor.h"
#include "core/model/environment_summary.h"
#include "core/model/export.h"
#include "core/model/installation.h"
#include "core/model/lasting_run.h"
#include "core/model/menu.h"
#include "core/model/offerings.h"
#include "core/model/operation.h"
#include "core/model/packages.h"
#include "core/model/repair.h"
#include "core/model/server.h"
#include "core/model/source_check.h"
#include "core/model/storage.h"
#include "core/model/tensorflow_build.h"
#include "core/model/trial.h"

namespace rw {

/// All that the window and the command line can ask for. Every argument and result is a plain value with a JSON form
/// (fields.h), so the work need not happen in this process. Paths are those of the machine that does the work, and an
/// environment is known by its `prefix`. What goes wrong is thrown as a Failure.
class Backend {
public:
    template <typename Result = void>
    using Task = QCoro::Task<Result>;

    Backend() = default;
    virtual ~Backend() = default;
    Q_DISABLE_COPY_MOVE(Backend)

    /// The front end fills it in, and may name another server between jobs.
    Visit visit;

    // From a request to a plan. Nothing is installed.
    virtual Task<Offerings> offerings(Operation* operation) = 0;
    virtual Task<MachineReport> describeMachine(Supposition supposed, Operation* operation) = 0;
    /// A file for the developers with this machine's raw answers, free of personal details.
    virtual Task<QByteArray> recordMachine(Operation* operation) = 0;
    virtual Task<GivenKind> classify(QString given, Operation* operation) = 0;
    /// Fetches and reads what `input` names, and runs none of it.
    virtual Task<Request> inspect(RequestInput input, Operation* operation) = 0;
    virtual Task<Plan> plan(PlanQuery query, Operation* operation) = 0;
    /// Which releases of the needed framework run on the GPU, oldest first. Empty without a GPU.
    virtual Task<QList<ChartCell>> chart(PlanQuery query, Operation* operation) = 0;

    // From a plan to an environment.
    virtual Task<Location> locate(Place place, Operation* operation) = 0;
    /// A name that is free in `folder`, or under which this same install was begun.
    virtual Task<QString> suggestName(PlanQuery query, QString folder, Operation* operation) = 0;
    /// The spec that install() would resume with; nothing if it would begin. Throws what it would refuse with.
    virtual Task<std::optional<Spec>> checkInstall(PlanQuery query, QString prefix, Operation* operation) = 0;
    /// `lock` is empty unless the versions were given.
    virtual Task<InstallPreview> previewInstall(Spec spec, Lock lock, QString prefix, Operation* operation) = 0;
    /// Installs or resumes, then verifies. Without a `query`, it resumes from the environment's own record.
    virtual Task<Verification> install(std::optional<PlanQuery> query, QString prefix, Operation* operation) = 0;
    /// Unless `seconds` is zero, it replaces each check's own time limit.
    virtual Task<Verification> verify(QString prefix, qint64 seconds, Operation* operation) = 0;
    /// As verify() would give it, but with the last check in place of a new one.
    virtual Task<Verification> open(QString prefix, Operation* operation) = 0;
    /// Asks for Consent::RunPackageCode before it resolves a plan, for Consent::ExportBroken if the last check
    /// failed, and for Consent::ReplaceFiles.
    virtual Task<ExportResult> exportTo(ExportRequest request, Operation* operation) = 0;

    // Working in an environment.
    /// Runs `words` there, in `folder`, with their output as events.
    virtual Task<ProcessResult> run(QString prefix, QStringList words, QString folder, Operation* operation) = 0;
    /// The same as a command for a terminal to run itself. Without `words`, an interactive shell.
    virtual Task<TerminalCommand> commandFor(QString prefix, QStringList words, Operation* operation) = 0;
    /// Returns the terminal's name; nothing if there is none.
    virtual Task<QString> openTerminal(QString prefix, Operation* operation) = 0;
    /// Adds the environment to Jupyter's list or takes it out. Returns the kernel's folder.
    virtual Task<QString> setKernel(QString prefix, bool isListed, Operation* operation) = 0;
    /// `folder` is the code's; empty for the environment's project. Asks for Consent::ChangeSettings, and for
    /// Consent::ChangeEnvironment if Jupyter must be installed.
    virtual Task<EditorResult> useIn(QString prefix, Editor editor, QString folder, Operation* operation) = 0;
    virtual Task<QByteArray> readLog(QString prefix, Operation* operation) = 0;

    /// The ways to start the environment's project, each with its absolute folder. The one last tried comes first.
    /// With a `folder`, they are those of the code there.
    virtual Task<QList<Entry>> entries(QString prefix, QString folder, Operation* operation) = 0;
    /// Runs a command in a view of its project until it trains, and repairs what stops it. Asks as repair() does.
    virtual Task<Trial> trial(TrialRequest request, Operation* operation) = 0;

    // Runs that outlive the wizard. Where there is Slurm, they are its jobs.
    virtual Task<LastingRun> startRun(RunRequest request, Operation* operation) = 0;
    /// Newest first.
    virtual Task<QList<LastingRun>> runs(QString prefix, Operation* operation) = 0;
    virtual Task<RunOutput> readRun(QString prefix, QString id, qint64 offset, Operation* operation) = 0;
    virtual Task<std::optional<GpuUse>> gpuUseOfRun(QString prefix, QString id, Operation* operation) = 0;
    /// As Ctrl+C does, and harder if that does not help. Returns once it has ended.
    virtual Task<LastingRun> stopRun(QString prefix, QString id, Operation* operation) = 0;

    // Its packages.

    virtual Task<PackageList> packages(QString prefix, Operation* operation) = 0;
    /// Asks for Consent::ChangeEnvironment, with the difference. A failure leaves the environment as it was.
    virtual Task<Change> changePackages(QString prefix, PackageChange change, Operation* operation) = 0;
    /// Newest first.
    virtual Task<QList<Change>> history(QString prefix, Operation* operation) = 0;
    /// Copies them into the lab's store, and returns their folder there.
    virtual Task<QString> share(QString prefix, Operation* operation) = 0;

    // Changes to files. `folder` is the code's, and matters only for a conversion.
    virtual Task<ChangeSet> pendingChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) = 0;
    virtual Task<ChangeSet> appliedChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) = 0;
    virtual Task<> applyChanges(QString prefix, ChangeSet changes, Operation* operation) = 0;
    virtual Task<ChangeSet> undoChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) = 0;

    // The doctor.
    virtual Task<Diagnosis> diagnose(Log log, LogOrigin origin, Operation* operation) = 0;
    /// Markdown to paste into a forum, with user names and secrets masked.
    virtual Task<QString> forumReport(Diagnosis diagnosis, LogOrigin origin, Operation* operation) = 0;
    /// The words that logs are searched for.
    virtual Task<QStringList> logKeywords(Operation* operation) = 0;
    /// Asks for Consent::InstallGuess, ChangeEnvironment or ChangeProject before each repair.
    virtual Task<RepairHistory> repair(RepairRequest request, Operation* operation) = 0;

    // What is on the disk. The two that delete ask for Consent::Delete.
    /// Newest first, and without their sizes.
    virtual Task<QList<EnvironmentSummary>> environments(Operation* operation) = 0;
    /// The user's conda environments and venvs that the wizard did not make.
    virtual Task<QList<EnvironmentSummary>> foreignEnvironments(Operation* operation) = 0;
    virtual Task<DiskUse> measure(EnvironmentSummary environment, Operation* operation) = 0;
    virtual Task<Removal> remove(QString prefix, Operation* operation) = 0;
    /// That folder, or the nearest one above it. Empty for the home folder.
    virtual Task<FolderListing> listFolder(QString path, Operation* operation) = 0;
    virtual Task<DownloadCache> measureCache(Operation* operation) = 0;
    /// Returns what was there.
    virtual Task<DownloadCache> clearCache(Operation* operation) = 0;

    // Settings.
    virtual Task<NetworkSettings> savedNetwork(Operation* operation) = 0;
    /// Returns the file.
    virtual Task<QString> saveNetwork(NetworkSettings settings, Operation* operation) = 0;
    virtual Task<SourceReport> checkSources(NetworkSettings settings, SourceCheck check, Operation* operation) = 0;
    /// Saves `wanted`, if it is given, and returns what is then in force.
    virtual Task<Storage> storage(std::optional<Storage> wanted, Operation* operation) = 0;
    virtual Task<MenuStatus> menuEntry(MenuAction action, Operation* operation) = 0;

    // Side tools.
    /// Checks every record of the TFRecord files at or below `path`.
    virtual Task<DataReport> checkData(QString path, Operation* operation) = 0;
    virtual Task<Cluster> checkCluster(ClusterInput input, Operation* operation) = 0;
    /// Opens one connection to each node, and sends nothing.
    virtual Task<QList<HostAnswer>> testHosts(QList<Node> nodes, Operation* operation) = 0;
    /// Trains a tiny model with three nodes on loopback. Zero `seconds` means the usual time limit.
    virtual Task<Rehearsal> rehearse(QString prefix, qint64 seconds, Operation* operation) = 0;
    virtual Task<BuildSummary> planBuild(PlanQuery query, BuildRequest request, Operation* operation) = 0;
    virtual Task<ExportResult> saveBuildScript(PlanQuery query, BuildRequest request, QString path, bool withMirrors,
                                               Operation* operation) = 0;
    /// Compiles TensorFlow, installs it and verifies. Run again, it resumes.
    virtual Task<Verification> build(PlanQuery query, BuildRequest request, QString prefix, Operation* operation) = 0;
    /// Restores the workspace files that a killed build left patched, and returns them.
    virtual Task<QStringList> undoBuildPatches(Operation* operation) = 0;
};

} // namespace rw

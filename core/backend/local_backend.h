#pragma once

#include "core/environment/environment.h"
#include "core/knowledge/catalog.h"
#include "core/model/backend.h"
#include "core/model/reachable_hosts.h"
#include "core/model/record.h"
#include "core/system/machine/system.h"

#include <future>

namespace rw {

struct BuildPlan;
struct ProjectScan;

/// The user's catalog in the settings folder, if there is one, and then these.
QStringList withUsersCatalog(QStringList catalogFiles);

/// Does the work on this machine, by joining the stages. Between calls it remembers only the last project that it
/// read, and the vendor indexes that did not answer.
class LocalBackend final : public Backend {
public:
    explicit LocalBackend(System system = {}, const QStringList& catalogFiles = {});

    Task<Offerings> offerings(Operation* operation) override;
    Task<MachineReport> describeMachine(Supposition supposed, Operation* operation) override;
    Task<QByteArray> recordMachine(Operation* operation) override;
    Task<GivenKind> classify(QString given, Operation* operation) override;
    Task<Request> inspect(RequestInput input, Operation* operation) override;
    Task<Plan> plan(PlanQuery query, Operation* operation) override;
    Task<QList<ChartCell>> chart(PlanQuery query, Operation* operation) override;
    Task<Location> locate(Place place, Operation* operation) override;
    Task<QString> suggestName(PlanQuery query, QString folder, Operation* operation) override;
    Task<std::optional<Spec>> checkInstall(PlanQuery query, QString prefix, Operation* operation) override;
    Task<InstallPreview> previewInstall(Spec spec, Lock lock, QString prefix, Operation* operation) override;
    Task<Verification> install(std::optional<PlanQuery> query, QString prefix, Operation* operation) override;
    Task<Verification> verify(QString prefix, qint64 seconds, Operation* operation) override;
    Task<ExportResult> exportTo(ExportRequest request, Operation* operation) override;
    Task<ProcessResult> run(QString prefix, QStringList words, QString folder, Operation* operation) override;
    Task<TerminalCommand> commandFor(QString prefix, QStringList words, Operation* operation) override;
    Task<QString> openTerminal(QString prefix, Operation* operation) override;
    Task<QString> setKernel(QString prefix, bool isListed, Operation* operation) override;
    Task<QByteArray> readLog(QString prefix, Operation* operation) override;
    Task<QList<Entry>> entries(QString prefix, QString folder, Operation* operation) override;
    Task<Trial> trial(TrialRequest request, Operation* operation) override;

    Task<LastingRun> startRun(RunRequest request, Operation* operation) override;
    Task<QList<LastingRun>> runs(QString prefix, Operation* operation) override;
    Task<RunOutput> readRun(QString prefix, QString id, qint64 offset, Operation* operation) override;
    Task<std::optional<GpuUse>> gpuUseOfRun(QString prefix, QString id, Operation* operation) override;
    Task<LastingRun> stopRun(QString prefix, QString id, Operation* operation) override;
    Task<FolderListing> listFolder(QString path, Operation* operation) override;
    Task<Verification> open(QString prefix, Operation* operation) override;
    Task<PackageList> packages(QString prefix, Operation* operation) override;
    Task<Change> changePackages(QString prefix, PackageChange change, Operation* operation) override;
    Task<QList<Change>> history(QString prefix, Operation* operation) override;
    Task<QString> share(QString prefix, Operation* operation) override;
    Task<EditorResult> useIn(QString prefix, Editor editor, QString folder, Operation* operation) override;
    Task<QList<EnvironmentSummary>> foreignEnvironments(Operation* operation) override;
    Task<Storage> storage(std::optional<Storage> wanted, Operation* operation) override;

    Task<ChangeSet> pendingChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<ChangeSet> appliedChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<> applyChanges(QString prefix, ChangeSet changes, Operation* operation) override;
    Task<ChangeSet> undoChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<Diagnosis> diagnose(Log log, LogOrigin origin, Operation* operation) override;
    Task<QString> forumReport(Diagnosis diagnosis, LogOrigin origin, Operation* operation) override;
    Task<QStringList> logKeywords(Operation* operation) override;
    Task<RepairHistory> repair(RepairRequest request, Operation* operation) override;
    Task<QList<EnvironmentSummary>> environments(Operation* operation) override;
    Task<DiskUse> measure(EnvironmentSummary environment, Operation* operation) override;
    Task<Removal> remove(QString prefix, Operation* operation) override;
    Task<DownloadCache> measureCache(Operation* operation) override;
    Task<DownloadCache> clearCache(Operation* operation) override;
    Task<NetworkSettings> savedNetwork(Operation* operation) override;
    Task<QString> saveNetwork(NetworkSettings settings, Operation* operation) override;
    Task<SourceReport> checkSources(NetworkSettings settings, SourceCheck check, Operation* operation) override;
    Task<MenuStatus> menuEntry(MenuAction action, Operation* operation) override;
    Task<DataReport> checkData(QString path, Operation* operation) override;
    Task<Cluster> checkCluster(ClusterInput input, Operation* operation) override;
    Task<QList<HostAnswer>> testHosts(QList<Node> nodes, Operation* operation) override;
    Task<Rehearsal> rehearse(QString prefix, qint64 seconds, Operation* operation) override;
    Task<BuildSummary> planBuild(PlanQuery query, BuildRequest request, Operation* operation) override;
    Task<ExportResult> saveBuildScript(PlanQuery query, BuildRequest request, QString path, bool withMirrors,
                                       Operation* operation) override;
    Task<Verification> build(PlanQuery query, BuildRequest request, QString prefix, Operation* operation) override;
    Task<QStringList> undoBuildPatches(Operation* operation) override;

private:
    /// It is read on another thread from the start, so a bad catalog file throws only here.
    const Catalog& catalog() const { return m_catalog.get(); }
    /// Throws bad input unless an environment of ours is installed there.
    static Environment installedAt(const QString& prefix);
    Task<Contents> describeForeign(Environment environment, Operation* operation);
    /// On a login node, the chosen partition in place of the node itself.
    Task<Machine> withSlurm(Machine login, PartitionChoice choice, Operation* operation);
    Target targetOf(const PlanQuery& query) const;
    Plan planFor(const PlanQuery& query, const ReachableHosts& reach) const;
    /// What an environment for the query's option would keep. Throws Infeasible if there is no option.
    Record recordFor(const PlanQuery& query) const;
    Task<> checkVendorIndex(PlanQuery query, Operation* operation);
    Task<BuildPlan> buildPlanFor(PlanQuery query, BuildRequest request, Operation* operation);

    System m_system;
    std::shared_future<Catalog> m_catalog;
    ReachableHosts m_reach = ReachableHosts::fromEnvironment();
    std::shared_ptr<const ProjectScan> m_lastScan;
    std::pair<QString, QString> m_lastScanned; ///< The project and revision of that scan.
};

} // namespace rw

#pragma once

#include "core/backend/local_backend.h"
#include "core/remote/link.h"

namespace rw {

/// Does the work on the visit's server, or on this computer while there is none. A project is read here, and sent when
/// the server needs its files. Logs go there, and exports come back.
class SshBackend final : public Backend {
public:
    explicit SshBackend(System system = {}, const QStringList& catalogFiles = {});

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
    Task<Verification> open(QString prefix, Operation* operation) override;
    Task<ExportResult> exportTo(ExportRequest request, Operation* operation) override;
    Task<ProcessResult> run(QString prefix, QStringList words, QString folder, Operation* operation) override;
    Task<TerminalCommand> commandFor(QString prefix, QStringList words, Operation* operation) override;
    Task<QString> openTerminal(QString prefix, Operation* operation) override;
    Task<QString> setKernel(QString prefix, bool isListed, Operation* operation) override;
    Task<EditorResult> useIn(QString prefix, Editor editor, QString folder, Operation* operation) override;
    Task<QByteArray> readLog(QString prefix, Operation* operation) override;
    Task<QList<Entry>> entries(QString prefix, QString folder, Operation* operation) override;
    Task<Trial> trial(TrialRequest request, Operation* operation) override;
    Task<LastingRun> startRun(RunRequest request, Operation* operation) override;
    Task<QList<LastingRun>> runs(QString prefix, Operation* operation) override;
    Task<RunOutput> readRun(QString prefix, QString id, qint64 offset, Operation* operation) override;
    Task<std::optional<GpuUse>> gpuUseOfRun(QString prefix, QString id, Operation* operation) override;
    Task<LastingRun> stopRun(QString prefix, QString id, Operation* operation) override;
    Task<PackageList> packages(QString prefix, Operation* operation) override;
    Task<Change> changePackages(QString prefix, PackageChange change, Operation* operation) override;
    Task<QList<Change>> history(QString prefix, Operation* operation) override;
    Task<QString> share(QString prefix, Operation* operation) override;
    Task<ChangeSet> pendingChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<ChangeSet> appliedChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<> applyChanges(QString prefix, ChangeSet changes, Operation* operation) override;
    Task<ChangeSet> undoChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) override;
    Task<Diagnosis> diagnose(Log log, LogOrigin origin, Operation* operation) override;
    Task<QString> forumReport(Diagnosis diagnosis, LogOrigin origin, Operation* operation) override;
    Task<QStringList> logKeywords(Operation* operation) override;
    Task<RepairHistory> repair(RepairRequest request, Operation* operation) override;
    Task<QList<EnvironmentSummary>> environments(Operation* operation) override;
    Task<QList<EnvironmentSummary>> foreignEnvironments(Operation* operation) override;
    Task<DiskUse> measure(EnvironmentSummary environment, Operation* operation) override;
    Task<Removal> remove(QString prefix, Operation* operation) override;
    Task<FolderListing> listFolder(QString path, Operation* operation) override;
    Task<DownloadCache> measureCache(Operation* operation) override;
    Task<DownloadCache> clearCache(Operation* operation) override;
    Task<NetworkSettings> savedNetwork(Operation* operation) override;
    Task<QString> saveNetwork(NetworkSettings settings, Operation* operation) override;
    Task<SourceReport> checkSources(NetworkSettings settings, SourceCheck check, Operation* operation) override;
    Task<Storage> storage(std::optional<Storage> wanted, Operation* operation) override;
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
    /// A project on the server, and the folder here that it is a copy of, if any.
    struct SentProject {
        QString folder;
        QString original;

        /// The server's path for one that is relative to the project, or lies in the original.
        QString farPath(const QString& path) const;
    };

    template <typename Result, typename... Parameters, typename... Values>
    Task<Result> route(const char* name, Task<Result> (Backend::*method)(Parameters...), Operation* operation,
                       const Values&... values) {
        return visit.server ? link()->ask<Result>(name, operation, values...) : (m_here.*method)(values..., operation);
    }

    /// To the visit's server.
    const std::shared_ptr<Link>& link();
    /// The query with the paths that its project has on the server. With `sends`, the project goes there.
    Task<PlanQuery> onServer(PlanQuery query, bool sends, Operation* operation);
    Task<> send(QString folder, QString only, QString farFolder, Operation* operation);
    /// Sends the changes to an environment's project, if that came from here.
    Task<SentProject> updateProject(QString prefix, Operation* operation);
    Task<QStringList> terminalWords(QString prefix, QStringList words, bool wantsTerminal, Operation* operation);

    System m_system;
    LocalBackend m_here;
    QStringList m_catalogFiles;
    std::shared_ptr<Link> m_link;
    /// The folders that were read here. For a lone dependency file, with its name.
    QMap<QString, QString> m_projects;
    QSet<QString> m_offeredData; ///< The projects, by their far folders, whose large data has been asked about.
};

} // namespace rw

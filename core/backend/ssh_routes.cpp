// What a server does just as this computer would.
#include "core/backend/ssh_backend.h"

namespace rw {

QCoro::Task<Offerings> SshBackend::offerings(Operation* operation) {
    return route("offerings", &Backend::offerings, operation);
}

QCoro::Task<MachineReport> SshBackend::describeMachine(Supposition supposed, Operation* operation) {
    return route("describeMachine", &Backend::describeMachine, operation, supposed);
}

QCoro::Task<QByteArray> SshBackend::recordMachine(Operation* operation) {
    return route("recordMachine", &Backend::recordMachine, operation);
}

QCoro::Task<QList<ChartCell>> SshBackend::chart(PlanQuery query, Operation* operation) {
    return route("chart", &Backend::chart, operation, query);
}

QCoro::Task<Location> SshBackend::locate(Place place, Operation* operation) {
    return route("locate", &Backend::locate, operation, place);
}

QCoro::Task<InstallPreview> SshBackend::previewInstall(Spec spec, Lock lock, QString prefix, Operation* operation) {
    return route("previewInstall", &Backend::previewInstall, operation, spec, lock, prefix);
}

QCoro::Task<Verification> SshBackend::open(QString prefix, Operation* operation) {
    return route("open", &Backend::open, operation, prefix);
}

QCoro::Task<QString> SshBackend::setKernel(QString prefix, bool isListed, Operation* operation) {
    return route("setKernel", &Backend::setKernel, operation, prefix, isListed);
}

QCoro::Task<QByteArray> SshBackend::readLog(QString prefix, Operation* operation) {
    return route("readLog", &Backend::readLog, operation, prefix);
}

QCoro::Task<QList<LastingRun>> SshBackend::runs(QString prefix, Operation* operation) {
    return route("runs", &Backend::runs, operation, prefix);
}

QCoro::Task<RunOutput> SshBackend::readRun(QString prefix, QString id, qint64 offset, Operation* operation) {
    return route("readRun", &Backend::readRun, operation, prefix, id, offset);
}

QCoro::Task<std::optional<GpuUse>> SshBackend::gpuUseOfRun(QString prefix, QString id, Operation* operation) {
    return route("gpuUseOfRun", &Backend::gpuUseOfRun, operation, prefix, id);
}

QCoro::Task<LastingRun> SshBackend::stopRun(QString prefix, QString id, Operation* operation) {
    return route("stopRun", &Backend::stopRun, operation, prefix, id);
}

QCoro::Task<PackageList> SshBackend::packages(QString prefix, Operation* operation) {
    return route("packages", &Backend::packages, operation, prefix);
}

QCoro::Task<Change> SshBackend::changePackages(QString prefix, PackageChange change, Operation* operation) {
    return route("changePackages", &Backend::changePackages, operation, prefix, change);
}

QCoro::Task<QList<Change>> SshBackend::history(QString prefix, Operation* operation) {
    return route("history", &Backend::history, operation, prefix);
}

QCoro::Task<QString> SshBackend::share(QString prefix, Operation* operation) {
    return route("share", &Backend::share, operation, prefix);
}

QCoro::Task<ChangeSet> SshBackend::appliedChanges(QString prefix, ChangeKind kind, QString folder,
                                                  Operation* operation) {
    return route("appliedChanges", &Backend::appliedChanges, operation, prefix, kind, folder);
}

QCoro::Task<> SshBackend::applyChanges(QString prefix, ChangeSet changes, Operation* operation) {
    return route("applyChanges", &Backend::applyChanges, operation, prefix, changes);
}

QCoro::Task<ChangeSet> SshBackend::undoChanges(QString prefix, ChangeKind kind, QString folder, Operation* operation) {
    return route("undoChanges", &Backend::undoChanges, operation, prefix, kind, folder);
}

QCoro::Task<QString> SshBackend::forumReport(Diagnosis diagnosis, LogOrigin origin, Operation* operation) {
    return route("forumReport", &Backend::forumReport, operation, diagnosis, origin);
}

QCoro::Task<QStringList> SshBackend::logKeywords(Operation* operation) {
    return route("logKeywords", &Backend::logKeywords, operation);
}

QCoro::Task<QList<EnvironmentSummary>> SshBackend::environments(Operation* operation) {
    return route("environments", &Backend::environments, operation);
}

QCoro::Task<QList<EnvironmentSummary>> SshBackend::foreignEnvironments(Operation* operation) {
    return route("foreignEnvironments", &Backend::foreignEnvironments, operation);
}

QCoro::Task<DiskUse> SshBackend::measure(EnvironmentSummary environment, Operation* operation) {
    return route("measure", &Backend::measure, operation, environment);
}

QCoro::Task<Removal> SshBackend::remove(QString prefix, Operation* operation) {
    return route("remove", &Backend::remove, operation, prefix);
}

QCoro::Task<FolderListing> SshBackend::listFolder(QString path, Operation* operation) {
    return route("listFolder", &Backend::listFolder, operation, path);
}

QCoro::Task<DownloadCache> SshBackend::measureCache(Operation* operation) {
    return route("measureCache", &Backend::measureCache, operation);
}

QCoro::Task<DownloadCache> SshBackend::clearCache(Operation* operation) {
    return route("clearCache", &Backend::clearCache, operation);
}

QCoro::Task<NetworkSettings> SshBackend::savedNetwork(Operation* operation) {
    return route("savedNetwork", &Backend::savedNetwork, operation);
}

QCoro::Task<QString> SshBackend::saveNetwork(NetworkSettings settings, Operation* operation) {
    return route("saveNetwork", &Backend::saveNetwork, operation, settings);
}

QCoro::Task<SourceReport> SshBackend::checkSources(NetworkSettings settings, SourceCheck check, Operation* operation) {
    return route("checkSources", &Backend::checkSources, operation, settings, check);
}

QCoro::Task<Storage> SshBackend::storage(std::optional<Storage> wanted, Operation* operation) {
    return route("storage", &Backend::storage, operation, wanted);
}

QCoro::Task<DataReport> SshBackend::checkData(QString path, Operation* operation) {
    return route("checkData", &Backend::checkData, operation, path);
}

QCoro::Task<Cluster> SshBackend::checkCluster(ClusterInput input, Operation* operation) {
    return route("checkCluster", &Backend::checkCluster, operation, input);
}

QCoro::Task<QList<HostAnswer>> SshBackend::testHosts(QList<Node> nodes, Operation* operation) {
    return route("testHosts", &Backend::testHosts, operation, nodes);
}

QCoro::Task<Rehearsal> SshBackend::rehearse(QString prefix, qint64 seconds, Operation* operation) {
    return route("rehearse", &Backend::rehearse, operation, prefix, seconds);
}

QCoro::Task<BuildSummary> SshBackend::planBuild(PlanQuery query, BuildRequest request, Operation* operation) {
    return route("planBuild", &Backend::planBuild, operation, query, request);
}

QCoro::Task<Verification> SshBackend::build(PlanQuery query, BuildRequest request, QString prefix,
                                            Operation* operation) {
    return route("build", &Backend::build, operation, query, request, prefix);
}

QCoro::Task<QStringList> SshBackend::undoBuildPatches(Operation* operation) {
    return route("undoBuildPatches", &Backend::undoBuildPatches, operation);
}

} // namespace rw

#include "core/backend/local_backend.h"
#include "core/base/files.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/system/desktop/menu_entry.h"
#include "core/system/process/in_background.h"
#include "core/tools/cluster/cluster_check.h"
#include "core/tools/cluster/hosts.h"
#include "core/tools/cluster/rehearsal.h"
#include "core/tools/tensorflow_build/build_script.h"
#include "core/tools/tensorflow_build/build_summary.h"
#include "core/tools/tensorflow_build/source_build.h"
#include "core/tools/tensorflow_build/source_tree.h"
#include "core/tools/tfrecord/data_check.h"

#include <QFileInfo>

namespace rw {

// Settings, and the side tools.

QCoro::Task<NetworkSettings> LocalBackend::savedNetwork(Operation* /*operation*/) {
    co_return savedNetworkSettings();
}

QCoro::Task<QString> LocalBackend::saveNetwork(NetworkSettings settings, Operation* /*operation*/) {
    co_return saveNetworkSettings(settings);
}

QCoro::Task<SourceReport> LocalBackend::checkSources(NetworkSettings settings, SourceCheck check,
                                                     Operation* operation) {
    return reportOnSources(std::move(settings), check, operation);
}

QCoro::Task<MenuStatus> LocalBackend::menuEntry(MenuAction action, Operation* /*operation*/) {
    const MenuEntry entry{.wsl = {m_system.root}};
    if (action == MenuAction::Add) {
        entry.add(readFile(":/icons/app.svg"));
    } else if (action == MenuAction::Remove) {
        MenuEntry::remove();
    }
    const MenuState state = entry.state();
    co_return MenuStatus{state, MenuEntry::file(), entry.description(),
                         state == MenuState::Added && entry.wsl.version() != 0};
}

QCoro::Task<DataReport> LocalBackend::checkData(QString path, Operation* operation) {
    return inBackground([folder = std::move(path), operation] { return rw::checkData(folder, operation); });
}

QCoro::Task<Cluster> LocalBackend::checkCluster(ClusterInput input, Operation* /*operation*/) {
    co_return input.builds ? buildCluster(input.chief, input.workers, input.servers) : rw::checkCluster(input.text);
}

QCoro::Task<QList<HostAnswer>> LocalBackend::testHosts(QList<Node> nodes, Operation* operation) {
    return rw::testHosts(std::move(nodes), operation);
}

QCoro::Task<Rehearsal> LocalBackend::rehearse(QString prefix, qint64 seconds, Operation* operation) {
    const Environment environment = installedAt(prefix);
    const QList<Step> step{{.id = "rehearsal",
                            .title = Message::tr("Rehearsing with a chief, a worker and a parameter server…"),
                            .isCheck = true}};
    operation->expect(step);
    operation->begin("rehearsal");
    co_return co_await rw::rehearse(environment, operation,
                                    seconds > 0 ? std::chrono::seconds(seconds) : rehearsalTimeLimit);
}

QCoro::Task<BuildPlan> LocalBackend::buildPlanFor(PlanQuery query, BuildRequest request, Operation* operation) {
    const Plan plan = planFor(query, m_reach);
    const LocalTools tools = co_await findLocalTools(request, plan.target.machine, query.isAnotherMachine, m_system,
                                                     buildHelpers(), operation);
    if (!request.source.isEmpty() && QFileInfo::exists(absolutePath(request.source))) {
        request.source = QFileInfo(absolutePath(request.source)).canonicalFilePath();
    }
    BuildPlan build =
        rw::planBuild({catalog(), query.request.needs, plan.target, m_reach}, plan.requested.version, request, tools);
    build.record.request = query.request;
    co_return build;
}

QCoro::Task<BuildSummary> LocalBackend::planBuild(PlanQuery query, BuildRequest request, Operation* operation) {
    const BuildPlan plan = co_await buildPlanFor(query, request, operation);
    co_return summaryOf(plan, networkOf(operation));
}

QCoro::Task<ExportResult> LocalBackend::saveBuildScript(PlanQuery query, BuildRequest request, QString path,
                                                        bool withMirrors, Operation* operation) {
    const BuildPlan plan = co_await buildPlanFor(query, request, operation);
    co_return ExportResult{.written = rw::saveBuildScript(absolutePath(path), plan,
                                                          withMirrors ? networkOf(operation) : NetworkSettings())};
}

QCoro::Task<Verification> LocalBackend::build(PlanQuery query, BuildRequest request, QString prefix,
                                              Operation* operation) {
    const BuildPlan plan = co_await buildPlanFor(query, request, operation);
    co_return co_await buildFromSource(plan, Environment::at(prefix), m_system, operation);
}

QCoro::Task<QStringList> LocalBackend::undoBuildPatches(Operation* /*operation*/) {
    co_return SourceTree::undoLeftPatches();
}

} // namespace rw

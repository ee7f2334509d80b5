#include "core/backend/local_backend.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/environment/foreign.h"
#include "core/environment/install/given_lock.h"
#include "core/knowledge/recipe.h"
#include "core/knowledge/required_needs.h"
#include "core/network/network_check.h"
#include "core/plan/advice.h"
#include "core/plan/locked_plan.h"
#include "core/plan/planner.h"
#include "core/plan/release_chart.h"
#include "core/plan/request_of_spec.h"
#include "core/project/fetch/archive.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/infer/inference.h"
#include "core/project/scan/file_tree.h"
#include "core/system/machine/assessment.h"
#include "core/system/machine/detect.h"
#include "core/system/machine/recording.h"
#include "core/system/process/in_background.h"
#include "core/tools/tensorflow_build/build_advice.h"

#include <QFileInfo>
#include <QThread>

namespace rw {

// From what the student gives to a plan.

LocalBackend::LocalBackend(System system, QStringList catalogFiles) : m_system(std::move(system)) {
    if (const QString own = places::settings() + "/catalog.json"; QFileInfo::exists(own)) {
        catalogFiles.prepend(own);
    }
    // Qt takes the first thread that it meets for the main one, and the window would stay black if that were the
    // reader.
    QThread::currentThread();
    m_catalog = std::async(std::launch::async, [catalogFiles] { return Catalog::load(catalogFiles); });
}

QCoro::Task<Offerings> LocalBackend::offerings(Operation* /*operation*/) {
    Offerings offered{.recipes = builtInRecipes(catalog()),
                      .pythons = catalog().installablePythons(),
                      .environmentsFolder = places::namedEnvironments()};
    for (const Framework& framework : catalog().frameworks()) {
        if (framework.replaces.isEmpty()) {
            offered.frameworks.append({framework.name, framework.title});
            for (const Release& release : framework.releases) {
                offered.frameworks.last().releases.append({release.version, release.date});
            }
        }
    }
    std::ranges::transform(catalog().cards(), std::back_inserter(offered.cards), &Card::gpu);
    co_return offered;
}

QCoro::Task<MachineReport> LocalBackend::describeMachine(std::optional<Machine> profile, std::optional<Gpu> card,
                                                         Operation* operation) {
    if (!profile) {
        profile = co_await detectMachine(m_system, places::namedEnvironments(), operation);
    }
    const Machine machine = catalog().identifyGpus(card ? withCard(*profile, *card, catalog()) : *profile);
    co_return MachineReport{machine, assessMachine(machine), folderWarning(m_system, machine.diskFolder)};
}

QCoro::Task<QByteArray> LocalBackend::recordMachine(Operation* operation) {
    return recordAnswers(m_system, operation);
}

QCoro::Task<GivenKind> LocalBackend::classify(QString given, Operation* /*operation*/) {
    if (GitAddress::parse(given)) {
        co_return GivenKind::GitAddress;
    }
    if (QFileInfo(given).isFile() && kindOfFile(QFileInfo(given).fileName()) == FileKind::Other &&
        !hasArchiveName(given) && !isLockFile(given)) {
        co_return GivenKind::OtherFile;
    }
    co_return !given.isEmpty() && looksLikeProject(given) ? GivenKind::Project : GivenKind::Text;
}

QCoro::Task<Request> LocalBackend::inspect(RequestInput input, Operation* operation) {
    for (Requirement& asked : input.overrides.requirements) {
        if (const QString name = indexName(asked.name); name != "cuda") {
            asked.name = name;
        }
    }
    if (input.recipe) {
        co_return Request{loadRecipe(*input.recipe, catalog())};
    }
    if (!input.project) {
        co_return Request{needsFromRequirements(input.overrides.requirements, catalog()), input.overrides};
    }
    if (const std::optional<LockFile> lock = readGivenLock(*input.project)) {
        co_return Request{.needs = needsOfLock(*lock), .lock = lock};
    }
    if (const QString folder = absolutePath(*input.project);
        QFileInfo::exists(folder + "/bin") && Environment::at(folder).isForeign()) {
        co_return requestOfForeign(Environment::at(folder), input.overrides, catalog());
    }
    if (const std::pair wanted(*input.project, input.revision);
        !input.isUnchanged || !m_lastScan || m_lastScanned != wanted) {
        if (const auto address = GitAddress::parse(*input.project)) {
            co_await requireProxyForClone(address->url, operation);
        }
        const auto read = [&] {
            return std::make_shared<const ProjectScan>(
                scanProject(openProject(*input.project, input.revision, operation), operation));
        };
        const auto scan = co_await inBackground(read);
        operation->throwIfCancelled();
        m_lastScan = scan;
        m_lastScanned = wanted;
    }
    co_return Request{inferNeeds(*m_lastScan, input.overrides, catalog()), input.overrides};
}

Target LocalBackend::targetOf(const PlanQuery& query) const {
    Target target{catalog().identifyGpus(query.machine), query.gpu.value_or(0), query.gpu.has_value()};
    if (!query.gpu) {
        target.gpuIndex = bestGpu({catalog(), query.request.needs, target, m_reach});
    } else if (*query.gpu < 0 || target.gpu() == nullptr) {
        throw badInput(Message::tr("There is no GPU number %1. This machine has %2, counted from 0.")
                           .arg(*query.gpu)
                           .arg(target.machine.gpus.size()));
    }
    return target;
}

Plan LocalBackend::planFor(const PlanQuery& query, const ReachableHosts& reach) const {
    const Target target = targetOf(query);
    const PlanInput input{catalog(), query.request.needs, target, reach};
    const auto& given = query.request.lock;
    Plan plan = given ? planLocked(input, given->spec, given->arch, given->lock.glibc()) : makePlan(input);
    plan.target = target;
    return plan;
}

Record LocalBackend::recordFor(const PlanQuery& query) const {
    const Plan plan = planFor(query, m_reach);
    const Option& option = plan.choose(query.option);
    Record record{query.request, option.id, option.spec, rationaleOf(plan, &option, plan.target)};
    if (query.request.lock) {
        record.request = requestOfSpec(option.spec, catalog(), plan.target);
        record.request.needs.title = query.request.needs.title;
        record.request.needs.fingerprint = query.request.needs.fingerprint;
    }
    return record;
}

QCoro::Task<Plan> LocalBackend::plan(PlanQuery query, Operation* /*operation*/) {
    const Needs& needs = query.request.needs;
    Plan plan = planFor(query, m_reach);
    const Framework* framework = catalog().framework(needs.framework);
    for (const Bound& bound : framework == nullptr ? QList<Bound>() : framework->bounds) {
        if (bound.releases.admits(plan.requested.version) && bound.python.isEmpty()) {
            plan.limits.append({Message::verbatim(bound.requirement.text()), bound.reason});
        }
    }
    plan.canBeBuilt = needs.framework == "tensorflow";
    plan.reasonToBuild = whyNoWheelFits({catalog(), needs, plan.target, m_reach}, plan);
    co_return plan;
}

QCoro::Task<QList<ChartCell>> LocalBackend::chart(PlanQuery query, Operation* /*operation*/) {
    const Target target = targetOf(query);
    co_return releaseChart({catalog(), query.request.needs, target, m_reach});
}

} // namespace rw

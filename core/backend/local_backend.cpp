#include "core/backend/local_backend.h"

#include "core/base/files.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/environment/foreign.h"
#include "core/environment/install/given_lock.h"
#include "core/environment/runs/node_task.h"
#include "core/export/by_hand.h"
#include "core/knowledge/recipe.h"
#include "core/knowledge/required_needs.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/plan/locked_plan.h"
#include "core/plan/planner.h"
#include "core/plan/release_chart.h"
#include "core/plan/request_of_spec.h"
#include "core/plan/supposed_machine.h"
#include "core/project/fetch/archive.h"
#include "core/project/fetch/git_clone.h"
#include "core/project/infer/inference.h"
#include "core/project/scan/file_tree.h"
#include "core/system/machine/assessment.h"
#include "core/system/machine/detect.h"
#include "core/system/machine/partitions.h"
#include "core/system/machine/recording.h"
#include "core/system/process/in_background.h"
#include "core/tools/tensorflow_build/build_advice.h"

#include <QFileInfo>
#include <QThread>

namespace rw {

// From what the student gives to a plan.

QStringList withUsersCatalog(QStringList catalogFiles) {
    if (const QString own = places::settings() + "/catalog.json"; QFileInfo::exists(own)) {
        catalogFiles.prepend(own);
    }
    return catalogFiles;
}

LocalBackend::LocalBackend(System system, const QStringList& catalogFiles) : m_system(std::move(system)) {
    // Qt takes the first thread that it meets for the main one, and the window would stay black if that were the
    // reader.
    QThread::currentThread();
    m_catalog =
        std::async(std::launch::async, [files = withUsersCatalog(catalogFiles)] { return Catalog::load(files); });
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

QCoro::Task<Machine> LocalBackend::withSlurm(Machine login, PartitionChoice choice, Operation* operation) {
    const std::function<bool(const QString&)> namesCard = [this](const QString& feature) {
        return cardNamed(feature, catalog()).has_value();
    };
    const auto quiet = operation->aside();
    std::optional<Slurm> slurm = co_await findSlurm(m_system, namesCard, quiet.get());
    if (!slurm) {
        if (choice.asksNode || !choice.options.isEmpty() || (!choice.id.isEmpty() && choice.id != Slurm::noPartition)) {
            throw badInput(
                Message::tr("There is no partition to choose: this machine has no Slurm, or sinfo does not answer."));
        }
        co_return login;
    }
    slurm->chosen = partitionId(*slurm, choice.id);
    slurm->options = choice.options;
    login.slurm = slurm;
    // A node's answer is kept, since asking means waiting in the queue.
    const QString kept = places::data() + "/partitions/" + sha256(slurm->chosen.toUtf8()).left(16);
    if (const Partition* partition = slurm->partition(); choice.asksNode && partition != nullptr) {
        operation->begin("node", Message::tr("Ask a node of %1").arg(slurm->chosen));
        const Allocation allocation{*partition, choice.options, 1, std::min<qint64>(partition->gpus, 1)};
        const NodeTask task{RunPurpose::Detection};
        const Field answer = co_await runOnNode(task, kept, allocation, operation);
        writeFile(kept + "/node.json", jsonText(answer.json()));
        operation->end(Status::Good);
    }
    const bool isKnown = QFileInfo::exists(kept + "/node.json");
    co_return onPartition(
        login, isKnown ? std::optional(fromJson<Machine>(Field::open(kept + "/node.json"))) : std::nullopt, catalog());
}

QCoro::Task<MachineReport> LocalBackend::describeMachine(Supposition supposed, Operation* operation) {
    Machine machine = supposed.profile.value_or(Machine());
    if (!supposed.profile) {
        const auto quiet = operation->aside();
        const Machine found = co_await detectMachine(m_system, places::namedEnvironments(), quiet.get());
        const PartitionChoice choice = supposed.partition.value_or(PartitionChoice());
        machine = co_await withSlurm(found, choice, operation);
    }
    if (!supposed.card.isEmpty()) {
        const std::optional<Gpu> card = cardNamed(supposed.card, catalog());
        if (!card) {
            throw badInput(
                Message::tr("\"%1\" is no card that the wizard knows. Write it as in \"RTX 4090\" or \"A100\".")
                    .arg(supposed.card));
        }
        machine = withCard(machine, *card, catalog());
    }
    machine = catalog().identifyGpus(machine);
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

QCoro::Task<Plan> LocalBackend::plan(PlanQuery query, Operation* operation) {
    const Needs& needs = query.request.needs;
    Plan plan = planFor(query, m_reach);
    const Framework* framework = catalog().framework(needs.framework);
    for (const Bound& bound : framework == nullptr ? QList<Bound>() : framework->bounds) {
        if (bound.releases.admits(plan.requested.version) && bound.python.isEmpty()) {
            plan.limits.append({Message::verbatim(bound.requirement.text()), bound.reason});
        }
    }
    ExportInput input{.name = needs.id, .lock = query.givenLock()};
    try {
        input.mirrors = networkOf(operation);
    } catch (const Failure&) {
        input.mirrors.reset(); // Damaged settings stop a download, and need not stop a verdict.
    }
    for (Option& option : plan.options) {
        input.record.spec = option.spec;
        option.byHand = commandsByHand(input);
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

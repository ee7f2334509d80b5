#include "core/workflow/workflow.h"

#include "core/base/failure.h"
#include "core/base/places.h"
#include "core/base/text.h"
#include "core/inference/inference.h"
#include "core/install/disk_space.h"
#include "core/install/installer.h"
#include "core/install/pack_file.h"
#include "core/install/prefix_claim.h"
#include "core/machine/detect.h"
#include "core/network/network_settings.h"
#include "core/planning/advice.h"
#include "core/planning/locked_plan.h"
#include "core/planning/planner.h"
#include "core/sources/git_clone.h"
#include "core/sources/run_job.h"
#include "core/verify/verifier.h"
#include "core/workflow/failover.h"
#include "core/workflow/given_lock.h"
#include "core/workflow/network_check.h"

#include <QFileInfo>
#include <QUrl>

namespace rw {
namespace {

QString optionIds(const Plan& plan) {
    QStringList ids;
    std::ranges::transform(plan.options, std::back_inserter(ids), &Option::id);
    return ids.join(", ");
}

/// Neither a finished environment nor one from a pack needs a network.
QCoro::Task<> checkNetworkUnlessInstalled(Environment environment, System system, Work* work) {
    if (!environment.isInstalled() && environment.record().stack.pack.isEmpty()) {
        co_await checkNetwork(system, work);
    }
}

} // namespace

Workflow::Workflow(System system, QStringList catalogFiles) : m_system(std::move(system)) {
    if (const QString own = places::settings() + "/catalog.json"; QFileInfo::exists(own)) {
        catalogFiles.prepend(own);
    }
    m_catalog = std::async(std::launch::async, [catalogFiles] { return Catalog::load(catalogFiles); });
}

QCoro::Task<> Workflow::detect(Runner* runner) {
    m_detected = co_await detectMachine(m_system, places::namedEnvironments(), runner);
    setMachine(*m_detected, false);
}

void Workflow::loadMachine(const QString& profilePath) {
    setMachine(readMachine(Field::open(profilePath)), true);
}

void Workflow::supposeCard(const Gpu& card) {
    setMachine(withCard(m_detected.value_or(target().machine), card), true);
}

void Workflow::setMachine(const Machine& machine, bool isAnother) {
    m_target = Target{catalog().identifyGpus(machine)};
    m_isAnotherMachine = isAnother;
    m_chosenOption.clear();
    replan();
    emit machineChanged();
}

void Workflow::chooseGpu(qsizetype index) {
    if (index < 0 || index >= target().machine.gpus.size()) {
        throw badInput(Message::tr("There is no GPU number %1. This machine has %2, counted from 0.")
                           .arg(index)
                           .arg(target().machine.gpus.size()));
    }
    m_target->gpuIndex = index;
    m_target->gpuChosenByUser = true;
    m_chosenOption.clear();
    replan();
}

void Workflow::setNeeds(const Needs& needs) {
    m_needs = needs;
    m_givenLock.reset();
    m_chosenOption.clear();
    replan();
}

QCoro::Task<> Workflow::readProject(QString given, QString revision, Runner* runner) {
    if (const std::optional<LockFile> lock = readGivenLock(given)) {
        m_needs = needsOfLock(*lock);
        m_givenLock = lock;
        m_chosenOption.clear();
        replan();
        co_return;
    }
    if (const auto address = GitAddress::parse(given)) {
        co_await requireProxyForClone(address->url, m_system, runner);
    }
    const auto read = [&](const Job& job) {
        return std::make_shared<const Survey>(surveyProject(openProject(given, revision, job), job));
    };
    const auto survey = co_await runJob(runner, read);
    runner->throwIfCancelled();
    m_survey = survey;
    overrule({});
}

void Workflow::overrule(const Overrules& overrules) {
    m_overrules = overrules;
    setNeeds(inferNeeds(*m_survey, m_overrules, catalog()));
}

void Workflow::replan() {
    if (!m_target || !m_needs) {
        return;
    }
    if (!m_target->gpuChosenByUser) {
        m_target->gpuIndex = bestGpu({catalog(), *m_needs, *m_target, m_reach});
    }
    const Situation situation{catalog(), *m_needs, *m_target, m_reach};
    m_plan = m_givenLock ? planLocked(situation, m_givenLock->stack, m_givenLock->arch, m_givenLock->lock.glibc())
                         : makePlan(situation);
    emit planChanged();
}

QList<ChartCell> Workflow::chart() const {
    return releaseChart({catalog(), *m_needs, *m_target, m_reach});
}

void Workflow::chooseOption(const QString& id) {
    if (m_plan.option(id) == nullptr && !m_plan.options.isEmpty()) {
        const Message problem =
            Message::tr("There is no option \"%1\" here. The options are: %2.").arg(id).arg(optionIds(m_plan));
        throw badInput(Message::sentences(QList{problem, m_plan.requested.headline} + m_plan.advice));
    }
    m_chosenOption = id;
}

const Option& Workflow::option() const {
    if (m_plan.options.isEmpty()) {
        throw Failure(
            Message::sentences(QList{Message::tr("Nothing can be installed for this request on this machine.")} +
                               m_plan.requested.reasons + m_plan.advice),
            Failure::Kind::Infeasible);
    }
    const Option* chosen = m_plan.option(m_chosenOption);
    return chosen == nullptr ? m_plan.options.first() : *chosen;
}

Record Workflow::record() const {
    Record record{needs().title, needs().fingerprint, option().id, option().stack,
                  rationaleOf(m_plan, &option(), target())};
    record.stack.code.mayRun = m_projectCodeMayRun;
    return record;
}

QString Workflow::suggestedName(const QString& folder) const {
    const QString withOption = needs().id + '-' + option().id;
    for (const QString& name : {needs().id, withOption}) {
        try {
            wouldResume(Environment::named(name, folder));
            return name;
        } catch (const Failure&) {
            continue;
        }
    }
    return withOption + "-2";
}

QList<Message> Workflow::warnings(const Environment& environment) const {
    QList<Message> warnings = needs().warnings;
    warnings.append(folderWarning(m_system, environment.prefix()));
    warnings.removeIf(std::mem_fn(&Message::isEmpty));
    return warnings;
}

bool Workflow::wouldResume(const Environment& environment) const {
    return checkPrefix(environment, record(), m_chosenOption.isEmpty());
}

QCoro::Task<> Workflow::checkVendorIndex(Work* work) {
    const Option wanted = option();
    const NetworkSettings network = NetworkSettings::current();
    const auto index = [&] { return network.vendorIndex(wanted.stack.framework, wanted.stack.index); };
    const QList<Step> step{{"index", Message::tr("Reach %1").arg(QUrl(index()).host())}};
    work->steps.expect(step);
    work->steps.begin("index");
    const QString package = Requirement::parse(wanted.stack.requirements.first())->name;
    for (bool hasSource = true; hasSource;
         hasSource = wanted.stack.framework == "torch" && network.giveUpSource(Service::Torch)) {
        if (co_await indexAnswers(index(), package, &work->runner)) {
            work->steps.end(Status::Good);
            co_return;
        }
    }
    Reach reach = m_reach;
    reach.markUnreachable(wanted.stack.index);
    const Plan without = makePlan({catalog(), *m_needs, *m_target, reach});
    // Only another build of the same release stands in unasked. Any other route is for the user to choose.
    const Option* substitute = without.option(wanted.id);
    if (substitute == nullptr || substitute->stack.version != wanted.stack.version ||
        !substitute->stack.index.isEmpty()) {
        const Message problem =
            Message::tr("%1 cannot be reached, and PyPI has no build that suits.").arg(maskSecrets(index()));
        const Message others =
            without.options.isEmpty()
                ? Message()
                : Message::tr("Check the network, or choose another option: %1.").arg(optionIds(without));
        throw Failure(Message::sentences({problem, others}));
    }
    const Message notice = Message::sentences(substitute->caveats);
    work->runner.say(notice.text());
    work->steps.end(Status::Warning, notice);
    m_reach = reach;
    m_chosenOption = wanted.id;
    replan();
}

QCoro::Task<> Workflow::checkSources(Work* work) {
    if (const QString pack = option().stack.pack; !pack.isEmpty()) {
        const QList<Step> step{{"pack", Message::tr("Check the pack")}};
        work->steps.expect(step);
        work->steps.begin("pack");
        const auto check = [&](const Job& job) { return readPack(pack, {}, job), true; };
        co_await runJob(&work->runner, check);
        work->steps.end(Status::Good);
        co_return;
    }
    co_await checkNetwork(m_system, work);
    if (!option().stack.index.isEmpty() && !m_givenLock) {
        co_await checkVendorIndex(work);
    }
}

QCoro::Task<Report> Workflow::install(Environment environment, Work* work) {
    try {
        // Whatever can refuse does so before the prefix is touched.
        if (wouldResume(environment)) {
            co_await checkNetworkUnlessInstalled(environment, m_system, work);
        } else {
            requireDiskSpace(m_system, environment.prefix(), option().stack.downloadMb);
            co_await checkSources(work);
        }
    } catch (const Failure&) {
        work->steps.end(Status::Bad);
        throw;
    }
    const PrefixClaim claim(environment);
    if (!wouldResume(environment)) {
        environment.saveRecord(record());
    }
    if (m_givenLock && !environment.isInstalled()) {
        // A resumed install may be given the same pack at another path.
        Stack stack = environment.record().stack;
        stack.pack = m_givenLock->stack.pack;
        environment.amend(stack, environment.hasLock() ? environment.lock() : m_givenLock->lock);
    }
    co_return co_await carryOut(environment, work);
}

QCoro::Task<Report> Workflow::resume(Environment environment, Work* work) {
    environment.record();
    co_await checkNetworkUnlessInstalled(environment, m_system, work);
    const PrefixClaim claim(environment);
    co_return co_await carryOut(environment, work);
}

QCoro::Task<Report> Workflow::carryOut(Environment environment, Work* work) {
    const Stack stack = environment.record().stack;
    work->runner.logTo(environment.logPath());
    work->steps.expect(installSteps(stack) + verificationSteps(stack));
    try {
        const Attempt attempt = [&] { return installEnvironment(environment, m_system, work); };
        co_await withFailover(attempt, environment, work);
        co_return co_await verifyEnvironment(environment, work);
    } catch (const Failure& failure) {
        const bool cancelled = failure.kind == Failure::Kind::Cancelled;
        work->steps.end(cancelled ? Status::Skipped : Status::Bad, cancelled ? Message::tr("Cancelled") : Message());
        throw;
    }
}

} // namespace rw

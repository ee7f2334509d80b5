#include "core/workflow/exporter.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/exports/pack.h"
#include "core/install/disk_space.h"
#include "core/install/installer.h"
#include "core/install/prefix_claim.h"
#include "core/resolving/resolver.h"
#include "core/workflow/failover.h"
#include "core/workflow/network_check.h"

#include <QTemporaryDir>

namespace rw {
namespace {

/// An environment in the cache that goes, with its scratch files, when this does.
class ScratchEnvironment {
public:
    explicit ScratchEnvironment(const Record& record) : m_folder(madeParent() + "/plan-XXXXXX") {
        if (!m_folder.isValid()) {
            throw Failure(Message::tr("Cannot write %1: %2").arg(places::cache()).arg(m_folder.errorString()));
        }
        m_environment = Environment::at(m_folder.path());
        m_environment.saveRecord(record);
        m_environment.forget();
    }
    ~ScratchEnvironment() { ToolCommands({}, m_environment.prefix()).clearScratch(); }
    Q_DISABLE_COPY_MOVE(ScratchEnvironment)

    const Environment& environment() const { return m_environment; }

private:
    static QString madeParent() {
        const QString parent = places::cache() + "/work";
        makeFolder(parent);
        return parent;
    }

    CacheClaim m_claim;
    QTemporaryDir m_folder;
    Environment m_environment;
};

QCoro::Task<> resolveFor(Machine machine, Environment environment, Work* work) {
    const Stack stack = environment.record().stack;
    work->steps.begin("resolve");
    Resolver resolver(stack, ToolCommands(stack, environment.prefix(), machine), &work->runner);
    const Lock lock = co_await resolver.resolve();
    environment.saveLock(lock);
    work->steps.end(lock.notes.isEmpty() ? Status::Good : Status::Warning, Message::sentences(lock.notes));
}

} // namespace

QCoro::Task<Blueprint> blueprintOfPlan(Workflow* workflow, QString name, bool resolved, Work* work) {
    Blueprint blueprint{name};
    if (!resolved && workflow->plan().options.isEmpty()) {
        blueprint.record = {.title = workflow->needs().title,
                            .rationale = rationaleOf(workflow->plan(), nullptr, workflow->target())};
        co_return blueprint;
    }
    blueprint.record = workflow->record();
    if (const auto& given = workflow->givenLock()) {
        blueprint.lock = given->lock;
    } else if (resolved) {
        const Machine machine = workflow->target().machine;
        if (!blueprint.stack().usesUv() && machine.arch != Blueprint().arch()) {
            throw badInput(
                Message::tr(
                    "The pip of Python %1 cannot choose packages for another kind of processor. Run the wizard on that machine.")
                    .arg(blueprint.stack().python.text()));
        }
        co_await checkNetwork(workflow->system(), work);
        const ScratchEnvironment scratch(blueprint.record);
        work->steps.expect({{"resolve", Message::tr("Choose exact versions")}});
        const Attempt attempt = [&] { return resolveFor(machine, scratch.environment(), work); };
        co_await withFailover(attempt, scratch.environment(), work);
        blueprint.lock = scratch.environment().lock();
    }
    co_return blueprint;
}

QCoro::Task<> makePack(Blueprint blueprint, QString path, System system, Work* work) {
    if (blueprint.arch() != Blueprint().arch()) {
        throw badInput(
            Message::tr("A pack for %1 processors must be made on a machine that has one.").arg(blueprint.arch()));
    }
    co_await checkNetwork(system, work);
    Version glibc;
    std::optional<ScratchEnvironment> scratch;
    if (!blueprint.environment) {
        glibc = blueprint.record.rationale.target.value().machine.glibc;
        const Environment environment = scratch.emplace(blueprint.record).environment();
        environment.saveLock(blueprint.lock);
        work->steps.expect(installSteps(blueprint.stack()));
        const Attempt install = [&] { return installEnvironment(environment, system, work); };
        co_await withFailover(install, environment, work);
        blueprint.lock = environment.lock();
        blueprint.environment = environment;
    }
    const PrefixClaim claim(*blueprint.environment);
    work->steps.expect({{"pack", Message::tr("Gather and pack the packages")}});
    const Attempt pack = [&] {
        work->steps.begin("pack");
        return exportPack(blueprint, path, glibc, &work->runner);
    };
    co_await withFailover(pack, *blueprint.environment, work);
    work->steps.end(Status::Good);
}

} // namespace rw

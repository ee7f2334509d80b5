#include "core/environment/install/installer.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/activation.h"
#include "core/environment/install/additions.h"
#include "core/environment/install/disk_space.h"
#include "core/environment/install/early_downloads.h"
#include "core/environment/install/edit_keeper.h"
#include "core/environment/install/lab_store.h"
#include "core/environment/install/pack_file.h"
#include "core/environment/install/twin.h"
#include "core/environment/own_copies.h"
#include "core/environment/settle_packages.h"
#include "core/environment/verify/verifier.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/resolver.h"
#include "core/patch/package_patches.h"
#include "core/system/process/in_background.h"

#include <QDir>

namespace rw {
namespace {

Message alreadyDone() {
    return Message::tr("Already done");
}

Message versionsTitle(const Spec& spec) {
    if (!spec.local.pack.isEmpty()) {
        return Message::tr("Unpack the packages");
    }
    return spec.packages.locked ? Message::tr("Read the lock") : Message::tr("Choose exact versions");
}

class Installer {
public:
    Installer(const Environment& environment, System system, Operation* operation)
        : m_environment(environment), m_system(std::move(system)), m_operation(operation),
          m_spec(environment.record().spec), m_commands(m_spec, environment.prefix(), networkOf(operation)),
          m_resolver(m_spec, m_commands, m_operation), m_early(m_commands, environment.logPath(), m_operation) {}

    QCoro::Task<> run() {
        std::exception_ptr error;
        try {
            co_await takeStock();
            co_await chooseVersions();
            co_await storeStep();
            co_await condaStep();
            co_await pipStep();
        } catch (...) {
            error = std::current_exception();
        }
        co_await m_early.abandon();
        if (error) {
            std::rethrow_exception(error);
        }
        if (!m_spec.packages.additions.isEmpty()) {
            m_operation->begin("additions");
            endWithWarnings(co_await installAdditions(m_environment, m_operation), {});
        }
        if (!m_spec.patches.isEmpty()) {
            m_operation->begin("patch");
            const ChangeSet patches = pendingPatches(m_environment.prefix(), m_spec, m_lock);
            m_environment.journal(patches.kind).apply(patches);
            m_operation->end(Status::Good, patches.edits.isEmpty() ? Message::tr("Nothing to change") : Message());
        }
        co_await activate();
    }

private:
    void endWithWarnings(const QList<Message>& warnings, const Message& otherwise) {
        m_operation->end(warnings.isEmpty() ? Status::Good : Status::Warning,
                         warnings.isEmpty() ? otherwise : Message::sentences(warnings));
    }

    Message whyNothingToDo() const { return m_shared ? Message::tr("From the lab's store") : alreadyDone(); }

    bool settleConda() const { return settleCondaPackages(m_environment, m_lock); }
    bool settlePip() const { return settlePipPackages(m_environment.sitePackages(m_spec.packages.python), m_lock); }

    void keepLock(const Lock& lock) {
        m_lock = lock;
        m_environment.saveLock(lock);
    }

    QCoro::Task<> takeStock() {
        m_operation->begin("space");
        if (m_environment.hasLock()) {
            m_lock = m_environment.lock();
            const auto look = [this] {
                m_edits = KeptEdits::takeFrom(m_environment, m_spec);
                return std::pair(settleConda(), settlePip());
            };
            const auto [hasConda, hasPip] = co_await inBackground(look);
            m_hadConda = hasConda;
            m_hadPip = hasPip && m_spec.local.pack.isEmpty(); // A pack can hold more wheels than its lock names.
        }
        if (!m_hadConda || !m_hadPip) {
            QFile::remove(m_environment.activatePath());
            requireDiskSpace(m_system, m_environment.prefix(),
                             m_hadConda ? m_spec.packages.downloadMb / 2 : m_spec.packages.downloadMb);
        }
        m_operation->end(Status::Good);
    }

    QCoro::Task<> chooseVersions() {
        m_operation->begin("resolve");
        const bool hadLock = m_environment.hasLock();
        m_twin = hadLock ? std::nullopt : findTwin(m_environment);
        QList<Message> warnings;
        m_shared = m_hadConda && m_hadPip ? std::nullopt : findSharedStack(m_spec, warnings);
        const bool downloadsEarly = !m_hadConda && !m_twin && !m_shared && m_commands.canDownloadEarly();
        if (downloadsEarly) {
            m_early.add(m_commands.certainPins());
        }
        if (m_twin) {
            Lock lock = m_twin->lock();
            lock.additions.clear();
            keepLock(lock);
        } else if (!hadLock && m_shared && m_shared->isFor(m_spec)) {
            keepLock(m_shared->file.lock);
        } else if (!hadLock) {
            Lock preferred = m_shared ? m_shared->file.lock : Lock();
            if (m_shared && m_shared->file.spec.packages.condaExtras != m_spec.packages.condaExtras) {
                preferred.conda.clear();
            }
            keepLock(co_await m_resolver.resolve(preferred));
        } else if (!m_spec.local.pack.isEmpty()) {
            const auto unpack = [this] {
                QDir(m_commands.packFolder()).removeRecursively();
                readPack(m_spec.local.pack, m_commands.packFolder(), m_operation);
            };
            co_await inBackground(unpack);
        }
        m_commands.writePackageLists(m_lock);
        if (downloadsEarly) {
            m_early.add(m_lock);
        }
        Message chosen = Message::tr("%1 conda and %2 pip packages").arg(m_lock.conda.size()).arg(m_lock.pip.size());
        if (m_twin) {
            chosen = Message::tr("%1, the same as in %2").arg(chosen).arg(m_twin->name());
        }
        endWithWarnings(warnings + m_lock.notes, hadLock && !m_spec.packages.locked ? alreadyDone() : chosen);
    }

    QCoro::Task<> storeStep() {
        if (m_shared) {
            m_operation->begin("conda");
            co_await installFromStore(m_environment, *m_shared, m_lock, m_operation);
            m_commands.writePackageLists(m_lock);
            m_hadConda = true;
            m_hadPip = settlePip();
        }
    }

    QCoro::Task<> installConda() {
        prepareCondaPrefix(m_environment.prefix());
        co_await requireSuccess(
            m_commands.installConda(),
            Message::tr(
                "The conda packages could not be installed. If the network failed, try again: what was downloaded is kept."),
            m_operation);
    }

    QCoro::Task<> condaStep() {
        m_operation->begin("conda");
        if (!m_hadConda) {
            co_await installConda();
        }
        m_operation->end(Status::Good, m_hadConda ? whyNothingToDo() : Message());
    }

    /// Whether a package compiles shows only now, so a failure here can send us back to the resolver.
    QCoro::Task<> installPip() {
        while (!m_lock.pip.isEmpty() || !m_spec.local.pack.isEmpty()) {
            settlePip();
            const Command install = m_commands.installPip();
            const ProcessResult result = co_await runCommand(install, m_operation);
            const QString output = result.logText();
            if (result.succeeded()) {
                break;
            }
            const QString unbuilt = m_spec.packages.locked ? QString() : packageThatFailedToBuild(output);
            const std::optional<Lock> other =
                unbuilt.isEmpty() ? std::nullopt : co_await m_resolver.resolveAround(unbuilt);
            if (!other) {
                throw Failure(
                    Message::tr(
                        "The pip packages could not be installed. If the network failed, try again: what was downloaded is kept."),
                    Failure::Kind::Failed, output.right(20'000), install.culprit);
            }
            keepLock(*other);
            m_commands.writePackageLists(m_lock);
            if (!settleConda()) {
                co_await installConda();
            }
        }
    }

    QCoro::Task<> pipStep() {
        m_operation->begin("pip");
        const QList<Message> loosenedBefore = m_lock.notes;
        co_await m_early.finish(m_operation);
        if (!m_hadPip) {
            co_await installPip();
            const Contents contents = m_environment.contents();
            co_await replaceTaintedPackages(m_environment, contents, m_edits.edits, m_operation);
        }
        QList<Message> loosened = m_lock.notes;
        loosened.removeIf([&](const Message& note) { return loosenedBefore.contains(note); });
        endWithWarnings(loosened, m_hadPip ? whyNothingToDo() : Message());
    }

    QCoro::Task<> activate() {
        m_operation->begin("activate");
        if (!m_spec.local.pack.isEmpty()) {
            Record record = m_environment.record();
            record.spec.local.pack.clear();
            m_environment.save(record, m_environment.lock());
        }
        const auto copy = [this] {
            makeOwnCopies(m_environment);
            if (m_twin) {
                shareBytecode(*m_twin, m_environment);
            }
        };
        co_await inBackground(copy);
        // A copy of somebody's own environment begins with the edits that they made there.
        const QString original = m_environment.record().request.needs.project.value_or(ProjectNeeds()).copyOf;
        if (!original.isEmpty() && !m_environment.isInstalled() && m_edits.edits.isEmpty()) {
            const Environment foreign = Environment::at(original);
            m_edits = KeptEdits::takeFrom(foreign, {.packages = {.python = foreign.python()}});
        }
        const QList<Message> lostEdits = co_await putEditsBack(m_edits, m_environment, m_operation);
        writeActivation(m_environment, m_spec);
        m_commands.clearScratchMeanwhile();
        endWithWarnings(lostEdits, {});
    }

    Environment m_environment;
    System m_system;

    Operation* m_operation;
    Spec m_spec;
    ToolCommands m_commands;
    Resolver m_resolver;
    EarlyDownloads m_early;
    Lock m_lock;
    KeptEdits m_edits;
    std::optional<Environment> m_twin;
    std::optional<SharedStack> m_shared;
    bool m_hadConda = false;
    bool m_hadPip = false;
};

QCoro::Task<> installOnce(Environment environment, System system, Operation* operation) {
    Installer installer(environment, system, operation);
    co_await installer.run();
}

} // namespace

QList<Step> installSteps(const Spec& spec) {
    QList<Step> steps{{"space", Message::tr("Check disk space")},
                      {"resolve", versionsTitle(spec)},
                      {"conda", spec.framework.libraries.isEmpty() ? Message::tr("Install Python")
                                                                   : Message::tr("Install Python and CUDA")},
                      {"pip", Message::tr("Install pip packages")}};
    if (!spec.packages.additions.isEmpty()) {
        steps.append({"additions", Message::tr("Install from source")});
    }
    if (!spec.patches.isEmpty()) {
        steps.append({"patch", Message::tr("Apply patches")});
    }
    return steps << Step{"activate", Message::tr("Set up activation")};
}

QCoro::Task<> installEnvironment(Environment environment, System system, Operation* operation) {
    const Attempt attempt = [&] { return installOnce(environment, system, operation); };
    const Downloads downloads{environment.record().spec, environment.prefix(), [&] { return environment.lock(); }};
    co_await withFailover(attempt, downloads, operation);
}

QCoro::Task<Verification> installAndVerify(Environment environment, System system, Operation* operation) {
    const Record record = environment.record();
    operation->logTo(environment.logPath());
    operation->expect(installSteps(record.spec) + verificationSteps(record));
    try {
        co_await installEnvironment(environment, system, operation);
        co_return co_await verifyEnvironment(environment, operation);
    } catch (const Failure& failure) {
        operation->end(failure);
        throw;
    }
}

} // namespace rw

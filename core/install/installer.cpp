#include "core/install/installer.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/install/activation.h"
#include "core/install/additions.h"
#include "core/install/disk_space.h"
#include "core/install/early_downloads.h"
#include "core/install/installed_packages.h"
#include "core/install/pack_file.h"
#include "core/install/patcher.h"
#include "core/install/twin.h"
#include "core/resolving/resolver.h"
#include "core/sources/run_job.h"

#include <QDir>

namespace rw {
namespace {

Message alreadyDone() {
    return Message::tr("Already done");
}

Message versionsTitle(const Stack& stack) {
    if (!stack.pack.isEmpty()) {
        return Message::tr("Unpack the packages");
    }
    return stack.locked ? Message::tr("Read the lock") : Message::tr("Choose exact versions");
}

class Installer {
public:
    Installer(const Environment& environment, System system, Work* work)
        : m_environment(environment), m_system(std::move(system)), m_steps(work->steps), m_runner(&work->runner),
          m_stack(environment.record().stack), m_commands(m_stack, environment.prefix()),
          m_resolver(m_stack, m_commands, m_runner), m_early(m_commands, environment.logPath(), m_runner) {}

    QCoro::Task<> run() {
        std::exception_ptr error;
        try {
            co_await takeStock();
            co_await chooseVersions();
            co_await condaStep();
            co_await pipStep();
        } catch (...) {
            error = std::current_exception();
        }
        co_await m_early.abandon();
        if (error) {
            std::rethrow_exception(error);
        }
        if (!m_stack.additions.isEmpty()) {
            m_steps.begin("additions");
            endWithWarnings(co_await installAdditions(m_environment, m_runner), {});
        }
        if (!m_stack.patches.isEmpty()) {
            m_steps.begin("patch");
            const qsizetype changed = applyPatches(m_environment, m_stack, m_lock);
            m_steps.end(Status::Good, changed == 0 ? Message::tr("Nothing to change") : Message());
        }
        activate();
    }

private:
    void endWithWarnings(const QList<Message>& warnings, const Message& otherwise) {
        m_steps.end(warnings.isEmpty() ? Status::Good : Status::Warning,
                    warnings.isEmpty() ? otherwise : Message::sentences(warnings));
    }

    bool settleConda() const { return settleCondaPackages(m_environment, m_lock); }
    bool settlePip() const { return settlePipPackages(m_environment.sitePackages(m_stack), m_lock); }

    void keepLock(const Lock& lock) {
        m_lock = lock;
        m_environment.saveLock(lock);
    }

    QCoro::Task<> takeStock() {
        m_steps.begin("space");
        if (m_environment.hasLock()) {
            m_lock = m_environment.lock();
            const auto look = [this] { return std::pair(settleConda(), settlePip()); };
            const auto [hasConda, hasPip] = co_await inBackground(look);
            m_hadConda = hasConda;
            m_hadPip = hasPip && m_stack.pack.isEmpty(); // A pack can hold more wheels than its lock names.
        }
        if (!m_hadConda || !m_hadPip) {
            QFile::remove(m_environment.activatePath());
            requireDiskSpace(m_system, m_environment.prefix(),
                             m_hadConda ? m_stack.downloadMb / 2 : m_stack.downloadMb);
        }
        m_steps.end(Status::Good);
    }

    QCoro::Task<> chooseVersions() {
        m_steps.begin("resolve");
        const bool hadLock = m_environment.hasLock();
        const std::optional<Environment> twin = hadLock ? std::nullopt : recentTwin(m_environment);
        const bool downloadsEarly = !m_hadConda && !twin && m_stack.pack.isEmpty() && m_stack.usesUv();
        if (downloadsEarly) {
            m_early.add(m_commands.certainPins());
        }
        if (twin) {
            Lock lock = twin->lock();
            lock.additions.clear();
            keepLock(lock);
        } else if (!hadLock) {
            keepLock(co_await m_resolver.resolve());
        } else if (!m_stack.pack.isEmpty()) {
            const auto unpack = [this](const Job& job) {
                QDir(m_commands.packFolder()).removeRecursively();
                readPack(m_stack.pack, m_commands.packFolder(), job);
                return true;
            };
            co_await runJob(m_runner, unpack);
        }
        m_commands.writePackageLists(m_lock);
        if (downloadsEarly) {
            m_early.add(m_lock);
        }
        Message chosen = Message::tr("%1 conda and %2 pip packages").arg(m_lock.conda.size()).arg(m_lock.pip.size());
        if (twin) {
            chosen = Message::tr("%1, the same as in %2").arg(chosen).arg(twin->name());
        }
        endWithWarnings(m_lock.notes, hadLock && !m_stack.locked ? alreadyDone() : chosen);
    }

    QCoro::Task<> installConda() {
        prepareCondaPrefix(m_environment.prefix());
        co_await m_runner->require(
            m_commands.installConda(),
            Message::tr(
                "The conda packages could not be installed. If the network failed, try again: what was downloaded is kept."));
    }

    QCoro::Task<> condaStep() {
        m_steps.begin("conda");
        if (!m_hadConda) {
            co_await installConda();
        }
        m_steps.end(Status::Good, m_hadConda ? alreadyDone() : Message());
    }

    /// Whether a package compiles shows only now, so a failure here can send us back to the resolver.
    QCoro::Task<> installPip() {
        while (!m_lock.pip.isEmpty() || !m_stack.pack.isEmpty()) {
            settlePip();
            const auto [result, output] = co_await runKeepingLog(m_commands.installPip(), m_runner);
            if (result.succeeded()) {
                break;
            }
            const QString unbuilt = m_stack.locked ? QString() : packageThatFailedToBuild(output);
            const std::optional<Lock> other =
                unbuilt.isEmpty() ? std::nullopt : co_await m_resolver.resolveAround(unbuilt);
            if (!other) {
                throw Failure(
                    Message::tr(
                        "The pip packages could not be installed. If the network failed, try again: what was downloaded is kept."),
                    Failure::Kind::Failed, output.right(20'000));
            }
            keepLock(*other);
            m_commands.writePackageLists(m_lock);
            if (!settleConda()) {
                co_await installConda();
            }
        }
    }

    QCoro::Task<> pipStep() {
        m_steps.begin("pip");
        const QList<Message> loosenedBefore = m_lock.notes;
        co_await m_early.finish();
        if (!m_hadPip) {
            co_await installPip();
        }
        QList<Message> loosened = m_lock.notes;
        loosened.removeIf([&](const Message& note) { return loosenedBefore.contains(note); });
        endWithWarnings(loosened, m_hadPip ? alreadyDone() : Message());
    }

    void activate() {
        m_steps.begin("activate");
        if (!m_stack.pack.isEmpty()) {
            m_stack.pack.clear();
            m_environment.amend(m_stack, m_environment.lock());
        }
        writeActivation(m_environment, m_stack);
        m_commands.clearScratchMeanwhile();
        m_steps.end(Status::Good);
    }

    Environment m_environment;
    System m_system;
    Steps& m_steps;
    Runner* m_runner;
    Stack m_stack;
    ToolCommands m_commands;
    Resolver m_resolver;
    EarlyDownloads m_early;
    Lock m_lock;
    bool m_hadConda = false;
    bool m_hadPip = false;
};

} // namespace

QList<Step> installSteps(const Stack& stack) {
    QList<Step> steps{
        {"space", Message::tr("Check disk space")},
        {"resolve", versionsTitle(stack)},
        {"conda", stack.libraries.isEmpty() ? Message::tr("Install Python") : Message::tr("Install Python and CUDA")},
        {"pip", Message::tr("Install pip packages")}};
    if (!stack.additions.isEmpty()) {
        steps.append({"additions", Message::tr("Install from source")});
    }
    if (!stack.patches.isEmpty()) {
        steps.append({"patch", Message::tr("Apply patches")});
    }
    return steps << Step{"activate", Message::tr("Set up activation")};
}

QCoro::Task<> installEnvironment(Environment environment, System system, Work* work) {
    Installer installer(environment, system, work);
    co_await installer.run();
}

} // namespace rw

#include "core/workflow/failover.h"

#include "core/base/failure.h"
#include "core/network/conda_cache.h"
#include "core/network/pip_downloads.h"
#include "core/network/proxy.h"
#include "core/resolving/tool_commands.h"
#include "core/workflow/network_check.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

namespace rw {
namespace {

/// Whose source let `command` down. Nothing for an index that has no alternatives: a vendor's or a project's.
std::optional<Service> serviceToBlame(const QString& command, const QString& output, const Stack& stack) {
    static const QRegularExpression listsAll("^Looking in .*$", QRegularExpression::MultilineOption);
    static const QRegularExpression alteredTorch(R"((Hash mismatch for `|^\s+)torch\w*==)",
                                                 QRegularExpression::MultilineOption);
    static const QRegularExpression lackingTorch(R"((no\s+version\s+of|found for)\s+torch\w*==\S+\+)");
    if (command.startsWith("$ micromamba")) {
        return Service::Conda;
    }
    const NetworkSettings settings = NetworkSettings::current();
    const QString said = QString(output).remove(listsAll);
    const auto mentions = [&](const QString& index) {
        return !index.isEmpty() &&
               said.contains(QUrl(index).toString(QUrl::RemoveUserInfo | QUrl::RemoveScheme).mid(2));
    };
    const QString vendor = settings.vendorIndex(stack.framework, stack.index);
    const bool vendorIsPyTorch = !vendor.isEmpty() && stack.framework == "torch";
    if (vendorIsPyTorch || std::ranges::any_of(stack.projectIndexes, isPyTorchs, &ProjectIndex::address)) {
        const bool anotherMayHaveIt = said.contains(lackingTorch) && settings.remaining(Service::Torch).size() > 1;
        if ((vendorIsPyTorch && mentions(vendor)) || mentions(settings.projectIndex(officialAddress(Service::Torch))) ||
            said.contains(alteredTorch) || anotherMayHaveIt) {
            return Service::Torch;
        }
    }
    const bool isAnothers =
        mentions(vendor) || std::ranges::any_of(stack.projectIndexes, mentions, &ProjectIndex::address);
    return isAnothers ? std::nullopt : std::optional(Service::Pip);
}

/// No other source would help with a proxy's fault. One that has died since it was checked is named.
QCoro::Task<> throwIfProxyIsAtFault(Failure failure, Trouble trouble, Runner* runner) {
    if (trouble == Trouble::Unreachable || trouble == Trouble::Stalled) {
        co_await requireProxies({}, runner);
    }
    // The pip of Python 2.7 speaks plain HTTP to a TLS proxy, and reports only that it was hung up on.
    if (failure.output.contains("Cannot connect to proxy") &&
        std::ranges::any_of(proxiesInForce(NetworkSettings::current()), &Proxy::isTls)) {
        trouble = Trouble::ProxyScheme;
    }
    if (trouble == Trouble::ProxyScheme || trouble == Trouble::ProxyLogin || trouble == Trouble::Socks) {
        throw Failure(Message::sentences({explainTrouble(trouble), failure.message}), failure.kind, failure.output);
    }
}

/// uv files its cache by index, and installs nothing unless everything arrived. So before the index changes,
/// each package that did arrive is installed from the cache, against its hash as always.
QCoro::Task<> installWhatArrived(ToolCommands commands, Lock lock, Runner* runner) {
    Runner unlogged;
    QObject::connect(runner, &Runner::cancelRequested, &unlogged, &Runner::cancel);
    qint64 kept = 0;
    for (const PipPackage& package : lock.pip) {
        Lock single;
        single.pip.append(package);
        commands.writePackageLists(single);
        Command install = commands.installPip();
        install.words.append("--offline");
        const ProcessResult result = co_await unlogged.run(install);
        kept += result.succeeded() ? 1 : 0;
    }
    runner->say(Message::tr("%1 of %2 pip packages had arrived, and are kept.").arg(kept).arg(lock.pip.size()).text());
}

/// One piece of work, through all its changes of source.
class Failover {
public:
    /// Without a `goal`, the environment's own record and lock are meant.
    Failover(Environment environment, std::optional<Amendment> goal, Runner* runner)
        : m_environment(std::move(environment)), m_goal(std::move(goal)), m_runner(runner) {
        QObject::connect(runner, &Runner::logged, &m_listener, [this](const QStringList& lines) {
            m_command = lines.size() == 1 && lines.first().startsWith("$ ") ? lines.first() : m_command;
        });
    }

    /// Returns the detours that it took.
    QCoro::Task<QList<Message>> run(Attempt attempt, Steps* steps) {
        const QString folder = commands().folder();
        forgetPipDownloads(folder);
        const auto tidy = qScopeGuard([&] { forgetPipDownloads(folder); });
        for (;;) {
            shareCondaArchivesWith(NetworkSettings::current().remaining(Service::Conda).first());
            std::optional<Failure> failure;
            try {
                co_await attempt();
                co_return m_notices;
            } catch (const Failure& thrown) {
                failure = thrown;
            }
            co_await prepareRetry(*failure);
            if (steps != nullptr) {
                steps->end(Status::Pending);
            }
        }
    }

private:
    Stack stack() const { return m_goal ? m_goal->stack : m_environment.record().stack; }
    ToolCommands commands() const { return {stack(), m_environment.prefix()}; }

    /// Throws if there is nothing left to try.
    QCoro::Task<> prepareRetry(Failure failure) {
        const Trouble trouble = failure.kind == Failure::Kind::Failed ? troubleIn(failure.output) : Trouble::None;
        if (trouble == Trouble::None) {
            throw Failure(failure);
        }
        co_await throwIfProxyIsAtFault(failure, trouble, m_runner);
        const auto service = serviceToBlame(m_command, failure.output, stack());
        if (!service) {
            throw Failure(failure);
        }
        const NetworkSettings settings = NetworkSettings::current();
        const QList<Source> sources = settings.remaining(*service);
        m_notices += {sourceFailed(*service, sources.first()), explainTrouble(trouble)};
        // The tools retry a connection that fails or stalls by themselves, but not always a broken download.
        const bool retries = trouble == Trouble::CutShort && !std::exchange(m_hasRetried, true);
        if (!retries && sources.size() == 1) {
            // If no source has a package, the request is at fault.
            const Message why = trouble == Trouble::Lacking ? Message() : Message::sentences(m_notices);
            throw Failure(Message::sentences({why, failure.message}), failure.kind, failure.output);
        }
        if (const qsizetype kept = rescuePipDownloads(commands().folder(), trouble); kept > 0) {
            m_runner->say(Message::tr("Downloads that are kept: %1.").arg(kept).text());
        }
        if (!retries) {
            if (m_command.startsWith("$ uv pip install") && m_command.contains("pip-lock.txt")) {
                const Lock lock = m_goal ? m_goal->lock : m_environment.lock();
                co_await installWhatArrived(commands(), lock, m_runner);
            }
            settings.giveUpSource(*service);
            m_hasRetried = false;
        }
        m_notices.append(retries ? Message::tr("Trying it once more.") : movingOn(*service));
        m_runner->say(Message::sentences(m_notices.last(3)).text());
    }

    Environment m_environment;
    std::optional<Amendment> m_goal;
    Runner* m_runner;
    QString m_command; ///< The last one that was started.
    QList<Message> m_notices;
    bool m_hasRetried = false;
    QObject m_listener;
};

} // namespace

QCoro::Task<> withFailover(Attempt attempt, Environment environment, Work* work) {
    Failover failover(environment, std::nullopt, &work->runner);
    const QList<Message> detours = co_await failover.run(attempt, &work->steps);
    if (!detours.isEmpty()) {
        work->steps.expect({{"sources", Message::tr("Change the download source")}});
        work->steps.begin("sources");
        work->steps.end(Status::Warning, Message::sentences(detours));
    }
}

QCoro::Task<> withFailover(Attempt attempt, Environment environment, Amendment goal, Runner* runner) {
    Failover failover(environment, goal, runner);
    try {
        co_await failover.run(attempt, nullptr);
    } catch (const Failure&) {
        NetworkSettings::forgiveSources(); // The next repair starts from the first again.
        throw;
    }
}

} // namespace rw

#include "core/resolving/resolver.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/catalog/libraries.h"
#include "core/network/network_settings.h"
#include "core/network/trouble.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

QList<PipPackage> readCompiled(const QString& compiled) {
    static const QRegularExpression entry(R"(^([A-Za-z0-9][\w.-]*)==([^\s;\\]+)|--hash=sha256:([0-9a-f]{64}))",
                                          QRegularExpression::MultilineOption);
    QList<PipPackage> packages;
    for (const auto& match : entry.globalMatch(compiled)) {
        if (match.hasCaptured(1)) {
            packages.append({normalisedName(match.captured(1)), Version(match.captured(2))});
        } else if (!packages.isEmpty()) {
            packages.last().sha256.append(match.captured(3));
        }
    }
    return packages;
}

/// Old pip cannot list what it chose, so the names of the files that it downloaded say it.
QList<PipPackage> readDownloaded(const QString& folder) {
    static const QRegularExpression wheel(R"(\A([^-]+)-([^-]+)-.*\.whl\z)");
    static const QRegularExpression source(R"(\A(.+)-(\d.*?)\.(?:tar\.\w+|tgz|zip)\z)");
    QList<PipPackage> packages;
    for (const QFileInfo& info : QDir(folder).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const auto match = (info.suffix() == "whl" ? wheel : source).match(info.fileName());
        const auto version = Version::parse(match.captured(2));
        const QString hash = fileSha256(info.filePath());
        if (!version || hash.isEmpty()) {
            throw Failure(
                Message::tr("The version of the download %1 cannot be told from its name.").arg(info.fileName()));
        }
        packages.append({normalisedName(match.captured(1)), *version, {hash}});
    }
    return packages;
}

Failure pipFailure(const QString& output) {
    return Failure(
        Message::tr(
            "The pip packages could not be chosen. Either the index cannot be reached, or no set of versions fits together."),
        Failure::Kind::Failed, output.right(20'000));
}

} // namespace

Resolver::Resolver(Stack stack, ToolCommands commands, Runner* runner)
    : m_stack(std::move(stack)), m_commands(std::move(commands)), m_runner(runner), m_wishes(m_stack) {}

QCoro::Task<Lock> Resolver::resolve(Lock keep) {
    m_keep = std::move(keep);
    QDir(m_commands.folder()).removeRecursively();
    makeFolder(m_commands.folder());
    co_return co_await solveAll();
}

QCoro::Task<QList<CondaPackage>> Resolver::solveConda() {
    for (;;) {
        const ProcessResult result = co_await m_runner->run(m_commands.solveConda(m_stack.condaExtras));
        const Field answer = Field::foreign(result.output, "micromamba");
        if (result.succeeded() && !answer["actions"]["LINK"].items().isEmpty()) {
            co_return answer["actions"]["LINK"].list(readCondaPackage);
        }
        // With --json, the explanation is only in the log history.
        QStringList said = result.tail + answer["solver_problems"].texts();
        for (const Field& entry : answer["log_history"].items()) {
            said.append(entry["message"].textOr());
            m_runner->say(said.last());
        }
        const QString problems = said.join('\n');
        const auto culprit = std::ranges::find_if(m_stack.condaExtras, [&](const QString& spec) {
            return problems.contains(
                QRegularExpression("\\s" + QRegularExpression::escape(condaSpecName(spec)) + "\\s"));
        });
        if (culprit == m_stack.condaExtras.end()) {
            throw Failure(
                Message::tr(
                    "The conda packages could not be chosen. Either conda-forge cannot be reached, or it lacks one of them."),
                Failure::Kind::Failed, maskSecrets(problems));
        }
        m_notes.append(
            Message::tr("conda-forge has no %1 that fits, so the install goes on without it.").arg(*culprit));
        m_stack.condaExtras.erase(culprit);
    }
}

QCoro::Task<Lock> Resolver::solveAll() {
    Lock lock;
    const bool condaIsKept = !m_keep.conda.isEmpty() && m_detours.isEmpty();
    lock.conda = condaIsKept ? m_keep.conda : co_await solveConda();
    lock.condaExtras = condaIsKept ? m_keep.condaExtras : m_stack.condaExtras;
    for (const QString& name : m_stack.loosenable + m_detours.keys()) {
        if (lock.condaExtras.contains(Libraries::builtIn().condaName(name))) {
            m_wishes.takeFromConda(name);
        }
    }
    if (m_wishes.requirements().isEmpty()) {
        co_return withNotes(lock);
    }
    if (m_stack.usesUv() && !m_hasPython) {
        if (co_await solvePipWhilePythonDownloads(&lock)) {
            co_return withNotes(lock);
        }
    }
    co_await ensurePython();
    co_return co_await solvePip(lock);
}

QCoro::Task<bool> Resolver::solvePipWithoutPython(Lock* lock) {
    const auto python = std::ranges::find(lock->conda, "python", &CondaPackage::name);
    if (python == lock->conda.end()) {
        co_return false;
    }
    const Command solve = m_commands.solvePipWithoutBuilding(m_wishes, python->version);
    m_commands.writeBackground(m_wishes, m_keep);
    m_runner->throwIfCancelled();
    Runner filtered;
    QObject::connect(m_runner, &Runner::cancelRequested, &filtered, &Runner::cancel);
    // What uv says of builds that were meant to fail would mislead, so it stays out of the log.
    bool isComplaining = false;
    QObject::connect(&filtered, &Runner::logged, &filtered, [&](const QStringList& lines) {
        for (const QString& line : lines) {
            isComplaining = isComplaining || line.startsWith("error") || line.contains(u'×');
            if (!isComplaining && !line.contains("will be used to build dependencies")) {
                m_runner->say(line);
            }
        }
    });
    const auto [result, output] = co_await runKeepingLog(solve, &filtered);
    const Trouble trouble = result.succeeded() ? Trouble::None : troubleIn(output);
    if (trouble != Trouble::None && trouble != Trouble::Lacking) {
        m_runner->say(output);
        throw pipFailure(output);
    }
    if (result.succeeded() && takeChoice(result, *lock)) {
        co_return true;
    }
    m_runner->say(Message::tr("Choosing these packages takes Python %1 itself.").arg(m_stack.python.text()).text());
    co_return false;
}

bool Resolver::takeChoice(const ProcessResult& solved, Lock& lock) {
    lock.pip = m_stack.usesUv() ? readCompiled(QString::fromUtf8(solved.output))
                                : readDownloaded(m_commands.downloadsFolder());
    lock.pip.removeIf([&](const PipPackage& package) { return m_wishes.excludes().contains(package.name); });
    return !m_wishes.avoidClashes(lock);
}

QCoro::Task<bool> Resolver::solvePipWhilePythonDownloads(Lock* lock) {
    QCoro::Task<bool> solving = solvePipWithoutPython(lock);
    std::exception_ptr error;
    try {
        if (m_keep.conda.isEmpty() && !m_commands.isForAnotherMachine()) {
            prepareCondaPrefix(m_commands.emptyPrefix());
            co_await m_runner->require(m_commands.downloadPython(), pythonFailure());
        }
    } catch (const Failure&) {
        error = std::current_exception(); // The solve must end first, since it uses the lock.
    }
    const bool isSolved = co_await solving;
    if (error) {
        std::rethrow_exception(error);
    }
    co_return isSolved;
}

QCoro::Task<> Resolver::ensurePython() {
    if (!std::exchange(m_hasPython, true)) {
        prepareCondaPrefix(m_commands.resolverPrefix());
        co_await m_runner->require(m_commands.createResolverPython(), pythonFailure());
    }
}

Message Resolver::pythonFailure() const {
    return Message::tr("Python %1 could not be downloaded. Check the network, then try again.")
        .arg(m_stack.python.text());
}

Lock Resolver::withNotes(Lock lock) const {
    lock.notes = m_notes + m_wishes.report(lock);
    lock.leftOut = m_wishes.leftOut();
    return lock;
}

QCoro::Task<Lock> Resolver::solvePip(Lock lock) {
    constexpr int mostAttempts = 150;
    for (int attempt = 1;; ++attempt) {
        QDir(m_commands.downloadsFolder()).removeRecursively();
        m_commands.writeBackground(m_wishes, m_keep);
        const auto [result, output] = co_await runKeepingLog(m_commands.solvePip(m_wishes), m_runner);
        if (result.succeeded()) {
            if (!takeChoice(result, lock)) {
                continue;
            }
            co_return withNotes(lock);
        }
        const QString unbuilt = packageThatFailedToBuild(output);
        // A mirror may simply lack a package, so the next source gets its turn before anything is given up.
        const bool anotherMayHaveIt = output.contains("not found in the package registry") &&
                                      NetworkSettings::current().remaining(Service::Pip).size() > 1;
        if (attempt < mostAttempts && !anotherMayHaveIt && m_wishes.loosen(output)) {
            m_runner->say(Message::tr("Trying again with a looser request.").text());
        } else if (!unbuilt.isEmpty() && co_await findWayRound(unbuilt, false)) {
            co_return co_await solveAll();
        } else {
            throw pipFailure(output);
        }
    }
}

QCoro::Task<bool> Resolver::findWayRound(QString package, bool compilerMayHelp) {
    enum Detour { Wheel, CondaBuild, Compiler, DoWithout };
    while (m_stack.flexible && m_detours[package] <= DoWithout) {
        const int detour = m_detours[package]++;
        if (detour == Wheel && !m_wishes.insistsOnWheel(package)) {
            const ProcessResult found = co_await m_runner->run(m_commands.findWheel(package));
            if (found.succeeded() && m_wishes.avoidBuilding(package)) {
                co_return true;
            }
        } else if (detour == CondaBuild) {
            const QStringList extras = m_stack.condaExtras + QStringList{Libraries::builtIn().condaName(package)};
            const ProcessResult found = co_await m_runner->run(m_commands.solveConda(extras));
            if (found.succeeded()) {
                m_stack.condaExtras = extras;
                m_notes.append(Message::tr("%1 would not compile, so conda-forge's build is used.").arg(package));
                co_return true;
            }
        } else if (detour == Compiler && compilerMayHelp &&
                   (m_stack.conda + m_stack.condaExtras).filter("gxx").isEmpty()) {
            m_stack.condaExtras += compilerPackages(12);
            co_return true;
        } else if (detour == DoWithout) {
            co_return m_wishes.leaveOut(package, Message::tr("It has no ready-made build, and would not compile."));
        }
    }
    co_return false;
}

QCoro::Task<std::optional<Lock>> Resolver::resolveAround(QString package) {
    if (!m_stack.flexible) {
        co_return std::nullopt;
    }
    co_await ensurePython();
    if (!co_await findWayRound(package, true)) {
        co_return std::nullopt;
    }
    co_return co_await solveAll();
}

} // namespace rw

#include "core/packages/resolver.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/knowledge/libraries.h"
#include "core/model/network_settings.h"
#include "core/network/settings_file.h"
#include "core/network/trouble.h"
#include "core/packages/private_first.h"

#include <QDir>
#include <QRegularExpression>

namespace rw {
namespace {

// Loosening takes the smallest steps at first, then large ones, and then ends.
constexpr int carefulSolves = 25;
constexpr std::chrono::seconds carefulTime(25);
constexpr int mostSolves = 150;
constexpr std::chrono::seconds longestLoosening(75);

QList<PipPackage> readCompiled(const QString& compiled) {
    static const QRegularExpression entry(R"(^([A-Za-z0-9][\w.-]*)(?:==([^\s;\\]+)| @ )|--hash=sha256:([0-9a-f]{64}))",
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
    // A version may hold one hyphen, as in "functools32-3.2.3-2.tar.gz".
    static const QRegularExpression source(R"(\A(.+?)-(\d[^-]*?(?:-[a-z]*\d*)?)\.(?:tar\.\w+|tgz|zip)\z)");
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
        Failure::Kind::Failed, output.right(20'000), Culprit::Pip);
}

} // namespace

Resolver::Resolver(Spec spec, ToolCommands commands, Operation* operation)
    : m_spec(std::move(spec)), m_commands(std::move(commands)), m_operation(operation), m_relaxer(m_spec) {}

QCoro::Task<Lock> Resolver::resolve(Lock keep) {
    m_keep = std::move(keep);
    QDir(m_commands.folder()).removeRecursively();
    makePrivateFolder(m_commands.folder());
    co_return co_await solveAll();
}

QCoro::Task<QList<CondaPackage>> Resolver::solveConda() {
    for (;;) {
        const ProcessResult result =
            co_await runCommand(m_commands.solveConda(m_spec.packages.condaExtras), m_operation);
        const Field answer = Field::foreign(result.output, "micromamba");
        if (result.succeeded() && !answer["actions"]["LINK"].items().isEmpty()) {
            co_return answer["actions"]["LINK"].list(readCondaPackage);
        }
        // With --json, the explanation is only in the log history.
        QStringList said = result.tail() + answer["solver_problems"].texts();
        for (const Field& entry : answer["log_history"].items()) {
            said.append(entry["message"].textOr());
            m_operation->say(said.last());
        }
        const QString problems = said.join('\n');
        const auto culprit = std::ranges::find_if(m_spec.packages.condaExtras, [&](const QString& condaSpec) {
            return problems.contains(
                QRegularExpression("\\s" + QRegularExpression::escape(condaSpecName(condaSpec)) + "\\s"));
        });
        if (culprit == m_spec.packages.condaExtras.end()) {
            throw Failure(
                Message::tr(
                    "The conda packages could not be chosen. Either conda-forge cannot be reached, or it lacks one of them."),
                Failure::Kind::Failed, maskSecrets(problems), Culprit::Conda);
        }
        m_notes.append(
            Message::tr("conda-forge has no %1 that fits, so the install goes on without it.").arg(*culprit));
        m_spec.packages.condaExtras.erase(culprit);
    }
}

QCoro::Task<Lock> Resolver::solveAll() {
    Lock lock;
    const bool condaIsKept = !m_keep.conda.isEmpty() && m_workaroundsTried.isEmpty();
    lock.conda = condaIsKept ? m_keep.conda : co_await solveConda();
    lock.condaExtras = condaIsKept ? m_keep.condaExtras : m_spec.packages.condaExtras;
    for (const QString& name : m_spec.packages.loosenable + m_workaroundsTried.keys()) {
        if (lock.condaExtras.contains(Libraries::builtIn().condaName(name))) {
            m_relaxer.takeFromConda(name);
        }
    }
    if (m_spec.takesFrameworkFromConda()) {
        m_relaxer.followConda(lock.conda);
    }
    if (m_relaxer.requirements().isEmpty()) {
        co_return withNotes(lock);
    }
    if (m_spec.usesUv() && !m_hasPython) {
        if (co_await solvePipWhilePythonDownloads(&lock)) {
            co_await requirePrivateVersions(m_spec, lock, m_operation);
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
    const Command solve = m_commands.solvePipWithoutBuilding(m_relaxer, python->version);
    m_commands.writeBackground(m_relaxer, m_keep);
    const auto filtered = m_operation->aside();
    QObject::connect(filtered.get(), &Operation::commandStarted, m_operation, &Operation::announceCommand);
    // Builds are made to fail in this attempt, so uv's errors would mislead and are kept out of the log.
    bool isComplaining = false;
    QObject::connect(filtered.get(), &Operation::logged, filtered.get(), [&](const QStringList& lines) {
        for (const QString& line : lines) {
            isComplaining = isComplaining || line.startsWith("error") || line.contains(u'×');
            if (!isComplaining && !line.contains("will be used to build dependencies")) {
                m_operation->say(line);
            }
        }
    });
    const ProcessResult result = co_await runCommand(solve, filtered.get());
    const QString output = result.logText();
    if (!result.succeeded() && isNetworkFault(troubleIn(output))) {
        m_operation->say(output);
        throw pipFailure(output);
    }
    if (result.succeeded() && takeChoice(result, *lock)) {
        co_return true;
    }
    m_operation->say(
        Message::tr("Choosing these packages takes Python %1 itself.").arg(m_spec.packages.python.text()).text());
    co_return false;
}

bool Resolver::takeChoice(const ProcessResult& solved, Lock& lock) {
    lock.pip =
        m_spec.usesUv() ? readCompiled(QString::fromUtf8(solved.output)) : readDownloaded(m_commands.downloadsFolder());
    lock.pip.removeIf([&](const PipPackage& package) { return m_relaxer.comesFromConda(package.name); });
    return !m_relaxer.avoidClashes(lock);
}

QCoro::Task<bool> Resolver::solvePipWhilePythonDownloads(Lock* lock) {
    QCoro::Task<bool> solving = solvePipWithoutPython(lock);
    std::exception_ptr error;
    try {
        const std::optional<Command> download = m_commands.downloadPython();
        if (download && m_keep.conda.isEmpty() && !m_commands.isForAnotherMachine()) {
            prepareCondaPrefix(m_commands.emptyPrefix());
            co_await requireSuccess(*download, pythonFailure(), m_operation);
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
        co_await requireSuccess(m_commands.createResolverPython(), pythonFailure(), m_operation);
    }
}

Message Resolver::pythonFailure() const {
    return Message::tr("Python %1 could not be downloaded. Check the network, then try again.")
        .arg(m_spec.packages.python.text());
}

Lock Resolver::withNotes(Lock lock) const {
    lock.notes = m_notes + m_relaxer.report(lock);
    lock.leftOut = m_relaxer.leftOut();
    return lock;
}

QCoro::Task<Lock> Resolver::solvePip(Lock lock) {
    if (const std::optional<Command> download = m_commands.downloadVendorsWheel()) {
        const ProcessResult result = co_await runCommand(*download, m_operation);
        if (!result.succeeded()) {
            throw pipFailure(result.logText());
        }
    }
    for (;;) {
        QDir(m_commands.downloadsFolder()).removeRecursively();
        m_commands.writeBackground(m_relaxer, m_keep);
        const ProcessResult result = co_await runCommand(m_commands.solvePip(m_relaxer), m_operation);
        const QString output = result.logText();
        if (result.succeeded()) {
            if (!takeChoice(result, lock)) {
                continue;
            }
            co_await requirePrivateVersions(m_spec, lock, m_operation);
            co_return withNotes(lock);
        }
        const QString unbuilt = packageThatFailedToBuild(output);
        // A mirror may simply lack a package, so the next source gets its turn before anything is given up.
        const bool anotherMayHaveIt = output.contains("not found in the package registry") &&
                                      networkOf(m_operation).remaining(Service::Pip).size() > 1;
        // The clock starts at the first failure, so that a slow download alone never counts.
        if (!m_loosening.isValid()) {
            m_loosening.start();
        }
        const bool mustHurry = ++m_failedSolves > carefulSolves || m_loosening.durationElapsed() > carefulTime;
        if (!anotherMayHaveIt && m_relaxer.loosen(output, mustHurry)) {
            if (m_failedSolves > mostSolves || m_loosening.durationElapsed() > longestLoosening) {
                throw Failure(
                    Message::tr(
                        "The project's package versions do not fit together, and %1 looser requests did not help. The log names the packages that clash: leave one out, or choose its version yourself.")
                        .arg(m_failedSolves - 1),
                    Failure::Kind::Failed, output.right(20'000));
            }
            m_operation->say(Message::tr("Trying again with a looser request.").text());
        } else if (!unbuilt.isEmpty() && co_await findWorkaround(unbuilt, false)) {
            co_return co_await solveAll();
        } else {
            throw pipFailure(output);
        }
    }
}

QCoro::Task<bool> Resolver::findWorkaround(QString package, bool compilerMayHelp) {
    enum Workaround { Wheel, CondaBuild, Compiler, DoWithout };
    while (m_spec.packages.flexible && m_workaroundsTried[package] <= DoWithout) {
        const int workaround = m_workaroundsTried[package]++;
        if (workaround == Wheel && !m_relaxer.insistsOnWheel(package)) {
            const ProcessResult found = co_await runCommand(m_commands.findWheel(package), m_operation);
            if (found.succeeded() && m_relaxer.avoidBuilding(package)) {
                co_return true;
            }
        } else if (workaround == CondaBuild) {
            const QStringList extras =
                m_spec.packages.condaExtras + QStringList{Libraries::builtIn().condaName(package)};
            const ProcessResult found = co_await runCommand(m_commands.solveConda(extras), m_operation);
            if (found.succeeded()) {
                m_spec.packages.condaExtras = extras;
                m_notes.append(Message::tr("%1 would not compile, so conda-forge's build is used.").arg(package));
                co_return true;
            }
        } else if (workaround == Compiler && compilerMayHelp &&
                   (m_spec.packages.conda + m_spec.packages.condaExtras).filter("gxx").isEmpty()) {
            m_spec.packages.condaExtras += compilerPackages(12);
            co_return true;
        } else if (workaround == DoWithout) {
            co_return m_relaxer.leaveOut(package, Message::tr("It has no ready-made build, and would not compile."));
        }
    }
    co_return false;
}

QCoro::Task<std::optional<Lock>> Resolver::resolveAround(QString package) {
    if (!m_spec.packages.flexible) {
        co_return std::nullopt;
    }
    m_loosening.invalidate();
    co_await ensurePython();
    if (!co_await findWorkaround(package, true)) {
        co_return std::nullopt;
    }
    co_return co_await solveAll();
}

QCoro::Task<QList<PipPackage>> hashesOf(QStringList targets, Spec spec, QString prefix, Operation* operation) {
    const ToolCommands commands(spec, prefix, networkOf(operation));
    commands.writePackageLists({});
    QList<PipPackage> found;
    // All at once, and after a failure in halves, until each that cannot be had stands alone.
    for (QList<QStringList> groups{targets}; !targets.isEmpty() && !groups.isEmpty();) {
        const QStringList group = groups.takeLast();
        QDir(commands.downloadsFolder()).removeRecursively();
        const ProcessResult result = co_await runCommand(commands.findHashes(group), operation);
        if (result.succeeded()) {
            found += spec.usesUv() ? readCompiled(QString::fromUtf8(result.output))
                                   : readDownloaded(commands.downloadsFolder());
        } else if (isNetworkFault(troubleIn(result.logText()))) {
            throw pipFailure(result.logText());
        } else if (group.size() > 1) {
            groups += {group.first(group.size() / 2), group.sliced(group.size() / 2)};
        }
    }
    co_return found;
}

} // namespace rw

#include "core/export/exporter.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/install/disk_space.h"
#include "core/environment/install/installer.h"
#include "core/environment/install/pack_file.h"
#include "core/environment/prefix_claim.h"
#include "core/export/formats.h"
#include "core/export/pack.h"
#include "core/network/network_check.h"
#include "core/network/settings_file.h"
#include "core/packages/failover.h"
#include "core/packages/index_check.h"
#include "core/packages/resolver.h"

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
        m_environment.begin(record);
        m_environment.forget();
    }
    ~ScratchEnvironment() { ToolCommands({}, m_environment.prefix(), {}).clearScratch(); }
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

bool isSoundPack(const QString& path) {
    try {
        openPack(path);
        return true;
    } catch (const Failure&) {
        return false;
    }
}

QCoro::Task<> resolveInto(Lock* lock, Record record, QString prefix, Operation* operation) {
    operation->begin("resolve", Message::tr("Choose exact versions"));
    const ToolCommands commands(record.spec, prefix, networkOf(operation), record.rationale.target.value().machine);
    Resolver resolver(record.spec, commands, operation);
    *lock = co_await resolver.resolve();
    operation->end(lock->notes.isEmpty() ? Status::Good : Status::Warning, Message::sentences(lock->notes));
}

QCoro::Task<Lock> resolvePlan(ExportInput input, Operation* operation) {
    const Record& record = input.record;
    if (!record.spec.usesUv() && input.arch() != ExportInput().arch()) {
        throw badInput(
            Message::tr(
                "The pip of Python %1 cannot choose packages for another kind of processor. Run the wizard on that machine.")
                .arg(record.spec.packages.python.text()));
    }
    co_await checkNetwork(operation);
    co_await checkPrivateIndexes(record.request.needs, operation);
    const ScratchEnvironment scratch(record);
    const Downloads downloads{record.spec, scratch.environment().prefix()};
    Lock lock;
    const Attempt attempt = [&] { return resolveInto(&lock, record, downloads.prefix, operation); };
    co_await withFailover(attempt, downloads, operation);
    co_return lock;
}

QCoro::Task<Written> makePack(ExportInput input, QString path, System system, Operation* operation) {
    if (input.arch() != ExportInput().arch()) {
        throw badInput(
            Message::tr("A pack for %1 processors must be made on a machine that has one.").arg(input.arch()));
    }
    Backups backups;
    // A pack takes gigabytes, and can be made again.
    if (!isSoundPack(path)) {
        backups.add(path);
    }
    co_await checkNetwork(operation);
    Version glibc;
    std::optional<ScratchEnvironment> scratch;
    if (!input.environment) {
        glibc = input.record.rationale.target.value().machine.glibc;
        const Environment environment = scratch.emplace(input.record).environment();
        environment.saveLock(input.lock);
        operation->expect(installSteps(input.record.spec));
        co_await installEnvironment(environment, system, operation);
        input.lock = environment.lock();
        input.environment = environment;
    }
    const PrefixClaim claim(*input.environment);
    const Attempt pack = [&] {
        operation->begin("pack", Message::tr("Gather and pack the packages"));
        return exportPack(input, path, glibc, operation);
    };
    const Downloads downloads{input.record.spec, input.environment->prefix()};
    co_await withFailover(pack, downloads, operation);
    operation->end(Status::Good);
    co_return Written{{path}, backups.keep()};
}

} // namespace

QCoro::Task<> askToReplace(QStringList paths, QString agreed, Operation* operation) {
    paths.removeAll(agreed);
    if (!paths.isEmpty()) {
        const Question question{Consent::ReplaceFiles, Message::tr("Replace %1?").arg(paths.join(", "))};
        co_await operation->requireConsent(question);
    }
}

QString exportPath(const QString& output, const QString& usualName) {
    const QString path = absolutePath(output);
    return QFileInfo(path).isDir() || output.endsWith('/') ? path + '/' + usualName : path;
}

QCoro::Task<ExportResult> carryOutExport(ExportRequest request, ExportInput input, System system,
                                         Operation* operation) {
    const ExportFormat format = exportFormat(request.format);
    const bool makesPack = format.id == "pack";
    const bool prints = request.output == "-" || (request.output.isEmpty() && !makesPack);
    if (makesPack && prints) {
        throw badInput(Message::tr("A pack cannot be printed. Give a file after --output."));
    }
    if (format.needsLock && input.check && !input.check->report.works()) {
        const Report& report = input.check->report;
        const auto failed = std::ranges::find(report.checks, Status::Bad, &Step::status);
        const Message which =
            failed == report.checks.end() ? Message() : Message::tr("%1: %2").arg(failed->title).arg(failed->detail);
        const Question question{Consent::ExportBroken, Message::tr("Export it all the same?"),
                                Message::sentences({input.check->text(), which})};
        co_await operation->requireConsent(question);
        input.notes.append(question.reason);
    }
    const bool resolves = !input.environment && format.needsLock && !input.record.spec.packages.locked;
    if (resolves || (makesPack && !input.environment)) {
        const Question question{Consent::RunPackageCode,
                                Message::tr("Choosing exact versions can run code from these packages. Go on?")};
        co_await operation->requireConsent(question);
    }
    if (resolves) {
        input.lock = co_await resolvePlan(input, operation);
    }
    if (request.withMirrors) {
        input.mirrors = networkOf(operation);
    }

    const QFileInfo file(exportPath(prints ? QString() : request.output, format.fileNameFor(input.name)));
    const QString agreed = request.mayReplaceOutput ? file.filePath() : QString();
    ExportResult result{.notes = input.notes};
    if (makesPack) {
        const QStringList replaced(file.exists() ? 1 : 0, file.filePath());
        co_await askToReplace(replaced, agreed, operation);
        result.written = co_await makePack(input, file.filePath(), system, operation);
        co_return result;
    }
    const Export files = makeExport(format.id, input, {file.fileName(), request.command});
    if (prints) {
        result.files = files;
    } else {
        co_await askToReplace(filesReplacedBy(files, file.path()), agreed, operation);
        result.written = writeExport(files, file.path());
    }
    co_return result;
}

} // namespace rw

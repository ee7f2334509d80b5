#include "core/backend/local_backend.h"
#include "core/base/secrets.h"
#include "core/environment/activation.h"
#include "core/environment/foreign.h"
#include "core/environment/install/disk_space.h"
#include "core/environment/install/installer.h"
#include "core/environment/install/pack_file.h"
#include "core/environment/install/preview.h"
#include "core/environment/moved_project.h"
#include "core/environment/prefix_claim.h"
#include "core/environment/verify/last_check.h"
#include "core/environment/verify/verifier.h"
#include "core/export/exporter.h"
#include "core/network/network_check.h"
#include "core/network/private_index.h"
#include "core/network/settings_file.h"
#include "core/packages/index_check.h"
#include "core/system/machine/assessment.h"
#include "core/system/process/in_background.h"

#include <QFileInfo>
#include <QUrl>

namespace rw {

// From a plan to an environment, and out again as an export.

namespace {

/// Throws what an install would refuse with.
bool wouldResume(const Environment& environment, const Record& record, const PlanQuery& query, Operation* operation) {
    if (!environment.isInstalled()) {
        refuseExecutedVariables(record.spec);
        requireDecidedIndexes(query.request.needs, networkOf(operation));
    }
    return checkPrefix(environment, record, query.option.isEmpty());
}

QCoro::Task<> checkPack(QString pack, Operation* operation) {
    operation->begin("pack", Message::tr("Check the pack"));
    const auto check = [&] { readPack(pack, {}, operation); };
    co_await inBackground(check);
    operation->end(Status::Good);
}

} // namespace

QCoro::Task<Location> LocalBackend::locate(Place place, Operation* /*operation*/) {
    Environment environment = place.name
                                  ? Environment::named(*place.name, place.folder.value_or(places::namedEnvironments()))
                                  : Environment::at(place.folder.value_or(QString()));
    // A name still finds an environment that was made before the user chose another place for them.
    for (const Environment& known :
         place.name && !place.folder && !environment.hasRecord() ? Environment::known() : QList<Environment>()) {
        const QFileInfo folder(QFileInfo(known.prefix()).path());
        if (known.name() == place.name && (folder == QFileInfo(places::usualEnvironments()) ||
                                           QFileInfo::exists(folder.filePath() + "/.download-cache"))) {
            environment = known;
        }
    }
    Location location = environment.location();
    location.warning = folderWarning(m_system, environment.prefix());
    co_return location;
}

QCoro::Task<QString> LocalBackend::suggestName(PlanQuery query, QString folder, Operation* /*operation*/) {
    const Record record = recordFor(query);
    QStringList names{query.request.needs.id, query.request.needs.id + '-' + record.option};
    for (int number = 2; number < 20; ++number) {
        names.append(names.at(1) + '-' + QString::number(number));
    }
    for (const QString& name : std::as_const(names)) {
        try {
            checkPrefix(Environment::named(name, folder), record, query.option.isEmpty());
            co_return name;
        } catch (const Failure&) {
            continue;
        }
    }
    co_return names.first(); // The folder is at fault, which checking the place will say.
}

QCoro::Task<std::optional<Spec>> LocalBackend::checkInstall(PlanQuery query, QString prefix, Operation* operation) {
    const Environment environment = Environment::at(prefix);
    const bool resumes = wouldResume(environment, recordFor(query), query, operation);
    co_return resumes ? std::optional(environment.record().spec) : std::nullopt;
}

QCoro::Task<InstallPreview> LocalBackend::previewInstall(Spec spec, Lock lock, QString prefix, Operation* operation) {
    co_return previewOf(spec, lock, Environment::at(prefix), networkOf(operation));
}

/// If the index does not answer and PyPI has a build of the same release, later plans take that one.
QCoro::Task<> LocalBackend::checkVendorIndex(PlanQuery query, Operation* operation) {
    const FrameworkSpec wanted = recordFor(query).spec.framework;
    const QString package = recordFor(query).spec.frameworkPackage().name;
    NetworkSettings& network = networkOf(operation);
    const auto index = [&] { return network.vendorIndex(wanted.name, wanted.index); };
    operation->begin("index", Message::tr("Reach %1").arg(QUrl(index()).host()));
    do {
        const bool answers = co_await indexAnswers(index(), package, operation);
        if (answers) {
            operation->end(Status::Good);
            co_return;
        }
    } while (wanted.name == "torch" && network.giveUpSource(Service::Torch));

    ReachableHosts reach = m_reach;
    reach.markUnreachable(wanted.index);
    const Plan without = planFor(query, reach);
    // Only another build of the same release stands in unasked. Any other route is for the user to choose.
    const Option* substitute = without.option(query.option);
    if (substitute == nullptr || substitute->spec.framework.version != wanted.version ||
        !substitute->spec.framework.index.isEmpty()) {
        const Message problem =
            Message::tr("%1 cannot be reached, and PyPI has no build that suits.").arg(maskSecrets(index()));
        const Message others =
            without.options.isEmpty()
                ? Message()
                : Message::tr("Check the network, or choose another option: %1.").arg(without.optionIds());
        throw Failure(Message::sentences({problem, others}));
    }
    const Message notice = Message::sentences(substitute->caveats);
    operation->say(notice.text());
    operation->end(Status::Warning, notice);
    m_reach = reach;
}

QCoro::Task<Verification> LocalBackend::install(std::optional<PlanQuery> query, QString prefix, Operation* operation) {
    const Environment environment = Environment::at(prefix);
    Record record = query ? recordFor(*query) : environment.record();
    const QString pack = record.spec.local.pack;
    // Whatever can refuse does so before the prefix is touched.
    try {
        if (!query || wouldResume(environment, record, *query, operation)) {
            if (!environment.isInstalled() && pack.isEmpty()) {
                co_await checkNetwork(operation);
            }
        } else if (!pack.isEmpty()) {
            requireDiskSpace(m_system, prefix, record.spec.packages.downloadMb);
            co_await checkPack(pack, operation);
        } else {
            requireDiskSpace(m_system, prefix, record.spec.packages.downloadMb);
            co_await checkNetwork(operation);
            co_await checkPrivateIndexes(query->request.needs, operation);
            if (!record.spec.framework.index.isEmpty() && !query->request.lock) {
                query->option = record.option;
                co_await checkVendorIndex(*query, operation);
                record = recordFor(*query);
            }
        }
    } catch (const Failure& failure) {
        operation->end(failure);
        throw;
    }
    const PrefixClaim claim(environment);
    // Asked again under the claim, since another wizard may have begun there meanwhile.
    if (query && !wouldResume(environment, record, *query, operation)) {
        environment.begin(record);
    } else if (query && hasMoved(environment.record(), record)) {
        followProject(environment, record);
    }
    if (query && query->request.lock && !environment.isInstalled()) {
        // A resumed install may be given the same pack at another path.
        Record begun = environment.record();
        begun.spec.local.pack = pack;
        environment.save(begun, environment.hasLock() ? environment.lock() : query->request.lock->lock);
    }
    co_return co_await installAndVerify(environment, m_system, operation);
}

QCoro::Task<Contents> LocalBackend::describeForeign(Environment environment, Operation* operation) {
    const MachineReport report = co_await describeMachine(Supposition(), operation);
    co_return contentsOfForeign(environment, catalog(), {report.machine});
}

QCoro::Task<Verification> LocalBackend::verify(QString prefix, qint64 seconds, Operation* operation) {
    if (const Environment foreign = Environment::at(prefix); foreign.isForeign()) {
        const Contents contents = co_await describeForeign(foreign, operation);
        co_return co_await verifyContents(foreign, contents, operation, std::chrono::seconds(seconds));
    }
    const Environment environment = installedAt(prefix);
    // A lab's shared environment can be verified by someone who may not write to it.
    if (QFileInfo(environment.logPath()).isWritable()) {
        operation->logTo(environment.logPath());
    }
    co_return co_await verifyEnvironment(environment, operation, std::chrono::seconds(seconds));
}

QCoro::Task<Verification> LocalBackend::open(QString prefix, Operation* /*operation*/) {
    const Environment environment = Environment::at(prefix);
    if (environment.isForeign()) {
        co_return withoutChecks(environment, {});
    }
    Verification verification = withoutChecks(environment, installedAt(prefix).contents());
    verification.earlier = lastCheck(environment);
    verification.report = verification.earlier.value_or(LastCheck()).report;
    co_return verification;
}

QCoro::Task<ExportResult> LocalBackend::exportTo(ExportRequest request, Operation* operation) {
    const Environment environment = Environment::at(request.prefix);
    const ExportFormat format = exportFormat(request.format);
    ExportInput input{environment.name()};
    if (!request.plan && environment.isForeign()) {
        const Contents contents = co_await describeForeign(environment, operation);
        input = co_await exportInputOfForeign(environment, contents, format, operation);
    } else if (!request.plan) {
        input = co_await exportInputOf(environment, format, &catalog(), operation);
    } else if (const Plan plan = planFor(*request.plan, m_reach); plan.options.isEmpty() && !format.needsLock) {
        input.record = {.request = request.plan->request, .rationale = rationaleOf(plan, nullptr, plan.target)};
    } else {
        input.record = recordFor(*request.plan);
        input.lock = request.plan->givenLock();
    }
    co_return co_await carryOutExport(request, input, m_system, operation);
}

} // namespace rw

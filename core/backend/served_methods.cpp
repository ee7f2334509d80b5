#include "core/backend/served_methods.h"

#include "core/base/files.h"
#include "core/base/line_splitter.h"
#include "core/environment/prefix_claim.h"
#include "core/model/job_events.h"
#include "core/remote/receiving.h"
#include "core/system/process/in_background.h"
#include "core/system/process/pause.h"

namespace rw {

template <typename Result, typename... Parameters>
ServedMethods::Method ServedMethods::served(QCoro::Task<Result> (Backend::*method)(Parameters...)) {
    return [this, method](const QList<Field>& arguments, Operation* operation) {
        const auto withArguments = [&]<size_t... At>(std::index_sequence<At...>) {
            return (*m_backend.*method)(
                valueOf<std::tuple_element_t<At, std::tuple<Parameters...>>>(arguments.at(At))..., operation);
        };
        return asJson(withArguments(std::make_index_sequence<sizeof...(Parameters) - 1>()));
    };
}

ServedMethods::ServedMethods(const QByteArrayList& catalogs) {
    QStringList files;
    for (const QByteArray& catalog : catalogs) {
        writeFile(files.emplace_back(makeScratch() + "/catalog.json"), catalog);
    }
    m_backend = std::make_unique<LocalBackend>(System(), files);
    m_methods = {{"install", std::bind_front(&ServedMethods::joinAndInstall, this)},
                 {"offerings", served(&Backend::offerings)},
                 {"describeMachine", served(&Backend::describeMachine)},
                 {"recordMachine", served(&Backend::recordMachine)},
                 {"inspect", served(&Backend::inspect)},
                 {"plan", served(&Backend::plan)},
                 {"chart", served(&Backend::chart)},
                 {"locate", served(&Backend::locate)},
                 {"suggestName", served(&Backend::suggestName)},
                 {"checkInstall", served(&Backend::checkInstall)},
                 {"previewInstall", served(&Backend::previewInstall)},
                 {"verify", served(&Backend::verify)},
                 {"open", served(&Backend::open)},
                 {"exportTo", served(&Backend::exportTo)},
                 {"run", served(&Backend::run)},
                 {"setKernel", served(&Backend::setKernel)},
                 {"useIn", served(&Backend::useIn)},
                 {"readLog", served(&Backend::readLog)},
                 {"entries", served(&Backend::entries)},
                 {"trial", served(&Backend::trial)},
                 {"startRun", served(&Backend::startRun)},
                 {"runs", served(&Backend::runs)},
                 {"readRun", served(&Backend::readRun)},
                 {"gpuUseOfRun", served(&Backend::gpuUseOfRun)},
                 {"stopRun", served(&Backend::stopRun)},
                 {"packages", served(&Backend::packages)},
                 {"changePackages", served(&Backend::changePackages)},
                 {"history", served(&Backend::history)},
                 {"share", served(&Backend::share)},
                 {"pendingChanges", served(&Backend::pendingChanges)},
                 {"appliedChanges", served(&Backend::appliedChanges)},
                 {"applyChanges", served(&Backend::applyChanges)},
                 {"undoChanges", served(&Backend::undoChanges)},
                 {"diagnose", served(&Backend::diagnose)},
                 {"forumReport", served(&Backend::forumReport)},
                 {"logKeywords", served(&Backend::logKeywords)},
                 {"repair", served(&Backend::repair)},
                 {"environments", served(&Backend::environments)},
                 {"foreignEnvironments", served(&Backend::foreignEnvironments)},
                 {"measure", served(&Backend::measure)},
                 {"remove", served(&Backend::remove)},
                 {"listFolder", served(&Backend::listFolder)},
                 {"measureCache", served(&Backend::measureCache)},
                 {"clearCache", served(&Backend::clearCache)},
                 {"savedNetwork", served(&Backend::savedNetwork)},
                 {"saveNetwork", served(&Backend::saveNetwork)},
                 {"checkSources", served(&Backend::checkSources)},
                 {"storage", served(&Backend::storage)},
                 {"checkData", served(&Backend::checkData)},
                 {"checkCluster", served(&Backend::checkCluster)},
                 {"testHosts", served(&Backend::testHosts)},
                 {"rehearse", served(&Backend::rehearse)},
                 {"planBuild", served(&Backend::planBuild)},
                 {"saveBuildScript", served(&Backend::saveBuildScript)},
                 {"build", served(&Backend::build)},
                 {"undoBuildPatches", served(&Backend::undoBuildPatches)}};
    addFileMethods();
}

void ServedMethods::addFileMethods() {
    const auto add = [this](const char* name, const std::function<Json(const QList<Field>&)>& work) {
        m_methods[name] = [work](const QList<Field>& arguments, Operation*) {
            return inBackground(std::function<Json()>(std::bind_front(work, arguments)));
        };
    };
    add("folderForProject",
        [](const QList<Field>& given) { return Json(folderForProject(given[0].text(), given[1].text())); });
    add("projectOf", [](const QList<Field>& given) {
        const Environment environment = Environment::at(given[0].text());
        return textOrNull(environment.hasRecord() ? environment.record().spec.local.code.folder : QString());
    });
    add("compareFiles", [](const QList<Field>& given) {
        return toJson(compareFiles(given[0].text(), fromJson<QList<SentFile>>(given[1])));
    });
    add("receivePieces", [](const QList<Field>& given) {
        receivePieces(given[0].text(), fromJson<QList<FilePiece>>(given[1]));
        return Json();
    });
    add("readPiece", [](const QList<Field>& given) { return toJson(readPiece(given[0].text(), given[1].count())); });
    m_methods["makeScratch"] = [this](const QList<Field>&, Operation*) {
        return inBackground(std::function<Json()>([folder = makeScratch()] { return Json(folder); }));
    };
}

QString ServedMethods::makeScratch() {
    // Not in /tmp, which may be too small for a pack.
    const QString parent = places::cache() + "/work";
    makeFolder(parent);
    if (const QTemporaryDir& folder = m_scratch.emplace_back(parent + "/sent-XXXXXX"); !folder.isValid()) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(parent).arg(folder.errorString()));
    }
    return m_scratch.back().filePath("files");
}

QCoro::Task<Json> ServedMethods::call(const QString& method, const Field& arguments, Operation* operation) {
    if (!m_methods.contains(method)) {
        throw Failure(Message::verbatim("No such method: " + method));
    }
    return m_methods[method](arguments.items(), operation);
}

QCoro::Task<Json> ServedMethods::joinAndInstall(QList<Field> arguments, Operation* operation) {
    const Environment environment = Environment::at(arguments[1].text());
    if (isClaimed(environment)) {
        operation->begin("join", Message::tr("Follow the install that is under way"));
        QFile log(environment.logPath());
        LineSplitter lines;
        while (isClaimed(environment)) {
            if (log.isOpen() || log.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
                if (const QStringList more = lines.feed(log.readAll()); !more.isEmpty()) {
                    emit operation->logged(more);
                }
            }
            co_await pauseFor(std::chrono::milliseconds(300), operation);
        }
        operation->end(Status::Good);
    }
    const Method install = served(&Backend::install);
    co_return co_await install(arguments, operation);
}

} // namespace rw

#include "core/backend/ssh_backend.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/doctor/diagnose/diagnosis_context.h"
#include "core/export/exporter.h"
#include "core/network/trouble.h"
#include "core/remote/far_program.h"
#include "core/remote/sent_projects.h"
#include "core/remote/transfer.h"
#include "core/run/terminal.h"

#include <QTemporaryFile>

#include <unistd.h>

namespace rw {

// What involves this computer's files, terminal or desktop.

SshBackend::SshBackend(System system, const QStringList& catalogFiles)
    : m_system(system), m_here(std::move(system), catalogFiles), m_catalogFiles(withUsersCatalog(catalogFiles)) {}

const std::shared_ptr<Link>& SshBackend::link() {
    if (!m_link || m_link->visit().server != visit.server) {
        QByteArrayList catalogs;
        std::ranges::transform(m_catalogFiles, std::back_inserter(catalogs), readFile);
        m_link = std::make_shared<Link>(visit, catalogs);
        m_offeredData.clear();
    }
    return m_link;
}

QString SshBackend::SentProject::farPath(const QString& path) const {
    if (path.isEmpty() || path.startsWith('~') || (folder.isEmpty() && !path.startsWith('/'))) {
        return path;
    }
    return !path.startsWith('/') ? QDir::cleanPath(folder + '/' + path)
           : original.isEmpty()  ? path
                                 : withFolderMoved(path, original, folder);
}

QCoro::Task<> SshBackend::send(QString folder, QString only, QString farFolder, Operation* operation) {
    const bool offersData = operation->onQuestion && !m_offeredData.contains(farFolder);
    co_await sendProject(link(), folder, only, farFolder, offersData, operation);
    if (offersData) {
        m_offeredData.insert(farFolder);
    }
}

QCoro::Task<PlanQuery> SshBackend::onServer(PlanQuery query, bool sends, Operation* operation) {
    if (!visit.server) {
        co_return query;
    }
    if (auto& lock = query.request.lock; sends && lock && !lock->spec.local.pack.isEmpty()) {
        operation->begin("send", Message::tr("Send the pack"));
        lock->spec.local.pack = co_await sendFile(link(), lock->spec.local.pack, operation);
        operation->end(Status::Good);
    }
    const QString folder = query.request.needs.project.value_or(ProjectNeeds()).code.folder;
    if (!m_projects.contains(folder)) {
        co_return query;
    }
    // A lone file's folder may be the user's whole home, and must not become a project that is kept up to date.
    const QString only = m_projects[folder];
    const QString key = keyOfProject(only.isEmpty() ? folder : folder + '/' + only);
    const auto farFolder = co_await link()->ask<QString>("folderForProject", operation, key, folder.section('/', -1));
    if (sends) {
        co_await send(folder, only, farFolder, operation);
    }
    const auto move = [&](const QString& text) { return withFolderMoved(text, folder, farFolder); };
    query.request = fromJson<Request>(Field::foreign(eventLine(withEachText(toJson(query.request), move)), folder));
    co_return query;
}

QCoro::Task<SshBackend::SentProject> SshBackend::updateProject(QString prefix, Operation* operation) {
    SentProject project;
    if (visit.server) {
        project.folder = co_await link()->ask<QString>("projectOf", operation, prefix);
        project.original = originalOf(project.folder);
    }
    if (!project.original.isEmpty()) {
        co_await send(project.original, QString(), project.folder, operation);
    }
    co_return project;
}

QCoro::Task<GivenKind> SshBackend::classify(QString given, Operation* operation) {
    return m_here.classify(std::move(given), operation);
}

QCoro::Task<Request> SshBackend::inspect(RequestInput input, Operation* operation) {
    const bool isThere = visit.server && input.isOnServer;
    auto reading = isThere ? link()->ask<Request>("inspect", operation, input) : m_here.inspect(input, operation);
    const Request request = co_await reading;
    const ProjectNeeds project = request.needs.project.value_or(ProjectNeeds());
    const QFileInfo given(absolutePath(input.project.value_or(QString())));
    if (isThere || project.code.folder.isEmpty()) {
        m_projects.remove(project.code.folder);
    } else {
        m_projects[project.code.folder] =
            given.isFile() && given.path() == project.code.folder ? given.fileName() : QString();
    }
    co_return request;
}

QCoro::Task<Plan> SshBackend::plan(PlanQuery query, Operation* operation) {
    const PlanQuery placed = co_await onServer(query, false, operation);
    co_return co_await route("plan", &Backend::plan, operation, placed);
}

QCoro::Task<QString> SshBackend::suggestName(PlanQuery query, QString folder, Operation* operation) {
    const PlanQuery placed = co_await onServer(query, false, operation);
    co_return co_await route("suggestName", &Backend::suggestName, operation, placed, folder);
}

QCoro::Task<std::optional<Spec>> SshBackend::checkInstall(PlanQuery query, QString prefix, Operation* operation) {
    const PlanQuery placed = co_await onServer(query, false, operation);
    co_return co_await route("checkInstall", &Backend::checkInstall, operation, placed, prefix);
}

QCoro::Task<Verification> SshBackend::install(std::optional<PlanQuery> query, QString prefix, Operation* operation) {
    if (query) {
        query = co_await onServer(*query, true, operation);
    }
    try {
        co_return co_await route("install", &Backend::install, operation, query, prefix);
    } catch (const Failure& failure) {
        if (!visit.server || visit.server->lendsNetwork || !isNetworkFault(troubleIn(failure.output))) {
            throw;
        }
        throw failure.saying(Message::sentences(
            {failure.message,
             Message::tr(
                 "If the server has no internet, let it download through this computer: tick that box when you connect, or add --lend-network. Or install a pack.")}));
    }
}

QCoro::Task<Verification> SshBackend::verify(QString prefix, qint64 seconds, Operation* operation) {
    if (operation->consent.contains(Consent::ImportProject)) {
        co_await updateProject(prefix, operation);
    }
    co_return co_await route("verify", &Backend::verify, operation, prefix, seconds);
}

QCoro::Task<ExportResult> SshBackend::exportTo(ExportRequest request, Operation* operation) {
    if (!visit.server) {
        co_return co_await m_here.exportTo(request, operation);
    }
    const ExportFormat format = exportFormat(request.format);
    if (request.plan) {
        request.plan = co_await onServer(*request.plan, format.needsLock, operation);
    }
    if (request.output == "-" || (request.output.isEmpty() && format.id != "pack")) {
        co_return co_await link()->ask<ExportResult>("exportTo", operation, request);
    }
    const QString path = exportPath(request.output, format.fileNameFor(request.prefix.section('/', -1)));
    const auto scratch = co_await link()->ask<QString>("makeScratch", operation);
    request.output = scratch + '/' + path.section('/', -1);
    auto result = co_await link()->ask<ExportResult>("exportTo", operation, request);
    result.written = co_await fetchExport(link(), result.written.paths, path, request.mayReplaceOutput, operation);
    co_return result;
}

QCoro::Task<ExportResult> SshBackend::saveBuildScript(PlanQuery query, BuildRequest request, QString path,
                                                      bool withMirrors, Operation* operation) {
    if (!visit.server) {
        co_return co_await m_here.saveBuildScript(query, request, path, withMirrors, operation);
    }
    const auto scratch = co_await link()->ask<QString>("makeScratch", operation);
    const QString farPath = scratch + '/' + path.section('/', -1);
    auto result =
        co_await link()->ask<ExportResult>("saveBuildScript", operation, query, request, farPath, withMirrors);
    result.written = co_await fetchExport(link(), result.written.paths, absolutePath(path), true, operation);
    co_return result;
}

QCoro::Task<ProcessResult> SshBackend::run(QString prefix, QStringList words, QString folder, Operation* operation) {
    co_await updateProject(prefix, operation);
    co_return co_await route("run", &Backend::run, operation, prefix, words, folder);
}

QCoro::Task<QStringList> SshBackend::terminalWords(QString prefix, QStringList words, bool wantsTerminal,
                                                   Operation* operation) {
    const SentProject project = co_await updateProject(prefix, operation);
    const QStringList arguments =
        QStringList{
            words.isEmpty() ? "shell" : "run", "--lang", languageCode(currentLanguage()), "--prefix", prefix, "--"} +
        words;
    const QString script = "cd \"${1:-.}\" && shift && exec " + farProgram() + " \"$@\"";
    co_return link()->ssh().terminalWords(shellJoin(QStringList{"sh", "-c", script, "sh", project.folder} + arguments),
                                          wantsTerminal);
}

QCoro::Task<TerminalCommand> SshBackend::commandFor(QString prefix, QStringList words, Operation* operation) {
    if (!visit.server) {
        co_return co_await m_here.commandFor(prefix, words, operation);
    }
    const bool hasTerminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
    const QStringList ssh = co_await terminalWords(prefix, words, hasTerminal, operation);
    m_link.reset(); // The caller replaces this process, and the server should not wait for it.
    co_return TerminalCommand{ssh, m_system.environment.toStringList()};
}

QCoro::Task<QString> SshBackend::openTerminal(QString prefix, Operation* operation) {
    if (!visit.server) {
        co_return co_await m_here.openTerminal(prefix, operation);
    }
    const QStringList ssh = co_await terminalWords(prefix, QStringList(), true, operation);
    co_return openTerminalWith({.words = ssh, .environment = m_system.environment, .folder = QDir::homePath()},
                               m_system);
}

QCoro::Task<EditorResult> SshBackend::useIn(QString prefix, Editor editor, QString folder, Operation* operation) {
    if (!visit.server) {
        co_return co_await m_here.useIn(prefix, editor, folder, operation);
    }
    const Server server = *visit.server;
    if (editor == Editor::VsCode || editor == Editor::PyCharm) {
        co_return EditorResult{
            Status::Good,
            Message::tr(
                "Connect the editor to the server, with Remote-SSH in VS Code or Add Interpreter, On SSH in PyCharm. Then choose this interpreter."),
            {{Message::tr("The server"), server.line()},
             {Message::tr("The interpreter. It sets the environment's variables by itself."), prefix + "/bin/python"}}};
    }
    auto result = co_await link()->ask<EditorResult>("useIn", operation, prefix, editor, folder);
    if (editor == Editor::Jupyter) {
        const QString port = QString::number(QUrl(result.values.value(0).text).port());
        result.values.prepend({Message::tr("First run this in a terminal on this computer, and leave it running"),
                               shellJoin(QStringList{"ssh", "-N", "-L", port + ":127.0.0.1:" + port} + server.options +
                                         QStringList{server.destination})});
    }
    co_return result;
}

QCoro::Task<QList<Entry>> SshBackend::entries(QString prefix, QString folder, Operation* operation) {
    // Merely opening a page asks nothing.
    const auto unasked = operation->aside();
    co_await updateProject(prefix, unasked.get());
    co_return co_await route("entries", &Backend::entries, operation, prefix, folder);
}

QCoro::Task<Trial> SshBackend::trial(TrialRequest request, Operation* operation) {
    const SentProject project = co_await updateProject(request.origin.prefix, operation);
    request.folder = project.farPath(request.folder);
    const Trial tried = co_await route("trial", &Backend::trial, operation, request);
    if (tried.missing) {
        m_offeredData.remove(project.folder);
    }
    co_return tried;
}

QCoro::Task<LastingRun> SshBackend::startRun(RunRequest request, Operation* operation) {
    const SentProject project = co_await updateProject(request.prefix, operation);
    request.folder = project.farPath(request.folder);
    co_return co_await route("startRun", &Backend::startRun, operation, request);
}

QCoro::Task<Diagnosis> SshBackend::diagnose(Log log, LogOrigin origin, Operation* operation) {
    if (!visit.server || log.path.isEmpty()) {
        co_return co_await route("diagnose", &Backend::diagnose, operation, log, origin);
    }
    // A pipe has no size to send it by, so every log is copied first.
    const std::unique_ptr<QFile> given = openLog(log.path);
    QTemporaryFile copy;
    bool isWritten = copy.open();
    for (QByteArray piece; isWritten && !(piece = given->read(megabyte)).isEmpty();) {
        isWritten = copy.write(piece) == piece.size();
    }
    if (!isWritten || !copy.flush()) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(QDir::tempPath()).arg(copy.errorString()));
    }
    log.path = co_await sendFile(link(), copy.fileName(), operation);
    co_return co_await link()->ask<Diagnosis>("diagnose", operation, log, origin);
}

QCoro::Task<RepairHistory> SshBackend::repair(RepairRequest request, Operation* operation) {
    const SentProject project = co_await updateProject(request.origin.prefix, operation);
    request.folder = request.folder.isEmpty() ? project.folder : request.folder;
    co_return co_await route("repair", &Backend::repair, operation, request);
}

QCoro::Task<ChangeSet> SshBackend::pendingChanges(QString prefix, ChangeKind kind, QString folder,
                                                  Operation* operation) {
    if (kind != ChangeKind::PackagePatch) {
        co_await updateProject(prefix, operation);
    }
    co_return co_await route("pendingChanges", &Backend::pendingChanges, operation, prefix, kind, folder);
}

QCoro::Task<MenuStatus> SshBackend::menuEntry(MenuAction action, Operation* operation) {
    return m_here.menuEntry(action, operation);
}

} // namespace rw

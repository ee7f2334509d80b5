// The checks that only an environment for a project has.

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/pending_port.h"
#include "core/environment/verify/checks.h"
#include "core/system/process/project_view.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// The first line of the last exception, which can run over several.
QString exceptionIn(const QString& traceback) {
    static const QRegularExpression named(R"(\A[\w.]+(Error|Exception|Exit)\b)");
    const QStringList lines = traceback.split('\n');
    return (lines.last(1) + lines.filter(named)).last();
}

} // namespace

QCoro::Task<CheckResult> Checks::importEach(QStringList modules, QStringList searchPath) {
    const Lock lock = m_environment.lock();
    // Once the project is installed, importing any package may run the project's code.
    const bool isInstalled = std::ranges::any_of(m_spec.packages.additions, [&](const Addition& addition) {
        return addition.kind == Addition::Kind::Folder && lock.added(addition.name) != nullptr;
    });
    const bool runsProject = (isInstalled || !searchPath.isEmpty()) && QFileInfo::exists(m_spec.local.code.folder);
    ProjectView view(m_spec.local.code.folder, {m_environment.prefix(), m_scratch.path()});
    try {
        if (runsProject) {
            co_await view.open(m_operation);
        }
    } catch (const Failure& failure) {
        m_operation->throwIfCancelled();
        co_return CheckResult{Status::Skipped, failure.message};
    }
    for (QString& folder : searchPath) {
        folder = view.pathOf(folder);
    }
    const Json request{
        {"framework", m_spec.framework.module}, {"modules", toJson(modules)}, {"path", toJson(searchPath)}};
    writeFile(m_scratch.filePath("request.json"), jsonText(request));
    const QStringList arguments{"request.json"};
    const Field result = co_await probe("project", arguments, std::chrono::minutes(20), runsProject ? &view : nullptr);
    CheckResult checked{Status::Good, Message::tr("Modules imported: %1.").arg(modules.size())};
    QList<Message> problems;
    for (const Field& failure : result["failures"].items()) {
        const QString traceback = view.withRealPaths(failure["traceback"].text().trimmed());
        checked.tracebacks.append(traceback);
        problems.append(Message::tr("%1: %2").arg(failure["module"].text()).arg(exceptionIn(traceback).left(160)));
    }
    if (!problems.isEmpty()) {
        checked.status = Status::Warning;
        checked.detail =
            Message::sentences(QList{Message::tr("%1 of %2 do not import.").arg(problems.size()).arg(modules.size())} +
                               problems.mid(0, 3));
    }
    co_return checked;
}

QCoro::Task<CheckResult> Checks::projectPackages() {
    const Lock lock = m_environment.lock();
    QStringList modules;
    for (const auto& [package, module] : m_spec.checks.packageModules.asKeyValueRange()) {
        const bool isAddition = std::ranges::count(m_spec.packages.additions, package, &Addition::name) > 0;
        if (isAddition ? lock.added(package) != nullptr : !lock.leftOut.contains(package)) {
            modules.append(module);
        }
    }
    modules.removeDuplicates();
    co_return co_await importEach(modules, {});
}

QCoro::Task<CheckResult> Checks::projectCode() {
    const OwnCode& code = m_spec.local.code;
    if (!m_operation->consent.contains(Consent::ImportProject)) {
        co_return CheckResult{Status::Skipped,
                              Message::tr("It would run the project's code, and you have not agreed to that.")};
    }
    if (!QFileInfo::exists(code.folder)) {
        co_return CheckResult{Status::Skipped, Message::tr("The project is no longer at %1.").arg(code.folder)};
    }
    if (awaitsPort(m_environment)) {
        co_return CheckResult{Status::Skipped,
                              Message::tr("The code must be ported first. The trial run offers that.")};
    }
    QStringList searchPath;
    for (const QString& folder : code.searchPath) {
        searchPath.append(code.folder + '/' + folder);
    }
    co_return co_await importEach(code.modules, searchPath);
}

} // namespace rw

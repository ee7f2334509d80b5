// The checks that only an environment for a project has.

#include "core/base/files.h"
#include "core/verify/checks.h"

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

QCoro::Task<Finding> Checks::importEach(QStringList modules, QStringList searchPath) {
    const Json request{{"framework", m_stack.module}, {"modules", toJson(modules)}, {"path", toJson(searchPath)}};
    writeFile(m_scratch.filePath("request.json"), jsonText(request));
    const QStringList arguments{"request.json"};
    const Field result = co_await probe("project", arguments, std::chrono::minutes(20));
    Finding finding{Status::Good, Message::tr("Modules imported: %1.").arg(modules.size())};
    QList<Message> problems;
    for (const Field& failure : result["failures"].items()) {
        const QString traceback = failure["traceback"].text().trimmed();
        finding.tracebacks.append(traceback);
        problems.append(Message::tr("%1: %2").arg(failure["module"].text()).arg(exceptionIn(traceback).left(160)));
    }
    if (!problems.isEmpty()) {
        finding.status = Status::Warning;
        finding.detail =
            Message::sentences(QList{Message::tr("%1 of %2 do not import.").arg(problems.size()).arg(modules.size())} +
                               problems.mid(0, 3));
    }
    co_return finding;
}

QCoro::Task<Finding> Checks::projectPackages() {
    const Lock lock = m_environment.lock();
    QStringList modules;
    for (const auto& [package, module] : m_stack.packageModules.asKeyValueRange()) {
        const bool isAddition = std::ranges::count(m_stack.additions, package, &Addition::name) > 0;
        if (isAddition ? lock.added(package) != nullptr : !lock.leftOut.contains(package)) {
            modules.append(module);
        }
    }
    modules.removeDuplicates();
    co_return co_await importEach(modules, {});
}

QCoro::Task<Finding> Checks::projectCode() {
    const OwnCode& code = m_stack.code;
    if (!code.mayRun) {
        co_return Finding{Status::Skipped,
                          Message::tr("It would run the project's code, and you have not agreed to that.")};
    }
    if (!QFileInfo::exists(code.folder)) {
        co_return Finding{Status::Skipped, Message::tr("The project is no longer at %1.").arg(code.folder)};
    }
    QStringList searchPath;
    for (const QString& folder : code.searchPath) {
        searchPath.append(code.folder + '/' + folder);
    }
    co_return co_await importEach(code.modules, searchPath);
}

} // namespace rw

// The checks that import the packages that are needed, and the project's own modules.

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/environment/installed_packages.h"
#include "core/environment/pending_port.h"
#include "core/environment/verify/checks.h"
#include "core/system/process/project_view.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rw {
namespace {

/// One that fails is only a warning.
CheckResult resultOfImports(qsizetype count, const QMap<QString, QString>& failures) {
    if (failures.isEmpty()) {
        return {Status::Good, Message::tr("Modules imported: %1.").arg(count)};
    }
    CheckResult checked{Status::Warning};
    QList<Message> problems{Message::tr("%1 of %2 do not import.").arg(failures.size()).arg(count)};
    for (const auto& [name, traceback] : failures.asKeyValueRange()) {
        problems.append(Message::tr("%1: %2").arg(name).arg(exceptionIn(traceback).left(160)));
        checked.tracebacks.append(traceback);
    }
    checked.detail = Message::sentences(problems.mid(0, 4));
    return checked;
}

} // namespace

QString exceptionIn(const QString& traceback) {
    static const QRegularExpression named(R"(\A[\w.]+(Error|Exception|Exit)\b)");
    const QStringList lines = traceback.split('\n');
    return (lines.last(1) + lines.filter(named)).last();
}

QCoro::Task<QMap<QString, QString>> Checks::importEach(QStringList modules, QStringList searchPath, QString framework) {
    // Once the project is installed, importing any package may run the project's code.
    const bool isInstalled = std::ranges::any_of(m_spec.packages.additions, [&](const Addition& addition) {
        return addition.kind == Addition::Kind::Folder && m_contents.lock.added(addition.name) != nullptr;
    });
    const bool runsProject = (isInstalled || !searchPath.isEmpty()) && QFileInfo::exists(m_spec.local.code.folder);
    ProjectView view(m_spec.local.code.folder, {m_environment.prefix(), m_scratch.path()});
    try {
        if (runsProject) {
            co_await view.open(m_operation);
        }
    } catch (const Failure& failure) {
        m_operation->throwIfCancelled();
        throw Failure(failure.message, Failure::Kind::Infeasible);
    }
    for (QString& folder : searchPath) {
        folder = view.pathOf(folder);
    }
    const Json request{{"framework", framework}, {"modules", toJson(modules)}, {"path", toJson(searchPath)}};
    writeFile(m_scratch.filePath("request.json"), jsonText(request));
    const QStringList arguments{"request.json"};
    const Field result = co_await probe("project", arguments, std::chrono::minutes(20), runsProject ? &view : nullptr);
    QMap<QString, QString> failures;
    for (const Field& failure : result["failures"].items()) {
        failures[failure["module"].text()] = view.withRealPaths(failure["traceback"].text().trimmed());
    }
    co_return failures;
}

QCoro::Task<QMap<QString, QString>> Checks::failingImports(QStringList packages, bool afterFramework) {
    const InstalledPackages installed(m_environment);
    QMap<QString, QString> modules;
    for (const QString& name : std::as_const(packages)) {
        const InstalledPackage package = installed.python().value(name);
        const QString module = m_spec.checks.packageModules.value(name);
        // Importing a folder that somebody has installed would run a project's code unasked.
        if (!module.isEmpty() || (!package.name.isEmpty() && package.origin != InstalledPackage::Origin::Local)) {
            modules[name] = module.isEmpty() ? package.module() : module;
        }
    }
    QStringList distinct = modules.values();
    distinct.removeDuplicates();
    distinct.removeAll(QString());
    QMap<QString, QString> failures;
    if (!distinct.isEmpty()) {
        const QString framework = afterFramework ? m_spec.framework.module : QString();
        const QMap<QString, QString> byModule = co_await importEach(distinct, {}, framework);
        for (const auto& [name, module] : modules.asKeyValueRange()) {
            if (byModule.contains(module)) {
                failures[name] = byModule[module];
            }
        }
    }
    co_return failures;
}

QCoro::Task<CheckResult> Checks::projectPackages() {
    const Lock& lock = m_contents.lock;
    const QStringList needed = m_spec.checks.essential + m_contents.record.request.namedPackages();
    QStringList packages = needed + m_spec.checks.packageModules.keys();
    packages.removeDuplicates();
    const QMap<QString, Version> installed = m_environment.packages();
    QStringList absent;
    for (const QString& name : QStringList(packages)) {
        const bool isAddition = std::ranges::count(m_spec.packages.additions, name, &Addition::name) > 0;
        if ((isAddition ? lock.added(name) == nullptr : lock.leftOut.contains(name)) && !installed.contains(name)) {
            packages.removeOne(name);
            absent += needed.contains(name) ? QStringList{name} : QStringList();
        }
    }
    QMap<QString, QString> failures;
    CheckResult checked;
    try {
        failures = co_await failingImports(packages, true);
        checked = resultOfImports(packages.size(), failures);
    } catch (const Failure& failure) {
        // What is absent counts even where the imports cannot be run.
        if (failure.kind != Failure::Kind::Infeasible || absent.isEmpty()) {
            throw;
        }
        checked.detail = failure.message;
    }
    checked.missing = absent;
    std::ranges::copy_if(failures.keys(), std::back_inserter(checked.missing),
                         [&](const QString& name) { return needed.contains(name); });
    if (!absent.isEmpty()) {
        checked.detail = Message::sentences({Message::tr("Not installed: %1.").arg(absent.join(", ")), checked.detail});
    }
    checked.status = checked.missing.isEmpty() ? checked.status : Status::Bad;
    co_return checked;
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
    const bool mustBePorted = co_await awaitsPort(m_environment, m_operation);
    if (mustBePorted) {
        co_return CheckResult{Status::Skipped,
                              Message::tr("The code must be ported first. The trial run offers that.")};
    }
    QStringList searchPath;
    for (const QString& folder : code.searchPath) {
        searchPath.append(code.folder + '/' + folder);
    }
    const QMap<QString, QString> failures = co_await importEach(code.modules, searchPath, m_spec.framework.module);
    co_return resultOfImports(code.modules.size(), failures);
}

} // namespace rw

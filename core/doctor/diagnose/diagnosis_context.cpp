#include "core/doctor/diagnose/diagnosis_context.h"

#include "core/base/files.h"
#include "core/doctor/lookup/release_search.h"
#include "core/environment/environment.h"
#include "core/knowledge/libraries.h"
#include "core/network/settings_file.h"
#include "core/network/source_address.h"
#include "core/system/process/in_background.h"

#include <QFileInfo>

namespace rw {

std::unique_ptr<QFile> openLog(const QString& name) {
    auto log = std::make_unique<QFile>(absolutePath(name));
    if (name != "-" && QFileInfo(*log).isDir()) {
        throw badInput(Message::tr("%1 is a folder. Name the log file in it.").arg(name));
    }
    if (!(name == "-" ? log->open(stdin, QIODevice::ReadOnly) : log->open(QIODevice::ReadOnly))) {
        throw badInput(Message::tr("The log %1 could not be opened: %2").arg(name).arg(log->errorString()));
    }
    return log;
}

Version DiagnosisContext::versionOf(const QString& package) const {
    if (package == "python") {
        return python;
    }
    QStringList names{package};
    if (const Library* library = Libraries::builtIn().library(package)) {
        names += library->flavours;
    }
    if (const Framework* framework = catalog->framework(package)) {
        names += framework->aliases;
        for (const Framework& fork : catalog->frameworks()) {
            if (fork.replaces == package) {
                names.append(fork.name);
            }
        }
    }
    const auto found = std::ranges::find_if(names, [&](const QString& name) { return installed.contains(name); });
    return found == names.end() ? Version() : installed.value(*found);
}

DiagnosisContext contextOf(const LogOrigin& origin, const Catalog& catalog) {
    DiagnosisContext context{&catalog, origin.machine};
    if (origin.prefix.isEmpty()) {
        return context;
    }
    const Prefix prefix(origin.prefix);
    context.python = prefix.python();
    context.installed = prefix.packages();
    if (const Environment ours = Environment::at(origin.prefix); ours.hasRecord() || context.python.isNull()) {
        const Spec spec = ours.record().spec;
        context.python = spec.packages.python;
        context.codeDate = spec.packages.asOf;
        context.localModules = spec.local.code.localNames;
        context.cuda = spec.framework.cuda;
        context.prefix = ours.prefix();
    }
    return context;
}

QCoro::Task<Diagnosis> diagnoseLog(Log log, LogOrigin origin, const Catalog* catalog, Operation* operation) {
    DiagnosisContext context = contextOf(origin, *catalog);
    std::optional<lookup::ReleaseSearch> search;
    // An operation that replays its tools has no network either.
    if (log.mayLookUp && !operation->launcher) {
        const NetworkSettings network = networkOf(operation);
        const Source source = network.remaining(Service::Pip).first();
        const QString index = co_await findAddress(Service::Pip, source);
        search.emplace(index, network, operation);
        context.lookUp = [&](const lookup::Question& question, const Version& near) {
            operation->say(Message::tr("Looking through the releases of %1").arg(question.package).text());
            return search->ask(question, near);
        };
    }
    const auto read = [&] {
        return log.path.isEmpty() ? diagnose(log.text, context) : diagnose(*openLog(log.path), context);
    };
    const Diagnosis diagnosis = co_await inBackground(read);
    operation->throwIfCancelled();
    co_return diagnosis;
}

} // namespace rw

#include "core/doctor/diagnose/diagnosis_context.h"

#include "core/environment/environment.h"
#include "core/knowledge/libraries.h"

namespace rw {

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
    }
    return context;
}

} // namespace rw

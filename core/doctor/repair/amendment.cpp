#include "core/doctor/repair/amendment.h"

#include "core/base/failure.h"
#include "core/knowledge/libraries.h"
#include "core/plan/project_spec.h"
#include "core/plan/replan.h"

namespace rw {
namespace {

/// The environment may hold the package in another flavour, such as "opencv-python-headless".
QString nameInLock(const QString& package, const Lock& lock) {
    const Library* library = Libraries::builtIn().library(package);
    for (const QString& flavour : library == nullptr ? QStringList() : library->flavours) {
        if (!lock.pipVersion(flavour).isNull()) {
            return flavour;
        }
    }
    return package;
}

} // namespace

Amendment amendmentFor(const Finding& finding, const Spec& spec, const Lock& lock, const Catalog& catalog) {
    const Remedy& remedy = finding.remedy;
    Amendment amendment{.reason = finding.cause, .conda = remedy.conda, .variables = remedy.variables};
    if (!remedy.python.isEmpty()) {
        amendment.limits.append({"python", remedy.python});
    }
    QList<Requirement> wanted = remedy.requirements;
    if (remedy.useDate) {
        if (!spec.packages.asOf.isValid() || finding.package == "python") {
            throw Failure(Message::tr("The wizard does not know which version of %1 would do.").arg(finding.package));
        }
        wanted.append({finding.package, Libraries::builtIn().releasedBy(finding.package, spec.packages.asOf)});
    }
    for (const Requirement& requirement : std::as_const(wanted)) {
        const bool isFramework = namesFramework(spec, requirement.name, catalog);
        const QString name =
            isFramework ? catalog.framework(requirement.name)->name : nameInLock(requirement.name, lock);
        if (!isFramework && lock.pipVersion(name).isNull()) {
            const bool wasTried = std::ranges::count(spec.packages.additions, name, &Addition::name) > 0;
            if (isAddition({{name}}) && (wasTried || spec.local.code.folder.isEmpty())) {
                throw Failure(Message::tr("%1 must be built from its source, which a repair does not do.").arg(name));
            }
            amendment.packages.append({name, {}, requirement.extras});
        }
        if (!requirement.specifier.isEmpty()) {
            amendment.limits.append({name, requirement.specifier});
        }
    }
    return amendment;
}

} // namespace rw

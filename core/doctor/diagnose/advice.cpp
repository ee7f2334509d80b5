#include "core/doctor/diagnose/advice.h"

#include "core/model/command.h"

namespace rw::doctor {

void fitAdvice(const RuleHit& hit, Finding& finding) {
    if (!finding.fix.pattern().contains("pip install %1") && !finding.fix.pattern().contains("pip install \"%1\"")) {
        return;
    }
    const QString wanted = finding.package + finding.specifier.text();
    const Framework* framework =
        finding.specifier.isEmpty() ? nullptr : hit.context.catalog->framework(finding.package);
    if (!hit.context.prefix.isEmpty()) {
        const QStringList words = framework == nullptr && finding.category == Category::MissingPackage
                                      ? QStringList{"add", "--prefix", hit.context.prefix, wanted}
                                      : QStringList{"repair", "LOG", "--prefix", hit.context.prefix};
        finding.fix = Message::tr("Let the wizard install %1, so that the rest keeps working: %2")
                          .arg(wanted)
                          .arg("repro-wizard " + shellJoin(words));
        return;
    }
    const auto suitsPython = [&](const Release& release) {
        return finding.specifier.admits(release.version) &&
               release.pythons.contains(Version(hit.setup.python.series()));
    };
    if (framework != nullptr && std::ranges::none_of(framework->releases, suitsPython)) {
        finding.fix = Message::tr("%1 needs a Python and a CUDA of its own time, so make an environment for it: %2")
                          .arg(wanted)
                          .arg(shellJoin({"repro-wizard", "install", "--require", wanted, "--name", "NAME"}));
    }
}

} // namespace rw::doctor

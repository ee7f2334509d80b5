#include "core/environment/pending_port.h"

#include "core/network/settings_file.h"
#include "core/patch/project_port.h"

namespace rw {

QList<const PortRule*> rulesForInstalled(const Environment& environment) {
    const Spec spec = environment.record().spec;
    QMap<QString, Version> installed = environment.packages();
    installed["python"] = spec.packages.python;
    installed[spec.framework.module] = spec.framework.version;
    QList<const PortRule*> rules;
    for (const PortRule& rule : PortRules::builtIn().all()) {
        if (installed.contains(rule.package) && rule.releases.admits(installed[rule.package])) {
            rules.append(&rule);
        }
    }
    return rules;
}

QCoro::Task<bool> awaitsPort(Environment environment, Operation* operation) {
    const Spec spec = environment.record().spec;
    const auto isPlannedEdit = [&](const PortRule& rule) {
        return rule.kind() == PortKind::Edit && spec.portRules.contains(rule.id);
    };
    if (std::ranges::none_of(PortRules::builtIn().all(), isPlannedEdit)) {
        co_return false;
    }
    const ChangeSet pending = co_await pendingPort(environment, spec.local.code.folder, operation);
    co_return !pending.edits.isEmpty();
}

QCoro::Task<ChangeSet> pendingPort(Environment environment, QString project, Operation* operation) {
    const QStringList planned = environment.record().spec.portRules;
    QList<const PortRule*> rules = rulesForInstalled(environment);
    // A name that is gone is renamed in any code. The other edits are right only for code of a certain age.
    rules.removeIf([&](const PortRule* rule) { return rule->writtenFor && !planned.contains(rule->id); });
    const Command python = environment.command({"python"}, networkOf(operation));
    co_return co_await previewPort(project, rules, python, operation);
}

} // namespace rw

#include "core/doctor/repair/run_findings.h"

#include "core/environment/layer.h"
#include "core/environment/pending_port.h"
#include "core/project/scan/file_tree.h"
#include "core/run/missing_data.h"

#include <QDir>

namespace rw {

namespace {

/// A module of the project's own that Python did not find. Empty if the log shows none.
Finding ownModuleIn(const QString& log, const Spec& spec, const QString& project) {
    static const QRegularExpression notFound(R"(No module named '?(\w+))");
    const QString error = lastException(log);
    const QString name = notFound.match(error).captured(1);
    // A folder of examples may be named after a package that is really missing.
    if (name.isEmpty() || spec.checks.packageModules.values().contains(name)) {
        return {};
    }
    Operation listing;
    for (const ProjectFile& file : listProject({.folder = project}, &listing).files) {
        const QStringList parts = file.path.chopped(3).split('/');
        const qsizetype at = parts.indexOf(name);
        if (file.kind == FileKind::Python && at >= 0 && !isSetAside(file.path)) {
            const QString variable = adaptationPrefix + "OWN_MODULES";
            QStringList modules = spec.runtime.variables.value(variable).split(':', Qt::SkipEmptyParts)
                                  << parts.first(at + 1).join('/');
            modules.removeDuplicates();
            return {
                .category = Category::MissingPackage,
                .excerpt = error,
                .cause =
                    Message::tr(
                        "%1 is part of the project, but Python does not look for it there. The environment can add its folder to the search path.")
                        .arg(name),
                .remedy = {.variables = {{variable, modules.join(':')}}},
                .rule = "own-modules"};
        }
    }
    return {};
}

QList<Finding> adaptationsFor(const QString& end, const Spec& spec) {
    QList<Finding> findings;
    for (const Field& row : Field::open(":/trial/adaptations.json")["adaptations"].items()) {
        const auto match =
            QRegularExpression("(?:" + row["signs"].texts().join(")|(?:") + ')', QRegularExpression::MultilineOption)
                .match(end);
        if (match.hasMatch() && (!row["device"].exists() || row["device"].choice<Device>() == spec.runtime.device)) {
            Finding& finding = findings.emplaceBack(Finding{.category = row["category"].choice<Category>(),
                                                            .excerpt = match.captured().section('\n', -1),
                                                            .cause = row["reason"].message(),
                                                            .rule = row["id"].text()});
            for (const QString& name : row["variables"].texts()) {
                finding.remedy.variables[adaptationPrefix + name] = "1";
            }
        }
    }
    return findings;
}

} // namespace

QList<Finding> withAdaptations(const QList<Finding>& found, const QString& log, const Environment& environment,
                               const QString& project) {
    const Spec spec = environment.record().spec;
    const QString end = log.right(20'000);
    QList<Finding> first = QList{ownModuleIn(log, spec, project)} + adaptationsFor(end, spec);
    QList<Finding> last;
    for (const PortRule* rule : rulesForInstalled(environment)) {
        const bool answers = std::ranges::any_of(found, [&](const Finding& each) { return rule->answers(each); });
        if (rule->kind() == PortKind::Environment && (answers || rule->showsIn(end))) {
            // An older side library is better than a port. An older framework may be the end of the GPU.
            const bool mustStay = (rule->package == spec.framework.module || rule->package == "python") &&
                                  (!spec.portRules.isEmpty() || spec.runtime.device == Device::Gpu);
            (mustStay ? first : last)
                .append({.excerpt = lastException(log),
                         .cause = rule->reason,
                         .remedy = {.requirements = rule->require, .variables = rule->variables},
                         .rule = rule->id});
        }
    }
    const auto changesNothing = [&](const Finding& finding) {
        QMap<QString, QString> variables = spec.runtime.variables;
        variables.insert(finding.remedy.variables);
        return variables == spec.runtime.variables;
    };
    first.removeIf(changesNothing);
    last.removeIf(changesNothing);
    return first + found + last;
}

} // namespace rw

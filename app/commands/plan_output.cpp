#include "app/commands/plan_output.h"

#include "core/base/secrets.h"

namespace rw {
namespace {

Json optionJson(Terminal& terminal, const Option& option, const Lock& lock, const Location& location) {
    const Spec& spec = option.spec;
    const auto patchJson = [](const Patch& patch) {
        return Json{
            {"id", patch.id}, {"file", patch.file}, {"reason", patch.reason.text()}, {"diff", previewPatch(patch)}};
    };
    const auto stepJson = [](const PortStep& step) {
        return Json{{"id", step.id},
                    {"kind", nameOf(step.kind)},
                    {"reason", step.reason.text()},
                    {"evidence", toJson(step.evidence)}};
    };
    return {{"id", option.id},
            {"route", nameOf(option.route)},
            {"device", nameOf(spec.runtime.device)},
            {"evidence", nameOf(option.evidence)},
            {"verdict", nameOf(option.verdict)},
            {"title", option.title.text()},
            {"cost", option.cost.text()},
            {"caveats", shownJson(option.caveats)},
            {"python", spec.packages.python.text()},
            {"framework", spec.framework.name.isEmpty()
                              ? Json()
                              : Json{{"name", spec.framework.name}, {"version", spec.framework.version.text()}}},
            {"cuda", textOrNull(spec.framework.cuda.text())},
            {"cudnn", textOrNull(spec.framework.cudnn.text())},
            {"conda", toJson(spec.packages.conda)},
            {"pip", toJson(textsOf(spec.packages.requirements))},
            {"constraints", toJson(textsOf(spec.packages.constraints))},
            {"index", textOrNull(maskSecrets(spec.framework.index))},
            {"variables", withEachText(toJson(spec.allVariables()), maskSecrets)},
            {"as_of", textOrNull(spec.packages.asOf.toString(Qt::ISODate))},
            {"conda_extras", toJson(spec.packages.condaExtras)},
            {"download_mb", spec.packages.downloadMb},
            {"by_hand", jsonArray(option.byHand, &ShownCommand::text)},
            {"commands", jsonArray(terminal.call(&Backend::previewInstall, spec, lock, location.prefix).commands,
                                   &ShownCommand::text)},
            {"patches", jsonArray(spec.patches, patchJson)},
            {"port", jsonArray(option.port, stepJson)}};
}

QList<Message> adviceOf(const Plan& plan) {
    QList<Message> advice = plan.advice;
    if (!plan.reasonToBuild.isEmpty()) {
        advice.append(
            Message::sentences({plan.reasonToBuild, Message::tr("See: repro-wizard build-tensorflow --help")}));
    }
    return advice;
}

QString bullets(const QList<Message>& lines) {
    QString text;
    for (const Message& line : lines) {
        text += "\n  - " + line.text();
    }
    return text;
}

} // namespace

Json planJson(Terminal& terminal, const Plan& plan, const Lock& lock, const Location& location,
              const QList<Message>& warnings) {
    const RequestedVerdict& requested = plan.requested;
    const Target& target = plan.target;
    return {{"requested",
             {{"framework", textOrNull(requested.framework)},
              {"version", textOrNull(requested.version.text())},
              {"gpu", nameOf(requested.verdict)},
              {"inferred", requested.inferred},
              {"summary", requested.headline.text()},
              {"reasons", shownJson(requested.reasons)}}},
            {"gpu_index", target.gpu() == nullptr ? Json() : Json(target.gpuIndex)},
            {"options", jsonArray(plan.options,
                                  [&](const Option& option) { return optionJson(terminal, option, lock, location); })},
            {"advice", shownJson(adviceOf(plan))},
            {"warnings", shownJson(warnings)}};
}

QList<Message> warningsFor(const Needs& needs, const Location& location) {
    QList<Message> warnings = needs.warnings + QList{location.warning};
    warnings.removeIf(std::mem_fn(&Message::isEmpty));
    return warnings;
}

QString verdictText(const Plan& plan) {
    QString text = plan.requested.headline.text() + bullets(plan.requested.reasons);
    if (const QList<Message> advice = adviceOf(plan); !advice.isEmpty()) {
        text += "\n\n" + Message::tr("What else would work").text() + bullets(advice);
    }
    return text;
}

QString optionText(const Option& option) {
    return QString("[%1] %2 · Python %3 · %4")
               .arg(option.id, option.title.text(), option.spec.packages.python.text(),
                    evidenceName(option.evidence).text()) +
           bullets(QList{option.cost} + option.caveats + QList{option.spec.sizeEstimate()});
}

QString choiceText(const Plan& plan, const QString& id) {
    QString text = verdictText(plan) + "\n\n" + optionText(plan.choose(id)) + '\n';
    for (const auto& [heading, steps] : portSections(plan.choose(id).port)) {
        text += '\n' + heading.text() + bullets(steps) + '\n';
    }
    return text;
}

QString reviewText(Terminal& terminal, const Spec& spec, const Lock& lock, const Location& location) {
    QStringList lines;
    for (const ShownCommand& command : terminal.call(&Backend::previewInstall, spec, lock, location.prefix).commands) {
        lines += {"# " + command.reason.text(), command.text};
    }
    for (const Patch& patch : spec.patches) {
        lines += {"# " + patch.reason.text(), previewPatch(patch)};
    }
    return lines.join('\n');
}

} // namespace rw

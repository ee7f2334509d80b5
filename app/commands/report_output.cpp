#include "app/commands/report_output.h"

#include "app/commands/repair_output.h"
#include "app/commands/subcommand.h"

namespace rw {
namespace {

Json stepJson(const Step& step) {
    return {{"id", step.id},
            {"title", step.title.text()},
            {"status", nameOf(step.status)},
            {"detail", step.detail.text()},
            {"seconds", static_cast<double>(step.milliseconds) / 1000}};
}

} // namespace

int printReport(const Terminal& terminal, const Verification& verification, const QList<Step>& steps,
                const QList<Repair>& repairs) {
    const Report& report = verification.report;
    const OwnCode& code = verification.spec.local.code;
    if (terminal.has("json")) {
        QList<Step> installSteps = steps;
        installSteps.removeIf(std::mem_fn(&Step::isCheck));
        console::printJson({{"prefix", verification.location.prefix},
                            {"option", verification.option},
                            {"device", nameOf(verification.spec.runtime.device)},
                            {"outcome", nameOf(report.outcome)},
                            {"summary", report.headline().text()},
                            {"steps", jsonArray(installSteps, stepJson)},
                            {"checks", jsonArray(report.checks, stepJson)},
                            {"repairs", repairsJson(repairs)},
                            {"loosened", shownJson(verification.loosened)},
                            {"run_command", textOrNull(code.runCommand)},
                            {"missing", toJson(report.missing)},
                            {"difference", toJson(verification.difference)},
                            {"log", textOrNull(verification.logPath)}});
    } else {
        console::note(QString());
        console::print(report.headline());
        for (const Step& check : report.checks) {
            if (check.status == Status::Bad || check.status == Status::Warning) {
                console::print(console::stepText(check));
            }
        }
        if (!verification.difference.isEmpty()) {
            console::print(Message::tr("It differs from the original in: %1.").arg(verification.difference.join(", ")));
        }
        for (const ShownCommand& command : verification.location.activation) {
            console::print(Message::tr("%1: %2").arg(command.reason).arg(command.text));
        }
        if (!code.runCommand.isEmpty()) {
            console::print(Message::tr("The README suggests, in %1: %2").arg(code.folder).arg(code.runCommand));
        }
        if (!code.folder.isEmpty() && report.works()) {
            console::print(Message::tr("To see whether it trains: %1")
                               .arg(shellJoin({"repro-wizard", "try", "--prefix", verification.location.prefix})));
        }
        if (!verification.logPath.isEmpty()) {
            console::print(Message::tr("The full log is in %1").arg(verification.logPath));
        }
    }
    return report.works() ? Done : WorkFailed;
}

} // namespace rw

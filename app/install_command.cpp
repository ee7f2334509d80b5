#include "app/common_flags.h"
#include "app/console.h"
#include "app/plan_output.h"
#include "app/repair_output.h"
#include "app/report_output.h"
#include "app/subcommand.h"
#include "core/process/block_on.h"
#include "core/workflow/repairs.h"

namespace rw {
namespace {

void review(const Arguments& arguments, Workflow& workflow, const Environment& environment) {
    const bool resumes = workflow.wouldResume(environment);
    if (resumes) {
        console::note(Message::tr("Resuming the install at %1.").arg(environment.prefix()));
    } else {
        console::note(verdictText(workflow) + "\n\n" + optionText(workflow.option()) + '\n');
    }
    const auto& project = workflow.needs().project;
    for (const Message& warning :
         workflow.warnings(environment) + (project ? project->contradictions : QList<Message>())) {
        console::note(warning);
    }
    if (!arguments.has("yes")) {
        console::note(reviewText(resumes ? environment.record().stack : workflow.option().stack, environment));
        console::requireConsent(
            Message::tr("Installing runs code from these packages. Install at %1?").arg(environment.prefix()));
    }
    const bool hasModules = !workflow.option().stack.code.modules.isEmpty() && !arguments.has("no-project-code");
    workflow.allowProjectCode(hasModules &&
                              (arguments.has("yes") ||
                               console::agrees(Message::tr(
                                   "Check the result by importing the project's own modules? That runs their code."))));
}

int install(const Arguments& arguments) {
    const Environment environment = environmentFrom(arguments);
    Workflow workflow({}, arguments.values("catalog"));
    const bool fromRecord = !hasRequest(arguments) && !arguments.has("option") && environment.hasRecord();
    offerToGoWithoutProxy(arguments);
    if (!fromRecord) {
        applyRequest(arguments, workflow);
        if (arguments.has("option")) {
            workflow.chooseOption(arguments.value("option"));
        }
        review(arguments, workflow, environment);
    }
    Work work;
    console::follow(work, arguments.has("verbose"));
    Report report = blockOn(fromRecord ? workflow.resume(environment, &work) : workflow.install(environment, &work));
    const bool repairs = arguments.has("yes") && !report.tracebacks.isEmpty();
    const QList<Repair> made =
        repairs ? blockOn(repairFailedChecks(&workflow, environment, &report, showRepair, &work)) : QList<Repair>();
    return printReport(arguments, environment, report, work.steps.all(), made);
}

} // namespace

Subcommand installCommand() {
    const QList<Flag> own{{"option", "ID", Message::tr("install this option of the plan, not the recommended one")},
                          {"yes", {}, Message::tr("agree without being asked")},
                          {"no-project-code", {}, Message::tr("do not check by importing the project's own modules")},
                          verboseFlag()};
    return {"install",
            "WHAT ENV [--option ID] [--yes]",
            Message::tr("install and verify; again on an unfinished environment, resume"),
            requestFlags() + environmentFlags() + networkFlags() + own,
            install,
            true};
}

} // namespace rw

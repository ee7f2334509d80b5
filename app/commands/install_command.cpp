#include "app/commands/common_flags.h"
#include "app/commands/plan_output.h"
#include "app/commands/repair_output.h"
#include "app/commands/report_output.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

void review(Terminal& terminal, const PlanQuery& query, const Location& location) {
    const Plan plan = terminal.call(&Backend::plan, query);
    const std::optional<Spec> resumed = terminal.call(&Backend::checkInstall, query, location.prefix);
    const Spec spec = plan.choose(query.option).spec;
    console::note(resumed ? Message::tr("Resuming the install at %1.").arg(location.prefix).text()
                          : choiceText(plan, query.option));
    const Needs& needs = query.request.needs;
    for (const Message& warning :
         warningsFor(needs, location) + (needs.project ? needs.project->contradictions : QList<Message>())) {
        console::note(warning);
    }
    if (terminal.has("yes")) {
        return;
    }
    console::note(reviewText(terminal, resumed.value_or(spec), query.givenLock(), location));
    console::requireConsent(
        Message::tr("Installing runs code from these packages. Install at %1?").arg(location.prefix));
    if (!spec.local.code.modules.isEmpty() && !terminal.has("no-project-code") &&
        console::agrees(
            Message::tr("Check the result by importing the project's own modules? That runs their code."))) {
        terminal.consent.append(Consent::ImportProject);
    }
}

/// Makes the repairs that need nobody's word: no guess, no change of the user's files, and no other release.
RepairHistory repairFailedChecks(Terminal& terminal, const LogOrigin& origin, const QStringList& tracebacks) {
    RepairRequest request{.origin = origin, .verifiesAgain = true, .keepsRelease = true};
    for (const QString& traceback : tracebacks) {
        try {
            request.diagnoses.append(terminal.call(&Backend::diagnose, Log{traceback}, origin));
        } catch (const Failure&) {
            request.diagnoses.append(Diagnosis()); // The check failed without a word.
        }
    }
    terminal.policy = [](const Question& question) {
        if (question.about == Consent::ChangeEnvironment) {
            showRepair(question);
        }
        return question.about == Consent::ChangeEnvironment;
    };
    return terminal.follow(&Backend::repair, request);
}

int installFrom(Terminal& terminal, bool isOnServer) {
    const Location location = locationFrom(terminal);
    std::optional<PlanQuery> query;
    refuseWithoutRequest(terminal, {"option", "without", "date", "rev", "gpu"});
    if (hasRequest(terminal) || !location.hasRecord) {
        query = queryFrom(terminal, isOnServer);
        review(terminal, *query, location);
    }
    if (terminal.has("yes") && !terminal.has("no-project-code")) {
        terminal.consent.append(Consent::ImportProject);
    }
    const Verification verification = terminal.follow(&Backend::install, query, location.prefix);
    const QList<Step> steps = terminal.steps();
    RepairHistory history;
    if (terminal.has("yes") && !verification.report.tracebacks.isEmpty()) {
        const LogOrigin origin{location.prefix, query ? query->machine : machineFrom(terminal)};
        history = repairFailedChecks(terminal, origin, verification.report.tracebacks);
    }
    return printReport(terminal, history.verification.value_or(verification), steps, history.applied);
}

int install(Terminal& terminal) {
    return installFrom(terminal, false);
}

int adopt(Terminal& terminal) {
    const Place original{.folder = terminal.positional().value(0)};
    if (terminal.positional().size() != 1 || !terminal.call(&Backend::locate, original).isForeign) {
        throw badInput(Message::tr("Give the folder of one conda environment or venv that Repro Wizard did not make."));
    }
    return installFrom(terminal, true);
}

} // namespace

Subcommand adoptCommand() {
    return {"adopt",
            "PREFIX ENV [--yes]",
            Message::tr("make a working copy of your own conda environment or venv"),
            installCommand().flags,
            adopt,
            true};
}

Subcommand installCommand() {
    const QList<Flag> own{{"option", "ID", Message::tr("install this option of the plan, not the recommended one")},
                          yesFlag(),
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

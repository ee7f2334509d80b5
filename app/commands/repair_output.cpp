#include "app/commands/repair_output.h"

#include "app/commands/console.h"

namespace rw {

Json repairsJson(const QList<Repair>& repairs) {
    return jsonArray(repairs, [](const Repair& repair) {
        return Json{{"category", repair.finding.rule.isEmpty() ? Json() : Json(nameOf(repair.finding.category))},
                    {"package", textOrNull(repair.finding.package)},
                    {"cause", repair.finding.cause.text()},
                    {"file", textOrNull(repair.file)},
                    {"difference", repair.difference}};
    });
}

void showRepair(const Question& question) {
    console::note('\n' + question.reason.text() + '\n' + Message::tr("The fix changes:").text() + '\n' +
                  question.difference);
}

bool agreesToRepair(const Arguments& arguments, const Question& question) {
    const bool yes = arguments.has("yes");
    if (question.about == Consent::InstallGuess) {
        if (yes) {
            console::note(Message::sentences(
                {question.reason, Message::tr("It is left out; repair without --yes to confirm it.")}));
        }
        return !yes && console::agrees(question.inFull());
    }
    showRepair(question);
    if (question.about == Consent::ChangeProject && yes && !arguments.has("patch-project")) {
        console::note(
            Message::tr("This changes your own file, which --yes does not cover. Add --patch-project to agree."));
        return false;
    }
    return yes || console::agrees(question.text);
}

bool agreesToChange(const Arguments& arguments, const Question& question) {
    if (!question.difference.isEmpty()) {
        console::note('\n' + question.reason.text() + '\n' + question.difference);
    }
    return arguments.has("yes") || console::agrees(question.text);
}

} // namespace rw

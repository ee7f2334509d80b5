#include "app/commands/common_flags.h"
#include "app/commands/diagnosis_output.h"
#include "app/commands/repair_output.h"
#include "app/commands/subcommand.h"

#include <QDir>

namespace rw {
namespace {

Json trialJson(const Trial& trial) {
    const Training& training = trial.training;
    const auto sizeOrNull = [](qint64 bytes) { return bytes > 0 ? Json(bytes) : Json(); };
    return {{"outcome", nameOf(trial.outcome)},
            {"summary", Message::sentences(QList{trial.headline()} + trial.details()).text()},
            {"device", trial.succeeded() ? toJson(training.device) : Json()},
            {"command", toJson(trial.command)},
            {"folder", trial.folder},
            {"steps", training.steps},
            {"steps_from", training.steps == 0 ? Json() : Json(training.isFromOutput ? "output" : "framework")},
            {"steps_per_second", toJson(training.stepsPerSecond)},
            {"first_loss", toJson(training.firstLoss)},
            {"last_loss", toJson(training.lastLoss)},
            {"peak_memory", sizeOrNull(training.peakBytes)},
            {"peak_gpu_memory", sizeOrNull(training.peakGpuBytes)},
            {"repairs", repairsJson(trial.repairs)},
            {"failures", shownJson(trial.failures)},
            {"findings", diagnosisJson(trial.diagnosis)["findings"]},
            {"missing", toJson(trial.missing)},
            {"log", trial.logPath}};
}

void printTrial(const Trial& trial) {
    console::note(QString());
    for (const Message& line : QList{trial.headline()} + trial.details()) {
        if (!line.isEmpty()) {
            console::print(line);
        }
    }
    if (trial.missing) {
        for (const Citation& citation : trial.missing->evidence) {
            console::print("  " + citation.place() + ": " + citation.text);
        }
        console::print(!trial.missing->download.isEmpty()
                           ? Message::tr("To allow it, add --download.")
                           : Message::tr("If you have the data already, add --data FOLDER."));
    }
    console::print(Message::tr("It was started with: %1")
                       .arg(shellJoin({"cd", trial.folder}) + " && " + shellJoin(trial.command)));
    console::print(Message::tr("The full log is in %1").arg(trial.logPath));
}

int tryOut(Terminal& terminal) {
    const Location location = locationFrom(terminal);
    const QStringList& command = terminal.positional();
    const TrialRequest request{
        .origin = {location.prefix, machineFrom(terminal)},
        .command = command,
        .folder = terminal.optionalValue("folder").value_or(command.isEmpty() ? QString() : terminal.currentFolder()),
        .seconds = terminal.count("seconds"),
        .data = terminal.value("data")};
    if (terminal.has("download")) {
        terminal.consent.append(Consent::Download);
    }
    terminal.policy = [&](const Question& question) { return agreesToRepair(terminal, question); };
    const Trial trial = terminal.follow(&Backend::trial, request);
    terminal.has("json") ? console::printJson(trialJson(trial)) : printTrial(trial);
    return trial.succeeded() ? Done : WorkFailed;
}

} // namespace

Subcommand tryCommand() {
    const QList<Flag> own{{"folder", "DIR", Message::tr("start the command in this folder")},
                          {"seconds", "N", Message::tr("give each attempt this long; 300 unless told")},
                          {"data", "DIR", Message::tr("your own copy of the data that the code lacks")},
                          {"download", {}, Message::tr("let the code download what it wants")},
                          yesFlag(),
                          {"patch-project", {}, Message::tr("with --yes, also agree to changes in your own files")},
                          catalogFlag()};
    return {"try",
            "ENV [--yes] [-- COMMAND...]",
            Message::tr("run the paper's code until it trains, and repair what stops it"),
            environmentFlags() + networkFlags() + own,
            tryOut,
            true};
}

} // namespace rw

#include "app/common_flags.h"
#include "app/console.h"
#include "app/plan_output.h"
#include "app/subcommand.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/process/block_on.h"
#include "core/workflow/exporter.h"

#include <QFileInfo>

namespace rw {
namespace {

int printExport(const Arguments& arguments, const ExportFormat& format, const Export& files) {
    if (arguments.has("json")) {
        const auto entry = [](const ExportedFile& file) {
            return Json{{"name", file.name}, {"contents", QString::fromUtf8(file.contents)}};
        };
        console::printJson({{"format", format.id}, {"files", jsonArray(files, entry)}});
        return Done;
    }
    console::print(QString::fromUtf8(files.first().contents).chopped(1));
    if (files.size() > 1) {
        console::note(Message::tr("This export has more than one file. Add --output to write them all."));
    }
    return Done;
}

int printWritten(const Arguments& arguments, const ExportFormat& format, const QStringList& written) {
    if (arguments.has("json")) {
        console::printJson({{"format", format.id}, {"written", toJson(written)}});
    } else {
        console::print(written.join('\n'));
    }
    return Done;
}

void askToReplace(const Arguments& arguments, const QStringList& replaced) {
    if (!replaced.isEmpty() && !arguments.has("yes")) {
        console::requireConsent(Message::tr("Replace %1?").arg(replaced.join(", ")));
    }
}

Blueprint plannedBlueprint(const Arguments& arguments, const ExportFormat& format, Work& work) {
    Workflow workflow({}, arguments.values("catalog"));
    applyRequest(arguments, workflow);
    if (arguments.has("option")) {
        workflow.chooseOption(arguments.value("option"));
    }
    const QString name = environmentFrom(arguments, workflow.needs().id).name();
    if (format.needsLock) {
        console::note(verdictText(workflow) + "\n\n" + optionText(workflow.option()) + '\n');
        if (!arguments.has("yes") && (!workflow.givenLock() || format.make == nullptr)) {
            console::requireConsent(Message::tr("Choosing exact versions can run code from these packages. Go on?"));
        }
    }
    return blockOn(blueprintOfPlan(&workflow, name, format.needsLock, &work));
}

int exportTo(const Arguments& arguments) {
    const ExportFormat format =
        exportFormat(arguments.has("format") ? arguments.value("format") : exportFormats().first().id);
    const QString output = arguments.value("output");
    const bool isPack = format.make == nullptr;
    if (isPack && output == "-") {
        throw badInput(Message::tr("A pack cannot be printed. Give a file after --output."));
    }
    if (!hasRequest(arguments) && (arguments.has("machine") || arguments.has("option"))) {
        throw badInput(Message::tr("Say what to set up, with one of PROJECT, --recipe ID and --require SPEC."));
    }
    Work work;
    console::follow(work, false);
    Blueprint blueprint =
        hasRequest(arguments) ? plannedBlueprint(arguments, format, work) : blueprintOf(environmentFrom(arguments));
    blueprint.withMirrors = arguments.has("with-mirrors");

    QFileInfo target(absolutePath(output == "-" ? QString() : output));
    if (target.isDir() || output.endsWith('/')) {
        target.setFile(target.filePath() + '/' + format.fileNameFor(blueprint.name));
    }
    if (isPack) {
        askToReplace(arguments, target.exists() ? QStringList{target.filePath()} : QStringList());
        blockOn(makePack(blueprint, target.filePath(), {}, &work));
        return printWritten(arguments, format, {target.filePath()});
    }
    const Export files = format.make(blueprint, {target.fileName(), arguments.trailing()});
    if (output.isEmpty() || output == "-") {
        return printExport(arguments, format, files);
    }
    askToReplace(arguments, filesReplacedBy(files, target.path()));
    return printWritten(arguments, format, writeExport(files, target.path()));
}

} // namespace

Subcommand exportCommand() {
    QStringList formats;
    std::ranges::transform(exportFormats(), std::back_inserter(formats), &ExportFormat::id);
    const QList<Flag> own{{"format", "FORMAT", Message::verbatim(formats.join(" | "))},
                          {"output", "PATH", Message::tr("write to this file or folder, with the patches beside it")},
                          {"option", "ID", Message::tr("export this option of the plan, not the recommended one")},
                          {"with-mirrors", {}, Message::tr("also name the download sources in use")},
                          {"yes", {}, Message::tr("agree without being asked")}};
    return {"export",
            "ENV|WHAT [--format FORMAT] [-- COMMAND...]",
            Message::tr("write an environment or a plan as environment.yml, a lock, a script, a pack and more"),
            requestFlags() + environmentFlags() + networkFlags() + own,
            exportTo,
            true,
            true};
}

} // namespace rw

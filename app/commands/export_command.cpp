#include "app/commands/common_flags.h"
#include "app/commands/plan_output.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"

namespace rw {
namespace {

int printExport(const Terminal& terminal, const ExportFormat& format, const Export& files) {
    if (terminal.has("json")) {
        const auto entry = [](const ExportedFile& file) {
            return Json{{"name", file.name}, {"contents", QString::fromUtf8(file.contents)}};
        };
        console::printJson({{"format", format.id}, {"files", jsonArray(files, entry)}});
        return Done;
    }
    console::printRaw(files.first().contents);
    if (files.size() > 1) {
        console::note(Message::tr("This export has more than one file. Add --output to write them all."));
    }
    return Done;
}

int printWritten(const Terminal& terminal, const ExportFormat& format, const Written& written) {
    if (!written.kept.isEmpty()) {
        console::note(written.keptText());
    }
    terminal.print({{"format", format.id}, {"written", toJson(written.paths)}, {"kept", toJson(written.kept)}},
                   Message::verbatim(written.paths.join('\n')));
    return Done;
}

int exportTo(Terminal& terminal) {
    const ExportFormat format =
        exportFormat(terminal.has("format") ? terminal.value("format") : exportFormats().first().id);
    ExportRequest request{.format = format.id,
                          .output = terminal.value("output"),
                          .command = terminal.trailing(),
                          .withMirrors = terminal.has("with-mirrors")};
    if (format.id == "pack" && request.output == "-") {
        throw badInput(Message::tr("A pack cannot be printed. Give a file after --output."));
    }
    refuseWithoutRequest(terminal, {"option", "without", "date", "rev", "gpu", "machine", "card", "partition"});
    if (hasRequest(terminal)) {
        request.plan = queryFrom(terminal);
    }
    request.prefix = locationFrom(terminal, request.plan ? request.plan->request.needs.id : QString()).prefix;
    if (request.plan && format.needsLock) {
        console::note(choiceText(terminal.call(&Backend::plan, *request.plan), request.plan->option));
    }
    const ExportResult result = terminal.follow(&Backend::exportTo, request);
    for (const Message& note : result.notes) {
        console::note(note);
    }
    return result.files.isEmpty() ? printWritten(terminal, format, result.written)
                                  : printExport(terminal, format, result.files);
}

} // namespace

Subcommand exportCommand() {
    QStringList formats;
    std::ranges::transform(exportFormats(), std::back_inserter(formats), &ExportFormat::id);
    const QList<Flag> own{{"format", "FORMAT", Message::verbatim(formats.join(" | "))},
                          {"output", "PATH", Message::tr("write to this file or folder, with the patches beside it")},
                          {"option", "ID", Message::tr("export this option of the plan, not the recommended one")},
                          {"with-mirrors", {}, Message::tr("also name the download sources in use")},
                          yesFlag()};
    return {"export",
            "ENV|WHAT [--format FORMAT] [-- COMMAND...]",
            Message::tr("write an environment or a plan as environment.yml, a lock, a script, a pack and more"),
            requestFlags() + environmentFlags() + networkFlags() + own,
            exportTo,
            true,
            true};
}

} // namespace rw

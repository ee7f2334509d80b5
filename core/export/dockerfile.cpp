#include "core/export/dockerfile.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/export/patch_applier.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/export/rebuild_script.h"

namespace rw {
namespace {

/// The older one where it can run the packages, as its compiler is kinder to old code.
QString ubuntuFor(const ExportInput& input) {
    const Version glibcOfOlder("2.35");
    const std::optional<Target>& target = input.record.rationale.target;
    return input.lock.glibc() > glibcOfOlder || (target && target->machine.glibc > glibcOfOlder) ? "24.04" : "22.04";
}

QString execForm(const QStringList& words) {
    QStringList strings;
    std::ranges::transform(words, std::back_inserter(strings), jsonString);
    return '[' + strings.join(", ") + ']';
}

} // namespace

Export exportDockerfile(const ExportInput& input, const ExportTarget& target) {
    if (usesLocalPackages(input.spec())) {
        throw badInput(Message::tr(
            "Some of its packages are files on this machine, which a Dockerfile cannot carry. Export a pack instead."));
    }
    const bool usesGpu = input.spec().runtime.device == Device::Gpu;
    const QString image = asciiName(input.name);
    const QString platform = input.arch() == "aarch64" ? "linux/arm64" : "linux/amd64";
    const QStringList header = QStringList{"Written by Repro Wizard for: " + input.record.title().text(),
                                           "It needs no other file. With Docker 23 or later:",
                                           "  docker build --platform " + platform + " --tag " + image + " - < " +
                                               bashWords({target.fileName}),
                                           QString("  docker run --rm -it ") + (usesGpu ? "--gpus all " : "") +
                                               R"(--volume "$PWD":/work )" + image + " [COMMAND...]"} +
                               ownInstallNotes(input) + projectEditNotes(input) + unportableNotes(input);
    const QString script = QString::fromUtf8(exportScript(input, {"rebuild.sh"}).first().contents);
    const QString text = filledTemplate(
        "Dockerfile.in",
        {{"HEADER", commentLines(header)},
         {"UBUNTU", ubuntuFor(input)},
         {"SCRIPT", hereDocument(script, "END_OF_SCRIPT", " /opt/rebuild.sh")},
         {"GPU_SETTINGS", usesGpu ? "ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility\n" : ""},
         {"COMMAND", execForm(target.command.isEmpty() ? QStringList{"bash"} : target.command)}});
    return {{target.fileName, text.toUtf8()}};
}

} // namespace rw

#include "core/exports/dockerfile.h"

#include "core/base/failure.h"
#include "core/exports/portable_parts.h"
#include "core/exports/quoting.h"
#include "core/exports/rebuild_script.h"

namespace rw {
namespace {

/// The older one where it can run the packages, as its compiler is kinder to old code.
QString ubuntuFor(const Blueprint& blueprint) {
    const Version glibcOfOlder("2.35");
    const std::optional<Target>& target = blueprint.record.rationale.target;
    return blueprint.lock.glibc() > glibcOfOlder || (target && target->machine.glibc > glibcOfOlder) ? "24.04"
                                                                                                     : "22.04";
}

QString execForm(const QStringList& words) {
    QStringList strings;
    std::ranges::transform(words, std::back_inserter(strings), jsonString);
    return '[' + strings.join(", ") + ']';
}

} // namespace

Export exportDockerfile(const Blueprint& blueprint, const ExportRequest& request) {
    if (usesLocalPackages(blueprint.stack())) {
        throw badInput(Message::tr(
            "Some of its packages are files on this machine, which a Dockerfile cannot carry. Export a pack instead."));
    }
    const bool usesGpu = blueprint.stack().device == Device::Gpu;
    const QString image = asciiName(blueprint.name);
    const QString platform = blueprint.arch() == "aarch64" ? "linux/arm64" : "linux/amd64";
    const QStringList header = QStringList{"Written by Repro Wizard for: " + blueprint.record.title.text(),
                                           "It needs no other file. With Docker 23 or later:",
                                           "  docker build --platform " + platform + " --tag " + image + " - < " +
                                               bashWords({request.fileName}),
                                           QString("  docker run --rm -it ") + (usesGpu ? "--gpus all " : "") +
                                               R"(--volume "$PWD":/work )" + image + " [COMMAND...]"} +
                               ownInstallNotes(blueprint) + unportableNotes(blueprint);
    const QString script = QString::fromUtf8(exportScript(blueprint, {"rebuild.sh"}).first().contents);
    const QString text = filledTemplate(
        "Dockerfile.in",
        {{"HEADER", commentLines(header)},
         {"UBUNTU", ubuntuFor(blueprint)},
         {"SCRIPT", hereDocument(script, "END_OF_SCRIPT", " /opt/rebuild.sh")},
         {"GPU_SETTINGS", usesGpu ? "ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility\n" : ""},
         {"COMMAND", execForm(request.command.isEmpty() ? QStringList{"bash"} : request.command)}});
    return {{request.fileName, text.toUtf8()}};
}

} // namespace rw

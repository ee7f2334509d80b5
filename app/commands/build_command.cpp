#include "app/commands/common_flags.h"
#include "app/commands/report_output.h"
#include "app/commands/subcommand.h"
#include "core/base/failure.h"
#include "core/base/files.h"

namespace rw {
namespace {

BuildRequest requestFrom(const Terminal& terminal) {
    for (const char* flag : {"capability", "cuda", "cudnn"}) {
        if (terminal.has("cpu") && terminal.has(flag)) {
            throw badInput(Message::tr("--%1 does not go with --cpu.").arg(flag));
        }
    }
    constexpr qint64 mostJobs = 1024;
    const qint64 jobs = terminal.has("jobs") ? terminal.count("jobs") : 0;
    if (terminal.has("jobs") && (jobs < 1 || jobs > mostJobs)) {
        throw badInput(Message::tr("--jobs takes a number from 1 to %1.").arg(mostJobs));
    }
    return {.cpuOnly = terminal.has("cpu"),
            .tuned = terminal.has("tune"),
            .capabilities = parseCapabilities(terminal.values("capability").join(',')),
            .jobs = jobs,
            .source = terminal.value("source"),
            .bazel = terminal.value("bazel"),
            .gcc = terminal.value("gcc"),
            .cudaFolder = terminal.value("cuda"),
            .cudnnFolder = terminal.value("cudnn")};
}

QString planText(const BuildSummary& plan) {
    QStringList lines{plan.headline.text()};
    for (const Message& remark : plan.refusals + plan.warnings) {
        lines.append("  " + remark.text());
    }
    lines.append(QString());
    for (const Fact& fact : plan.facts) {
        lines.append("  " + Message::tr("%1: %2").arg(fact.topic).arg(fact.value).text());
    }
    return lines.join('\n');
}

int undoPatches(Terminal& terminal) {
    const QStringList restored = terminal.call(&Backend::undoBuildPatches);
    terminal.print({{"restored", toJson(restored)}},
                   Message::tr("%1 workspace files were restored.").arg(restored.size()));
    return Done;
}

int build(Terminal& terminal) {
    if (terminal.has("undo-patch")) {
        return undoPatches(terminal);
    }
    const BuildRequest request = requestFrom(terminal);
    const PlanQuery query = queryFrom(terminal);
    const BuildSummary plan = terminal.call(&Backend::planBuild, query, request);

    Json result = plan.details;
    if (terminal.has("script")) {
        const QString path = absolutePath(terminal.value("script"));
        const Written written =
            terminal.call(&Backend::saveBuildScript, query, request, path, terminal.has("with-mirrors")).written;
        console::note(Message::tr("The script is in %1").arg(path));
        if (!written.kept.isEmpty()) {
            console::note(written.keptText());
        }
        result["kept"] = toJson(written.kept);
    }
    if (terminal.has("plan") || terminal.has("script")) {
        terminal.has("json") ? console::printJson(result) : console::print(planText(plan));
        return plan.refusals.isEmpty() ? Done : NoFeasibleOption;
    }
    if (!plan.refusals.isEmpty()) {
        throw Failure(Message::sentences(plan.refusals), Failure::Kind::Infeasible);
    }
    const Location location = locationFrom(terminal, query.request.needs.id + "-source");
    console::note(planText(plan) + '\n');
    if (!terminal.has("yes")) {
        console::requireConsent(
            Message::tr("Building runs code from this source and its downloads. Build, and install at %1?")
                .arg(location.prefix));
    }
    const Verification verification = terminal.follow(&Backend::build, query, request, location.prefix);
    return printReport(terminal, verification, terminal.steps());
}

} // namespace

Subcommand buildTensorFlowCommand() {
    const QList<Flag> own{
        {"plan", {}, Message::tr("only show how it would be built")},
        {"script", "FILE", Message::tr("only write the whole build as a bash script")},
        {"with-mirrors", {}, Message::tr("put your git mirrors into the script")},
        {"source", "WHERE", Message::tr("TensorFlow's source: a folder, an archive or a git address")},
        {"cpu", {}, Message::tr("build without CUDA")},
        {"tune", {}, Message::tr("tune for this CPU; the wheel may not run on others")},
        {"capability", "LIST", Message::tr("compute capabilities, such as 3.5,6.1")},
        {"cuda", "DIR", Message::tr("the CUDA toolkit to build with")},
        {"cudnn", "DIR", Message::tr("the cuDNN to build with")},
        {"bazel", "PATH", Message::tr("your own Bazel")},
        {"gcc", "PATH", Message::tr("your own GCC")},
        {"jobs", "N", Message::tr("how many files to compile at once")},
        {"undo-patch", {}, Message::tr("restore the workspace files that a killed build left patched")},
        yesFlag(),
        verboseFlag()};

    return {"build-tensorflow",
            "WHAT [ENV] [--plan]",
            Message::tr("compile TensorFlow when no wheel fits; again, resume"),
            own + requestFlags() + environmentFlags() + networkFlags(),
            build,
            true};
}

} // namespace rw

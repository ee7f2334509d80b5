#include "core/tools/tensorflow_build/build_script.h"

#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/project/fetch/archive.h"
#include "core/tools/tensorflow_build/bazel_mirror.h"
#include "core/tools/tensorflow_build/build_commands.h"

#include <QRegularExpression>

namespace rw {
namespace {

const QString work = BuildPlan::workMark;
const QString source = "@SOURCE@";

/// A shell word in which the marks have become variables.
QString word(const QString& text) {
    const QString quoted = shellQuote(text);
    const QString gap = quoted == text ? "" : "'";
    return QString(quoted).replace(work, gap + "\"$work\"" + gap).replace(source, gap + "\"$source\"" + gap);
}

QString line(const QStringList& words) {
    constexpr qsizetype width = 110;
    QString text;
    for (const QString& each : words) {
        const bool fits = text.size() - text.lastIndexOf('\n') + word(each).size() < width;
        text += (text.isEmpty() ? "" : fits ? " " : " \\\n    ") + word(each);
    }
    return text;
}

QString fileWith(const QString& path, const QString& contents) {
    return "cat >" + word(path) + " <<'END_OF_FILE'\n" + contents.trimmed() + "\nEND_OF_FILE";
}

QStringList createEnvironment(const QString& prefix, QStringList conda, const QStringList& pip) {
    conda.removeDuplicates();
    return {"[ -x " + word(prefix + "/bin/python") + " ] || " +
                line(QStringList{"micromamba", "create", "--yes", "--override-channels", "--channel", "conda-forge",
                                 "--prefix", prefix} +
                     conda),
            line(QStringList{prefix + "/bin/python", "-m", "pip", "install", "--prefer-binary"} + pip)};
}

QStringList getSource(const BuildPlan& plan, const NetworkSettings& mirrors) {
    const QString folder = work + "/tensorflow";
    if (!plan.revision.isEmpty()) {
        return {"source=" + word(folder),
                R"(if [ ! -e "$source/configure" ]; then)",
                "    " + line({"git", "init", "--quiet", source}),
                "    " +
                    line({"git", "-C", source, "fetch", stripSecrets(mirrors.rewritten(plan.source)), plan.revision}),
                "    " + line({"git", "-C", source, "checkout", "--quiet", "FETCH_HEAD"}),
                "fi"};
    }
    if (!hasArchiveName(plan.source)) {
        return {"source=" + word(plan.source)};
    }
    const QStringList unpack = plan.source.endsWith(".zip")
                                   ? QStringList{"unzip", "-q", "-n", plan.source, "-d", folder}
                                   : QStringList{"tar", "-xf", plan.source, "-C", folder, "--skip-old-files"};
    return {line({"mkdir", "-p", folder}), line(unpack),
            "source=$(dirname \"$(find " + word(folder) + " -maxdepth 2 -name configure | head -n 1)\")"};
}

QStringList getBazel(const BuildPlan& plan, const BuildCommands& commands, const NetworkSettings& mirrors) {
    QStringList lines;
    if (plan.bazelOrigin == BazelOrigin::Makers) {
        const QString file = work + "/bazel.download";
        const QString checksum = plan.bazelAddress + ".sha256";
        const QString mirrored = mirrors.rewritten(checksum);
        lines = {"if [ ! -x " + word(commands.bazelProgram()) + " ]; then",
                 "    " + line(commands.download(checksum, file + ".sha256")) +
                     (mirrored == checksum ? "" : " ||\n    " + line(commands.download(mirrored, file + ".sha256"))),
                 "    " + line(commands.download(mirrors.rewritten(plan.bazelAddress), file)),
                 "    echo \"$(head -c 64 " + word(file + ".sha256") + ")  $work/bazel.download\" | sha256sum --check",
                 "    " + line(commands.unpackBazel(file)),
                 "    " + line({"chmod", "+x", commands.bazelProgram()}),
                 "fi"};
    }
    return lines + QStringList{"cat >" + word(commands.launcherPath()) + " <<END_OF_FILE",
                               "#!/bin/sh",
                               R"([ "\$*" != --version ] || exec )" + word(commands.bazelProgram()) + " --version",
                               "exec " + line(commands.launcherWords()) + R"( "\$@")",
                               "END_OF_FILE",
                               line({"chmod", "+x", commands.launcherPath()})};
}

QStringList useMirrors(const BuildPlan& plan, const BuildCommands& commands, const NetworkSettings& mirrors) {
    QStringList lines;
    QStringList gitSettings;
    for (const RewriteRule& rule : mirrors.gitRules) {
        const bool isWhole = rule.from.endsWith('/') || rule.from.endsWith(".git");
        gitSettings.append("'url." + rule.to + ".insteadOf=" + rule.from + (isWhole ? "'" : ".git'"));
    }
    if (!gitSettings.isEmpty()) {
        lines.append("export GIT_CONFIG_PARAMETERS=" + word(gitSettings.join(' ')));
    }
    if (hasDownloaderConfig(plan.bazel.version)) {
        return lines << fileWith(commands.downloaderConfigPath(), downloaderConfig(mirrors, false).join('\n'));
    }
    static const QRegularExpression special(R"(([\\.*^$\[\]&|]))");
    const auto escaped = [](QString text) { return text.replace(special, R"(\\1)"); };
    QStringList grep{"grep", "-rlZF", "--include=WORKSPACE*", "--include=*.bzl"};
    QStringList sed{"sed", "-i.unmirrored"};
    const QList<RewriteRule> rules = prefixRules(mirrors);
    for (const RewriteRule& rule : rules) {
        grep += {"-e", rule.from};
        sed += {"-e", R"(s|\(["']\))" + escaped(rule.from) + R"(|\1)" + escaped(rule.to) + "|g"};
    }
    if (!rules.isEmpty()) {
        lines +=
            {R"(unpatch() { find "$source" -name '*.unmirrored' -exec sh -c 'mv "$1" "${1%.unmirrored}"' - {} \; ; })",
             "unpatch", "trap unpatch EXIT", line(grep << source) + " |\n    xargs -0 -r " + line(sed)};
    }
    return lines;
}

} // namespace

QByteArray buildScript(const BuildPlan& plan, const NetworkSettings& mirrors) {
    NetworkSettings shared;
    bool needsLogin = holdsSecret(plan.source);
    for (const RewriteRule& rule : mirrors.gitRules) {
        shared.gitRules.append({stripSecrets(rule.from), stripSecrets(rule.to)});
        needsLogin = needsLogin || holdsSecret(rule.to);
    }
    const BuildCommands commands(plan, work, source);
    const Spec& spec = withSecretsStripped(plan.record.spec);
    const QString environment = work + "/environment";
    QStringList lines{"#!/bin/bash",
                      "# Written by Repro Wizard. Builds TensorFlow " + plan.release.text() +
                          " and installs it into FOLDER/environment.",
                      "# Usage: SCRIPT [FOLDER]. It needs micromamba on PATH, and no root. Run it again to resume.",
                      "set -eu",
                      "unset PYTHONPATH PYTHONHOME",
                      "export PYTHONNOUSERSITE=1",
                      R"(mkdir -p "${1:-tensorflow-build}/bin")",
                      R"(work=$(cd "${1:-tensorflow-build}" && pwd))",
                      "\n# Tools"};
    lines += createEnvironment(work + "/tools", plan.tools.packages.conda + plan.facts.programs,
                               textsOf(plan.tools.packages.requirements));
    lines += "export PATH=" + word(commands.pathStart()) + ":\"$PATH\"";
    lines += getBazel(plan, commands, shared);
    if (needsLogin) {
        lines.append("\n# The login for the source or its mirror must be supplied, in the address or in ~/.netrc.");
    }
    lines += QStringList{"\n# Source"} + getSource(plan, shared) + useMirrors(plan, commands, shared);
    lines += "\n# The answers to configure";
    for (const auto& [name, value] : commands.variables().asKeyValueRange()) {
        lines += "export " + name + '=' + word(value);
    }
    lines += {"\n# Build",
              R"(cd "$source")",
              R"([ -e "$work/configured" ] || )" + line(commands.configure()),
              R"(touch "$work/configured")",
              line(commands.compile()),
              line({"rm", "-rf", commands.builtFolder(), commands.wheelFolder()}),
              line(commands.package()),
              fileWith(commands.labellerPath(), QString::fromUtf8(readFile(":/source_build/label_wheel.py"))),
              line(commands.label()),
              "\n# Install and check",
              R"(cd "$work")",
              fileWith(work + "/limits.txt", textsOf(spec.packages.constraints).join('\n'))};
    lines += createEnvironment(environment, spec.packages.conda,
                               QStringList{"--find-links", commands.wheelFolder(), "-c", work + "/limits.txt"} +
                                   textsOf(spec.packages.requirements));
    lines += line({environment + "/bin/python", "-c", "import tensorflow as tf; print(tf.__version__)"});
    return lines.join('\n').toUtf8() + '\n';
}

Written saveBuildScript(const QString& path, const BuildPlan& plan, const NetworkSettings& mirrors) {
    plan.requireFeasible();
    return saveFile(path, buildScript(plan, mirrors));
}

} // namespace rw

#include "core/tools/tensorflow_build/build_commands.h"

#include "core/tools/tensorflow_build/bazel_mirror.h"

namespace rw {
namespace {

const QString pipPackage = "tensorflow/tools/pip_package";

} // namespace

BuildCommands::BuildCommands(BuildPlan plan, QString work, QString source)
    : m_plan(std::move(plan)), m_work(std::move(work)), m_source(std::move(source)) {}

QStringList BuildCommands::launcherWords() const {
    // --batch starts no Bazel server, which would keep running after the build.
    return {bazelProgram(), "--output_user_root=" + m_work + "/bazel", "--batch"};
}

QMap<QString, QString> BuildCommands::variables() const {
    QMap<QString, QString> all = m_plan.answers;
    for (QString& value : all) {
        value = inWork(value);
    }
    if (m_plan.bazelOrigin == BazelOrigin::CondaForge) {
        all["JAVA_HOME"] = m_work + "/tools/lib/jvm";
    } else if (m_plan.tools.packages.conda.contains("openjdk=8")) {
        all["JAVA_HOME"] = m_work + "/tools";
    }
    return all;
}

QStringList BuildCommands::download(const QString& address, const QString& file) const {
    return {
        "curl", "--fail",        "--location", "--silent",     "--show-error", "--retry",  "2",  "--connect-timeout",
        "15",   "--speed-limit", "1",          "--speed-time", "60",           "--output", file, address};
}

QStringList BuildCommands::unpackBazel(const QString& file) const {
    return m_plan.bazelAddress.endsWith(".sh") ? QStringList{"unzip", "-o", "-q", file, "bazel-real", "-d", m_work}
                                               : QStringList{"mv", file, bazelProgram()};
}

QStringList BuildCommands::configure() const {
    // A question that no variable answers gets its default. The supply of empty lines is limited, since configure
    // repeats a question for ever if its default is invalid.
    return {"sh", "-c", "yes '' | head -n 50 | bash ./configure"};
}

QStringList BuildCommands::compile() const {
    QStringList words{launcherPath(), "build", "--config=opt"};
    if (m_plan.cuda) {
        words.append("--config=cuda");
    }
    words += {"--jobs=" + QString::number(m_plan.jobs), "--curses=no", "--color=no", "--verbose_failures"};
    // Old configure scripts do not pass their answers to Bazel. When it then looks for CUDA again and finds no
    // TF_NEED_CUDA, it stops with "target 'toolchain' not declared in package 'crosstool'".
    for (const auto& [name, value] : m_plan.answers.asKeyValueRange()) {
        words.append("--action_env=" + name + '=' + inWork(value));
        if (m_plan.bazel.version >= Version("2.0")) {
            words.append("--repo_env=" + name + '=' + inWork(value));
        }
    }
    if (hasDownloaderConfig(m_plan.bazel.version)) {
        words.append("--experimental_downloader_config=" + downloaderConfigPath());
    }
    return words << "//" + pipPackage + (compilesWheel() ? ":wheel" : ":build_pip_package");
}

QStringList BuildCommands::package() const {
    if (compilesWheel()) {
        return {};
    }
    return {m_source + "/bazel-bin/" + pipPackage + "/build_pip_package", builtFolder()};
}

QStringList BuildCommands::label() const {
    return {m_work + "/tools/bin/python", labellerPath(),
            compilesWheel() ? m_source + "/bazel-bin/" + pipPackage + "/wheel_house" : builtFolder(),
            m_plan.wheelVersion(), wheelFolder()};
}

} // namespace rw

#include "core/export/by_hand.h"

#include "core/base/secrets.h"
#include "core/environment/activation.h"
#include "core/export/portable_parts.h"
#include "core/export/quoting.h"
#include "core/knowledge/libraries.h"

namespace rw {
namespace {

constexpr qsizetype mostLines = 10;

/// pip cannot resolve as of a day, so a library whose releases are known gets the last one of that day as its limit.
QStringList limitsByHand(const Spec& spec) {
    const PackageSpec& packages = spec.packages;
    QMap<QString, Specifier> ranges; // Old pip obeys only one line for each package.
    for (const Requirement& limit : packages.constraints + packages.held) {
        ranges[limit.name] = ranges[limit.name] & limit.specifier;
    }
    for (const Requirement& wanted : packages.asOf.isValid() ? packages.requirements : QList<Requirement>()) {
        const Specifier dated = Libraries::builtIn().releasedBy(wanted.name, packages.asOf);
        const Specifier range = wanted.specifier & ranges.value(wanted.name);
        if (!dated.isEmpty() && !range.pinned() && (range.floor().isNull() || dated.admits(range.floor()))) {
            ranges[wanted.name] = range & dated;
        }
    }
    QStringList limits;
    for (const auto& [name, range] : ranges.asKeyValueRange()) {
        limits.append(name + range.text());
    }
    return limits;
}

QList<ShownCommand> pipLinesByHand(const ExportInput& input) {
    const Spec& spec = input.spec();
    QStringList install{"pip", "install"};
    for (const QStringList& option : exportedIndexes(input)) {
        install += option;
    }
    QStringList wanted = textsOf(spec.packages.requirements.mid(spec.takesFrameworkFromConda() ? 1 : 0));
    QString limits = bashWords(limitsByHand(spec));
    if (spec.packages.locked) {
        wanted = {"--no-deps"};
        std::ranges::transform(input.lock.pip, std::back_inserter(wanted), &PipPackage::pin);
        limits.clear();
    }
    QList<ShownCommand> lines;
    if (!limits.isEmpty()) {
        lines.append({Message::tr("Keep out the later releases that would break it"),
                      "printf '%s\\n' " + limits + " > \"$CONDA_PREFIX/limits.txt\""});
    }
    const QString limited = limits.isEmpty() ? "" : " -c \"$CONDA_PREFIX/limits.txt\"";
    if (!wanted.isEmpty()) {
        lines.append({Message::tr("Install pip packages"),
                      bashWords(install + QStringList{"--prefer-binary"} + wanted) + limited});
    }
    if (const QString reinstall = vendorReinstall(input); !reinstall.isEmpty()) {
        lines.append({Message::tr("Put the framework's GPU build in place"), reinstall});
    }
    QStringList built;
    for (AddedInstall added : addedInstalls(input)) {
        added.target = added.isOwn() ? added.addition.source : added.target;
        built.append(bashWords(QStringList{"pip", "install"} + QStringList(added.isFolder() ? 1 : 0, "--no-deps") +
                               added.arguments()) +
                     limited);
    }
    if (!built.isEmpty()) {
        lines.append({Message::tr("Install from source"), built.join("; ")});
    }
    return lines;
}

QString variablesByHand(const Spec& spec) {
    const QString packages = "$CONDA_PREFIX" + Prefix().sitePackages(spec.packages.python);
    QStringList assignments;
    for (const auto& [name, value] : spec.allVariables().asKeyValueRange()) {
        if (!name.startsWith("REPRO_WIZARD_")) {
            assignments.append(name + '=' + bashWords({stripSecrets(value)}));
        }
    }
    QStringList folders;
    if (hasCondaCuda(spec)) {
        folders.append("$CONDA_PREFIX/lib");
    }
    if (spec.framework.name == "tensorflow" &&
        textsOf(spec.packages.requirements).join(' ').contains(QRegularExpression("nvidia-|and-cuda"))) {
        folders.append("$(echo " + packages + "/nvidia/*/lib | tr \" \" :)");
    }
    if (spec.runtime.device == Device::Gpu) {
        folders += spec.local.libraryFolders;
    }
    if (!folders.isEmpty()) {
        assignments.append("LD_LIBRARY_PATH=\"" + folders.join(':') + "${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"");
    }
    if (const QString folder = xlaDataFolder(spec); !folder.isEmpty()) {
        assignments += {"XLA_FLAGS=\"--xla_gpu_cuda_data_dir=$CONDA_PREFIX" + folder + " $XLA_FLAGS\"",
                        "PATH=\"$PATH:$CONDA_PREFIX" + folder + "/bin\""};
    }
    return assignments.isEmpty() ? QString() : "export " + assignments.join(' ');
}

/// With -z, sed takes the file as one line, so what it finds may span several.
QString patchByHand(const Patch& patch, const Version& python) {
    static const QRegularExpression inPattern(R"([\\|.*[\]^$])");
    static const QRegularExpression inReplacement(R"([\\|&])");
    const auto escaped = [](const QString& text, const QRegularExpression& special) {
        QString result;
        for (const QChar letter : text) {
            result += letter == '\n' ? "\\n" : (QString(letter).contains(special) ? "\\" : "") + QString(letter);
        }
        return result;
    };
    return "sed -zi " +
           bashWords({"s|" + escaped(patch.find, inPattern) + '|' + escaped(patch.replace, inReplacement) + '|'}) +
           " \"$CONDA_PREFIX\"/" + bashWords({patch.pathInPrefix(python)});
}

} // namespace

QList<ShownCommand> commandsByHand(const ExportInput& input) {
    const Spec& spec = input.spec();
    const QString name = plainName(input.name);
    QList<ShownCommand> lines{
        {spec.framework.libraries.isEmpty() ? Message::tr("Install Python") : Message::tr("Install Python and CUDA"),
         bashWords(
             QStringList{"conda", "create", "-y", "-n", name, "--override-channels", "-c", exportedChannel(input)} +
             pinnedCondaSpecs(input) + (spec.packages.locked ? QStringList() : spec.packages.condaExtras))},
        {Message::tr("Activate it"), bashWords({"conda", "activate", name})}};
    lines += pipLinesByHand(input);
    QList<ShownCommand> last;
    if (const QString variables = variablesByHand(spec); !variables.isEmpty()) {
        const QString folder = "\"$CONDA_PREFIX/etc/conda/activate.d";
        last = {{Message::tr("Set these variables whenever the environment is used"),
                 "mkdir -p " + folder + "\" && echo " + bashWords({variables}) + " > " + folder + "/variables.sh\""},
                {Message::tr("And set them now"), "source " + folder + "/variables.sh\""}};
    }
    for (const Patch& patch : spec.patches) {
        const QString command = patchByHand(patch, spec.packages.python);
        if (lines.size() + last.size() < mostLines) {
            lines.append({patch.reason, command});
        } else {
            lines.last() = {Message::sentences({lines.last().reason, patch.reason}),
                            lines.last().text + "; " + command};
        }
    }
    return lines + last;
}

} // namespace rw

#include "core/install/activation.h"

#include "core/base/failure.h"
#include "core/base/files.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>

namespace rw {
namespace {

void linkCudaLibraries(const Environment& environment, const Stack& stack) {
    static const QRegularExpression cudaLibrary(QString("^") + cudaLibraryPattern);
    const QString links = cudaLinksFolder(environment);
    QDir(links).removeRecursively();
    makeFolder(links);
    const auto linkFrom = [&](const QString& folder, QDirListing::IteratorFlags flags) {
        for (const auto& entry : QDirListing(folder, flags)) {
            QFile library(entry.filePath());
            const QString link = links + '/' + entry.fileName();
            if (cudaLibrary.match(entry.fileName()).hasMatch() && !QFileInfo::exists(link) && !library.link(link)) {
                throw Failure(Message::tr("Cannot write %1: %2").arg(link).arg(library.errorString()));
            }
        }
    };
    linkFrom(environment.prefix() + "/lib", QDirListing::IteratorFlag::Default);
    // Some TensorFlow releases cannot find the CUDA wheels that they themselves ask for.
    linkFrom(environment.sitePackages(stack) + "/nvidia", QDirListing::IteratorFlag::Recursive);
}

} // namespace

QString cudaLinksFolder(const Environment& environment) {
    return environment.prefix() + "/lib/cuda-links";
}

ActivationHooks activationHooks(const Stack& stack, const QString& prefix, bool setsLibraryPath) {
    const QMap<QString, QString> variables = stack.allVariables();
    QMap<QString, QString> words;
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        words[name] = shellQuote(value);
    }
    // These caches of compiled code are shared by default, and what one environment built breaks the next.
    const QString compiled = prefix + "/var/compiled";
    if (stack.framework == "theano") {
        const bool hasBlas = stack.conda.contains("openblas");
        words["THEANO_FLAGS"] = "base_compiledir=" + compiled + (hasBlas ? ",blas.ldflags=-lopenblas" : "") +
                                R"("${THEANO_FLAGS:+,$THEANO_FLAGS}")";
    } else if (stack.condaExtras.contains("ninja") || stack.packageModules.contains("ninja")) {
        words["TORCH_EXTENSIONS_DIR"] = compiled;
    }
    if (setsLibraryPath) {
        const QStringList folders = QStringList{"/lib/cuda-links"} + stack.systemLibraryFolders +
                                    variables.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
        words["LD_LIBRARY_PATH"] =
            prefix + shellQuote(folders.join(':')) + R"("${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}")";
    }
    // Without a UTF-8 locale an old Python garbles such a path, and protobuf then refuses to load.
    if (prefix.toUtf8().size() != prefix.size() && !words.contains("LC_ALL")) {
        words["LC_ALL"] = R"sh("$([ "$(locale charmap 2>&1)" = UTF-8 ] && echo "${LC_ALL-}" || echo C.UTF-8)")sh";
    }
    ActivationHooks hooks;
    for (const auto& [name, word] : words.asKeyValueRange()) {
        // In a job, Slurm says which GPUs are ours.
        const bool picksGpu =
            stack.localVariables.contains(name) && (name == "CUDA_VISIBLE_DEVICES" || name == "CUDA_DEVICE_ORDER");
        hooks.activate += QString(R"([ -z "${%1+set}" ] || export _REPRO_WIZARD_OLD_%1="$%1")"
                                  "\n%2export %1=%3\n")
                              .arg(name, picksGpu ? R"([ -n "${SLURM_JOB_ID-}" ] || )" : "", word);
        hooks.deactivate +=
            QString(
                R"(if [ -n "${_REPRO_WIZARD_OLD_%1+set}" ]; then export %1="$_REPRO_WIZARD_OLD_%1"; else unset %1; fi)"
                "\nunset _REPRO_WIZARD_OLD_%1\n")
                .arg(name);
    }
    return hooks;
}

void writeActivation(const Environment& environment, const Stack& stack) {
    linkCudaLibraries(environment, stack);
    Stack here = stack;
    if (QFileInfo::exists(wslDriverFolder)) {
        here.systemLibraryFolders.append(wslDriverFolder);
    }
    // Some builds need CUDA's libraries even to run on the CPU.
    const bool setsLibraryPath = stack.device == Device::Gpu || !QDir(cudaLinksFolder(environment)).isEmpty();
    const ActivationHooks hooks = activationHooks(here, shellQuote(environment.prefix()), setsLibraryPath);
    writeFile(environment.prefix() + "/etc/conda/activate.d/repro-wizard.sh", hooks.activate.toUtf8());
    writeFile(environment.prefix() + "/etc/conda/deactivate.d/repro-wizard.sh", hooks.deactivate.toUtf8());
    // Last, because its presence marks the install as finished.
    writeFile(environment.activatePath(),
              readFile(":/templates/activate.sh").replace("@PREFIX@", shellQuote(environment.prefix()).toUtf8()));
}

} // namespace rw

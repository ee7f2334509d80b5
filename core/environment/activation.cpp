#include "core/environment/activation.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/wsl.h"
#include "core/environment/layer.h"
#include "core/environment/stack_limits.h"
#include "core/knowledge/libraries.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace rw {
namespace {

void linkUnlessPresent(const QString& target, const QString& link) {
    if (QFile file(target); file.exists() && !QFileInfo::exists(link) && !file.link(link)) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(link).arg(file.errorString()));
    }
}

void linkCuda(const Environment& environment, const Spec& spec) {
    static const QRegularExpression cudaLibrary(QString("^") + cudaLibraryPattern);
    const QString links = cudaLinksFolder(environment);
    const QString packages = environment.sitePackages(spec.packages.python);
    QDir(links).removeRecursively();
    makeFolder(links);
    const auto linkFrom = [&](const QString& folder, QDirListing::IteratorFlags flags) {
        for (const auto& entry : QDirListing(folder, flags)) {
            if (cudaLibrary.match(entry.fileName()).hasMatch()) {
                linkUnlessPresent(entry.filePath(), links + '/' + entry.fileName());
            }
        }
    };
    linkFrom(environment.prefix() + "/lib", QDirListing::IteratorFlag::Default);
    // Some TensorFlow releases do not find the libraries in the nvidia-* wheels that they depend on.
    linkFrom(packages + "/nvidia", QDirListing::IteratorFlag::Recursive);
    // cuDNN 8.7 asks for NVRTC under a name that no wheel has.
    for (const QString& folder : {packages + "/torch/lib", packages + "/nvidia/cuda_nvrtc/lib"}) {
        for (const QFileInfo& library : QDir(folder).entryInfoList({"libnvrtc.so.11*", "libnvrtc-????????.so.11*"})) {
            if (spec.runtime.device == Device::Gpu && !library.fileName().contains("builtins")) {
                linkUnlessPresent(library.filePath(), links + "/libnvrtc.so");
            }
        }
    }
    // XLA looks for ptxas on the PATH.
    const QString ptxas = environment.prefix() + "/bin/ptxas";
    if (!QFileInfo::exists(ptxas)) {
        QFile::remove(ptxas);
    }
    linkUnlessPresent(packages + "/nvidia/cuda_nvcc/bin/ptxas", ptxas);
}

/// For a Python that an editor starts directly.
void writeSelfActivation(const QString& sitePackages) {
    writeFile(sitePackages + "/repro_wizard_activate.py", readFile(":/templates/repro_wizard_activate.py"));
    writeFile(sitePackages + "/repro_wizard_activate.pth", "import repro_wizard_activate\n");
}

QString pipLimitsPath(const Environment& environment) {
    return environment.stateFolder() + "/limits.txt";
}

/// In the prefix's own pip.conf, so that they hold for this pip however it is started, and for no other.
void writePipLimits(const Environment& environment, const Spec& spec) {
    const QStringList limits = textsOf(stackLimits(spec, InstalledPackages(environment)));
    writeFile(pipLimitsPath(environment),
              "# Written by Repro Wizard. These limits keep the environment working, and pip obeys them.\n" +
                  limits.join('\n').toUtf8() + '\n');
    if (const QString settings = environment.prefix() + "/pip.conf"; !QFileInfo::exists(settings)) {
        writeFile(settings, "[install]\nuser = false\nconstraint = " +
                                QUrl::fromLocalFile(pipLimitsPath(environment)).toEncoded() + '\n');
    }
}

bool usesCache(const Spec& spec, const CompileCache& cache) {
    return (cache.framework.isEmpty() || spec.framework.name == cache.framework) &&
           (cache.conda.isEmpty() || spec.packages.conda.contains(cache.conda)) &&
           (cache.package.isEmpty() || spec.packages.condaExtras.contains(cache.package) ||
            spec.checks.packageModules.contains(cache.package));
}

} // namespace

QString cudaLinksFolder(const Environment& environment) {
    return environment.prefix() + "/lib/cuda-links";
}

QString xlaDataFolder(const Spec& spec) {
    const bool hasIt = std::ranges::count(spec.packages.requirements, "nvidia-cuda-nvcc-cu11", &Requirement::name) > 0;
    return hasIt ? Prefix().sitePackages(spec.packages.python) + "/nvidia/cuda_nvcc" : QString();
}

ActivationHooks activationHooks(const Spec& spec, const QString& prefix, bool setsLibraryPath) {
    const QMap<QString, QString> variables = spec.allVariables();
    QMap<QString, QString> words;
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        words[name] = shellQuote(value);
    }
    // These caches of compiled code are shared by default, and what one environment built breaks the next.
    const QList<CompileCache>& caches = Libraries::builtIn().compileCaches();
    const auto cache = std::ranges::find_if(caches, [&](const CompileCache& each) { return usesCache(spec, each); });
    if (cache != caches.end()) {
        words[cache->variable] = QString(cache->value).replace("{folder}", prefix + "/var/compiled");
        if (!cache->separator.isEmpty()) {
            words[cache->variable] += QString(R"("${%1:+%2$%1}")").arg(cache->variable, cache->separator);
        }
    }
    if (const QString folder = xlaDataFolder(spec); !folder.isEmpty()) {
        // XLA splits the value at spaces outside quotes.
        words["XLA_FLAGS"] = R"('--xla_gpu_cuda_data_dir="')" + prefix +
                             shellQuote(folder + "\" " + variables.value("XLA_FLAGS")) +
                             R"("${XLA_FLAGS:+ $XLA_FLAGS}")";
    }
    if (setsLibraryPath) {
        const QStringList folders = QStringList{"/lib/cuda-links"} + spec.local.libraryFolders +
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
        // The user's own choice of a GPU wins, and so does Slurm's. What another environment of ours chose does not.
        const bool picksGpu = name == "CUDA_VISIBLE_DEVICES" || name == "CUDA_DEVICE_ORDER";
        const QString unlessChosen =
            QString(
                R"([ -n "${SLURM_JOB_ID-}" ] || [ "${%1-${_REPRO_WIZARD_SET_%1-}}" != "${_REPRO_WIZARD_SET_%1-}" ] || )")
                .arg(name);
        hooks.activate += QString(R"([ -z "${%1+set}" ] || export _REPRO_WIZARD_OLD_%1="$%1")"
                                  "\n%2export %1=%3%4\n")
                              .arg(name, picksGpu && spec.local.variables.contains(name) ? unlessChosen : QString(),
                                   word, picksGpu ? " _REPRO_WIZARD_SET_" + name + '=' + word : QString());
        hooks.deactivate +=
            QString(
                R"(if [ -n "${_REPRO_WIZARD_OLD_%1+set}" ]; then export %1="$_REPRO_WIZARD_OLD_%1"; else unset %1; fi)"
                "\nunset _REPRO_WIZARD_OLD_%1 _REPRO_WIZARD_SET_%1\n")
                .arg(name);
    }
    return hooks;
}

void writeActivation(const Environment& environment, const Spec& spec) {
    linkCuda(environment, spec);
    if (needsLayer(spec)) {
        writeLayer(environment.sitePackages(spec.packages.python));
    }
    Spec here = spec;
    if (QFileInfo::exists(wslDriverFolder)) {
        here.local.libraryFolders.append(wslDriverFolder);
    }
    // Some builds need CUDA's libraries even to run on the CPU.
    const bool setsLibraryPath = spec.runtime.device == Device::Gpu || !QDir(cudaLinksFolder(environment)).isEmpty();
    here.local.variables["REPRO_WIZARD_ACTIVE"] = environment.prefix();
    here.local.variables["PYTHONNOUSERSITE"] = "1";
    here.local.variables["PIP_USER"] = "0";
    ActivationHooks hooks = activationHooks(here, shellQuote(environment.prefix()), setsLibraryPath);
    hooks.activate.prepend(QString::fromUtf8(readFile(":/templates/python_path.sh")));
    writeSelfActivation(environment.sitePackages(spec.packages.python));
    writePipLimits(environment, spec);
    writeFile(environment.prefix() + "/etc/conda/activate.d/repro-wizard.sh", hooks.activate.toUtf8());
    writeFile(environment.prefix() + "/etc/conda/deactivate.d/repro-wizard.sh", hooks.deactivate.toUtf8());
    // Last, because its presence marks the install as finished.
    writeFile(environment.activatePath(),
              readFile(":/templates/activate.sh").replace("@PREFIX@", shellQuote(environment.prefix()).toUtf8()));
}

void refuseExecutedVariables(const Spec& spec) {
    static const QRegularExpression executed(
        R"(\A(BASH_?\w*|ENV|ZDOTDIR|SHELLOPTS|PROMPT_COMMAND|PS[0-4]|IFS|LD_AUDIT|PYTHON(STARTUP|INSPECT))\z)");
    if (const QStringList names = spec.allVariables().keys().filter(executed); !names.isEmpty()) {
        throw badInput(
            Message::tr("It was not installed, because it sets variables that a shell or Python would run as code: %1.")
                .arg(names.join(", ")));
    }
}

bool hasOutdatedActivation(const Environment& environment) {
    return !QFileInfo::exists(pipLimitsPath(environment));
}

} // namespace rw

#include "core/doctor/diagnose/mechanisms.h"
#include "core/plan/judgement.h"

namespace rw::doctor {
namespace {

Gpu gpuIn(const QString& text, const Catalog& catalog) {
    static const QRegularExpression capability(
        R"((?|major: (\d+) minor: (\d)|(?:compute ?capability:|(?:with|of) (?:cuda )?(?:compute )?capability) (\d+)\.(\d)|CUDA capability sm_(\d+)(\d)))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression name(
        R"(\b(?:(?:Quadro )?[RG]TX ?A?\d{3,4}(?: Ti| SUPER| Ada)?|Tesla [A-Z]\d+|TITAN (?:Xp?|V|RTX)|[AH][18]00(?=-| ?(?:PCIe|\d\dGB)))\b)");
    const auto numbers = capability.match(text);
    Machine machine;
    machine.gpus.append(
        {.name = name.match(text).captured(), .capability = Version(numbers.captured(1) + '.' + numbers.captured(2))});
    return catalog.identifyGpus(machine).gpus.first();
}

const Framework* frameworkIn(const QString& text, const DiagnosisContext& context) {
    const Framework* likeliest = nullptr;
    qsizetype most = 0;
    for (const Framework& framework : context.catalog->frameworks()) {
        const qsizetype mentions =
            text.count(framework.module, Qt::CaseInsensitive) + (context.versionOf(framework.name).isNull() ? 0 : 1);
        if (framework.replaces.isEmpty() && mentions > most) {
            likeliest = &framework;
            most = mentions;
        }
    }
    return likeliest;
}

Version cudaIn(const QString& text) {
    static const QRegularExpression stated(
        R"((?|lib(?:cudart|cublas)\.so\.(\d+)\.(\d)\b|cudart64_(\d\d?)(\d)\.dll|\+cu(\d\d?)(\d)\b|/cuda-(\d+)\.(\d)\b))");
    // Only releases built with CUDA 10.0 or older print their GPUs so, or have these folders.
    static const QRegularExpression oldTensorFlow(
        R"(major: \d+ minor: \d|tensorflow_core[/\\]|tensorflow[/\\]contrib)");
    if (const auto match = stated.match(text); match.hasMatch()) {
        return Version(match.captured(1) + '.' + match.captured(2));
    }
    return oldTensorFlow.match(text).hasMatch() ? Version("10.0") : Version();
}

/// The oldest release that has a build with code for this card; null if none has.
const Release* oldestReleaseFor(const Framework& framework, const Version& capability, const Catalog& catalog) {
    for (const Release& release : framework.releases) {
        for (const ReleaseBuild& candidate : buildsOf(framework, release)) {
            const Build& build = *candidate.build;
            if (build.isGpu() && runsMachineCode(build.machineCode, capability) &&
                runsMachineCode(catalog.toolkit(build.cuda)->machineCode, capability)) {
                return &release;
            }
        }
    }
    return nullptr;
}

/// "libcudart.so.10.0" for "cudart64_100.dll", and "libcudnn.so.8" for "libcudnn_ops_infer.so.8".
QString catalogSpelling(QString file) {
    static const QRegularExpression withMinor(R"(^(cu[a-z]+)64_([89]|1\d)(\d)\.dll$)");
    static const QRegularExpression majorOnly(R"(^(cu[a-z_]+)64_(\d+)\.dll$)");
    static const QRegularExpression part(R"(^lib(cudnn|cublas)(?:_\w+|Lt)\.)");
    return file.replace(withMinor, R"(lib\1.so.\2.\3)").replace(majorOnly, R"(lib\1.so.\2)").replace(part, R"(lib\1.)");
}

void blameCudaFile(const RuleHit& hit, const QString& file, Finding& finding) {
    const Catalog& catalog = *hit.context.catalog;
    const QString wanted = catalogSpelling(file);
    QMap<Version, QStringList> suppliers;
    for (const Framework& framework : catalog.frameworks()) {
        for (const Build& build : framework.builds) {
            const Cudnn* cudnn = catalog.cudnn(build.cudnn, build.cuda);
            for (const CudaLibrary* library : QList<const CudaLibrary*>{catalog.toolkit(build.cuda), cudnn}) {
                if (library != nullptr && library->libraries.contains(wanted)) {
                    suppliers.insert(build.cuda, library->conda);
                }
            }
        }
    }
    if (suppliers.isEmpty()) {
        return;
    }
    // Several toolkits share a file name. Unless the one in use is known, picking one would be a guess.
    if (suppliers.contains(hit.setup.cuda)) {
        suppliers = {{hit.setup.cuda, suppliers.value(hit.setup.cuda)}};
    }
    QStringList toolkits;
    for (const Version& cuda : suppliers.keys()) {
        toolkits.append(cuda.text());
    }
    const QString owner =
        wanted.startsWith("libcudnn") ? "cuDNN " + wanted.section('.', 2, 2) : "CUDA " + toolkits.join(" / ");
    finding.cause = Message::tr("%1 was not found. It belongs to %2, and no other version can stand in for it.")
                        .arg(file)
                        .arg(owner);
    if (suppliers.values().count(suppliers.first()) == suppliers.size()) {
        finding.remedy.conda = suppliers.first();
    }
}

} // namespace

LoggedSetup setupOf(const LogText& log, const DiagnosisContext& context) {
    static const QRegularExpression python(
        R"((?|[/\\]python([23])\.(\d+)[/\\]|\\Python([23])(\d+)(?:-32)?\\|\bPython ([23])\.(\d+)\.\d+ [(|]))");
    LoggedSetup setup{.python = context.python,
                      .gpu = gpuIn(log.text(), *context.catalog),
                      .framework = frameworkIn(log.text(), context),
                      .cuda = cudaIn(log.text())};
    if (const auto match = python.match(log.text()); match.hasMatch()) {
        setup.python = Version(match.captured(1) + '.' + match.captured(2));
    }
    if (!context.cuda.isNull()) {
        setup.cuda = context.cuda;
    }
    if (setup.gpu.name.isEmpty() && setup.gpu.capability.isNull() && context.machine &&
        !context.machine->gpus.isEmpty()) {
        setup.gpu = context.catalog->identifyGpus(*context.machine).gpus.first();
        setup.gpuIsAssumed = true;
    }
    return setup;
}

void blameFile(const RuleHit& hit, Suspect& suspect) {
    Finding& finding = suspect.finding;
    const QString file = hit["linked"].isEmpty() ? hit["what"] : "lib" + hit["linked"] + ".so";
    const Provider* provider = Rules::builtIn().providerOf(file);
    if (provider == nullptr) {
        provider = Rules::builtIn().providerOf(file.section('/', -1));
    }
    finding.cause = Message::tr("%1 is needed, and was not found.").arg(file);
    if (provider == nullptr) {
        // For a file that the table lacks, only a rule with advice of its own has something to say.
        suspect.weight = finding.fix.isEmpty() ? Weight::Nothing : suspect.weight;
        return;
    }
    finding.category = provider->category;
    finding.remedy.conda = provider->conda;
    if (provider->category == Category::MissingPackage) {
        suspect.blameAbsence(provider->package);
    } else if (!provider->package.isEmpty()) {
        suspect.blameVersion(provider->package, provider->range);
        finding.cause =
            Message::tr("%1 is needed, and comes only with other versions of %2.").arg(file).arg(provider->package);
    } else if (provider->category == Category::GpuDriver) {
        finding.cause = Message::tr("%1 comes with the NVIDIA driver, and was not found.").arg(file);
        finding.fix = Rules::builtIn().named("no-driver").text;
    } else if (provider->category == Category::CudaLibrary) {
        blameCudaFile(hit, file, finding);
        finding.fix =
            Message::tr("Install the CUDA and cuDNN versions that the framework was built for, and put their lib "
                        "folder on LD_LIBRARY_PATH before Python starts. repro-wizard plan names the versions.");
    }
    if (!finding.remedy.conda.isEmpty()) {
        finding.fix = Message::tr("Install it into the environment: conda install -c conda-forge %1")
                          .arg(finding.remedy.conda.join(' '));
    }
    if (!provider->apt.isEmpty()) {
        const Message apt = Message::tr("With administrator rights on Ubuntu: sudo apt install %1").arg(provider->apt);
        finding.fix = finding.remedy.conda.isEmpty() ? apt : Message::tr("%1 (%2)").arg(finding.fix).arg(apt);
    }
}

void blameCard(const RuleHit& hit, Suspect& suspect) {
    const Catalog& catalog = *hit.context.catalog;
    const LoggedSetup& setup = hit.setup;
    const Version& capability = setup.gpu.capability;
    if (capability.isNull()) {
        return;
    }
    Finding& finding = suspect.finding;
    const QString card = setup.gpu.name.isEmpty() ? "GPU" : shortGpuName(setup.gpu.name);
    const Toolkit* toolkit = catalog.toolkit(setup.cuda);
    if (toolkit != nullptr && !runsMachineCode(toolkit->machineCode, capability)) {
        suspect.weight = std::min(suspect.weight, Weight::Cause);
        finding.category = Category::GpuArchitecture;
        finding.remedy = {};
        finding.cause = Message::tr("CUDA %1 has no code for the %2 (compute capability %3).")
                            .arg(setup.cuda.text())
                            .arg(card)
                            .arg(capability.text());
        finding.fix = Rules::builtIn().named("no-kernel-image").text;
    } else if (finding.category != Category::GpuArchitecture) {
        return;
    } else if (suspect.weight == Weight::Symptom && !setup.gpuIsAssumed &&
               (toolkit != nullptr || capability < Version("7.5"))) {
        suspect.weight = Weight::Nothing; // The card fits, so a later rule has the likelier cause.
        return;
    } else if (!setup.gpuIsAssumed) {
        finding.cause = Message::sentences(
            {finding.cause, Message::tr("The %1 has compute capability %2.").arg(card).arg(capability.text())});
    }
    if (setup.gpuIsAssumed) {
        finding.cause = Message::sentences(
            {finding.cause, Message::tr("The log names no GPU, so this machine's %1 was assumed.").arg(card)});
    }
    const Release* oldest =
        setup.framework == nullptr ? nullptr : oldestReleaseFor(*setup.framework, capability, catalog);
    if (oldest != nullptr && capability >= Version("7.5")) {
        finding.package = setup.framework->name;
        finding.specifier = *Specifier::parse(">=" + oldest->version.series());
        finding.fix = Message::sentences({Message::tr("The oldest %1 with a build for this card is %2.")
                                              .arg(setup.framework->title)
                                              .arg(oldest->version.series()),
                                          finding.fix});
    }
}

void blameDriver(const RuleHit& hit, Suspect& suspect) {
    const std::optional<Machine>& machine = hit.context.machine;
    const Toolkit* toolkit = hit.context.catalog->toolkit(hit.setup.cuda);
    Finding& finding = suspect.finding;
    if (toolkit != nullptr) {
        finding.fix =
            Message::sentences({Message::tr("CUDA %1 needs driver %2 or later on Linux, and %3 on Windows and WSL.")
                                    .arg(toolkit->version.text())
                                    .arg(toolkit->linuxDriver.text())
                                    .arg(toolkit->windowsDriver.text()),
                                finding.fix});
    }
    if (machine && !hit.context.installed.isEmpty()) {
        const QList<Message> reasons = judgeGpuAccess({*machine}, *hit.context.catalog).reasons();
        finding.cause = Message::sentences(QList{finding.cause} + reasons);
    }
}

void blameGcc(const RuleHit& hit, Suspect& suspect) {
    // "later than 7" and "4.9 and up" give `max`; "5 and up" gives `below`.
    const qint64 newest = hit["max"].isEmpty() ? Version(hit["below"]).part(0) - 1 : Version(hit["max"]).part(0);
    constexpr qint64 oldestOnCondaForge = 7;
    Finding& finding = suspect.finding;
    finding.cause =
        Message::tr("This CUDA toolkit works with GCC up to version %1, and the compiler in use is newer.").arg(newest);
    if (newest >= oldestOnCondaForge) {
        finding.remedy.conda = {"gxx_linux-64=" + QString::number(newest)};
        finding.fix =
            Message::tr("Install an older compiler and activate the environment again: conda install -c conda-forge %1")
                .arg(finding.remedy.conda.first());
    }
}

} // namespace rw::doctor

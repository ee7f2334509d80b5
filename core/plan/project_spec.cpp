#include "core/plan/project_spec.h"

#include "core/base/secrets.h"
#include "core/knowledge/libraries.h"
#include "core/project/fetch/git_clone.h"

#include <QFileInfo>

namespace rw {
namespace {

class ProjectParts {
public:
    ProjectParts(const PlanInput& input, const JudgedBuild* judged, Spec& spec, QList<Message>& remarks)
        : m_input(input), m_project(*input.needs.project), m_judged(judged), m_spec(spec), m_remarks(remarks) {}

    void add(bool exact) {
        m_spec.local.code = m_project.code;
        m_spec.packages.flexible = true;
        m_spec.packages.asOf = cutOff();
        m_spec.packages.constraints += m_project.limits;
        if (exact) {
            m_spec.packages.preferences = m_project.preferences;
        }
        m_spec.packages.condaExtras = m_project.condaExtras;
        for (const NamedIndex& named : m_project.indexes) {
            if (named.allowed && m_input.reach.allows(named.index.address)) {
                m_spec.packages.projectIndexes.append(named.index);
            }
        }
        QList<PackageNeed> packages = m_input.needs.packages;
        std::ranges::stable_sort(packages, {}, [](const PackageNeed& package) {
            return std::pair(package.trust, !package.module.isEmpty());
        });
        for (const PackageNeed& package : std::as_const(packages)) {
            addPackage(package, exact);
        }
        for (const auto& [name, module] : m_project.essential.asKeyValueRange()) {
            // The package that is installed for it may be another flavour.
            const QString provider = m_spec.checks.packageModules.key(module, name);
            m_spec.checks.packageModules[provider] = module;
            m_spec.checks.essential.append(provider);
        }
        for (const auto& [addition, usesCuda] : m_project.ownInstalls) {
            addAddition(addition, usesCuda);
        }
        const auto onFirstUse = std::ranges::find_if(
            m_project.cudaBuilds, [](const Citation& each) { return !each.file.endsWith("setup.py"); });
        if (onFirstUse != m_project.cudaBuilds.end()) {
            if (const Message missing = supplyNvcc(); !missing.isEmpty()) {
                m_remarks.append(Message::sentences(
                    {Message::tr("%1 uses CUDA code that must be compiled.").arg(onFirstUse->place()), missing}));
            }
        }
        m_spec.packages.condaExtras.removeDuplicates();
        for (const Requirement& requirement : std::exchange(m_spec.packages.requirements, {})) {
            appendOnce(m_spec.packages.requirements, requirement);
        }
    }

private:
    /// The date after which no package release is taken. It is the code's date, moved to where packages fit the chosen
    /// framework and have wheels for the chosen Python. Invalid for today.
    QDate cutOff() const {
        QDate date = m_project.date;
        if (m_judged != nullptr && !m_judged->candidate.isExtrapolated()) {
            const QDate released = m_judged->candidate.release->date;
            date =
                date.isValid() ? std::clamp(date, released.addMonths(2), released.addYears(3)) : released.addYears(1);
        }
        if (date.isValid()) {
            date = std::max(date, Libraries::builtIn().dateOf("python", m_spec.packages.python).addMonths(9));
        }
        return date < QDate::currentDate() ? date : QDate();
    }

    void addPackage(const PackageNeed& package, bool exact) {
        const QString& name = package.requirement.name;
        const Library unknown;
        const Library* found = Libraries::builtIn().library(name);
        const Library& library = found == nullptr ? unknown : *found;
        const bool compiles = isAddition(package) || std::ranges::any_of(library.with, [](const QString& partner) {
                                  return isAddition({parseOrExplain(partner)});
                              });
        if (package.isForSideFolder && compiles) {
            m_spec.packages.requirements.removeIf([&](const Requirement& each) { return each.name == name; });
            m_remarks.append(
                Message::tr(
                    "%1 is left out for now: it is slow to build, and only a side folder imports it. A trial that needs it adds it.")
                    .arg(name));
            return;
        }
        if (!package.module.isEmpty()) {
            m_spec.checks.packageModules[name] = package.module;
        }
        if (!name.endsWith("-headless")) {
            m_spec.packages.condaExtras += library.system;
        }
        if (m_spec.runtime.device == Device::Gpu && !fitToCuda(name, library)) {
            return;
        }
        for (const QString& partner : library.with) {
            const PackageNeed need{.requirement = *Requirement::parse(partner), .trust = Trust::Badge};
            const QString& partnerName = need.requirement.name;
            const bool isListed = std::ranges::any_of(m_input.needs.packages, [&](const PackageNeed& other) {
                return other.requirement.name == partnerName;
            });
            if (!isListed && m_input.catalog.framework(partnerName) == nullptr && !m_partners.contains(partnerName)) {
                m_partners.append(partnerName);
                if (!isAddition(need)) {
                    m_spec.packages.requirements.append(need.requirement);
                }
                addPackage(need, exact);
            }
        }
        if (isAddition(package)) {
            addAddition(additionFor(package, library), library.needsCuda);
            return;
        }
        // A companion must match the framework, so the code's API limits it only on the requested release.
        const bool isCompanion = m_judged != nullptr && std::ranges::count(m_judged->candidate.release->companions,
                                                                           name, &Requirement::name) > 0;
        if (!package.api.isEmpty() && (exact || !isCompanion)) {
            m_spec.packages.constraints.append({name, package.api});
        }
        if (package.trust != Trust::User) {
            m_spec.packages.loosenable.append(name);
            if (library.fromConda) {
                m_spec.packages.condaExtras.append(Libraries::builtIn().condaName(name));
            }
        }
    }

    /// Gives a package what it loads on the GPU, and swaps it for its build for the framework's CUDA. Returns whether
    /// it stays.
    bool fitToCuda(const QString& name, const Library& library) {
        const Version& cuda = m_spec.framework.cuda;
        for (const CudaNeed& need : library.onGpu) {
            if (need.cuda.admits(cuda) && !need.require.isEmpty()) {
                m_spec.packages.requirements.append(parseOrExplain(need.require));
            } else if (need.cuda.admits(cuda)) {
                m_spec.packages.condaExtras.append(QString(need.conda).replace("{cuda}", cuda.series()));
            }
        }
        if (library.cudaFlavour.isEmpty() || (library.needsCuda && name == library.name)) {
            return true;
        }
        const QString major = library.cudaFlavour + QString::number(cuda.part(0));
        QStringList fitting{major + QString::number(cuda.part(1)), major + 'x'};
        fitting.removeIf([&](const QString& flavour) { return !library.flavours.contains(flavour); });
        if (fitting.isEmpty()) {
            m_remarks.append(
                Message::tr(
                    "The index has no build of %1 for CUDA %2, so it cannot use the GPU. Its makers may have one.")
                    .arg(library.name)
                    .arg(cuda.series()));
        } else if (!fitting.contains(name)) {
            m_spec.packages.requirements.removeIf([&](const Requirement& each) { return each.name == name; });
            m_spec.packages.requirements.append({fitting.first()});
            m_spec.packages.excludes.append(library.name);
            m_spec.packages.loosenable.append(fitting.first());
            m_spec.checks.packageModules.remove(name);
            m_spec.checks.packageModules[fitting.first()] = library.modules.first();
            m_remarks.append(Message::tr("%1 becomes %2, to go with %3.")
                                 .arg(name)
                                 .arg(fitting.first())
                                 .arg("CUDA " + cuda.series()));
            return false;
        }
        return true;
    }

    Addition additionFor(const PackageNeed& package, const Library& library) {
        Addition addition{.name = package.requirement.name,
                          .compiles = !library.buildsOn.isEmpty() || library.needsCuda};
        const QString address =
            package.address.isEmpty() && !library.git.isEmpty() ? "git+" + library.git : package.address;
        if (package.address.isEmpty() && !library.oldRelease.isEmpty() && !m_input.reach.allows(library.git)) {
            m_remarks.append(Message::tr("%1 cannot be reached, so the older %2 from the index is used.")
                                 .arg(library.git)
                                 .arg(library.name + ' ' + library.oldRelease));
            return {.kind = Addition::Kind::SidePackage,
                    .name = addition.name,
                    .source = library.name + "==" + library.oldRelease};
        }
        if (address.isEmpty()) {
            addition.kind = Addition::Kind::SidePackage;
            addition.wheelPage = wheelPage(library);
            Requirement wanted = package.requirement;
            // A page gives no dates, and the libraries on top may insist on a release of their own time.
            if (!addition.wheelPage.isEmpty() && !wanted.specifier.pinned() && m_project.date.isValid()) {
                const QString& dated = Libraries::builtIn().providerOf(library.modules.first())->name;
                const Specifier ofItsTime = Libraries::builtIn().releasedBy(dated, m_project.date);
                wanted.specifier = ofItsTime.overlaps(package.range()) ? package.range() & ofItsTime : package.range();
            }
            addition.source = wanted.text();
        } else if (const auto repository = address.startsWith("git+") ? GitAddress::parse(address) : std::nullopt) {
            addition.source = repository->url;
            addition.revision = repository->revision;
            addition.subdirectory = repository->subdirectory;
            addition.isEditable = package.isEditable;
        } else {
            addition.kind = Addition::Kind::Address;
            addition.source = address;
        }
        if (!address.isEmpty() && !m_input.reach.allows(addition.source)) {
            addition.obstacle = unreachableSource(addition);
        }
        return addition;
    }

    QString wheelPage(const Library& library) const {
        if (m_judged == nullptr || library.buildsOn != m_spec.framework.name ||
            !m_input.reach.allows(library.wheelPage)) {
            return {};
        }
        return QString(library.wheelPage)
            .replace("{version}", m_spec.framework.version.text())
            .replace("{series}", m_spec.framework.version.series())
            .replace("{variant}", m_judged->candidate.build->variant);
    }

    void addAddition(Addition addition, bool usesCuda) {
        if (addition.obstacle.isEmpty() && usesCuda) {
            addition.obstacle = supplyNvcc();
        } else if (addition.obstacle.isEmpty() && addition.compiles && addition.wheelPage.isEmpty()) {
            supplyGcc(m_spec.runtime.device == Device::Gpu && supplyNvcc().isEmpty());
        }
        if (!addition.obstacle.isEmpty()) {
            m_remarks.append(
                Message::sentences({Message::tr("%1 is left out.").arg(addition.name), addition.obstacle}));
        }
        // From 80 on, an editable install starts again in isolation, where setup.py finds no framework.
        if (addition.obstacle.isEmpty() && addition.kind == Addition::Kind::Folder && addition.compiles &&
            m_spec.packages.python >= Version("3.9")) {
            m_spec.packages.requirements.append({"setuptools"});
            m_spec.packages.constraints.append(parseOrExplain("setuptools<80"));
        }
        m_spec.packages.additions.append(addition);
    }

    /// A CUDA that is newer than the table gets the compiler of its last row.
    int gccForCuda() const {
        const Nvcc* nvcc = m_input.catalog.nvcc(m_spec.framework.cuda);
        return (nvcc == nullptr ? m_input.catalog.nvccs().last() : *nvcc).extensionGcc;
    }

    void supplyGcc(bool forCuda) {
        if (m_spec.packages.condaExtras.filter("gxx").isEmpty() && m_spec.packages.conda.filter("gxx").isEmpty()) {
            m_spec.packages.condaExtras += compilerPackages(forCuda ? gccForCuda() : 12);
        }
    }

    /// What is missing; empty if the environment will have an nvcc that matches the framework.
    Message supplyNvcc() {
        if (m_spec.runtime.device != Device::Gpu) {
            return Message::tr(
                "That needs a GPU and nvcc, and this option is for the CPU. The rest of the environment works.");
        }
        const QString series = m_spec.framework.cuda.series();
        const QList<SystemCuda>& installed = m_input.target.machine.systemCudas;
        const auto own = std::ranges::find(installed, m_spec.framework.cuda, &SystemCuda::version);
        if (m_spec.framework.cuda.part(0) >= 12) {
            m_spec.packages.condaExtras +=
                {"cuda-nvcc=" + series, "cuda-version=" + series, "cuda-libraries-dev=" + series};
            // conda's would take the place of pip's, and lacks its module.
            if (std::ranges::count(m_spec.packages.requirements, "ninja", &Requirement::name) == 0) {
                m_spec.packages.condaExtras.append("ninja");
            }
        } else if (own != installed.end()) {
            m_spec.local.variables["CUDA_HOME"] = QFileInfo(own->libraryFolder).path();
        } else {
            return Message::
                tr("That needs nvcc %1 with GCC %2 or older, and conda-forge has nvcc only from CUDA 12 on. Install the CUDA %1 toolkit from NVIDIA's archive into /usr/local/cuda-%1, and plan again. The rest of the environment works.")
                    .arg(series)
                    .arg(gccForCuda());
        }
        supplyGcc(true);
        // PyTorch would ask the GPU, which a login node lacks, and an old release may not know the answer.
        Version code;
        for (const Version& each : m_judged->candidate.build->machineCode) {
            code = each <= m_input.target.gpu()->capability ? std::max(code, each) : code;
        }
        if (!code.isNull()) {
            m_spec.local.variables["TORCH_CUDA_ARCH_LIST"] = code.text() + "+PTX";
        }
        return {};
    }

    const PlanInput& m_input;
    const ProjectNeeds& m_project;
    const JudgedBuild* m_judged;
    Spec& m_spec;
    QList<Message>& m_remarks;
    QStringList m_partners;
};

} // namespace

bool isAddition(const PackageNeed& package) {
    const Library* library = Libraries::builtIn().library(package.requirement.name);
    if (library != nullptr && package.address.isEmpty() && package.range().floor() < library->compiledSince) {
        return false;
    }
    // A flavour such as "cupy-cuda102" is a ready-made build.
    return !package.address.isEmpty() ||
           (library != nullptr && library->name == package.requirement.name &&
            (!library->git.isEmpty() || !library->buildsOn.isEmpty() || library->needsCuda));
}

bool compilesCuda(const Needs& needs) {
    const auto needsNvcc = [](const PackageNeed& package) {
        const Library* library = Libraries::builtIn().library(package.requirement.name);
        return library != nullptr && library->needsCuda && isAddition(package) && !package.isForSideFolder;
    };
    return needs.project && (std::ranges::any_of(needs.project->ownInstalls, &OwnInstall::usesCuda) ||
                             std::ranges::any_of(needs.packages, needsNvcc));
}

bool canHaveNvcc(const Version& cuda, const Machine& machine) {
    return cuda.part(0) >= 12 || std::ranges::count(machine.systemCudas, cuda, &SystemCuda::version) > 0;
}

Message unreachableSource(const Addition& addition) {
    return Message::tr("It comes from %1, which cannot be reached from here.").arg(maskSecrets(addition.source));
}

void addProjectParts(const PlanInput& input, const JudgedBuild* judged, bool exact, Spec& spec,
                     QList<Message>& remarks) {
    if (input.needs.project) {
        ProjectParts(input, judged, spec, remarks).add(exact);
    }
}

} // namespace rw

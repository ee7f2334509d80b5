#include "core/planning/project_stack.h"

#include "core/base/text.h"
#include "core/catalog/libraries.h"
#include "core/sources/git_clone.h"

#include <QFileInfo>

namespace rw {
namespace {

/// The newest GCC that each CUDA accepts, from NVIDIA's installation guides.
int newestGccFor(const Version& cuda) {
    static const QList<std::pair<Version, int>> limits{
        {Version("9.0"), 5},  {Version("9.2"), 6},   {Version("10.1"), 7},  {Version("11.0"), 8},
        {Version("11.1"), 9}, {Version("11.5"), 10}, {Version("12.0"), 11}, {Version("12.4"), 12}};
    const auto limit = std::ranges::find_if(limits, [&](const auto& each) { return cuda < each.first; });
    return limit == limits.end() ? 13 : limit->second;
}

class ProjectParts {
public:
    ProjectParts(const Situation& situation, const Choice* choice, Stack& stack, QList<Message>& remarks)
        : m_situation(situation), m_project(*situation.needs.project), m_choice(choice), m_stack(stack),
          m_remarks(remarks) {}

    void add(bool exact) {
        m_stack.code = m_project.code;
        m_stack.flexible = true;
        m_stack.asOf = cutOff();
        m_stack.constraints += m_project.limits;
        m_stack.preferences = exact ? m_project.preferences : QStringList();
        m_stack.condaExtras = m_project.condaExtras;
        for (const NamedIndex& named : m_project.indexes) {
            if (named.allowed && m_situation.reach.allows(named.index.address)) {
                m_stack.projectIndexes.append(named.index);
            }
        }
        QList<PackageNeed> packages = m_situation.needs.packages;
        std::ranges::stable_sort(packages, {}, [](const PackageNeed& package) {
            return std::pair(package.trust, !package.module.isEmpty());
        });
        for (const PackageNeed& package : std::as_const(packages)) {
            addPackage(package, exact);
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
        m_stack.condaExtras.removeDuplicates();
        m_stack.requirements.removeDuplicates();
    }

private:
    /// A newer framework or Python needs newer neighbours, and a far older one cannot live with today's.
    QDate cutOff() const {
        QDate date = m_project.date;
        if (m_choice != nullptr && !m_choice->candidate.isExtrapolated()) {
            const QDate released = m_choice->candidate.release->date;
            date =
                date.isValid() ? std::clamp(date, released.addMonths(2), released.addYears(3)) : released.addYears(1);
        }
        if (date.isValid()) {
            date = std::max(date, Libraries::builtIn().dateOf("python", m_stack.python).addMonths(9));
        }
        return date < QDate::currentDate() ? date : QDate();
    }

    void addPackage(const PackageNeed& package, bool exact) {
        const QString& name = package.requirement.name;
        const Library unknown;
        const Library* found = Libraries::builtIn().library(name);
        const Library& library = found == nullptr ? unknown : *found;
        if (!package.module.isEmpty()) {
            m_stack.packageModules[name] = package.module;
        }
        if (!name.endsWith("-headless")) {
            m_stack.condaExtras += library.system;
        }
        for (const QString& partner : library.with) {
            const PackageNeed need{.requirement = *Requirement::parse(partner), .trust = Trust::Badge};
            const QString& partnerName = need.requirement.name;
            const bool isListed = std::ranges::any_of(m_situation.needs.packages, [&](const PackageNeed& other) {
                return other.requirement.name == partnerName;
            });
            if (!isListed && m_situation.catalog.framework(partnerName) == nullptr &&
                !m_partners.contains(partnerName)) {
                m_partners.append(partnerName);
                m_stack.requirements += isAddition(need) ? QStringList() : QStringList{partner};
                addPackage(need, exact);
            }
        }
        if (isAddition(package)) {
            addAddition(additionFor(package, library), library.needsCuda);
            return;
        }
        // A companion's version follows from the framework's, which the student may have moved on purpose.
        const bool isCompanion = m_choice != nullptr && std::ranges::count(m_choice->candidate.release->companions,
                                                                           name, &Requirement::name) > 0;
        if (!package.api.isEmpty() && (exact || !isCompanion)) {
            m_stack.constraints.append(name + package.api.text());
        }
        if (package.trust != Trust::User) {
            m_stack.loosenable.append(name);
            m_stack.condaExtras +=
                library.fromConda ? QStringList{Libraries::builtIn().condaName(name)} : QStringList();
        }
    }

    Addition additionFor(const PackageNeed& package, const Library& library) const {
        Addition addition{.name = package.requirement.name,
                          .compiles = !library.buildsOn.isEmpty() || library.needsCuda};
        const QString address =
            package.address.isEmpty() && !library.git.isEmpty() ? "git+" + library.git : package.address;
        if (address.isEmpty()) {
            addition.kind = Addition::Kind::SidePackage;
            addition.source = package.requirement.text();
            addition.wheelPage = wheelPage(library);
        } else if (const auto repository = address.startsWith("git+") ? GitAddress::parse(address) : std::nullopt) {
            addition.source = repository->url;
            addition.revision = repository->revision;
        } else {
            addition.kind = Addition::Kind::Address;
            addition.source = address;
        }
        if (!address.isEmpty() && !m_situation.reach.allows(addition.source)) {
            addition.obstacle = unreachableSource(addition);
        }
        return addition;
    }

    QString wheelPage(const Library& library) const {
        if (m_choice == nullptr || library.buildsOn != m_stack.framework ||
            !m_situation.reach.allows(library.wheelPage)) {
            return {};
        }
        return QString(library.wheelPage)
            .replace("{version}", m_stack.version.text())
            .replace("{series}", m_stack.version.series())
            .replace("{variant}", m_choice->candidate.build->variant);
    }

    void addAddition(Addition addition, bool usesCuda) {
        if (addition.obstacle.isEmpty() && usesCuda) {
            addition.obstacle = supplyNvcc();
        } else if (addition.obstacle.isEmpty() && addition.compiles && addition.wheelPage.isEmpty()) {
            supplyGcc(m_stack.device == Device::Gpu && supplyNvcc().isEmpty());
        }
        if (!addition.obstacle.isEmpty()) {
            m_remarks.append(
                Message::sentences({Message::tr("%1 is left out.").arg(addition.name), addition.obstacle}));
        }
        m_stack.additions.append(addition);
    }

    void supplyGcc(bool forCuda) {
        if (m_stack.condaExtras.filter("gxx").isEmpty() && m_stack.conda.filter("gxx").isEmpty()) {
            m_stack.condaExtras += compilerPackages(forCuda ? newestGccFor(m_stack.cuda) : 12);
        }
    }

    /// What is missing; empty if the environment will have an nvcc that matches the framework.
    Message supplyNvcc() {
        if (m_stack.device != Device::Gpu) {
            return Message::tr(
                "That needs a GPU and nvcc, and this option is for the CPU. The rest of the environment works.");
        }
        const QString series = m_stack.cuda.series();
        const QList<SystemCuda>& installed = m_situation.target.machine.systemCudas;
        const auto own = std::ranges::find(installed, m_stack.cuda, &SystemCuda::version);
        if (m_stack.cuda.part(0) >= 12) {
            m_stack.condaExtras +=
                {"cuda-nvcc=" + series, "cuda-version=" + series, "cuda-libraries-dev=" + series, "ninja"};
        } else if (own != installed.end()) {
            m_stack.localVariables["CUDA_HOME"] = QFileInfo(own->libraryFolder).path();
        } else {
            return Message::
                tr("That needs nvcc %1 with GCC %2 or older, and conda-forge has nvcc only from CUDA 12 on. Install the CUDA %1 toolkit from NVIDIA's archive into /usr/local/cuda-%1, and plan again. The rest of the environment works.")
                    .arg(series)
                    .arg(newestGccFor(m_stack.cuda));
        }
        supplyGcc(true);
        return {};
    }

    const Situation& m_situation;
    const ProjectNeeds& m_project;
    const Choice* m_choice;
    Stack& m_stack;
    QList<Message>& m_remarks;
    QStringList m_partners;
};

} // namespace

bool isAddition(const PackageNeed& package) {
    const Library* library = Libraries::builtIn().library(package.requirement.name);
    // A flavour such as "cupy-cuda102" is a ready-made build.
    return !package.address.isEmpty() ||
           (library != nullptr && library->name == package.requirement.name &&
            (!library->git.isEmpty() || !library->buildsOn.isEmpty() || library->needsCuda));
}

Message unreachableSource(const Addition& addition) {
    return Message::tr("It comes from %1, which cannot be reached from here.").arg(maskSecrets(addition.source));
}

void addProjectParts(const Situation& situation, const Choice* choice, bool exact, Stack& stack,
                     QList<Message>& remarks) {
    if (situation.needs.project) {
        ProjectParts(situation, choice, stack, remarks).add(exact);
    }
}

} // namespace rw

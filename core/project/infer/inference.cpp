#include "core/project/infer/inference.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/model/network_settings.h"
#include "core/network/private_index.h"
#include "core/project/infer/code_date.h"
#include "core/project/infer/package_choice.h"
#include "core/project/infer/python_choice.h"

#include <QFileInfo>

namespace rw {
namespace {

/// A second framework is an ordinary package, with the limits that the catalog knows for it.
void addSideFramework(const PackageEvidence& evidence, const ReleaseChoice& choice, const Version& python,
                      Needs& needs) {
    const Framework& framework = *choice.framework;
    const PackageUse use = evidence.scan.code.packages.value(framework.name);
    needs.packages.append(
        {.requirement = {framework.name, Specifier::exactly(choice.version)},
         .reason = Message::tr("A second framework, which %1 of the files import. It is not matched to the GPU.")
                       .arg(use.files),
         .evidence = choice.grounds.evidence,
         .trust = std::min(choice.trust, Trust::Script),
         .api = choice.accepts,
         .module = use.files > 0 ? framework.module : QString(),
         .isForSideFolder =
             choice.trust != Trust::User && evidence.scan.entries.sidePackages.contains(framework.name)});
    const auto build =
        std::ranges::find_if(framework.builds, [&](const Build& each) { return each.releases.admits(choice.version); });
    needs.downloadMb += build == framework.builds.end() ? 0 : build->downloadMb;
    for (const Bound& bound : framework.bounds) {
        if (bound.releases.admits(choice.version) && bound.python.admits(python)) {
            needs.project->limits.append(bound.requirement);
        }
    }
}

void addOwnInstalls(const ProjectScan& scan, ProjectNeeds& project) {
    QStringList folders = scan.code.extensionFolders;
    for (const LocalInstall& local : scan.declarations.localInstalls) {
        folders += local.folders;
    }
    folders.replaceInStrings(QRegularExpression(R"(\A\.\z)"), "");
    folders.removeDuplicates();
    for (const QString& folder : std::as_const(folders)) {
        const QString prefix = folder.isEmpty() ? folder : folder + '/';
        const QString path = scan.source.folder + (folder.isEmpty() ? "" : '/' + folder);
        const bool usesCuda = std::ranges::count(scan.code.cudaBuilds, prefix + "setup.py", &Citation::file) > 0;
        project.ownInstalls.append({{.kind = Addition::Kind::Folder,
                                     .name = folder.isEmpty() ? scan.source.name : folder,
                                     .source = path,
                                     .compiles = scan.code.extensionFolders.contains(folder)},
                                    usesCuda});
    }
}

void addIndexes(const PackageEvidence& evidence, Needs& needs) {
    static const QRegularExpression lastSlashes("/+$");
    const auto bare = [](const QString& address) { return stripSecrets(address).remove(lastSlashes); };
    QStringList seen;
    for (const auto& [index, where] : evidence.scan.declarations.indexes) {
        // The catalog chooses PyTorch's build. A page of all its builds would bring ROCm's or another CUDA's instead.
        if (!seen.contains(index.address) && !(needs.framework == "torch" && isPyTorchs(index.address))) {
            seen.append(index.address);
            const bool allowed = std::ranges::count(evidence.overrides.allowedIndexes, bare(index.address), bare) > 0;
            const bool ignored =
                !allowed && std::ranges::count(evidence.overrides.ignoredIndexes, bare(index.address), bare) > 0;
            needs.project->indexes.append({index, where, allowed, ignored});
            if (!allowed && !ignored) {
                needs.warnings.append(Message::tr("%1 names the package source %2. It is not used unless you allow it.")
                                          .arg(where.place())
                                          .arg(maskSecrets(index.address)));
            }
        }
    }
}

bool needsSidePackage(const ProjectScan& scan, const QString& file) {
    const auto isForSideFolder = [&](const QString& package) { return scan.entries.sidePackages.contains(package); };
    return std::ranges::any_of(scan.code.graph.reachedFrom(file, false), [&](const QString& path) {
        return std::ranges::any_of(scan.code.graph.files.value(path).packages, isForSideFolder);
    });
}

/// One place for each name: where it surely runs, if it does anywhere.
QList<NameUse> namesInUse(const ProjectScan& scan) {
    constexpr qsizetype most = 1000;
    QMap<QString, NameUse> uses;
    for (const auto& [path, role] : scan.code.graph.files.asKeyValueRange()) {
        for (const WatchedName& each : role.names) {
            const NameUse use{{path, each.line, each.name}, !each.isInBranch && scan.entries.mainFiles.contains(path)};
            if (!uses.contains(each.name) || (use.surelyRuns && !uses[each.name].surelyRuns)) {
                uses[each.name] = use;
            }
        }
    }
    QList<NameUse> names = uses.values();
    std::ranges::stable_partition(names, &NameUse::surelyRuns);
    return names.mid(0, most);
}

/// What the project itself points to. A student who asks for another release or Python asks for a port.
std::optional<WrittenFor> beforeOverrides(const ProjectScan& scan, Overrides overrides, const Framework* framework,
                                          const Catalog& catalog) {
    const auto movesIt = [&](const Requirement& asked) {
        return asked.name == "python" || (framework != nullptr && catalog.framework(asked.name) == framework);
    };
    if (overrides.requirements.removeIf(movesIt) == 0) {
        return std::nullopt;
    }
    overrides.framework = framework == nullptr ? QString() : framework->name;
    return inferNeeds(scan, overrides, catalog).project->writtenFor;
}

QList<Message> tidied(const QList<Message>& messages) {
    constexpr qsizetype most = 30;
    QList<Message> kept;
    for (const Message& message : messages.mid(0, most)) {
        if (!kept.contains(message)) {
            kept.append(message);
        }
    }
    if (messages.size() > most) {
        kept.append(Message::tr("And %1 more.").arg(messages.size() - most));
    }
    return kept;
}

/// `judgedFor` is the Python that markers are judged for; null while it is not known.
Needs inferFor(const ProjectScan& scan, const Overrides& overrides, const Catalog& catalog, const Version& judgedFor) {
    PackageEvidence evidence(scan, overrides, catalog, judgedFor);
    const CodeDate dated = dateCode(evidence);
    Needs needs{.id = scan.source.name,
                .title = Message::verbatim(scan.source.name),
                .fingerprint = "project " + scan.source.folder + '/' + scan.source.file,
                .variables = scan.declarations.variables,
                .warnings = tidied(scan.declarations.warnings)};
    ProjectNeeds& project = needs.project.emplace();
    project.code = scan.code.own;
    // A check that imports these would have a repair build what the main script never needs.
    project.code.modules.removeIf([&](const QString& path) { return needsSidePackage(scan, path); });
    project.entries = scan.entries.ranked;
    project.parts = scan.parts;
    project.date = dated.date;
    project.dateReason = dated.reason;
    project.cuda = evidence.versionClaims("cuda").value(0).requirement.specifier.floor();
    project.cudaBuilds = scan.code.cudaBuilds;

    PythonChoice python = pythonsForCode(evidence, dated.date);
    narrow(python.candidates, [&](const Version& series) { return series == judgedFor; });
    QList<ReleaseChoice> frameworks;
    for (const Framework* framework : frameworksInUse(evidence)) {
        QList<Version> pythons = python.candidates;
        pythons.removeIf([&](const Version& series) {
            return !frameworks.isEmpty() && !frameworks.first().release->pythons.contains(series);
        });
        frameworks.append(chooseRelease(evidence, *framework, dated.date, pythons));
    }
    python = settlePython(evidence, python, frameworks, dated.date);
    const ReleaseChoice chosen = frameworks.value(0);
    project.writtenFor = beforeOverrides(scan, overrides, chosen.framework, catalog)
                             .value_or(WrittenFor{chosen.version, python.candidates.first()});
    project.names = namesInUse(scan);
    // As on a route that a card calls for: the nearest Python has wheels of the oldest libraries.
    if (chosen.version > project.writtenFor.framework &&
        evidence.versionClaims("python").value(0).trust != Trust::User) {
        python.candidates = {nearestPython(chosen.release->pythons, project.writtenFor.python)};
    }
    needs.python = pythonSeries(python.candidates.first());
    project.python = python.grounds;

    choosePackages(evidence, python.candidates.first(), needs);
    if (!frameworks.isEmpty()) {
        const ReleaseChoice main = frameworks.takeFirst();
        needs.framework = main.framework->name;
        needs.versions = Specifier::exactly(main.version);
        needs.variant = main.variant;
        project.framework = main.grounds;
        project.frameworkApi = main.accepts;
        needs.variables.insert(main.framework->projectVariables);
    }
    for (const ReleaseChoice& side : std::as_const(frameworks)) {
        addSideFramework(evidence, side, python.candidates.first(), needs);
    }
    for (const QString& name : overrides.without) {
        if (catalog.framework(name) != nullptr) {
            project.suggestions.append({{name}, Message::tr("You left it out.")});
        }
    }
    constexpr qint64 usualPackageMb = 10;
    needs.downloadMb += usualPackageMb * needs.packages.size();
    addOwnInstalls(scan, project);
    addIndexes(evidence, needs);
    project.contradictions = tidied(evidence.contradictions);

    QStringList guesses;
    for (const PackageNeed& suggestion : std::as_const(project.suggestions)) {
        if (suggestion.guessed) {
            guesses.append(suggestion.requirement.name);
        }
    }
    if (!guesses.isEmpty()) {
        needs.warnings.append(
            Message::tr("Left out, because their names are only guesses: %1. Confirm those that you know to be right.")
                .arg(guesses.join(", ")));
    }
    QStringList asked{needs.framework + needs.versions.text(), needs.python.text()};
    for (const PackageNeed& package : std::as_const(needs.packages)) {
        asked.append(package.requirement.text());
    }
    for (const NamedIndex& named : std::as_const(project.indexes)) {
        // An install that ignored a private index must not be resumed once that index is allowed.
        if (named.ignored && isPrivateIndex(named.index.address)) {
            asked.append(stripSecrets(named.index.address));
        }
    }
    needs.fingerprint += ' ' + sha256(asked.join(' ').toUtf8()).left(16);
    return needs;
}

} // namespace

Needs inferNeeds(const ProjectScan& scan, const Overrides& overrides, const Catalog& catalog) {
    // Markers choose lines by the Python, which the lines help to choose.
    Needs first = inferFor(scan, overrides, catalog, {});
    const bool dependsOnPython = std::ranges::any_of(
        scan.declarations.claims, [](const Claim& claim) { return claim.requirement.marker.contains("version"); });
    return dependsOnPython ? inferFor(scan, overrides, catalog, first.python.floor()) : first;
}

} // namespace rw

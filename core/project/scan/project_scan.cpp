#include "core/project/scan/project_scan.h"

#include "core/base/text.h"
#include "core/knowledge/libraries.h"
#include "core/project/scan/dependency_files.h"
#include "core/project/scan/own_packages.h"
#include "core/project/scan/project_text.h"

#include <QFileInfo>

#include <future>

namespace rw {
namespace {

void undoBotEdits(ProjectScan& scan) {
    QMap<QString, Message> changes;
    for (const BotEdit& edit : std::as_const(scan.history.botEdits)) {
        QList<Claim>& claims = scan.declarations.claims;
        if (std::ranges::none_of(claims, [&](const Claim& claim) { return claim.where.file == edit.file; })) {
            continue;
        }
        const ProjectFile file{edit.file, kindOfFile(edit.file)};
        const QList<Claim> before = readDeclarations(file, withPlainLineEnds(decodeText(edit.before))).claims;
        const QList<Claim> after = readDeclarations(file, withPlainLineEnds(decodeText(edit.after))).claims;
        for (Claim& claim : claims) {
            const auto was = std::ranges::find(before, claim.name(), &Claim::name);
            const auto became = std::ranges::find(after, claim.name(), &Claim::name);
            // A pin that a person changed after the bot is left alone.
            if (claim.where.file == edit.file && was != before.end() && became != after.end() &&
                became->requirement.text() == claim.requirement.text() &&
                was->requirement.text() != claim.requirement.text()) {
                claim.requirement = was->requirement;
                changes[claim.name()] = Message::tr("A bot raised %1 to %2. The authors' own %3 is used.")
                                            .arg(claim.where.place())
                                            .arg(claim.where.text)
                                            .arg(was->requirement.text());
            }
        }
    }
    scan.botChanges = changes.values();
    scan.history.botEdits.clear();
}

/// The framework that a package is, or is written for; empty if none.
QString frameworkOf(const Claim& claim) {
    const QString stem = claim.name().section('-', 0, 0);
    return Libraries::builtIn().hasFamily(stem) ? stem : Libraries::builtIn().familyOf(claim.name());
}

/// Whether one environment cannot serve both: they pin a package differently, or are for different frameworks.
bool areAtOdds(const ProjectPart& one, const ProjectPart& other) {
    QMap<QString, Specifier> ranges;
    QSet<QString> families;
    for (const Claim& claim : one.claims) {
        ranges[claim.name()] = claim.requirement.specifier;
        families.insert(frameworkOf(claim));
    }
    families.remove({});
    return std::ranges::any_of(other.claims, [&](const Claim& claim) {
        const QString family = frameworkOf(claim);
        return !claim.requirement.specifier.overlaps(ranges.value(claim.name())) ||
               (!family.isEmpty() && !families.isEmpty() && !families.contains(family));
    });
}

/// Of projects that cannot share an environment, only the largest stays in `tree`. Returns the folders of all.
QStringList keepOneProject(const QString& folder, FileTree& tree) {
    const QList<ProjectPart> parts = separateProjects(folder, tree.files);
    QStringList folders;
    std::ranges::transform(parts, std::back_inserter(folders), &ProjectPart::folder);
    if (parts.size() > 1 && std::any_of(parts.begin() + 1, parts.end(), std::bind_front(areAtOdds, parts.first()))) {
        tree.files.removeIf([&](const ProjectFile& file) {
            return std::any_of(folders.begin() + 1, folders.end(),
                               [&](const QString& part) { return file.path.startsWith(part + '/'); });
        });
        tree.warnings.append(
            Message::tr(
                "It holds several projects that need different environments. Only %1 is read. For another, give its folder: %2")
                .arg(folders.first())
                .arg(folders.mid(1).join(", ")));
    } else if (parts.size() > 1) {
        tree.warnings.append(
            Message::tr("It holds several projects, which are read as one. For one alone, give its folder: %1")
                .arg(folders.join(", ")));
    }
    return folders;
}

} // namespace

ProjectScan scanProject(const ProjectSource& source, Operation* operation) {
    FileTree tree = listProject(source, operation);
    const QStringList parts = keepOneProject(source.folder, tree);
    auto history = std::async(std::launch::async, [&] {
        return source.isUnpacked && !QFileInfo::exists(source.folder + "/.git") ? History()
                                                                                : readHistory(source.folder, operation);
    });
    ProjectScan scan{source, readDependencyFiles(source.folder, tree.files),
                     readCode(source.folder, tree.files, operation)};
    scan.history = history.get();
    scan.declarations += std::exchange(scan.code.declarations, {});
    locateOwnPackages(source.folder, scan.declarations);
    scan.parts = parts;
    scan.declarations.warnings = source.warnings + tree.warnings + scan.declarations.warnings;
    scan.entries = findEntries(source.folder, tree.files, scan.code.graph);
    scan.code.own.runCommand = scan.entries.readmeCommand;
    undoBotEdits(scan);

    const bool declares = std::ranges::any_of(scan.declarations.claims, [&](const Claim& claim) {
        return claim.trust >= Trust::Freeze || !source.file.isEmpty();
    });
    if (scan.code.files == 0 && !declares) {
        const Message problem =
            source.file.isEmpty()
                ? Message::tr(
                      "%1 holds no Python code and no list of Python packages. Give the folder that has the paper's code.")
                      .arg(source.folder)
                : Message::tr("%1 names no Python package. Give a dependency file, or the project's folder.")
                      .arg(source.file);
        throw badInput(Message::sentences(QList{problem} + scan.declarations.warnings.mid(0, 2)));
    }
    return scan;
}

} // namespace rw

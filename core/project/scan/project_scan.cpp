#include "core/project/scan/project_scan.h"

#include "core/base/text.h"
#include "core/project/scan/dependency_files.h"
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

} // namespace

ProjectScan scanProject(const ProjectSource& source, Operation* operation) {
    const FileTree tree = listProject(source, operation);
    auto history = std::async(std::launch::async, [&] {
        return source.isUnpacked && !QFileInfo::exists(source.folder + "/.git") ? History()
                                                                                : readHistory(source.folder, operation);
    });
    ProjectScan scan{source, readDependencyFiles(source.folder, tree.files),
                     readCode(source.folder, tree.files, operation)};
    scan.history = history.get();
    scan.declarations += std::exchange(scan.code.declarations, {});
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

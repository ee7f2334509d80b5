#include "core/patch/project_port.h"

#include "core/base/files.h"
#include "core/patch/change_journal.h"
#include "core/patch/renamer.h"
#include "core/patch/staged_source.h"
#include "core/project/scan/local_modules.h"
#include "core/system/process/in_background.h"
#include "core/system/process/runner.h"

#include <QDir>
#include <QTemporaryDir>

namespace rw {
namespace {

/// A project's Python files, as edits that change nothing yet.
struct ProjectSources {
    QList<ProjectFile> files;
    ChangeSet changes{ChangeKind::ProjectPatch};
};

ProjectSources readSources(const QString& root, const QList<ProjectFile>& files) {
    ProjectSources sources{files};
    for (const ProjectFile& file : files) {
        const QFileInfo place(root + '/' + file.path);
        if (file.kind == FileKind::Python && place.canonicalFilePath() == place.filePath() &&
            place.size() <= Limits().fileBytes) {
            const QByteArray bytes = readIfPresent(place.filePath());
            sources.changes.edits.append({root, file.path, bytes, bytes});
        }
    }
    return sources;
}

ChangeSet withRenames(ProjectSources sources, const QList<const PortRule*>& rules) {
    const LocalModules own(sources.files);
    for (FileEdit& edit : sources.changes.edits) {
        renameIn(edit, rules, [&](const QString& module) { return own.find(module, edit.path, true).has_value(); });
    }
    sources.changes.edits.removeIf([](const FileEdit& edit) { return edit.before == edit.after; });
    return withDiffs(sources.changes);
}

QCoro::Task<> convertFromPython2(ChangeSet* changes, QList<const PortRule*> rules, Command python,
                                 Operation* operation) {
    const QTemporaryDir scratch;
    const QString staged = scratch.filePath("code");
    for (const FileEdit& edit : std::as_const(changes->edits)) {
        writeFile(staged + '/' + edit.path, stagedSource(edit.before).toUtf8());
    }
    writeFile(scratch.filePath("convert.py"), readFile(":/porting/python2_to_3.py"));
    python.words += {"-I", "-S", "-W", "ignore", scratch.filePath("convert.py"), staged};
    python.capturesOutput = true;
    python.timeLimit = std::chrono::minutes(20);
    const ProcessResult result = co_await requireSuccess(
        python,
        Message::tr(
            "The code could not be converted from Python 2, which takes a Python from 3.6 to 3.12. Nothing was changed."),
        operation);
    changes->leftToDo = QString::fromUtf8(result.output).split('\n', Qt::SkipEmptyParts);
    for (FileEdit& edit : changes->edits) {
        const QString converted = QString::fromUtf8(readFile(staged + '/' + edit.path));
        if (converted == stagedSource(edit.before)) {
            continue;
        }
        edit.after = unstagedSource(converted, edit.before);
        for (const PortRule* rule : std::as_const(rules)) {
            if (rule->converts) {
                edit.notes.append({rule->converts->toUtf8(), rule->reason});
            }
        }
    }
}

} // namespace

QCoro::Task<ChangeSet> previewPort(QString root, QList<const PortRule*> rules, Command python, Operation* operation) {
    if (const QString real = QFileInfo(root).canonicalFilePath(); !real.isEmpty()) {
        root = real; // readSources tells a link by its path.
    }
    const auto read = [&] { return readSources(root, listProject({.folder = root}, operation).files); };
    ProjectSources sources = co_await inBackground(read);
    if (std::ranges::any_of(rules, [](const PortRule* rule) { return rule->converts.has_value(); })) {
        co_await convertFromPython2(&sources.changes, rules, python, operation);
    }
    const auto rename = [&] { return withRenames(sources, rules); };
    co_return co_await inBackground(rename);
}

ChangeSet portFor(const Finding& finding, const QString& project, const QString& folder) {
    QList<const PortRule*> rules;
    for (const PortRule& rule : PortRules::builtIn().all()) {
        if (!rule.rename.isEmpty() && rule.answers(finding)) {
            rules.append(&rule);
        }
    }
    for (const QString& each : rules.isEmpty() ? QStringList() : QStringList{project, folder}) {
        const QString root = QFileInfo(each).canonicalFilePath();
        const QString path = QFileInfo(QDir(root).filePath(finding.file)).canonicalFilePath();
        if (!root.isEmpty() && path.startsWith(root + '/') && path.endsWith(".py") &&
            !path.contains("/site-packages/")) {
            Operation listing;
            const QList<ProjectFile> one{{path.mid(root.size() + 1), FileKind::Python}};
            return withRenames(readSources(root, each == project ? listProject({.folder = root}, &listing).files : one),
                               rules);
        }
    }
    return {ChangeKind::ProjectPatch};
}

} // namespace rw

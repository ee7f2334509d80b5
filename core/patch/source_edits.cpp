#include "core/patch/source_edits.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/patch/change_journal.h"
#include "core/project/fetch/git_handle.h"

#include <QDir>

namespace rw {

namespace {

QStringList linesOfBytes(const QByteArray& bytes) {
    return QString::fromLatin1(bytes).remove('\r').split('\n');
}

} // namespace

QList<SourceEdit> sourceEditsOf(const ChangeSet& changes, const QString& project) {
    git::initialise();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 0;
    const QString top = QFileInfo(project).canonicalFilePath();
    QList<SourceEdit> edits;
    for (const FileEdit& edit : changes.edits) {
        const QString file =
            edit.fullPath().startsWith(top + '/') && !top.isEmpty() ? edit.fullPath().mid(top.size() + 1) : edit.path;
        const auto patch = git::make(git_patch_free, git_patch_from_buffers, edit.before.constData(),
                                     static_cast<size_t>(edit.before.size()), nullptr, edit.after.constData(),
                                     static_cast<size_t>(edit.after.size()), nullptr, &options);
        const git_diff_hunk* hunk = nullptr;
        for (size_t number = 0; patch && git_patch_get_hunk(&hunk, nullptr, patch.get(), number) == 0; ++number) {
            edits.append({file, hunk->new_start + (hunk->new_lines == 0 ? 1 : 0),
                          linesOfBytes(edit.before).mid(std::max(0, hunk->old_start - 1), hunk->old_lines),
                          linesOfBytes(edit.after).mid(std::max(0, hunk->new_start - 1), hunk->new_lines)});
        }
    }
    return edits;
}

ChangeSet pendingSourceEdits(const QList<SourceEdit>& edits, const QString& project) {
    ChangeSet changes{ChangeKind::ProjectPatch};
    for (const SourceEdit& edit : edits) {
        auto file = std::ranges::find(changes.edits, edit.file, &FileEdit::path);
        if (file == changes.edits.end()) {
            const QByteArray bytes = readIfPresent(project + '/' + edit.file);
            file = changes.edits.insert(file, {project, edit.file, bytes, bytes});
        }
        QStringList lines = QString::fromLatin1(file->after).split('\n');
        const QStringList plain = linesOfBytes(file->after);
        const auto holds = [&](const QStringList& wanted) {
            return edit.line > 0 && edit.line <= plain.size() && plain.mid(edit.line - 1, wanted.size()) == wanted;
        };
        const bool isMade =
            edit.after.isEmpty() ? QFileInfo::exists(file->fullPath()) && !holds(edit.before) : holds(edit.after);
        if (isMade) {
            continue;
        }
        if (!holds(edit.before)) {
            throw Failure(Message::tr("A patch that came with the environment does not fit line %1 of %2.")
                              .arg(edit.line)
                              .arg(file->fullPath()));
        }
        const QString end = lines[edit.line - 1].endsWith('\r') ? "\r" : "";
        lines.remove(edit.line - 1, edit.before.size());
        for (qsizetype at = 0; at < edit.after.size(); ++at) {
            lines.insert(edit.line - 1 + at, edit.after[at] + end);
        }
        file->after = lines.join('\n').toLatin1();
    }
    changes.edits.removeIf([](const FileEdit& edit) { return edit.before == edit.after; });
    return withDiffs(changes);
}

} // namespace rw

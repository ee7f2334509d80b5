#include "core/patch/change_journal.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/fetch/git_handle.h"

#include <QDir>
#include <QScopeGuard>

#include <ranges>

namespace rw {
namespace {

FileEdit readBackup(const QString& path) {
    // It holds the file twice, so it may be larger than Field::open allows.
    const Field file = Field::parse(readIfPresent(path), path);
    const auto bytes = [&](const char* key) { return QByteArray::fromBase64(file[key].text().toLatin1()); };
    return {file["root"].text(),
            file["path"].text(),
            bytes("before"),
            bytes("after"),
            {},
            file["link"].textOr(),
            fromJson<QList<EditNote>>(file["notes"])};
}

QStringList reasonsFor(const QByteArray& line, const QList<EditNote>& notes) {
    QStringList own;
    QStringList general;
    for (const EditNote& note : notes) {
        if (line.contains(note.text)) {
            (note.text.isEmpty() ? general : own).append(note.reason.text());
        }
    }
    return own.isEmpty() ? general : own;
}

/// Puts the reasons for each hunk at the end of its first line, where `patch` ignores them.
QByteArray withReasons(const QByteArray& diff, const QList<EditNote>& notes) {
    QByteArrayList hunks{{}};
    for (const QByteArray& line : diff.split('\n')) {
        line.startsWith("@@ ") ? hunks.append(line + '\n') : static_cast<void>(hunks.last().append(line + '\n'));
    }
    for (QByteArray& hunk : hunks | std::views::drop(1)) {
        const QByteArrayList lines = hunk.split('\n');
        QStringList reasons;
        for (const QByteArray& line : lines) {
            reasons += line.startsWith('+') ? reasonsFor(line, notes) : QStringList();
        }
        reasons.removeDuplicates();
        const qsizetype end = hunk.indexOf(" @@") + 3;
        hunk.replace(end, lines.first().size() - end, ' ' + reasons.join(' ').toUtf8());
    }
    return hunks.join().chopped(1);
}

QByteArray diffOf(const FileEdit& edit) {
    if (!edit.link.isEmpty()) {
        return ("+++ " + edit.path + " -> " + edit.link + '\n').toUtf8();
    }
    git::initialise();
    const QByteArray name = edit.path.toUtf8();
    const auto patch = git::make(git_patch_free, git_patch_from_buffers, edit.before.constData(),
                                 static_cast<size_t>(edit.before.size()), name.constData(), edit.after.constData(),
                                 static_cast<size_t>(edit.after.size()), name.constData(), nullptr);
    git_buf text{};
    const auto release = qScopeGuard([&] { git_buf_dispose(&text); });
    if (patch == nullptr || git_patch_to_buf(&text, patch.get()) != 0) {
        throw Failure(Message::verbatim(git_error_last()->message));
    }
    // Without git's header, whose file mode would take the executable bit off a script.
    const QByteArray whole(text.ptr, static_cast<qsizetype>(text.size));
    const QByteArray diff = whole.mid(whole.indexOf("\n--- ") + 1);
    return edit.notes.isEmpty() ? diff : withReasons(diff, edit.notes);
}

Failure changedMeanwhile(const FileEdit& edit) {
    return Failure(Message::tr("%1 has been changed in the meantime, so it was left as it is.").arg(edit.fullPath()));
}

void makeLink(const FileEdit& edit) {
    makeFolder(QFileInfo(edit.fullPath()).path());
    if (QFile target(edit.link); !target.link(edit.fullPath())) {
        throw Failure(Message::tr("Cannot write %1: %2").arg(edit.fullPath()).arg(target.errorString()));
    }
}

QString backupOf(const QString& folder, const QString& file) {
    return folder + '/' + sha256(file.toUtf8()).left(16) + ".json";
}

QFileInfoList backupsIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files);
}

} // namespace

void replaceSource(const QString& path, const QByteArray& contents) {
    writeFile(path, contents);
    if (!path.endsWith(".py")) {
        return;
    }
    // Python tells a stale .pyc by whole seconds, which a patch right after an install can beat.
    const QFileInfo source(path);
    QFile::remove(path + 'c');
    for (const QFileInfo& compiled :
         QDir(source.path() + "/__pycache__").entryInfoList({source.completeBaseName() + ".*.pyc"})) {
        QFile::remove(compiled.filePath());
    }
}

std::optional<QByteArray> withSameChange(const QByteArray& now, const QByteArray& before, const QByteArray& after) {
    git::initialise();
    const auto inputOf = [](const QByteArray& bytes) {
        return git_merge_file_input{GIT_MERGE_FILE_INPUT_VERSION, bytes.constData(), static_cast<size_t>(bytes.size()),
                                    nullptr, 0};
    };
    const std::array inputs{inputOf(before), inputOf(after), inputOf(now)};
    git_merge_file_result result{};
    const auto release = qScopeGuard([&] { git_merge_file_result_free(&result); });
    if (git_merge_file(&result, &inputs.front(), &inputs[1], &inputs[2], nullptr) != 0 || result.automergeable == 0) {
        return std::nullopt;
    }
    return QByteArray(result.ptr, static_cast<qsizetype>(result.len));
}

ChangeSet withDiffs(ChangeSet changes) {
    for (FileEdit& edit : changes.edits) {
        edit.diff = diffOf(edit);
    }
    return changes;
}

void ChangeJournal::enter(const FileEdit& edit) const {
    writeFile(backupOf(folder, edit.fullPath()), jsonText({{"schema", schemaVersion},
                                                           {"root", edit.root},
                                                           {"path", edit.path},
                                                           {"before", toJson(edit.before)},
                                                           {"after", toJson(edit.after)},
                                                           {"link", toJson(edit.link)},
                                                           {"notes", toJson(edit.notes)}}));
}

void ChangeJournal::apply(const ChangeSet& changes) const {
    for (const FileEdit& edit : changes.edits) {
        const QFileInfo place(edit.link.isEmpty() ? edit.fullPath() : nearestExisting(edit.fullPath()));
        if (!(place.canonicalFilePath() + '/').startsWith(QFileInfo(edit.root).canonicalFilePath() + '/')) {
            throw Failure(
                Message::tr("%1 is a link to a file outside %2, so it was not changed.").arg(edit.path).arg(edit.root));
        }
        if (readIfPresent(edit.fullPath()) != edit.before) {
            throw changedMeanwhile(edit);
        }
    }
    for (const FileEdit& edit : changes.edits) {
        // A second edit of one file extends the first, so that undo goes back to the original.
        const QString backup = backupOf(folder, edit.fullPath());
        const FileEdit earlier = QFileInfo::exists(backup) ? readBackup(backup) : FileEdit();
        FileEdit whole = edit;
        if (earlier.after == edit.before) {
            whole.before = earlier.before;
            whole.notes = earlier.notes + edit.notes;
        } else if (!earlier.after.isEmpty()) {
            // The user has edited it since. Undo keeps that, and takes out both of our changes.
            whole.before = withSameChange(edit.before, earlier.after, earlier.before).value_or(edit.before);
            whole.notes = earlier.notes + edit.notes;
        }
        enter(whole);
        edit.link.isEmpty() ? replaceSource(edit.fullPath(), edit.after) : makeLink(edit);
        if (earlier.after == edit.before && earlier.before == edit.after && edit.link.isEmpty()) {
            QFile::remove(backup); // The edit has put the original back.
        }
    }
}

ChangeSet ChangeJournal::applied() const {
    ChangeSet changes{kind};
    for (const QFileInfo& backup : backupsIn(folder)) {
        changes.edits.append(readBackup(backup.filePath()));
    }
    std::ranges::sort(changes.edits, {}, &FileEdit::path);
    return changes;
}

ChangeSet ChangeJournal::undo() const {
    ChangeSet changes = applied();
    for (const FileEdit& edit : std::as_const(changes.edits)) {
        if (const QByteArray now = readIfPresent(edit.fullPath());
            edit.link.isEmpty() && now != edit.after && now != edit.before) {
            throw changedMeanwhile(edit);
        }
    }
    for (const QFileInfo& backup : backupsIn(folder)) {
        const FileEdit edit = readBackup(backup.filePath());
        if (edit.link.isEmpty()) {
            replaceSource(edit.fullPath(), edit.before);
        } else if (QFileInfo(edit.fullPath()).readSymLink() == edit.link) {
            QFile::remove(edit.fullPath());
        }
        QFile::remove(backup.filePath());
    }
    return changes;
}

void ChangeJournal::forgetReplaced() const {
    for (const QFileInfo& backup : backupsIn(folder)) {
        if (const FileEdit edit = readBackup(backup.filePath()); readIfPresent(edit.fullPath()) != edit.after) {
            QFile::remove(backup.filePath());
        }
    }
}

void ChangeJournal::moveRoot(const QString& from, const QString& to) const {
    for (const QFileInfo& backup : backupsIn(folder)) {
        if (FileEdit edit = readBackup(backup.filePath()); (edit.root + '/').startsWith(from + '/')) {
            edit.root.replace(0, from.size(), to);
            enter(edit);
            QFile::remove(backup.filePath());
        }
    }
}

} // namespace rw

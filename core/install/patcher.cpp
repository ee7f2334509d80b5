#include "core/install/patcher.h"

#include "core/base/failure.h"
#include "core/base/files.h"

namespace rw {
namespace {

QString backupsOf(const Environment& environment) {
    return environment.stateFolder() + "/patched";
}

} // namespace

std::optional<QByteArray> patched(const Patch& patch, const QByteArray& contents) {
    const QByteArray find = encodeLike(patch.find, contents);
    const QByteArray replace = encodeLike(patch.replace, contents);
    // Either text may contain the other, so "already applied" goes by the longer one.
    if (contents.contains(replace) && (!contents.contains(find) || replace.contains(find))) {
        return std::nullopt;
    }
    if (contents.count(find) != 1) {
        throw Failure(Message::tr("The patch \"%1\" does not fit: its text must occur once in %2, and occurs %3 times.")
                          .arg(patch.id)
                          .arg(patch.file)
                          .arg(contents.count(find)));
    }
    return QByteArray(contents).replace(find, replace);
}

qsizetype applyPatches(const Environment& environment, const Stack& stack, const Lock& lock) {
    qsizetype changed = 0;
    for (const Patch& patch : stack.patches) {
        if (!lock.has(patch.appliesTo)) {
            continue;
        }
        FileEdit edit{environment.prefix(), patch.pathInPrefix(stack.python)};
        if (!QFileInfo(edit.fullPath()).isFile()) {
            throw Failure(Message::tr("The patch \"%1\" does not fit: the package has no file %2.")
                              .arg(patch.id)
                              .arg(patch.file));
        }
        edit.before = readFile(edit.fullPath());
        if (const auto after = patched(patch, edit.before)) {
            edit.after = *after;
            applyEdit(edit, backupsOf(environment));
            ++changed;
        }
    }
    return changed;
}

QList<FileEdit> appliedPatches(const Environment& environment) {
    return recordedEdits(backupsOf(environment));
}

QList<FileEdit> undoPatches(const Environment& environment) {
    return undoEdits(backupsOf(environment));
}

// Not by libgit2, which takes longer to start than a whole plan takes to make.
QString previewPatch(const Patch& patch) {
    const auto linesOf = [](const QString& text) {
        return text.isEmpty() ? QStringList() : (text.endsWith('\n') ? text.chopped(1) : text).split('\n');
    };
    QStringList removed = linesOf(patch.find);
    QStringList added = linesOf(patch.replace);
    QString before = "--- a/" + patch.file + "\n+++ b/" + patch.file + '\n';
    QString after;
    for (; !removed.isEmpty() && !added.isEmpty() && removed.first() == added.first(); added.removeFirst()) {
        before += ' ' + removed.takeFirst() + '\n';
    }
    for (; !removed.isEmpty() && !added.isEmpty() && removed.last() == added.last(); added.removeLast()) {
        after.prepend(' ' + removed.takeLast() + '\n');
    }
    for (const QString& line : std::as_const(removed)) {
        before += '-' + line + '\n';
    }
    for (const QString& line : std::as_const(added)) {
        before += '+' + line + '\n';
    }
    return before + after;
}

} // namespace rw

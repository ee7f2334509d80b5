#include "core/patch/package_patches.h"

#include "core/base/failure.h"
#include "core/base/files.h"

namespace rw {

std::optional<QByteArray> patched(const Patch& patch, const QByteArray& contents) {
    const char* lineEnd = contents.contains("\r\n") ? "\r\n" : "\n";
    const QByteArray find = patch.find.toUtf8().replace('\n', lineEnd);
    const QByteArray replace = patch.replace.toUtf8().replace('\n', lineEnd);
    if (std::ranges::any_of(QByteArray(find + replace), [](char byte) { return (byte & 0x80) != 0; }) &&
        !contents.isValidUtf8()) {
        throw Failure(Message::tr("The patch \"%1\" does not fit: its text is not ASCII, and %2 is not UTF-8.")
                          .arg(patch.id)
                          .arg(patch.file));
    }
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

ChangeSet pendingPatches(const QString& prefix, const Spec& spec, const Lock& lock) {
    ChangeSet changes{ChangeKind::PackagePatch};
    for (const Patch& patch : spec.patches) {
        if (!lock.has(patch.appliesTo)) {
            continue;
        }
        const QString path = patch.pathInPrefix(spec.packages.python);
        if (!QFileInfo(prefix + '/' + path).isFile()) {
            throw Failure(Message::tr("The patch \"%1\" does not fit: the package has no file %2.")
                              .arg(patch.id)
                              .arg(patch.file));
        }
        const auto earlier = std::ranges::find(changes.edits, path, &FileEdit::path);
        const QByteArray contents = readFile(prefix + '/' + path);
        FileEdit& edit = earlier != changes.edits.end()
                             ? *earlier
                             : changes.edits.emplaceBack(FileEdit{prefix, path, contents, contents});
        edit.after = patched(patch, edit.after).value_or(edit.after);
    }
    changes.edits.removeIf([](const FileEdit& edit) { return edit.after == edit.before; });
    return changes;
}

} // namespace rw

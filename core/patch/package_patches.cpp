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

std::optional<Patch> patchBetween(Patch patch, const QByteArray& before, const QByteArray& after) {
    const auto linesOf = [](const QByteArray& bytes) { return QString::fromUtf8(bytes).remove('\r').split('\n'); };
    const QStringList was = linesOf(before);
    const QStringList is = linesOf(after);
    const qsizetype sameAtStart = std::ranges::mismatch(was, is).in1 - was.begin();
    const qsizetype sameAtEnd =
        std::min(std::mismatch(was.rbegin(), was.rend(), is.rbegin(), is.rend()).first - was.rbegin(),
                 std::min(was.size(), is.size()) - sameAtStart);
    // The text must occur once, and must not be found again after the change.
    for (qsizetype around = 2; around < 4 * was.size() && !before.contains('\0'); around *= 2) {
        const qsizetype first = std::max<qsizetype>(0, sameAtStart - around);
        const qsizetype spared = std::max<qsizetype>(0, sameAtEnd - around);
        patch.find = was.sliced(first, was.size() - spared - first).join('\n');
        patch.replace = is.sliced(first, is.size() - spared - first).join('\n');
        try {
            if (!patch.find.trimmed().isEmpty() && patched(patch, before) == after && !patched(patch, after)) {
                return patch;
            }
        } catch (const Failure&) {
            continue;
        }
    }
    return std::nullopt;
}

bool isFor(const Patch& patch, const Lock& lock) {
    const QString& name = patch.appliesTo.name;
    Version version = lock.pythonPackages().value(name);
    for (const CondaPackage& package : lock.conda) {
        if (version.isNull() && (package.name == name || package.name == "py" + name)) {
            version = Version(package.version);
        }
    }
    return !version.isNull() && patch.appliesTo.specifier.admits(version);
}

ChangeSet pendingPatches(const QString& prefix, const Spec& spec, const Lock& lock) {
    ChangeSet changes{ChangeKind::PackagePatch};
    for (const Patch& patch : spec.patches) {
        if (!isFor(patch, lock)) {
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

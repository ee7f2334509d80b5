#pragma once

#include "core/base/fields.h"

namespace rw {

/// Why a part of a file changes.
struct EditNote {
    QByteArray text; ///< What a changed line then holds. If empty, the note is for all that have no other.
    Message reason;
};
RW_FIELDS(EditNote, text, reason)

/// A change to one file, byte for byte.
struct FileEdit {
    QString root;
    QString path; ///< Below the root.
    QByteArray before;
    QByteArray after;
    QByteArray diff; ///< For `patch -p1` at the root. Filled in where the edit is to be shown.

    QString link; ///< If it is set, the edit makes a symbolic link to this, where there was nothing.
    QList<EditNote> notes;

    QString fullPath() const { return root + '/' + path; }
};
RW_FIELDS(FileEdit, root, path, before, after, diff, link, notes)

/// Each kind is undone apart from the others.
enum class ChangeKind {
    PackagePatch, ///< A recipe's patches to installed packages.
    ProjectPatch, ///< The edits of a port or a repair to the user's code.
    Conversion    ///< What the framework's converter makes of the user's code.
};
template <>
inline constexpr std::array enumNames<ChangeKind>{"package-patch", "project-patch", "conversion"};

/// Edits that are previewed, applied and undone together.
struct ChangeSet {
    ChangeKind kind = ChangeKind::PackagePatch;
    QList<FileEdit> edits;
    QStringList leftToDo; ///< What could not be changed, in the words of the tool that tried.

    QByteArray diff() const {
        QByteArray all;
        for (const FileEdit& edit : edits) {
            all += edit.diff;
        }
        return all;
    }
};
RW_FIELDS(ChangeSet, kind, edits, left_to_do)

} // namespace rw

#pragma once

#include "core/base/fields.h"

#include <QDateTime>

namespace rw {

struct ListedPackage {
    QString name;
    QString version; ///< Empty if it is locked, and no longer installed.
    QString locked;  ///< Empty if it is not in the lock.
    bool isFromConda = false;
    Message reason;
    QStringList neededBy;
};
RW_FIELDS(ListedPackage, name, version, locked, is_from_conda, reason, needed_by)

struct PackageList {
    QList<ListedPackage> packages;
    QStringList difference;  ///< From the lock, one line a package. Empty for an environment without one.
    QStringList editedFiles; ///< Below the prefix. Those that are kept as patches are not among them.
};
RW_FIELDS(PackageList, packages, difference, edited_files)

/// What a student does to the packages of an environment.
struct PackageChange {
    enum class Kind { Add, Drop, Keep, Undo };
    Kind kind = Kind::Add;
    QStringList packages; ///< Requirements to add, or names to drop.
};
template <>
inline constexpr std::array enumNames<PackageChange::Kind>{"add", "drop", "keep", "undo"};
RW_FIELDS(PackageChange, kind, packages)

/// One entry of an environment's history.
struct Change {
    QDateTime when;
    Message title;
    QStringList difference; ///< Empty if there was nothing to change.
    QList<Message> notes;
};
RW_FIELDS(Change, when, title, difference, notes)

} // namespace rw

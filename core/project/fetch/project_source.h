#pragma once

#include "core/model/operation.h"

namespace rw {

/// A project that is on this machine and ready to read.
struct ProjectSource {
    QString name;
    QString folder;
    QString file; ///< Set when only this one file of `folder` was given.
    bool isUnpacked = false;
    QList<Message> warnings;
};

/// Whether `given` names something that openProject() would try.
bool looksLikeProject(const QString& given);

/// Takes a folder or file as it is. An archive or a git address becomes a folder among our data, which is used
/// again, with the user's edits, when the same one is given later. `revision` is for git addresses only.
/// The home folder, and any folder above it, is bad input.
ProjectSource openProject(const QString& given, const QString& revision, Operation* operation);

/// Deletes what a killed unpacking or clone has left.
void discardUnfinishedCopies();

} // namespace rw

#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace rw {

/// Reads a file that the user named. Throws bad input if it is missing, unreadable or far too large.
QByteArray readFile(const QString& path);
/// The contents, or nothing if the file cannot be read.
QByteArray readIfPresent(const QString& path);

/// Replaces the file in one step, creating its folder. Hard links to the old file keep the old contents.
void writeFile(const QString& path, const QByteArray& contents);
void makeFolder(const QString& path);
/// The same for what may hold a password: only the owner can read them, even if they were there before.
void writePrivateFile(const QString& path, const QByteArray& contents);
void makePrivateFolder(const QString& path);

/// Expands a leading "~" and makes the path absolute.
QString absolutePath(const QString& path);
/// `path` itself or the closest folder above it that exists.
QString nearestExisting(const QString& path);
/// Free bytes on the file system that holds, or would hold, `path`; -1 if unknown.
qint64 freeBytes(const QString& path);

/// One of resources/templates, with each @KEY@ replaced. What is put in is not searched for keys.
QString filledTemplate(const QString& name, const QMap<QString, QString>& values);

} // namespace rw

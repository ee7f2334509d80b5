#pragma once

#include <QByteArray>
#include <QMap>
#include <QRegularExpression>
#include <QString>

namespace rw {

/// UTF-8, or what a byte order mark says. Other bytes become U+FFFD, so never write the result back to the file.
QString decodeText(const QByteArray& bytes);

/// In lower-case hex.
QString sha256(const QByteArray& bytes);
/// Likewise, of a file of any size. Empty if it cannot be read.
QString fileSha256(const QString& path);

/// `text` with each match of `key` replaced by the value of its first group, if there is one. What is put in is not
/// searched again.
QString withValues(const QString& text, const QRegularExpression& key, const QMap<QString, QString>& values);

/// "850 MB" or "2.7 GB".
QString sizeText(qint64 bytes);

inline constexpr qint64 megabyte = qint64{1024} * 1024;
inline constexpr qint64 gigabyte = 1024 * megabyte;

/// Spells out, as \x1b, the characters that move a terminal's cursor or reorder text, and so could hide some.
QString withVisibleControls(QString text);

/// A file name or an argument need not be UTF-8. These two carry any bytes through a string and back; those that are
/// not text travel as private-use characters.
QString fromNameBytes(const QByteArray& bytes);
QByteArray nameBytes(const QString& name);

} // namespace rw

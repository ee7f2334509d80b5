#pragma once

#include <QByteArray>
#include <QString>

namespace rw {

/// Decodes what people save: UTF-8, UTF-16 with or without a byte order mark, or GBK.
QString decodeText(const QByteArray& bytes);

/// Hides the user and password of every address in `text`.
QString maskSecrets(QString text);

/// The address without its user and password. The "git" of an SSH address is no secret, and stays.
QString withoutUserInfo(QString address);

/// In lower-case hex.
QString sha256(const QByteArray& bytes);
/// Likewise, of a file of any size. Empty if it cannot be read.
QString fileSha256(const QString& path);

/// "850 MB" or "2.7 GB".
QString sizeText(qint64 bytes);

inline constexpr qint64 megabyte = qint64{1024} * 1024;
inline constexpr qint64 gigabyte = 1024 * megabyte;

} // namespace rw

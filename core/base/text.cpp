#include "core/base/text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace rw {

QString decodeText(const QByteArray& bytes) {
    auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    if (encoding) {
        return QStringDecoder(*encoding).decode(bytes);
    }
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QStringDecoder chinese("GB18030", QStringConverter::Flag::Stateless);
    const QString text = chinese.decode(bytes);
    return chinese.hasError() ? QString::fromLatin1(bytes) : text;
}

QString maskSecrets(QString text) {
    static const QRegularExpression credentials(R"(://[^/\s]+@)");
    return text.contains('@') ? text.replace(credentials, "://****@") : text;
}

QString withoutUserInfo(QString address) {
    static const QRegularExpression credentials(R"(://(?!git@)[^/\s]+@)");
    return address.replace(credentials, "://");
}

QString sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString fileSha256(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : QString();
}

QString sizeText(qint64 bytes) {
    if (bytes >= 1000 * megabyte) {
        return QString::number(static_cast<double>(bytes) / gigabyte, 'f', bytes >= 100 * gigabyte ? 0 : 1) + " GB";
    }
    return QString::number(bytes / megabyte) + " MB";
}

} // namespace rw

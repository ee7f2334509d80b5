#include "core/base/text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

namespace rw {

QString decodeText(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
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

QString withVisibleControls(QString text) {
    static const QRegularExpression control(R"((?![\n\t]|\r\n)[\p{Cc}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    for (qsizetype at = 0; (at = text.indexOf(control, at)) >= 0;) {
        const auto code = static_cast<unsigned>(text[at].unicode());
        text.replace(at, 1, QString::asprintf(code < 0x100 ? "\\x%02x" : "\\u%04x", code));
    }
    return text;
}

} // namespace rw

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

QString withValues(const QString& text, const QRegularExpression& key, const QMap<QString, QString>& values) {
    QString filled;
    qsizetype done = 0;
    for (const auto& match : key.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done) + values.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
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

constexpr char16_t escapedBytes = 0xf700;

QString fromNameBytes(const QByteArray& bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QString name = QString::fromLatin1(bytes);
    for (QChar& each : name) {
        each.unicode() |= each.unicode() < 0x80 ? char16_t{0} : escapedBytes;
    }
    return name;
}

QByteArray nameBytes(const QString& name) {
    QByteArray bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < name.size(); ++at) {
        if ((name[at].unicode() & 0xff80) == (escapedBytes | 0x80)) {
            bytes += name.mid(done, at - done).toUtf8() + static_cast<char>(name[at].cell());
            done = at + 1;
        }
    }
    return bytes + name.mid(done).toUtf8();
}

} // namespace rw

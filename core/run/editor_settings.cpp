#include "core/run/editor_settings.h"

#include "core/base/failure.h"
#include "core/base/json.h"

#include <QRegularExpression>

namespace rw {
namespace {

/// With spaces for comments and a byte order mark, and one letter for each byte, so that positions stay the same.
QString withoutComments(const QByteArray& settings) {
    static const QRegularExpression ignored(R"re("(?:\\.|[^"\\])*+"(*SKIP)(*F)|//[^\r\n]*|/\*.*?\*/|\A\xef\xbb\xbf)re",
                                            QRegularExpression::DotMatchesEverythingOption);
    QString text = QString::fromLatin1(settings);
    for (const auto& match : ignored.globalMatch(text)) {
        text.replace(match.capturedStart(), match.capturedLength(), QString(match.capturedLength(), ' '));
    }
    return text;
}

} // namespace

QByteArray withSetting(QByteArray settings, const QString& key, const QString& value, const QString& origin) {
    static const QRegularExpression lastComma(R"re("(?:\\.|[^"\\])*+"(*SKIP)(*F)|,(?=\s*[}\]]))re");
    const QByteArray lineEnd = settings.contains("\r\n") ? "\r\n" : "\n";
    if (withoutComments(settings).trimmed().isEmpty()) {
        settings += (settings.isEmpty() ? QByteArray() : lineEnd) + '{' + lineEnd + '}' + lineEnd;
    }
    const QString plain = withoutComments(settings);
    const QByteArray quoted = jsonText(Json(value)).trimmed();
    const QRegularExpression entry('"' + QRegularExpression::escape(key) + R"re("\s*:\s*("(?:\\.|[^"\\])*"))re");
    if (const auto match = entry.match(plain); match.hasMatch()) {
        settings.replace(match.capturedStart(1), match.capturedLength(1), quoted);
    } else {
        const qsizetype start = plain.indexOf('{') + 1;
        const bool isFirst = plain.mid(start).trimmed().startsWith('}');
        settings.insert(start, lineEnd + "    \"" + key.toUtf8() + "\": " + quoted + (isFirst ? "" : ","));
    }
    const Field result = Field::foreign(withoutComments(settings).remove(lastComma).toUtf8(), origin)[qPrintable(key)];
    if (!result.isText() || result.text().toLatin1() != value.toUtf8()) {
        throw badInput(
            Message::tr(
                "%1 is not settings that the wizard can read, so it was left as it is. Set \"%2\" there yourself, to: %3")
                .arg(origin)
                .arg(key)
                .arg(value));
    }
    return settings;
}

} // namespace rw

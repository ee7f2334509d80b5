#include "core/base/secrets.h"

#include <QRegularExpression>

namespace rw {
namespace {

const QRegularExpression& condaToken() {
    // Forums keep their topics under /t/, and package archives the names that begin with a t.
    static const QRegularExpression token(
        R"(://(?!discuss\.|forums?\.)[^/\s"]++(?:/(?:packages|pool)/[^/\s"]++/t(?=/)|)"
        R"(/(?!t/)[^/\s"?#]++)*+\K/t/(?:[^/\s"'?#]++(?=/)|[\w-]++(?!\.\w)))");
    return token;
}

QString withQueriesCleaned(QString text, bool keepsKeys) {
    // pip reports a failed request by its path alone, after "url: ".
    static const QRegularExpression query(
        R"((?:://|url: /)[^\s"<>`?#]*+(*SKIP)\K\?((?:[^\s"'<>`#)\\]++|[')](?=\w))++))");
    static const QRegularExpression harmless(
        R"(\A(?:branch|dl|download|export|format|inline|raw|ref|rev|tag|usp|version|viasf)(?:=|\z))");
    qsizetype growth = 0;
    for (const auto& match : query.globalMatch(text)) {
        QStringList kept;
        for (const QString& part : match.captured(1).split('&')) {
            if (part.contains(harmless)) {
                kept.append(part);
            } else if (keepsKeys) {
                // A token can also stand alone, and then its base64 padding looks like the end of a key.
                kept.append((part.endsWith('=') ? QString() : part.left(part.indexOf('=') + 1)) + "****");
            }
        }
        const QString cleaned = kept.isEmpty() ? QString() : '?' + kept.join('&');
        text.replace(match.capturedStart() + growth, match.capturedLength(), cleaned);
        growth += cleaned.size() - match.capturedLength();
    }
    return text;
}

} // namespace

QString maskSecrets(QString text) {
    static const QRegularExpression credentials(R"((?<=\w)://[^/\s]+@)");
    if (text.contains('@')) {
        text.replace(credentials, "://****@");
    }
    if (text.contains("/t/")) {
        text.replace(condaToken(), "/t/****");
    }
    return text.contains('?') ? withQueriesCleaned(text, true) : text;
}

QString stripSecrets(QString text) {
    static const QRegularExpression credentials(R"(://(?!git@)[^/\s]+@)");
    return text.contains("://") ? withQueriesCleaned(text.replace(credentials, "://").remove(condaToken()), false)
                                : text;
}

bool holdsSecret(const QString& text) {
    return stripSecrets(text) != text;
}

Json withEachText(Json json, const std::function<QString(QString)>& change) {
    for (QList<Json*> left{&json}; !left.isEmpty();) {
        Json& value = *left.takeLast();
        if (value.is_string()) {
            value = change(QString::fromStdString(value.get<std::string>()));
        } else if (value.is_structured()) {
            for (Json& part : value) {
                left.append(&part);
            }
        }
    }
    return json;
}

} // namespace rw

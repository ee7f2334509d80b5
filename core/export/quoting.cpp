#include "core/export/quoting.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/model/command.h"

#include <QRegularExpression>

namespace rw {
namespace {

QString bashWord(const QString& word) {
    const auto isControl = [](QChar character) { return character < u' '; };
    if (std::ranges::none_of(word, isControl)) {
        return shellQuote(word);
    }
    QString escaped;
    for (const QChar character : word) {
        if (character == '\n') {
            escaped += "\\n";
        } else if (isControl(character) || character == '\'' || character == '\\') {
            escaped += QString::asprintf("\\x%02x", static_cast<unsigned>(character.unicode()));
        } else {
            escaped += character;
        }
    }
    return "$'" + escaped + '\'';
}

} // namespace

QString oneLine(QString text) {
    static const QRegularExpression lineEnds(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return text.replace(lineEnds, " ");
}

QString commentLines(const QStringList& lines) {
    QStringList comments;
    for (const QString& line : lines) {
        comments.append(line.isEmpty() ? "#" : "# " + oneLine(line));
    }
    return comments.join('\n');
}

QString bashWords(const QStringList& words) {
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), bashWord);
    return quoted.join(' ');
}

QString hereDocument(const QString& text, QString end, const QString& rest) {
    while (text.contains(end)) {
        end += '_';
    }
    return "<<'" + end + '\'' + rest + '\n' + text + (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + end;
}

QString jsonString(const QString& text) {
    return QString::fromStdString(Json(text).dump());
}

QString plainName(QString name) {
    static const QRegularExpression refusedByConda(R"([^\p{L}\p{N}_.+-]+|\A[.-]+|\A\z)");
    name.replace(refusedByConda, "_");
    return name == "base" || name == "root" ? name + "-env" : name;
}

QString asciiName(const QString& name) {
    static const QRegularExpression others("[^a-z0-9]+");
    const QString ascii = name.toLower().split(others, Qt::SkipEmptyParts).join('-').left(60);
    return ascii.isEmpty() ? "environment" : ascii;
}

} // namespace rw

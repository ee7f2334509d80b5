#include "core/tools/cluster/config_text.h"

#include "core/base/failure.h"

#include <QRegularExpression>
#include <QSet>

namespace rw {
namespace {

struct Parsed {
    std::optional<Json> value;
    QString error;
    QStringList repeatedKeys;
};

/// As strict as Python's json module, which is what TensorFlow reads it with.
Parsed parseStrictly(const QString& text) {
    Parsed parsed;
    QList<QSet<QString>> keysOfOpenObjects;
    const auto watch = [&](int depth, Json::parse_event_t event, Json& item) {
        if (depth > 32) {
            throw badInput(Message::tr("%1 is nested too deeply to be the right file.").arg("TF_CONFIG"));
        }
        if (event == Json::parse_event_t::object_start) {
            keysOfOpenObjects.emplaceBack();
        } else if (event == Json::parse_event_t::object_end) {
            keysOfOpenObjects.removeLast();
        } else if (event == Json::parse_event_t::key) {
            const QString key = QString::fromStdString(item.get<std::string>());
            if (keysOfOpenObjects.last().contains(key)) {
                parsed.repeatedKeys.append(key);
            }
            keysOfOpenObjects.last().insert(key);
        }
        return true;
    };
    try {
        parsed.value = Json::parse(text.toStdString(), watch);
    } catch (const Json::exception& error) {
        parsed.error = QString::fromUtf8(error.what()).section("] ", 1).left(200);
    }
    return parsed;
}

/// Undoes what a Chinese keyboard, a word processor or a web page does to punctuation.
QString withPlainPunctuation(const QString& text) {
    static const QRegularExpression curlyDouble(R"([\x{201C}\x{201D}])");
    static const QRegularExpression curlySingle(R"([\x{2018}\x{2019}])");
    static const QRegularExpression invisible(R"([\x{200B}\x{FEFF}])");
    return text.normalized(QString::NormalizationForm_KC)
        .replace(curlyDouble, "\"")
        .replace(curlySingle, "'")
        .remove(invisible);
}

Failure knownOnlyWhenRun(const QString& variable) {
    return badInput(
        Message::tr(
            "This TF_CONFIG depends on %1, which is known only when the code runs. Print the finished value there, and check that.")
            .arg(variable));
}

/// Rewrites a value as JSON, allowing single or no quotes, comments and trailing commas.
class LooseReader {
public:
    /// In Python, a bare word is a variable; elsewhere it is text that has lost its quotes.
    LooseReader(QString text, bool isPython) : m_text(std::move(text)), m_isPython(isPython) {}

    QString valueAt(qsizetype at) {
        static const QRegularExpression token(
            R"re((?<comment>(?:\#|//).*|/\*[\s\S]*?\*/)|"(?:[^"\\\n]|\\.)*+"|'(?<single>[^'\n]*)')re"
            R"re(|(?<word>[^\s{}\[\](),"':]+)|\S)re");
        static const QRegularExpression bareValue(R"([^\s{}\[\](),"']+)");
        QString json;
        QString open;
        while (at >= 0) {
            QRegularExpressionMatch match = token.match(m_text, at);
            const QString piece = match.captured();
            if (match.hasCaptured("single")) {
                json += '"' + match.captured("single").replace('"', "\\\"") + '"';
            } else if (match.hasCaptured("word")) {
                // A colon ends a key, but is part of an address.
                const bool isKey = open.endsWith('{') && !json.endsWith(':');
                match = isKey ? match : bareValue.match(m_text, match.capturedStart());
                json += valueOfWord(match.captured());
            } else if (piece == "{" || piece == "[") {
                open += piece;
                json += piece;
            } else if (piece == "}" || piece == "]") {
                open.chop(1);
                json.chop(json.endsWith(',') ? 1 : 0);
                json += piece;
            } else if (!match.hasCaptured("comment")) {
                json += piece;
            }
            at = open.isEmpty() ? -1 : match.capturedEnd();
        }
        return json;
    }

private:
    QString valueOfWord(const QString& word) {
        static const QRegularExpression literal(R"(\A(-?\d+(\.\d+)?|true|false|null)\z)");
        static const QMap<QString, QString> constants{{"True", "true"}, {"False", "false"}, {"None", "null"}};
        if (word.contains(literal) || constants.contains(word)) {
            return constants.value(word, word);
        }
        if (!m_isPython) {
            return '"' + word + '"';
        }
        const QRegularExpression definition(R"(^[ \t]*)" + QRegularExpression::escape(word) + R"(\s*=\s*)",
                                            QRegularExpression::MultilineOption);
        if (m_text.count(definition) != 1 || --m_lookUpsLeft < 0) {
            throw knownOnlyWhenRun(word);
        }
        return valueAt(definition.match(m_text).capturedEnd());
    }

    QString m_text;
    bool m_isPython;
    int m_lookUpsLeft = 64; ///< Ends the loop if a variable refers to itself.
};

/// The text that reaches TensorFlow.
struct Value {
    QString text;
    Message fault; ///< A mistake in how it is set, which the text does not show.
};

Value valueIn(const QString& text) {
    static const QRegularExpression dumped(R"(TF_CONFIG\b.*\bdumps\(\s*)");
    static const QRegularExpression dict(R"(^[ \t]*\w+ +=\s*(?=\{))", QRegularExpression::MultilineOption);
    static const QRegularExpression assignment(
        R"re((?<set>\bset\s+"?)?TF_CONFIG(?:(?<python>['"]\])\s*)?=\s*(?:str\()?(?<quote>'''|"""|['"])?(?=\s*\{))re");
    static const QRegularExpression shellVariable(R"(\$\{?\w+\}?)");
    const auto match = assignment.match(text);
    if (const auto python = match.hasMatch() || text.contains(dumped) ? dumped.match(text) : dict.match(text);
        python.hasMatch()) {
        return {LooseReader(text, true).valueAt(python.capturedEnd())};
    }
    if (!match.hasMatch()) {
        return {text};
    }
    const QString quote = match.captured("quote");
    if (match.hasCaptured("python") && quote.isEmpty()) {
        return {
            LooseReader(text, true).valueAt(match.capturedEnd()),
            Message::tr("TensorFlow needs JSON text, and this is a Python dict. Write the value with json.dumps().")};
    }
    QString value = text.mid(match.capturedEnd());
    // The value ends with the first brace that the closing quote follows.
    const qsizetype end = quote.isEmpty() ? -1 : value.indexOf(QRegularExpression(R"(\}\s*)" + quote));
    value.truncate((end < 0 ? value.lastIndexOf('}') : end) + 1);
    if (const auto variable = shellVariable.match(value);
        variable.hasMatch() && (quote != "'" || value.contains('\''))) {
        throw knownOnlyWhenRun(variable.captured());
    }
    if (quote == "\"" && value.contains("\\\"")) {
        return {value.replace("\\\"", "\"")};
    }
    // Windows' "set" alone keeps bare double quotes.
    if ((quote.isEmpty() || quote == "\"") && value.contains('"') && !match.hasCaptured("set")) {
        return {
            value,
            Message::tr(
                "The shell removes the double quotes inside this value. Put single quotes around the whole of it: TF_CONFIG='{…}'.")};
    }
    return {value};
}

Message quotingFault(const Value& value, const QString& jsonError) {
    const QString text = value.text.trimmed();
    if (!value.fault.isEmpty()) {
        return value.fault;
    }
    if (withPlainPunctuation(text) != text) {
        return Message::tr(
            "It has curly quotes, full-width punctuation or special spaces, as a Chinese keyboard or a web page gives. JSON takes only the plain English ones.");
    }
    if (text.startsWith('\'') || text.startsWith('"')) {
        return Message::tr(
            "The quotes around the value belong to the shell. In the variable itself, the value must start with a brace.");
    }
    if (text.startsWith('{') && !text.contains('"')) {
        return text.contains('\'')
                   ? Message::tr(
                         "JSON needs double quotes, and this has single ones. In Python, write the value with json.dumps().")
                   : Message::tr(
                         "Its double quotes are missing; a shell has probably removed them. Put single quotes around the whole value: TF_CONFIG='{…}'.");
    }
    static const QRegularExpression commentOrComma(R"(,\s*[\]}]|(\A|\s)(//|/\*|#))");
    if (text.contains('{') && text.contains(commentOrComma)) {
        return Message::tr("JSON allows no comments, and no comma before a closing bracket. Remove them.");
    }
    return Message::tr("%1 is not valid JSON: %2").arg("TF_CONFIG").arg(jsonError);
}

} // namespace

Cluster readConfigText(const QString& text) {
    static const QRegularExpression lineBreak(R"(\r\n?)");
    static const QRegularExpression commentOrFence(R"(^[ \t]*(#.*TF_CONFIG.*|```\w*$))",
                                                   QRegularExpression::MultilineOption);
    static const QRegularExpression setting(R"(TF_CONFIG(['"]\]\s*)?=)");
    if (text.trimmed().isEmpty()) {
        throw badInput(Message::tr("%1 is empty.").arg("TF_CONFIG"));
    }
    constexpr qsizetype longest = 131072; // Linux's limit for one variable.
    if (text.size() > longest || text.contains(QChar::Null)) {
        throw badInput(Message::tr("This is too long, or not text, so it cannot be a TF_CONFIG."));
    }
    const QString active = QString(text).replace(lineBreak, "\n").remove(commentOrFence);
    const Value value = valueIn(active);
    Parsed parsed = parseStrictly(value.text);
    Cluster cluster;
    if (!parsed.value || !value.fault.isEmpty()) {
        const Message fault = quotingFault(value, parsed.error);
        const QString plain = withPlainPunctuation(value.text).replace("\\\"", "\"");
        parsed = parseStrictly(LooseReader(plain, false).valueAt(plain.indexOf('{')));
        cluster.problems.append({parsed.value ? "quoting" : "syntax", Status::Bad, fault});
    }
    for (const QString& key : std::as_const(parsed.repeatedKeys)) {
        cluster.problems.append(
            {"duplicate", Status::Bad,
             Message::tr("\"%1\" is written twice, and only the last one counts. Merge the two.").arg(key)});
    }
    if (active.count(setting) > 1) {
        cluster.problems.append(
            {"several", Status::Warning,
             Message::tr(
                 "TF_CONFIG is set more than once here, and only one value was checked. Check the others one at a time.")});
    }
    cluster.config = parsed.value;
    return cluster;
}

} // namespace rw

#include "core/base/json.h"

#include "core/base/failure.h"
#include "core/base/file_text.h"
#include "core/base/files.h"
#include "core/base/secrets.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace rw {
namespace {

Json parseUserText(const QByteArray& bytes, const QString& origin) {
    if (origin.startsWith(":/")) {
        return Json::parse(bytes.begin(), bytes.end()); // Compiled in, and checked by the tests.
    }
    const std::string text = fileText(bytes, origin).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    if (QByteArrayView(text).trimmed().isEmpty()) {
        throw badInput(Message::tr("%1 is empty.").arg(origin));
    }
    const auto checkValue = [&](int depth, Json::parse_event_t, Json& value) {
        // A comment may be in any encoding, but a value must arrive whole.
        if (value.is_string() && value.get_ref<const std::string&>().find("\xef\xbf\xbd") != std::string::npos &&
            !bytes.isValidUtf8()) {
            throw badInput(Message::tr("%1 has text in another encoding than UTF-8. Save it as UTF-8.").arg(origin));
        }
        // Copying and printing a document recurse, so nesting is bounded here.
        if (depth > 32) {
            throw badInput(Message::tr("%1 is nested too deeply to be the right file.").arg(origin));
        }
        return true;
    };
    try {
        return Json::parse(text, checkValue, true, true);
    } catch (const Json::exception& error) {
        const QString reason = QString::fromUtf8(error.what()).section("] ", 1).left(200);
        throw badInput(Message::tr("%1 is not valid JSON: %2").arg(origin).arg(reason));
    }
}

} // namespace

Json textOrNull(const QString& text) {
    return text.isEmpty() ? Json() : Json(text);
}

Json toJson(const QStringList& texts) {
    return jsonArray(texts, [](const QString& text) { return Json(text); });
}

Json toJson(const QMap<QString, QString>& texts) {
    Json object = Json::object();
    for (const auto& [key, value] : texts.asKeyValueRange()) {
        object[key.toStdString()] = value;
    }
    return object;
}

Json toJson(const Message& message) {
    if (message.isVerbatim()) {
        return {{"verbatim", message.pattern()}};
    }
    if (message.arguments().empty()) {
        return message.pattern();
    }
    Json stored{{"pattern", message.pattern()}};
    for (const Message& argument : message.arguments()) {
        stored["arguments"].push_back(toJson(argument));
    }
    return stored;
}

Json shownJson(const QList<Message>& messages) {
    return jsonArray(messages, &Message::text);
}

QByteArray jsonText(const Json& json) {
    return QByteArray::fromStdString(json.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

Field::Field(std::shared_ptr<const Document> document, const Json* value, QString path)
    : m_document(std::move(document)), m_value(value), m_path(std::move(path)) {}

Field Field::open(const QString& path) {
    return parse(readFile(path), path);
}

Field Field::parse(const QByteArray& bytes, const QString& origin) {
    const auto document = std::make_shared<const Document>(parseUserText(bytes, origin), origin);
    if (!document->root.is_object()) {
        throw badInput(Message::tr("%1 must hold one JSON object, in braces.").arg(origin));
    }
    Field root(document, &document->root, {});
    const qint64 schema = root["schema"].count();
    if (schema > schemaVersion) {
        throw badInput(Message::tr("%1 has \"schema\" %2, which needs a newer Repro Wizard.").arg(origin).arg(schema));
    }
    if (schema < 1) {
        root["schema"].reject(Message::verbatim("1"));
    }
    return root;
}

Field Field::foreign(const QByteArray& bytes, const QString& origin, const QByteArrayList& unwanted) {
    Json::parser_callback_t isWanted;
    if (!unwanted.isEmpty()) {
        isWanted = [&](int, Json::parse_event_t event, const Json& value) {
            return event != Json::parse_event_t::key || !unwanted.contains(value.get_ref<const std::string&>().c_str());
        };
    }
    const auto document =
        std::make_shared<const Document>(Json::parse(bytes.begin(), bytes.end(), isWanted, false), origin);
    return {document, document->root.is_object() ? &document->root : nullptr, {}};
}

Field Field::operator[](const char* key) const {
    const Json* child = nullptr;
    if (exists()) {
        if (!m_value->is_object()) {
            reject(Message::tr("an object in braces"));
        }
        const auto found = m_value->find(key);
        child = found == m_value->end() ? nullptr : &*found;
    }
    return {m_document, child, m_path.isEmpty() ? QString(key) : m_path + '.' + key};
}

const Field& Field::required() const {
    if (m_value == nullptr) {
        reject({});
    }
    return *this;
}

void Field::allowOnly(std::initializer_list<std::string_view> keys) const {
    if (!exists() || !m_value->is_object()) {
        reject(Message::tr("an object in braces"));
    }
    for (const auto& [key, value] : m_value->items()) {
        const bool isRemark = key == "note" || key == "source";
        if (!isRemark && std::ranges::find(keys, key) == keys.end()) {
            throw badInput(Message::tr("%1: the field \"%2\" is not known. Check its spelling.")
                               .arg(m_document->origin)
                               .arg((*this)[key.c_str()].m_path));
        }
    }
}

void Field::reject(const Message& expected) const {
    if (m_value == nullptr) {
        throw badInput(Message::tr("%1: the field \"%2\" is missing.").arg(m_document->origin).arg(m_path));
    }
    throw badInput(Message::tr("%1: the field \"%2\" must be %3, but it is %4.")
                       .arg(m_document->origin)
                       .arg(m_path)
                       .arg(expected)
                       .arg(maskSecrets(QString::fromUtf8(jsonText(*m_value))).simplified().left(80)));
}

QString Field::text() const {
    if (!isText()) {
        reject(Message::tr("text in quotes"));
    }
    return QString::fromStdString(m_value->get_ref<const std::string&>());
}

QString Field::textMatching(const QString& pattern, const Message& expected) const {
    const QString value = text();
    // Compiling a pattern costs far more than matching a short text.
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern)) {
        compiled.insert(pattern, QRegularExpression("(*NO_JIT)" + QRegularExpression::anchoredPattern(pattern)));
    }
    if (!compiled[pattern].match(value).hasMatch()) {
        reject(expected);
    }
    return value;
}

bool Field::flag() const {
    if (!exists() || !m_value->is_boolean()) {
        reject(Message::tr("true or false"));
    }
    return m_value->get<bool>();
}

double Field::number() const {
    if (!exists() || !m_value->is_number()) {
        reject(Message::tr("a number"));
    }
    return m_value->get<double>();
}

qint64 Field::count() const {
    const double value = number();
    if (value < 0 || value > 1e12 || value != std::floor(value)) {
        reject(Message::tr("a whole number, zero or more"));
    }
    return static_cast<qint64>(value);
}

Version Field::version() const {
    // A JSON number will not do: 3.10 would arrive as 3.1.
    const auto parsed = isText() ? Version::parse(text()) : std::nullopt;
    if (!parsed) {
        reject(Message::tr("a version in quotes, such as \"8.9\""));
    }
    return *parsed;
}

Specifier Field::specifier() const {
    const auto parsed = Specifier::parse(textOr());
    if (!parsed) {
        reject(Message::tr("a version range such as \">=1.13,<2\""));
    }
    return *parsed;
}

Requirement Field::requirement() const {
    const auto parsed = Requirement::parse(text());
    if (!parsed) {
        reject(Message::tr("a pip requirement such as \"numpy<1.19\""));
    }
    return *parsed;
}

Message Field::message() const {
    if (!exists() || !m_value->is_object()) {
        return Message::fromData(textOr());
    }
    if (const Field verbatim = (*this)["verbatim"]; verbatim.exists()) {
        return Message::verbatim(verbatim.text());
    }
    Message message = Message::fromData((*this)["pattern"].text());
    for (const Field& argument : (*this)["arguments"].items()) {
        message = message.arg(argument.message());
    }
    return message;
}

QList<Field> Field::items() const {
    QList<Field> fields;
    if (!exists()) {
        return fields;
    }
    if (!m_value->is_array()) {
        reject(Message::tr("a list in square brackets"));
    }
    for (const Json& item : *m_value) {
        fields.append(Field(m_document, &item, m_path + '[' + QString::number(fields.size()) + ']'));
    }
    return fields;
}

QMap<QString, QString> Field::textMap() const {
    QMap<QString, QString> map;
    if (!exists()) {
        return map;
    }
    if (!m_value->is_object()) {
        reject(Message::tr("an object in braces"));
    }
    for (const auto& [key, value] : m_value->items()) {
        map.insert(QString::fromStdString(key), (*this)[key.c_str()].text());
    }
    return map;
}

qsizetype Field::indexAmong(const QStringList& names) const {
    const qsizetype index = names.indexOf(text());
    if (index < 0) {
        reject(Message::tr("one of %1").arg(names.join(", ")));
    }
    return index;
}

} // namespace rw

#pragma once

#include "core/base/message.h"
#include "core/base/names.h"
#include "core/base/requirement.h"

#include <QMap>

#include <functional>
#include <memory>
#include <nlohmann/json.hpp>

template <>
struct nlohmann::adl_serializer<QString> {
    static void to_json(nlohmann::ordered_json& json, const QString& text) { json = text.toStdString(); }
};

namespace rw {

using Json = nlohmann::ordered_json;

/// The "schema" of every file and result that this version writes.
inline constexpr int schemaVersion = 1;

Json textOrNull(const QString& text);
Json toJson(const QStringList& texts);
Json toJson(const QMap<QString, QString>& texts);
/// The stored form, which can be shown in either language later.
Json toJson(const Message& message);
/// The messages as text in the current language.
Json shownJson(const QList<Message>& messages);
QByteArray jsonText(const Json& json);

template <typename Item, typename Convert>
Json jsonArray(const QList<Item>& items, Convert convert) {
    Json array = Json::array();
    for (const Item& item : items) {
        array.push_back(std::invoke(convert, item));
    }
    return array;
}

/// A place in a JSON document. Reading it as the wrong thing throws bad input that names file and field.
/// Null counts as absent, and an absent list or map as empty.
class Field {
public:
    /// Reads a document and checks its "schema".
    static Field open(const QString& path);
    static Field parse(const QByteArray& bytes, const QString& origin);
    /// For what other programs wrote, which has no "schema". Absent if it is not JSON.
    /// The values of the `unwanted` keys are not kept, at any depth.
    static Field foreign(const QByteArray& bytes, const QString& origin, const QByteArrayList& unwanted = {});

    Field operator[](const char* key) const;
    bool exists() const { return m_value != nullptr && !m_value->is_null(); }
    /// Only for a field that exists.
    const Json& json() const { return *m_value; }
    bool isText() const { return exists() && m_value->is_string(); }
    /// Throws unless the key is there; its value may still be null.
    const Field& required() const;
    /// Catches misspelt keys in files that people write.
    void allowOnly(std::initializer_list<std::string_view> keys) const;
    [[noreturn]] void reject(const Message& expected) const;

    QString text() const;
    QString textOr(const QString& fallback = {}) const { return exists() ? text() : fallback; }
    QString textMatching(const QString& pattern, const Message& expected) const;
    bool flag() const;
    bool flagOr(bool fallback = false) const { return exists() ? flag() : fallback; }
    double number() const;
    qint64 count() const;
    qint64 countOr(qint64 fallback = 0) const { return exists() ? count() : fallback; }
    Version version() const;
    Version versionOrNull() const { return exists() ? version() : Version(); }
    /// Absent means any version.
    Specifier specifier() const;
    Requirement requirement() const;
    Message message() const;
    QList<Field> items() const;
    QStringList texts() const { return list(&Field::text); }
    QMap<QString, QString> textMap() const;

    template <typename Read>
    auto list(Read read) const -> QList<std::invoke_result_t<Read, const Field&>> {
        QList<std::invoke_result_t<Read, const Field&>> values;
        for (const Field& item : items()) {
            values.append(std::invoke(read, item));
        }
        return values;
    }

    template <typename Enum>
    Enum choice() const {
        return static_cast<Enum>(indexAmong(QStringList(enumNames<Enum>.begin(), enumNames<Enum>.end())));
    }

private:
    struct Document {
        Json root;
        QString origin;
    };
    Field(std::shared_ptr<const Document> document, const Json* value, QString path);
    qsizetype indexAmong(const QStringList& names) const;

    std::shared_ptr<const Document> m_document;
    const Json* m_value;
    QString m_path;
};

} // namespace rw

#pragma once

#include "core/base/json.h"

#include <QDateTime>

#include <optional>
#include <tuple>

/// Gives a plain struct its JSON form. It takes one key for each member, in their order, so the compiler notices a
/// member that was forgotten.
#define RW_FIELDS(Type, ...)                                                                                           \
    template <typename Whole>                                                                                          \
        requires std::is_same_v<std::remove_const_t<Whole>, Type>                                                      \
    auto fieldsOf(Whole& whole) {                                                                                      \
        auto& [__VA_ARGS__] = whole;                                                                                   \
        return std::pair(#__VA_ARGS__, std::tie(__VA_ARGS__));                                                         \
    }

namespace rw {

template <typename Value, typename... Others>
concept OneOf = (std::is_same_v<Value, Others> || ...);

/// Calls `visit(key, member)` for each member of a struct that has RW_FIELDS.
template <typename Whole, typename Visit>
void forEachField(Whole& whole, Visit visit) {
    const auto fields = fieldsOf(whole);
    const QByteArrayList keys = QByteArray(fields.first).split(',');
    auto key = keys.begin();
    std::apply([&](auto&... member) { (visit((key++)->trimmed().constData(), member), ...); }, fields.second);
}

/// The form that fromJson() reads back. A type with a form of its own overloads this and specialises that.
template <typename Value>
Json toJson(const Value& value) {
    Json json;
    if constexpr (std::is_arithmetic_v<Value> || OneOf<Value, Json>) {
        json = value;
    } else if constexpr (std::is_enum_v<Value>) {
        json = nameOf(value);
    } else if constexpr (OneOf<Value, QString>) {
        json = textOrNull(value);
    } else if constexpr (OneOf<Value, Version, Specifier, Requirement>) {
        json = textOrNull(value.text());
    } else if constexpr (OneOf<Value, QDate, QDateTime>) {
        json = textOrNull(value.toString(Qt::ISODate));
    } else if constexpr (OneOf<Value, QByteArray>) {
        json = value.toBase64().toStdString();
    } else if constexpr (requires { value.has_value(); }) {
        json = value ? toJson(*value) : Json();
    } else if constexpr (requires { value.begin(); }) {
        json = jsonArray(value, [](const auto& item) { return toJson(item); });
    } else {
        forEachField(value, [&](const char* key, const auto& member) { json[key] = toJson(member); });
    }
    return json;
}

/// What is absent keeps its default. Throws bad input, which names the field, for anything of the wrong type.
template <typename Value>
Value fromJson(const Field& field);

template <typename Value>
void readInto(Value& value, const Field& field) {
    if (field.exists()) {
        value = fromJson<Value>(field);
    }
}

template <typename Value>
Value fromJson(const Field& field) {
    if constexpr (OneOf<Value, bool>) {
        return field.flag();
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return static_cast<Value>(field.number());
    } else if constexpr (std::is_enum_v<Value>) {
        return field.choice<Value>();
    } else if constexpr (OneOf<Value, Json>) {
        return field.json();
    } else if constexpr (OneOf<Value, QString>) {
        return field.textOr();
    } else if constexpr (OneOf<Value, Message>) {
        return field.message();
    } else if constexpr (OneOf<Value, Version>) {
        return field.version();
    } else if constexpr (OneOf<Value, Specifier>) {
        return field.specifier();
    } else if constexpr (OneOf<Value, Requirement>) {
        return field.requirement();
    } else if constexpr (OneOf<Value, QDate, QDateTime>) {
        return Value::fromString(field.text(), Qt::ISODate);
    } else if constexpr (OneOf<Value, QByteArray>) {
        return QByteArray::fromBase64(field.text().toLatin1());
    } else if constexpr (OneOf<Value, QMap<QString, QString>>) {
        return field.textMap();
    } else if constexpr (requires(Value value) { value.has_value(); }) {
        return fromJson<typename Value::value_type>(field);
    } else if constexpr (requires(Value value) { value.begin(); }) {
        return field.list(fromJson<typename Value::value_type>);
    } else {
        Value value{};
        forEachField(value, [&](const char* key, auto& member) { readInto(member, field[key]); });
        return value;
    }
}

} // namespace rw

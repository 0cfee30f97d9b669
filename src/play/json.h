#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <ranges>
#include <string>

/// Turns typed values into JSON and back. A struct takes part through a function beside it, which names each
/// member that is stored:
///
///     void describe(auto &field, Boat &boat)
///     {
///         field("score", boat.score);
///         field("water", boat.water, Water::Sea);
///     }
///
/// An enum is given with its last value, and a GameValue is JSON already. The names are stored, so they never
/// change.
namespace parlour::json {

template <typename T>
QJsonValue write(const T &value)
{
    if constexpr (requires { value.json; }) {
        return value.json;
    } else if constexpr (std::is_same_v<T, bool>) {
        return value;
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
        return QString::fromStdString(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? write(*value) : QJsonValue(QJsonValue::Undefined);
    } else if constexpr (std::ranges::range<T>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(write(item));
        return array;
    } else {
        QJsonObject object;
        const auto field = [&](const char *name, const auto &member, auto...) {
            object.insert(QLatin1String(name), write(member));
        };
        describe(field, const_cast<T &>(value)); // It only hands the members on.
        return object;
    }
}

/// False where the JSON is not what write() gives for that type.
template <typename T>
[[nodiscard]] bool read(const QJsonValue &json, T &value, auto... last)
{
    if constexpr (requires { value.json; }) {
        value.json = json;
        return true;
    } else if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool();
        return json.isBool();
    } else if constexpr (std::is_enum_v<T>) {
        static_assert(sizeof...(last) == 1, "An enum is described with its last value");
        value = static_cast<T>(json.toInt(-1));
        return value >= T{} && ((value <= last) && ...);
    } else if constexpr (std::is_integral_v<T>) {
        // Small enough that the rules' arithmetic on it cannot overflow.
        constexpr qint64 limit = qint64{1} << (6 * sizeof(T));
        const qint64 number = json.toInteger(limit);
        value = static_cast<T>(number);
        return number > -limit && number < limit;
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = json.toString().toStdString();
        return json.isString();
    } else if constexpr (requires { value.has_value(); }) {
        return json.isUndefined() || read(json, value.emplace(), last...);
    } else if constexpr (std::ranges::range<T>) {
        const QJsonArray array = json.toArray();
        if constexpr (requires { value.resize(0); })
            value.resize(array.size());
        qsizetype index = 0;
        return json.isArray() && array.size() == std::ssize(value) &&
               std::ranges::all_of(value, [&](auto &item) { return read(array[index++], item, last...); });
    } else {
        const QJsonObject object = json.toObject();
        bool isRead = json.isObject();
        const auto field = [&](const char *name, auto &member, auto... bound) {
            isRead = isRead && read(object[QLatin1String(name)], member, bound...);
        };
        describe(field, value);
        return isRead;
    }
}

} // namespace parlour::json

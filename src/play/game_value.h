#pragma once

#include "play/json.h"

namespace parlour {

/// A game's own state or move, as code that does not know its type holds, compares and stores it.
struct GameValue {
    QJsonValue json;

    template <typename T>
    static GameValue of(const T &value)
    {
        return {json::write(value)};
    }

    /// None if it is no value of that type.
    template <typename T>
    std::optional<T> to() const
    {
        T value{};
        return json::read(json, value) ? std::optional(value) : std::nullopt;
    }

    bool operator==(const GameValue &) const = default;
};

} // namespace parlour

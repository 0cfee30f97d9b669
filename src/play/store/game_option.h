#pragma once

#include "db/transaction.h"

namespace parlour::storage {

/// A choice that a game remembers between runs, such as its mode: an enum, a flag or a number from 0 to
/// `last`.
template <typename T>
struct GameOption {
    std::string_view name; ///< It is stored.
    T last;
    T usual{};

    T get(Transaction &tx) const
    {
        Rows rows = tx.select("SELECT value FROM game_options WHERE name = ?", name);
        return rows.next() ? rows.choice(0, last) : usual;
    }

    void set(Transaction &tx, T value) const
    {
        tx.run("REPLACE INTO game_options VALUES (?, ?)", name, value);
    }
};

} // namespace parlour::storage

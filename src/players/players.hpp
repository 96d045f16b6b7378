#pragma once

#include <connect4/game.hpp>

#include <string>
#include <string_view>

namespace connect4 {

struct Player {
    /// What this player's discs look like.
    std::string symbol;
    /// From parseName(), or empty if none was given.
    std::string name;

    const std::string& nameOrSymbol() const { return name.empty() ? symbol : name; }

    friend bool operator==(const Player&, const Player&) = default;
};

/// Who sits on each side.
struct Players {
    Player first{"B", ""};
    Player second{"Y", ""};

    Player& operator[](Side side) { return side == Side::First ? first : second; }
    const Player& operator[](Side side) const { return side == Side::First ? first : second; }

    /// Takes two different one-column characters, such as "XO". Throws std::invalid_argument.
    void setSymbols(std::string_view typed);

    /// Throws std::invalid_argument if the two would go by the same name.
    void requireDifferentNames() const;

    /// The same people on opposite sides. The symbols stay with the sides.
    Players swapped() const;

    friend bool operator==(const Players&, const Players&) = default;
};

}  // namespace connect4

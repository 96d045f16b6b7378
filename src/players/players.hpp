#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <string_view>

#include "players/level.hpp"

namespace connect4 {

/// Where a player's moves come from: this machine's user, a bot's process or a friend elsewhere. It
/// means nothing for a player who has a level. Saved games don't record it.
enum class Seat { Here, Bot, Remote };

struct Player {
    /// What this player's discs look like.
    std::string symbol;
    /// The name is from parseName(), or empty if none was given.
    std::string name;
    /// Set if this side is the computer.
    std::optional<int> level = std::nullopt;
    Seat seat = Seat::Here;
    /// Set if the computer fits itself to the player. `level` is then this value rounded down, but
    /// at least 1.
    std::optional<FineLevel> fitted = std::nullopt;

    void fitTo(FineLevel fine);
    /// The level as text, such as "3", or "2.4" if it is fitted. The player must have a level.
    std::string levelAsShown() const;

    bool isComputer() const { return level || seat == Seat::Bot; }

    const std::string& nameOrSymbol() const { return name.empty() ? symbol : name; }

    /// Having no name is the same as being named after one's symbol, which is how it is saved.
    friend bool operator==(const Player& a, const Player& b) {
        return a.symbol == b.symbol && a.nameOrSymbol() == b.nameOrSymbol() && a.level == b.level &&
               a.fitted == b.fitted;
    }
};

/// Who sits on each side.
struct Players {
    Player first{"B", ""};
    Player second{"Y", ""};
    /// True if the first player has the second's usual colour. Saved games don't record it.
    bool coloursAreSwapped = false;

    Player& operator[](Side side) { return side == Side::First ? first : second; }
    const Player& operator[](Side side) const { return side == Side::First ? first : second; }

    std::string symbols() const { return first.symbol + second.symbol; }

    /// The side whose usual colour this side has.
    Side colourOf(Side side) const { return coloursAreSwapped ? opponent(side) : side; }

    /// Takes two different one-column characters, such as "XO". Throws std::invalid_argument.
    void setSymbols(std::string_view typed);

    bool haveSameName() const;
    /// Throws std::invalid_argument if the two would go by the same name.
    void requireDifferentNames() const;

    /// Gives the side to the computer, under the name Computer. At autoLevel it gets the level for
    /// a newcomer, until Player::fitTo() is called.
    void seatComputer(Side side, int level);

    /// Gives the side to the user's own program, under the name Bot.
    void seatBot(Side side);
    /// Gives a bot the sides of a loaded game that are named Bot. Returns false if there are none.
    bool reseatBots();

    /// The side of the computer or a bot, in a game of a person against it.
    std::optional<Side> onlyComputer() const;
    /// The side of a friend on another machine. To a watcher, both sides are remote.
    std::optional<Side> remoteSide() const;

    /// Whether a symbol and its colour stay with the side or go with the person when sides swap.
    enum class Colours { OfSides, OfPeople };
    /// The same people on opposite sides.
    Players swapped(Colours colours = Colours::OfSides) const;

    friend bool operator==(const Players& a, const Players& b) {
        return a.first == b.first && a.second == b.second;
    }
};

/// What a list of games calls the player on one side. Searches and counts go by the same name.
using Naming = std::string (*)(const Players& players, Side side);

inline std::string nameAsSaved(const Players& players, Side side) {
    return players[side].nameOrSymbol();
}

}  // namespace connect4

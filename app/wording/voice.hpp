#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "players/players.hpp"

namespace connect4::app {

/// How the coach speaks of the two sides: to the reader as "you", and of anyone else by name.
struct Voice {
    Players players;
    std::optional<Side> reader = std::nullopt;

    /// Fills in a sentence about `actor` and the other side. Its fields are {0}, {1} and these:
    ///
    ///     {Actor} {actor} {actors} {s} {has}      You, you, your, "", have; or Ann, Ann, Ann's, s,
    ///     has {Other} {other} {others} {os} {ohas}    the same for the other side
    std::string say(Side actor, std::string_view sentence, const std::string& first = {},
                    const std::string& second = {}) const;
    std::string say(Side actor, std::string_view sentence, int first, int second = 0) const {
        return say(actor, sentence, std::to_string(first), std::to_string(second));
    }
};

}  // namespace connect4::app

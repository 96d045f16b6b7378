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
    /// - {Actor} {actor} {actors} are "You", "you" and "your", or "Ann", "Ann" and "Ann's".
    /// - {s} {has} are "" and "have" for the reader, or "s" and "has" for anyone else.
    /// - {Other} {other} {others} {os} {ohas} are the same for the other side.
    std::string say(Side actor, std::string_view sentence, const std::string& first = {},
                    const std::string& second = {}) const;
    std::string say(Side actor, std::string_view sentence, int first) const {
        return say(actor, sentence, std::to_string(first));
    }
};

}  // namespace connect4::app

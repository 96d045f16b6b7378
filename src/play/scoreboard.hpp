#pragma once

#include <connect4/game.hpp>

#include <map>
#include <string>
#include <utility>

#include "players/players.hpp"
#include "players/result.hpp"

namespace connect4 {

/// A score for each pair that plays. It follows them from seat to seat, named or not.
class Scoreboard {
public:
    const Score& score() const { return score_; }
    void setScore(const Score& score) { score_ = score; }

    /// These play next: the same two, a pair that played earlier, or a new one.
    void seat(const Players& players);
    void swapSeats();
    /// Someone who had no name is still the same person; another name is another person.
    void rename(const Players& players);

private:
    using Pair = std::pair<std::string, std::string>;

    Pair seated_;
    Score score_;
    std::map<Pair, Score> earlier_;
};

}  // namespace connect4

#pragma once

#include <map>
#include <string>
#include <utility>

#include "players/players.hpp"
#include "players/result.hpp"

namespace connect4 {

/// A tally for each pair of players, which follows them when they swap seats.
class Scoreboard {
public:
    const Score& score() const { return score_; }
    void setScore(const Score& score) { score_ = score; }

    /// Makes score() the tally of these players, who may have played earlier or may be new.
    void seat(const Players& players);
    void swapSeats();
    /// A player who is given their first name keeps their wins. A changed name is another person.
    void rename(const Players& players);

private:
    using Pair = std::pair<std::string, std::string>;

    Pair seated_;
    Score score_;
    std::map<Pair, Score> earlier_;
};

}  // namespace connect4

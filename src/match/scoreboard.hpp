#pragma once

#include <map>
#include <string>

#include "match/match.hpp"
#include "players/name.hpp"

namespace connect4 {

/// The results of one sitting. Wins follow a name from seat to seat.
class Scoreboard {
public:
    /// Counts the match if it is over.
    void add(const Match& match) {
        if (const std::optional<Side> winner = match.game().winner()) {
            ++wins_[keyOf(match.players()[*winner])];
        } else if (match.game().isOver()) {
            ++ties_;
        }
    }

    int winsOf(const Player& player) const {
        const auto found = wins_.find(keyOf(player));
        return found == wins_.end() ? 0 : found->second;
    }

    int ties() const { return ties_; }

private:
    static std::string keyOf(const Player& player) {
        return player.name.empty() ? player.symbol : personKey(player.name);
    }

    std::map<std::string, int> wins_;
    int ties_ = 0;
};

}  // namespace connect4

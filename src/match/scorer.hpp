#pragma once

#include <cstddef>
#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "match/match.hpp"

namespace connect4 {

/// Decides which games count, and enters them in the report. A pair counts once it is complete,
/// but a forfeit counts only when its bot has made a move somewhere in the match. So a broken bot
/// gives nobody a point, and none of its games is ever saved.
class Scorer {
public:
    Scorer(MatchReport& report, MatchProgress& progress) : report_(report), progress_(progress) {}

    /// Takes a pair that has been played, in full or not. Any thread may call it.
    void take(GamePair pair);

    /// Disqualifies each bot that has forfeited and never moved. Call it while no game is played.
    void disqualifySilentBots();
    std::size_t disqualified() const { return disqualified_; }

    /// While games are played, other threads may read only each player's `contestant`.
    std::span<const Standing> players() const { return report_.players; }

private:
    /// True if the game was forfeited by a bot that has yet to make its first move in the match.
    bool isSilentForfeit(const MatchGame& entry) const;
    void count(const MatchGame& entry);

    MatchReport& report_;
    MatchProgress& progress_;
    std::mutex mutex_;
    /// The indexes of the players who have made a move.
    std::set<std::size_t> movers_;
    /// The complete pairs that can't count yet, because of a silent forfeit.
    std::vector<GamePair> waiting_;
    std::size_t disqualified_ = 0;
};

}  // namespace connect4

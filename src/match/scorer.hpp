#pragma once

#include <cstddef>
#include <mutex>
#include <set>
#include <string>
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
    /// Notes why the match can't go on. Any thread may call it.
    void fail(const std::string& reason);

    /// Disqualifies each bot that has forfeited and never moved. Call it while no game is played.
    void disqualifyMuteBots();

private:
    /// True if the game was forfeited by a bot that has yet to make its first move in the match.
    bool isMuteForfeit(const MatchGame& entry) const;
    void count(GamePair pair);

    MatchReport& report_;
    MatchProgress& progress_;
    std::mutex mutex_;
    /// The places of the players who have made a move.
    std::set<std::size_t> movers_;
    /// The complete pairs that have a mute forfeit.
    std::vector<GamePair> waiting_;
};

}  // namespace connect4

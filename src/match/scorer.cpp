#include "match/scorer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace connect4 {

void Scorer::take(GamePair pair) {
    const std::scoped_lock lock(mutex_);
    for (const MatchGame& entry : pair) {
        for (int move = entry.given; move < entry.game.moveCount(); ++move) {
            movers_.insert(move % 2 == 0 ? entry.first : entry.second);
        }
    }
    if (pair.back().result.isOver()) {
        waiting_.push_back(std::move(pair));
    }
    for (GamePair& complete : std::exchange(waiting_, {})) {
        if (std::ranges::any_of(complete, std::bind_front(&Scorer::isMuteForfeit, this))) {
            waiting_.push_back(std::move(complete));
        } else {
            count(std::move(complete));
        }
    }
}

void Scorer::fail(const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    report_.failure = reason;
}

void Scorer::disqualifyMuteBots() {
    // The reason that is reported must not rest on which core was quickest.
    std::ranges::sort(waiting_, {}, [](const GamePair& pair) { return pair.front().number; });
    for (const GamePair& pair : std::exchange(waiting_, {})) {
        for (const MatchGame& entry : pair) {
            Standing& loser = report_.players[entry.playerOf(entry.game.turn())];
            if (isMuteForfeit(entry) && !loser.disqualification) {
                loser.disqualification = entry.forfeit;
                progress_.onDisqualified(loser);
            }
        }
    }
}

bool Scorer::isMuteForfeit(const MatchGame& entry) const {
    return entry.forfeit && !movers_.contains(entry.playerOf(entry.game.turn()));
}

void Scorer::count(GamePair pair) {
    progress_.onPair(pair, report_.players);
    for (MatchGame& entry : pair) {
        ++progress_.games;
        if (entry.result.winner && (entry.first == 0 || entry.second == 0)) {
            ++(entry.playerOf(*entry.result.winner) == 0 ? progress_.wins : progress_.losses);
        }
        report_.games.push_back(std::move(entry));
    }
}

}  // namespace connect4

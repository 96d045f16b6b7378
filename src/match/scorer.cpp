#include "match/scorer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace connect4 {

void Scorer::take(GamePair pair) {
    const std::scoped_lock lock(mutex_);
    for (const MatchGame& entry : pair) {
        for (int move = entry.given + 1; move <= entry.game.moveCount(); ++move) {
            movers_.insert(entry.playerOfMove(move));
        }
    }
    if (pair.back().result.isOver()) {
        waiting_.push_back(std::move(pair));
    }
    for (GamePair& complete : std::exchange(waiting_, {})) {
        if (std::ranges::any_of(complete, std::bind_front(&Scorer::isSilentForfeit, this))) {
            waiting_.push_back(std::move(complete));
        } else {
            progress_.onPair(complete, report_.players);
            std::ranges::for_each(complete, std::bind_front(&Scorer::count, this));
        }
    }
}

void Scorer::disqualifySilentBots() {
    // The reason that is reported must not depend on which core was quickest.
    std::ranges::sort(waiting_, {}, [](const GamePair& pair) { return pair.front().number; });
    for (const GamePair& pair : std::exchange(waiting_, {})) {
        for (const MatchGame& entry : pair) {
            Standing& loser = report_.players[entry.playerToMove()];
            if (isSilentForfeit(entry) && !loser.disqualification) {
                loser.disqualification = entry.forfeit;
                ++disqualified_;
                progress_.onDisqualified(loser);
            }
        }
    }
}

bool Scorer::isSilentForfeit(const MatchGame& entry) const {
    return entry.forfeit && !movers_.contains(entry.playerToMove());
}

void Scorer::count(const MatchGame& entry) {
    std::vector<Standing>& players = report_.players;
    for (const Side side : {Side::First, Side::Second}) {
        Results& results = players[entry.playerOf(side)].results;
        results.wins += entry.result.winner == side ? 1 : 0;
        results.draws += entry.result.winner ? 0 : 1;
        results.losses += entry.result.winner == opponent(side) ? 1 : 0;
    }
    for (const GradedMove& move : entry.grades) {
        Standing& player = players[entry.playerOfMove(move.number)];
        ++player.graded;
        player.perfect += move.played == move.best ? 1 : 0;
        player.good += move.outcomesLost() == 0 ? 1 : 0;
    }
    for (int move = entry.given; const double seconds : entry.seconds) {
        players[entry.playerOfMove(++move)].seconds.push_back(seconds);
    }
    report_.games.push_back(entry);
    ++progress_.games;
    progress_.wins = players[0].results.wins;
    progress_.losses = players[0].results.losses;
}

}  // namespace connect4

#include "match/standings.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <tuple>
#include <utility>

namespace connect4 {
namespace {

/// The games up to each blunder of one player, the worst first. The key ends with the moves, so
/// that no blunder comes twice.
using Blunders = std::map<std::tuple<int, int, std::string>, Game>;

Blunders blundersBy(const MatchReport& report, std::size_t player) {
    Blunders blunders;
    for (const MatchGame& entry : report.games) {
        for (const GradedMove& move : entry.grades) {
            if (move.outcomesLost() > 0 && entry.playerOf(move.side()) == player) {
                const Game before = entry.game.upTo(move.number - 1);
                const int distance = Verdict::of(before, std::max(move.best, -move.played)).moves;
                const Game after = entry.game.upTo(move.number);
                blunders.try_emplace({distance, -move.outcomesLost(), after.moveString()}, after);
            }
        }
    }
    return blunders;
}

void tallyGame(const MatchGame& game, std::vector<Standing>& players) {
    for (const Side side : {Side::First, Side::Second}) {
        Results& results = players[game.playerOf(side)].results;
        results.wins += game.result.winner == side ? 1 : 0;
        results.draws += game.result.winner ? 0 : 1;
        results.losses += game.result.winner == opponent(side) ? 1 : 0;
    }
    for (const GradedMove& move : game.grades) {
        Standing& player = players[game.playerOf(move.side())];
        ++player.graded;
        player.perfect += move.isPerfect() ? 1 : 0;
        player.good += move.outcomesLost() == 0 ? 1 : 0;
    }
}

}  // namespace

void tallyGames(MatchReport& report) {
    for (const MatchGame& game : report.games) {
        tallyGame(game, report.players);
    }
}

void findBlunders(MatchReport& report, Engine& engine, const std::stop_token& stop) {
    constexpr std::size_t blundersShown = 3;
    for (std::size_t player = 0; player < report.entered && !stop.stop_requested(); ++player) {
        const Blunders blunders = blundersBy(report, player);
        std::vector<ReviewedMove>& worst = report.players[player].blunders;
        for (auto next = blunders.begin();
             next != blunders.end() && worst.size() < blundersShown && !stop.stop_requested();
             ++next) {
            ReviewedMove move = reviewLastMove(engine, next->second, stop);
            if (move.remark == ReviewedMove::Remark::Error) {
                worst.push_back(std::move(move));
            }
        }
    }
}

}  // namespace connect4

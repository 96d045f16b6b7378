#include "engine/lead.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "engine/analysis.hpp"

namespace connect4 {
namespace {

class LeadSearch {
public:
    LeadSearch(Solver& solver, Side winner, SearchLimits limits, Pace pace)
        : solver_(solver), winner_(winner), limits_(std::move(limits)), pace_(pace) {}

    /// Walks down the line of best play, and at each position searches a few discs for a proof.
    std::optional<Proof> from(const Game& game, int longestLead) {
        std::optional<Proof> proof = within(game, 0);
        // A lead ends with the loser's move, because a move of the winner can start the line.
        for (int discs = game.turn() == winner_ ? 2 : 1;
             !proof && discs <= std::min(lookAhead(game), longestLead); discs += 2) {
            proof = within(game, discs);
        }
        if (proof || longestLead == 0 || limits_.stop.stop_requested()) {
            return proof;
        }
        const std::optional<int> score = scoreIfWinIsProven(game);
        const std::optional<int> best =
            score ? firstColumnReaching(solver_, game, columnsFromCentre(game), *score, limits_)
                  : std::nullopt;
        return best ? ledBy(game, *best, from(game.after(*best), longestLead - 1)) : std::nullopt;
    }

private:
    /// How many discs to search for a proof. The emptier the board is, the more each disc costs.
    int lookAhead(const Game& game) const {
        const int cellsLeft = game.size().cells() - game.moveCount();
        if (pace_ == Pace::Fastest || cellsLeft > 32) {
            return 0;
        }
        return cellsLeft > 26 ? 2 : 4;
    }

    static std::optional<Proof> ledBy(const Game& game, int column, std::optional<Proof> proof) {
        if (proof) {
            proof->position = game;
            proof->lead.insert(proof->lead.begin(), column);
        }
        return proof;
    }

    /// The easiest proof with a lead of this many discs.
    std::optional<Proof> within(const Game& game, int discs) {
        const std::pair key(game.board().toString(), discs);
        if (const auto known = known_.find(key); known != known_.end()) {
            return known->second;
        }
        std::optional<Proof> easiest = discs == 0 ? withNoLead(game) : std::nullopt;
        if (discs > 0 && !limits_.stop.stop_requested()) {
            for (const int column : candidateMoves(game)) {
                const std::optional<Proof> proof =
                    ledBy(game, column, within(game.after(column), discs - 1));
                easiest =
                    proof && (!easiest || proof->effort() < easiest->effort()) ? proof : easiest;
            }
        }
        return known_[key] = easiest;
    }

    std::optional<Proof> withNoLead(const Game& game) {
        if (pace_ == Pace::Simplest) {
            return directProof(game, winner_);
        }
        const int moves = Verdict::of(game, solver_.solve(game, limits_)).moves;
        return directProof(game, winner_, 2 * moves - (game.turn() == winner_ ? 1 : 0));
    }

    /// Every move of the winner that keeps the win, or every longest defence of the loser.
    std::vector<int> candidateMoves(const Game& game) {
        const std::optional<int> score = game.turn() == winner_ ? 1 : scoreIfWinIsProven(game);
        return score ? columnsReaching(solver_, game, columnsFromCentre(game), *score, limits_)
                     : std::vector<int>();
    }

    /// The score that the side to move is sure of, or nothing unless `winner_` is proven to win.
    std::optional<int> scoreIfWinIsProven(const Game& game) {
        const ScoreRange range = solver_.solve(game, limits_);
        const bool isProven = (game.turn() == winner_ ? range : -range).lowest > 0;
        return isProven ? std::optional(range.lowest) : std::nullopt;
    }

    Solver& solver_;
    Side winner_;
    SearchLimits limits_;
    Pace pace_;
    std::map<std::pair<std::string, int>, std::optional<Proof>> known_;
};

}  // namespace

std::optional<Proof> prove(Solver& solver, const Game& game, Side winner,
                           const SearchLimits& limits, Pace pace, int longestLead) {
    std::optional<Proof> proof = LeadSearch(solver, winner, limits, pace).from(game, longestLead);
    if (proof) {
        // The cached proof may be for another order of moves that reaches the same board.
        proof->position = game;
    }
    return proof;
}

}  // namespace connect4

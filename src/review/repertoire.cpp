#include "review/repertoire.hpp"

#include <connect4/verdict.hpp>

#include <algorithm>

#include "proof/tactics.hpp"
#include "review/puzzle.hpp"
#include "rules/position_key.hpp"

namespace connect4 {

bool isWonAtSight(Solver& solver, const Game& game) {
    return Verdict::of(game, solver.solve(game, {.discsAhead = 2 * furthestSight - 1}))
        .isWinWithin(furthestSight);
}

bool mustBlock(const Game& game) {
    return !winningColumns(game, opponent(game.turn())).empty();
}

Repertoire::Repertoire(const std::vector<Game>& answered) {
    for (const Game& game : answered) {
        answeredByPosition_.emplace(positionKey(game.upTo(game.moveCount() - 1)), game);
    }
}

std::optional<int> Repertoire::answerIn(const Game& game) const {
    const auto found = answeredByPosition_.find(positionKey(game));
    if (found == answeredByPosition_.end()) {
        return std::nullopt;
    }
    const Game& answered = found->second;
    const int column = answered.moves().back();
    const bool isMirrored = answered.upTo(game.moveCount()).board() != game.board();
    return isMirrored ? mirroredColumn(game.size(), column) : column;
}

const std::vector<Game>& recommendedAnswers() {
    static const std::vector<Game> answers = [] {
        std::vector<Game> games;
        for (const char* const moves : {
#include "review/repertoire.inc"
             }) {
            games.push_back(Game::fromMoves(moves));
        }
        return games;
    }();
    return answers;
}

const Repertoire& recommendedRepertoire() {
    static const Repertoire repertoire(recommendedAnswers());
    return repertoire;
}

std::vector<LikelyReply> likelyReplies(const Game& game) {
    const std::vector<int> blocks = winningColumns(game, opponent(game.turn()));
    std::vector<LikelyReply> replies;
    double total = 0;
    for (const int column : blocks.empty() ? columnsFromCentre(game) : blocks) {
        // Of the whole powers of a column's appeal, the square fits people's replies best.
        const double weight = appeal(game, column) + 1;
        replies.push_back({column, weight * weight});
        total += replies.back().share;
    }
    for (LikelyReply& reply : replies) {
        reply.share /= total;
    }
    return replies;
}

}  // namespace connect4

#include "review/repertoire.hpp"

#include "proof/tactics.hpp"
#include "review/puzzle.hpp"
#include "rules/position_key.hpp"

namespace connect4 {
namespace {

/// Adds the games that go on from `game` to `coverage`. The learner is to move in `game`, and
/// `share` of all likely games reach it.
void addCoverage(OpeningCoverage& coverage, Solver& solver, const Repertoire& known,
                 const Game& game, double share) {
    std::optional<int> answer = known.answerIn(game);
    // Neither a quick win nor a forced block has to be learnt.
    if (!answer && (!isInOpening(game) || (!game.moves().empty() && quickWinIn(solver, game)))) {
        coverage.share += share;
        return;
    }
    if (const std::vector<int> blocks = blockingColumns(game); !answer && !blocks.empty()) {
        answer = blocks.front();
    }
    if (answer) {
        const Game answered = game.after(*answer);
        for (const LikelyReply& reply : likelyReplies(answered)) {
            addCoverage(coverage, solver, known, answered.after(reply.column), share * reply.share);
        }
    } else if (share > coverage.shareOfGap) {
        coverage.shareOfGap = share;
        coverage.likeliestGap = game;
    }
}

}  // namespace

Repertoire::Repertoire(const std::vector<Game>& answered) {
    for (const Game& game : answered) {
        answeredByPosition_.emplace(positionKey(beforeLastMove(game)), game);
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
    const std::vector<int> blocks = blockingColumns(game);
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

OpeningCoverage coverageOf(Solver& solver, const Repertoire& known) {
    OpeningCoverage coverage;
    addCoverage(coverage, solver, known, {}, 1);
    return coverage;
}

}  // namespace connect4

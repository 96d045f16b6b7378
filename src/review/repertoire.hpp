#pragma once

// What the first player has to know to keep the win on 7x6, and what the defence is likely to try.

#include <connect4/game.hpp>
#include <connect4/solver.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace connect4 {

/// The opening lasts for this many moves of the first player. The solver's book covers all of it.
constexpr int openingMoves = 6;

inline bool isInOpening(const Game& game) {
    return game.size() == Size() && game.moveCount() < 2 * openingMoves;
}

/// A move to play in each of some positions, and so in their mirror images and transpositions.
class Repertoire {
public:
    /// The last move of each game is the answer to the position before it.
    explicit Repertoire(const std::vector<Game>& answered);

    std::optional<int> answerIn(const Game& game) const;

private:
    std::map<std::string, Game> answeredByPosition_;
};

/// The winning moves that leave least to learn, which tools/repertoire.cpp has chosen.
const std::vector<Game>& recommendedAnswers();
const Repertoire& recommendedRepertoire();

struct LikelyReply {
    int column = 0;
    /// The shares of all replies to one position add up to 1.
    double share = 0;
};

/// Every reply of the side to move, with an estimate of how often people choose it.
std::vector<LikelyReply> likelyReplies(const Game& game);

/// How far a learner has come on the way to beating the perfect player.
struct OpeningCoverage {
    /// The share of likely games in which the learner knows every move of the opening.
    double share = 0;
    /// The likeliest position that they do not know, or the empty board if they know them all.
    Game likeliestGap = {};
    /// The share of likely games that reach that position.
    double shareOfGap = 0;
};

/// `known` holds the learner's own answers, which need not be the recommended ones.
OpeningCoverage coverageOf(Solver& solver, const Repertoire& known);

}  // namespace connect4

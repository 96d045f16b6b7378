#pragma once

// Every move of a game, weighed by the winning chance that it gave up.

#include <connect4/game.hpp>

#include <optional>
#include <stop_token>
#include <vector>

#include "archive/saved_game.hpp"
#include "engine/engine.hpp"
#include "review/advice.hpp"

namespace connect4 {

/// The score, from 0 to 1, that a side can expect with a forced win in so many more discs. It is a
/// rough fit to games between people: docs/coach.md has how it was made.
double chanceOfWinIn(int moves);

struct ReviewedMove {
    /// What the move did to the result under perfect play.
    enum class Remark {
        None,
        /// The move gave away a win or a draw.
        Error,
        /// The move still wins, but there was a win in one or two.
        MissedQuickWin,
        /// The move loses in one or two, although there was a much longer defence.
        WalkedIntoLoss,
    };

    /// The position that the move was played in, and the analysis of that position.
    Game before;
    Analysis analysis;
    int column = 0;
    Remark remark = Remark::None;
    /// True if no player chose the move. It then has no remark or advice, and loses no chance.
    bool isSetUp = false;
    /// There is advice if a better column is proven.
    std::optional<Advice> advice = std::nullopt;
    /// addProofs() gives these to a flagged move: why the position after it is lost, and why the
    /// position before it was won.
    std::optional<Proof> why = std::nullopt;
    std::optional<Proof> missed = std::nullopt;

    int number() const { return before.moveCount() + 1; }
    Side side() const { return before.turn(); }
    const Verdict& verdict() const { return *analysis.column(column); }

    /// The first player's winning chance after the move. An unknown result counts as even.
    double firstPlayersChance() const;
    /// How much less winning chance the move is proven to leave than the best column does.
    double chanceGivenUp() const;
    bool isMistake() const;
    /// True if the move is a mistake or has a remark, and there is advice to show for it.
    bool isFlagged() const { return advice && (isMistake() || remark != Remark::None); }

    /// How much more chance the column `other` is proven to leave. It is negative for a worse one.
    double gainOf(int other) const;
    /// The position before the move, if that missed a win nearer than any loss, or else the one
    /// after.
    Game positionToExplain() const;
    /// How much less chance the next best column would have left.
    double margin() const;
};

struct Review {
    std::vector<ReviewedMove> moves;

    /// The mean score, from 0 to 100, of the moves that a side played. A move's score is halved for
    /// each 0.1 of chance that it gave up. A side that played no move has no accuracy.
    std::optional<int> accuracyOf(Side side) const;

    /// The last error, or else the first walk into a loss, or else the first missed win, or null.
    const ReviewedMove* turningPoint() const;

    /// If the turning point is too far from the end to be proven, this is the number of the move
    /// from which the game is proven to have stayed lost.
    std::optional<int> provenLostFrom() const;
};

/// Reviews every move of the saved game, but does not judge those that were set up.
Review reviewGame(Engine& engine, const SavedGame& saved, const std::stop_token& stop = {});
/// Adds the proofs to the flagged moves. Call it straight after reviewGame(), with the same engine.
void addProofs(Review& review, Engine& engine, const std::stop_token& stop = {});

/// Reviews only the last move of `game`.
ReviewedMove reviewLastMove(Engine& engine, const Game& game, const std::stop_token& stop = {});

}  // namespace connect4

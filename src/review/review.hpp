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
    /// What it did to the exact outcome.
    enum class Remark {
        None,
        /// It changed the outcome.
        Error,
        /// It still wins, but there was a win in one or two.
        MissedQuickWin,
        /// It loses in one or two, where a much longer defence was there.
        WalkedIntoLoss,
    };

    /// The position that it was played in, and its analysis.
    Game before;
    Analysis analysis;
    int column = 0;
    Remark remark = Remark::None;
    /// No player chose the move, so it has no remark or advice, and gives up and gains nothing.
    bool isSetUp = false;
    /// If a better column is proven.
    std::optional<Advice> advice = std::nullopt;
    /// From addProofs(), if it isFlagged(): why the position after it is lost, and why the one
    /// before it was won.
    std::optional<Proof> why = std::nullopt;
    std::optional<Proof> missed = std::nullopt;

    int number() const { return before.moveCount() + 1; }
    Side side() const { return before.turn(); }
    const Verdict& verdict() const { return *analysis.column(column); }

    /// The first player's chance after it. What is unknown counts as even.
    double firstPlayersChance() const;
    /// The mover's, beside the best column's, as far as that is proven.
    double chanceGivenUp() const;
    bool isMistake() const;
    /// It is a mistake, or has a remark.
    bool isFlagged() const { return advice && (isMistake() || remark != Remark::None); }

    /// How much more chance a playable column is proven to leave. It is negative for a worse one.
    double gainOf(int other) const;
    /// The one before it, if it missed a win that is nearer than any loss; or else the one after.
    Game positionToExplain() const;
    /// How much less chance the next best column would have left.
    double margin() const;
};

struct Review {
    std::vector<ReviewedMove> moves;

    /// From 0 to 100: the mean of the moves that a side played, each worth half for each tenth of
    /// chance given up. Nothing if the side played no move.
    std::optional<int> accuracyOf(Side side) const;

    /// The last error, or else the first walk into a loss or missed win.
    const ReviewedMove* turningPoint() const;

    /// Where the turn is too far from the end to be proven: the move after which the game is proven
    /// to have been lost for good.
    std::optional<int> provenLostFrom() const;
};

/// The review has every move of the record, but it judges none of the record's opening.
Review reviewGame(Engine& engine, const SavedGame& saved, const std::stop_token& stop = {});
/// Call it next, with the same engine.
void addProofs(Review& review, Engine& engine, const std::stop_token& stop = {});

/// The same for one move, with no regard to how the game went on.
ReviewedMove reviewLastMove(Engine& engine, const Game& game, const std::stop_token& stop = {});

}  // namespace connect4

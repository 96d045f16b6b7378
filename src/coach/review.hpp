#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <stop_token>
#include <vector>

#include "coach/ending.hpp"
#include "coach/engine.hpp"
#include "coach/hint.hpp"
#include "coach/last_chance.hpp"

namespace connect4 {

struct ReviewedMove {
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
    /// The opponent's best answer, unless the move ended the game.
    std::optional<Hint> reply;
    /// With a remark: why the position after it is lost, and why the one before it was won.
    std::optional<Proof> why;
    std::optional<Proof> missed;
    /// At a turning point that is proven to lose, in a game that the mover lost: how it ended.
    std::optional<Ending> ending;
    /// With that: the number of a later move that is easier to learn from, an oversight or a last
    /// chance.
    std::optional<int> plainMistake;

    /// Whether `why` is worth showing unasked: it is short, or near and ends as the game did.
    bool hasTellingProof() const;

    /// Whether that playable column would have been better, and drawn no remark itself.
    bool isImprovedBy(int other) const;
    /// All such columns, from the left.
    std::vector<int> improvements() const;

    int number() const { return before.moveCount() + 1; }
    Side side() const { return before.turn(); }
    const Verdict& verdict() const { return *analysis.column(column); }
};

struct Review {
    std::vector<ReviewedMove> moves;
    /// In a won game whose turning point has no telling proof, what a person could have seen after
    /// it: the latest chance to stop the ending, and the earliest proof with no lead that ends so.
    std::optional<LastChance> lastChance;
    std::optional<Proof> plainWin;

    /// What decided the game: the last error, or else the first walk into a loss or missed win.
    const ReviewedMove* turningPoint() const;

    /// Where the turn is too far from the end to be proven: the move after which the game is proven
    /// to have been lost for good.
    std::optional<int> provenLostFrom() const;

    /// The error of `side` whose proof is the easiest to follow, if it has any with a proof.
    const ReviewedMove* simplestError(Side side) const;
};

Review reviewGame(Engine& engine, const Game& game, const std::stop_token& stop = {});

/// The same for one move, with no regard to how the game went on.
ReviewedMove reviewLastMove(Engine& engine, const Game& game, const std::stop_token& stop = {});

}  // namespace connect4

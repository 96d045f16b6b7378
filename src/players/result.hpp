#pragma once

#include <connect4/game.hpp>

#include <optional>

namespace connect4 {

/// How a game stands. Unlike the Outcome of a Game, it can be a resignation or a forfeit.
struct Result {
    enum class Ending { Unfinished, FourInARow, Full, Resigned, Forfeit };

    Ending ending = Ending::Unfinished;
    std::optional<Side> winner = std::nullopt;

    static Result of(const Game& game) {
        if (game.winner()) {
            return {Ending::FourInARow, game.winner()};
        }
        return {game.isOver() ? Ending::Full : Ending::Unfinished};
    }

    static Result resignationOf(Side loser) { return {Ending::Resigned, opponent(loser)}; }
    static Result forfeitOf(Side loser) { return {Ending::Forfeit, opponent(loser)}; }

    /// The side's points from a finished game: 1, a half or 0.
    double pointsOf(Side side) const { return winner ? static_cast<double>(winner == side) : 0.5; }
    bool isOver() const { return ending != Ending::Unfinished; }

    friend bool operator==(const Result&, const Result&) = default;
};

/// The results so far between the two players who now have the first and the second seat.
struct Score {
    int first = 0;
    int second = 0;
    int ties = 0;

    int winsOf(Side side) const { return side == Side::First ? first : second; }
    int games() const { return first + second + ties; }
    Score after(const Result& result) const {
        return {first + (result.winner == Side::First ? 1 : 0),
                second + (result.winner == Side::Second ? 1 : 0),
                ties + (result.ending == Result::Ending::Full ? 1 : 0)};
    }

    friend bool operator==(const Score&, const Score&) = default;
};

}  // namespace connect4

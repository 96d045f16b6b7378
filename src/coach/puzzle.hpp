#pragma once

#include <connect4/game.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/coach.hpp"
#include "coach/hint.hpp"

namespace connect4 {

constexpr int longestPuzzle = 7;

/// The player to move wins in `winIn` and no faster, and only by starting with `solution`.
struct Puzzle {
    Game game;
    int winIn = 0;
    int solution = 0;
};

/// The puzzle in this position, if it is proven to have one of at most `longest` moves.
std::optional<Puzzle> puzzleAt(Coach& coach, const Game& game, int longest = longestPuzzle);

/// A 7x6 puzzle from a game between middling computer players. It depends on nothing but the
/// arguments. Without `winIn`, the seed chooses a length from 2 to 4. If `stop` cuts it short, the
/// result means nothing.
Puzzle generatePuzzle(std::uint64_t seed, std::optional<int> winIn,
                      const std::stop_token& stop = {});

/// The puzzles in which `side` played something else, and so missed a win in one or two or gave up
/// the win. The latest come first.
std::vector<Puzzle> missedWins(Coach& coach, const Game& game, Side side);

/// What a wrong move leads to.
struct Refutation {
    Verdict verdict;
    /// The defender's best answer, unless the board is full.
    std::optional<Hint> reply;
    /// Why the move loses, if it does and the proof is near.
    std::optional<Proof> proof = std::nullopt;
};

/// Someone solving a puzzle, with the computer defending.
class PuzzleAttempt {
public:
    explicit PuzzleAttempt(const Puzzle& puzzle) : game_(puzzle.game), movesLeft_(puzzle.winIn) {}

    const Game& game() const { return game_; }
    int movesLeft() const { return movesLeft_; }
    bool isSolved() const { return game_.winner().has_value(); }

    /// The next step of a hint. The puzzle itself is the nudge, so the first is the column.
    HintStep takeHint(Coach& coach);

    /// Plays `column` if it still wins in time, and then the longest defence. Otherwise nothing
    /// changes. The column must be playable.
    bool tryColumn(Coach& coach, int column);

    /// What a column that tryColumn() refuses leads to.
    Refutation refute(Coach& coach, int column, const std::stop_token& stop = {}) const;

private:
    /// Of the position that stands, exact for the columns that win in time.
    Analysis analysis(Coach& coach) const;

    Game game_;
    int movesLeft_;
    HintStep::Kind lastHint_ = HintStep::Kind::Nudge;
};

}  // namespace connect4

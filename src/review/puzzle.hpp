#pragma once

#include <connect4/game.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/engine.hpp"
#include "review/topic.hpp"

namespace connect4 {

constexpr int longestPuzzle = 7;
/// The furthest off that a person can be asked to see a loss, or blamed for missing a win.
constexpr int furthestSight = 4;

/// How the best line ends; that there is a loss to avoid; or the strategy to be chosen.
enum class Theme { FourInARow, TwoThreats, StackedThreats, NoSafeMove, Defend, OddEven, Following };
inline constexpr std::array allThemes{Theme::FourInARow, Theme::TwoThreats, Theme::StackedThreats,
                                      Theme::NoSafeMove, Theme::Defend,     Theme::OddEven,
                                      Theme::Following};

std::string_view themeName(Theme theme);
/// Throws std::invalid_argument.
Theme parseTheme(std::string_view typed);
/// Whether a puzzle of that theme can have that length, which for a strategy is 0.
bool canBeSet(Theme theme, int length);

/// Nothing unless puzzles are set on that topic.
std::optional<Theme> themeOn(Topic topic);

/// An estimate on the scale of a puzzle rating, from nothing but these.
int difficultyOf(Theme theme, int length);

/// How the opening trainer defends. It heads for `aim` while the learner's moves allow that, and
/// otherwise draws a likely reply with `seed`.
struct OpeningDefence {
    Game aim;
    int seed = 0;
};

/// Something for the player to move to do.
struct Puzzle {
    enum class Goal {
        /// Win in `length`. There is no faster win.
        WinInTime,
        /// One move that doesn't lose within `length`.
        Defend,
        /// One move that keeps the win, or the draw.
        KeepOutcome,
        /// Win, however long it takes.
        Win
    };

    Game game;
    Goal goal = Goal::WinInTime;
    int length = 0;
    /// The only first move that wins that fast, or the only one that doesn't lose; 0 if there are
    /// more.
    int solution = 0;
    /// How the win ends, or the loss would.
    Topic topic = Topic::FourInARow;
    /// True if a wrong move is answered with the moves that keep the outcome. That is so where they
    /// are too deep to be worked out, and have to be learnt.
    bool showsAnswers = false;
    /// For a win from the empty board.
    std::optional<OpeningDefence> opening = std::nullopt;

    Theme theme() const;
    int difficulty() const { return difficultyOf(theme(), length); }
};

/// With no node budget: a search this shallow ends soon on any size, and must be exact.
Analysis lookAhead(Engine& engine, const Game& game, int discs);

/// The verdict for the side to move, if it can force a win within `longest` moves.
std::optional<Verdict> quickWinIn(Solver& solver, const Game& game, int longest = furthestSight);

/// Which puzzles are wanted. If both fields are given, canBeSet() must accept them.
struct PuzzleKind {
    std::optional<int> length = std::nullopt;
    std::optional<Theme> theme = std::nullopt;

    /// With no theme, a length is that of a win.
    bool admits(const Puzzle& puzzle) const;
};

/// A 7x6 puzzle with one solution, from a game between middling computer players. It depends on
/// nothing but the arguments. With no theme it is a win, and with no length the seed chooses one
/// from 2 to 4. If `stop` cuts it short, the result means nothing.
Puzzle generatePuzzle(std::uint64_t seed, const PuzzleKind& kind, const std::stop_token& stop = {});

/// The puzzle of doing better than the last move of `game`, if that missed a win in at most
/// `longestWin`, or a defence against a loss within furthestSight.
std::optional<Puzzle> puzzleFromError(Engine& engine, const Game& game,
                                      int longestWin = furthestSight);

}  // namespace connect4

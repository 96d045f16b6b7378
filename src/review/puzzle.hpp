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
/// The longest forced win, in moves, that a person is expected to see coming for either side.
constexpr int longestVisibleWin = 4;

/// What a puzzle is about: how its win ends, a loss to avoid, or a strategy to choose.
enum class Theme { FourInARow, TwoThreats, StackedThreats, NoSafeMove, Defend, OddEven, Following };
inline constexpr std::array allThemes{Theme::FourInARow, Theme::TwoThreats, Theme::StackedThreats,
                                      Theme::NoSafeMove, Theme::Defend,     Theme::OddEven,
                                      Theme::Following};

std::string_view themeName(Theme theme);
/// Reads a theme's name. Throws std::invalid_argument.
Theme parseTheme(std::string_view typed);
/// True if a puzzle of that theme can have that length. A puzzle about a strategy has length 0.
bool canBeSet(Theme theme, int length);

/// The theme of the puzzles that practise a topic, if there are any.
std::optional<Theme> themeOn(Topic topic);

/// A puzzle's estimated difficulty, on the scale of a puzzle rating.
int difficultyOf(Theme theme, int length);

/// How the opening trainer defends. It steers towards the position `aim` while the learner's moves
/// allow that, and otherwise picks a likely reply at random with `seed`.
struct OpeningDefence {
    Game aim;
    int seed = 0;
};

/// A position, and a goal for the player to move.
struct Puzzle {
    enum class Goal {
        /// Win in `length` moves. There is no faster win.
        WinInTime,
        /// Find one move that doesn't lose within `length` moves.
        Defend,
        /// Find one move that keeps the win, or the draw.
        KeepOutcome,
        /// Win, however long it takes.
        Win
    };

    Game game;
    Goal goal = Goal::WinInTime;
    int length = 0;
    /// The only first move that reaches the goal, or 0 if there are several.
    int solution = 0;
    /// The idea behind the puzzle: how its win ends, or how the loss would.
    Topic topic = Topic::FourInARow;
    /// True if a wrong move is answered by showing the right ones. That is done where they are too
    /// deep to be worked out, and have to be learnt.
    bool showsAnswers = false;
    /// Only the opening trainer's game, which starts from the empty board, has this.
    std::optional<OpeningDefence> opening = std::nullopt;

    Theme theme() const;
    int difficulty() const { return difficultyOf(theme(), length); }
};

/// Analyses the next `discs` discs with no node budget. Such a shallow search ends soon on any
/// size, and puzzles need it to be exact.
Analysis lookAhead(Engine& engine, const Game& game, int discs);

/// The verdict for the side to move, if it can force a win within `longest` moves.
std::optional<Verdict> quickWinIn(Solver& solver, const Game& game,
                                  int longest = longestVisibleWin);

/// Which puzzles are wanted. If both fields are given, canBeSet() must accept them.
struct PuzzleKind {
    std::optional<int> length = std::nullopt;
    std::optional<Theme> theme = std::nullopt;

    /// True if the puzzle is wanted. With a length and no theme, only wins are.
    bool admits(const Puzzle& puzzle) const;
};

/// A 7x6 puzzle with one solution, from a game between middling computer players. It depends only
/// on the arguments. With no theme it is a win, and with no length the seed chooses one from 2 to
/// 4. If `stop` cuts the search short, the result means nothing.
Puzzle generatePuzzle(std::uint64_t seed, const PuzzleKind& kind, const std::stop_token& stop = {});

/// A puzzle that asks for a better move than the last one of `game`, if that move missed a win
/// within `longestWin` moves, or a defence against a loss within longestVisibleWin.
std::optional<Puzzle> puzzleFromError(Engine& engine, const Game& game,
                                      int longestWin = longestVisibleWin);

}  // namespace connect4

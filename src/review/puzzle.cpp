#include "review/puzzle.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "engine/dice.hpp"
#include "opponent/opponent.hpp"
#include "proof/tactics.hpp"
#include "review/strategy.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

using Goal = Puzzle::Goal;

/// The budget for proving that a defence also holds to the end of the game.
constexpr std::uint64_t nodesPerDefence = 100'000;

Topic topicOfBestLine(Engine& engine, const Game& game, const Verdict& win) {
    return topicOf(
        endingOf(withMoves(game, bestLine(engine.solverFor(game), game, win.range.lowest, {})))
            .kind);
}

Puzzle winningPuzzle(Engine& engine, const Game& game, const Verdict& win) {
    const std::vector<int> best = lookAhead(engine, game, 2 * win.moves - 1).best;
    return {game, Goal::WinInTime, win.moves, best.size() == 1 ? best.front() : 0,
            win.moves == 1 ? Topic::FourInARow : topicOfBestLine(engine, game, win)};
}

/// True if every fastest win against every longest defence, which takes `discs`, ends by `topic`.
bool alwaysEndsIn(Topic topic, Engine& engine, const Game& game, int discs) {
    if (game.isOver()) {
        return topicOf(endingOf(game).kind) == topic;
    }
    return std::ranges::all_of(lookAhead(engine, game, discs).best, [&](int column) {
        return alwaysEndsIn(topic, engine, game.after(column), discs - 1);
    });
}

/// The columns that don't lose within `length`.
std::vector<int> defencesIn(const Analysis& analysis, const Game& game, int length) {
    std::vector<int> columns = columnsFromCentre(game);
    std::erase_if(columns,
                  [&](int column) { return analysis.column(column)->isLossWithin(length); });
    return columns;
}

/// A puzzle if exactly one column doesn't lose, and the slowest of the losses takes `length` moves.
std::optional<Puzzle> defenceAt(Engine& engine, const Game& game, int length) {
    constexpr std::size_t fewestColumns = 4;
    std::vector<int> wrong = columnsFromCentre(game);
    const Analysis analysis = lookAhead(engine, game, 2 * length);
    const std::vector<int> defences = defencesIn(analysis, game, length);
    if (wrong.size() < fewestColumns || defences.size() != 1 ||
        defencesIn(analysis, game, length - 1).size() == 1 ||
        quickWinIn(engine.solverFor(game), game) ||
        engine.outcome(game, nodesPerDefence).lowest < 0) {
        return std::nullopt;
    }
    std::erase(wrong, defences.front());
    const Game lost = game.after(
        std::ranges::max(wrong, {}, [&](int column) { return analysis.column(column)->moves; }));
    const Verdict loss = quickWinIn(engine.solverFor(lost), lost, length).value();
    return Puzzle{game, Goal::Defend, length, defences.front(),
                  topicOfBestLine(engine, lost, loss)};
}

std::optional<Puzzle> puzzleAt(Engine& engine, const Game& game, int length,
                               std::optional<Theme> theme) {
    if (theme == Theme::Defend) {
        return defenceAt(engine, game, length);
    }
    const std::optional<Verdict> win = quickWinIn(engine.solverFor(game), game, length);
    // Having to block is no puzzle, even if it happens to win.
    if (!win || win->moves != length || (length > 1 && !blockingColumns(game).empty())) {
        return std::nullopt;
    }
    const Puzzle puzzle = winningPuzzle(engine, game, *win);
    const bool fits =
        puzzle.solution != 0 &&
        (!theme || length == 1 ||
         (puzzle.theme() == theme && alwaysEndsIn(puzzle.topic, engine, game, 2 * length - 1)));
    return fits ? std::optional(puzzle) : std::nullopt;
}

/// `lost` is the position after the error, and `loss` is the opponent's winning verdict there.
std::optional<Puzzle> missedDefence(Engine& engine, const Game& lost, const Verdict& loss) {
    const Game game = beforeLastMove(lost);
    // A defence must do more than put the loss off by a move or two.
    const int length = loss.moves + 2;
    const std::vector<int> defences = defencesIn(lookAhead(engine, game, 2 * length), game, length);
    if (defences.empty()) {
        return std::nullopt;
    }
    const bool holds = engine.outcome(game, nodesPerDefence).lowest >= 0;
    return Puzzle{game, Goal::Defend, length, holds && defences.size() == 1 ? defences.front() : 0,
                  topicOfBestLine(engine, lost, loss)};
}

struct ThemeFacts {
    Theme theme;
    std::string_view name;
    std::optional<Topic> topic;
    /// The lengths that its puzzles can have. A puzzle about a strategy has the length 0.
    int shortest;
    int longest;
    /// Added to the difficulty of the length, because some endings are harder to foresee.
    int extraDifficulty;
};

constexpr std::array<ThemeFacts, 7> themeFacts{
    {{Theme::FourInARow, "four", Topic::FourInARow, 1, 1, 0},
     {Theme::TwoThreats, "two-threats", Topic::TwoThreats, 2, longestPuzzle, 0},
     {Theme::StackedThreats, "stacked-threats", Topic::StackedThreats, 2, longestPuzzle, 50},
     {Theme::NoSafeMove, "no-safe-move", Topic::NoSafeMove, 2, longestPuzzle, 100},
     {Theme::Defend, "defend", std::nullopt, 1, longestVisibleWin, 100},
     {Theme::OddEven, "odd-even", Topic::OddEven, 0, 0, 1350},
     {Theme::Following, "following", Topic::Following, 0, 0, 1500}}};

const ThemeFacts& factsOf(Theme theme) {
    return *std::ranges::find(themeFacts, theme, &ThemeFacts::theme);
}

}  // namespace

std::string_view themeName(Theme theme) {
    return factsOf(theme).name;
}

Theme parseTheme(std::string_view typed) {
    const std::string word = keywordOf(typed);
    if (word == "defence" || word == "defense") {
        return Theme::Defend;
    }
    const auto found = std::ranges::find(allThemes, word, themeName);
    if (found == allThemes.end()) {
        throw std::invalid_argument(
            "choose four, two-threats, stacked-threats, no-safe-move, defend, odd-even or "
            "following");
    }
    return *found;
}

std::optional<Theme> themeOn(Topic topic) {
    const auto found = std::ranges::find(themeFacts, std::optional(topic), &ThemeFacts::topic);
    return found == themeFacts.end() ? std::nullopt : std::optional(found->theme);
}

bool canBeSet(Theme theme, int length) {
    return length >= factsOf(theme).shortest && length <= factsOf(theme).longest;
}

int difficultyOf(Theme theme, int length) {
    constexpr std::array byLength{0, 600, 900, 1200, 1450, 1650, 1800, 1950};
    return byLength.at(static_cast<std::size_t>(length)) + factsOf(theme).extraDifficulty;
}

Theme Puzzle::theme() const {
    return goal == Goal::Defend ? Theme::Defend : themeOn(topic).value_or(Theme::Defend);
}

bool PuzzleKind::admits(const Puzzle& puzzle) const {
    // A deep drill has no theme, and no length.
    return puzzle.length > 0 && (!theme || puzzle.theme() == theme) &&
           (!length || (puzzle.length == length && (theme || puzzle.goal == Goal::WinInTime)));
}

Analysis lookAhead(Engine& engine, const Game& game, int discs) {
    return analyse(engine.solverFor(game), game, {.discsAhead = discs});
}

std::optional<Verdict> quickWinIn(Solver& solver, const Game& game, int longest) {
    const Verdict verdict = Verdict::of(game, solver.solve(game, {.discsAhead = 2 * longest - 1}));
    return verdict.isWinWithin(longest) ? std::optional(verdict) : std::nullopt;
}

Puzzle generatePuzzle(std::uint64_t seed, const PuzzleKind& kind, const std::stop_token& stop) {
    if (kind.theme && canBeSet(*kind.theme, 0)) {
        return strategyPuzzle(seed, *factsOf(*kind.theme).topic, stop);
    }
    constexpr int fewestDiscs = 10;
    Dice dice(seed);
    const int drawn = 2 + dice.below(3);
    const int length = kind.length.value_or(kind.theme == Theme::FourInARow ? 1 : drawn);
    assert(kind.theme ? canBeSet(*kind.theme, length) : length >= 1 && length <= longestPuzzle);
    Opponent player(dice.next());
    // Only a defence must be proven to the end of the game. A quick win is found without the book,
    // so a browser can show the daily puzzle before it has fetched that.
    Engine engine({.threads = 1, .memoryMegabytes = 1, .useBook = kind.theme == Theme::Defend});
    while (!stop.stop_requested()) {
        player.startAnotherGame();
        const int level = 3 + dice.below(3);
        for (Game game; !game.isOver(); game.play(player.chooseMove(game, level))) {
            if (const std::optional<Puzzle> puzzle =
                    game.moveCount() < fewestDiscs ? std::nullopt
                                                   : puzzleAt(engine, game, length, kind.theme)) {
                return *puzzle;
            }
        }
    }
    return {};
}

std::optional<Puzzle> puzzleFromError(Engine& engine, const Game& game, int longestWin) {
    const Game before = beforeLastMove(game);
    if (game.winner()) {
        return std::nullopt;
    }
    Solver& solver = engine.solverFor(game);
    if (const std::optional<Verdict> win = quickWinIn(solver, before, longestWin)) {
        const bool isMissed = !lookAhead(engine, before, 2 * win->moves - 1)
                                   .column(game.moves().back())
                                   ->isWinWithin(win->moves);
        return isMissed ? std::optional(winningPuzzle(engine, before, *win)) : std::nullopt;
    }
    const std::optional<Verdict> loss = quickWinIn(solver, game);
    return loss ? missedDefence(engine, game, *loss) : std::nullopt;
}

}  // namespace connect4

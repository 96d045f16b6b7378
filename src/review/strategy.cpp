#include "review/strategy.hpp"

#include <algorithm>
#include <set>

#include "engine/dice.hpp"
#include "opponent/opponent.hpp"
#include "proof/effect.hpp"

namespace connect4 {
namespace {

/// The only column that keeps the outcome, if there is just one. There must also be a real choice:
/// no quick win, and three or more columns that don't lose at once.
std::optional<int> onlyGoodColumn(const Analysis& analysis, const Game& game) {
    std::vector<int> good = columnsFromCentre(game);
    const auto playable = std::ranges::count_if(
        good, [&](int column) { return !analysis.column(column)->isLossWithin(2); });
    std::erase_if(
        good, [&](int column) { return analysis.column(column)->kind != analysis.position.kind; });
    const bool isAChoice =
        playable >= 3 && good.size() == 1 && !analysis.position.isWinWithin(longestVisibleWin);
    return isAChoice ? std::optional(good.front()) : std::nullopt;
}

std::optional<int> oddEvenSolution(Engine& engine, const Game& game) {
    std::set<int> onOwnRow;
    bool hasOtherKind = false;
    for (const int column : columnsFromCentre(game)) {
        for (const Cell threat : lastingThreatsMadeBy(game, column)) {
            if (isOwnRow(game.size(), threat, game.turn())) {
                onOwnRow.insert(column);
            } else {
                hasOtherKind = true;
            }
        }
    }
    if (onOwnRow.empty() || !hasOtherKind) {
        return std::nullopt;
    }
    const Analysis analysis = engine.analyse(game);
    const std::optional<int> column = onlyGoodColumn(analysis, game);
    return column && onOwnRow.contains(*column) && analysis.position.kind == Verdict::Kind::Win
               ? column
               : std::nullopt;
}

std::optional<int> followingSolution(Engine& engine, const Game& game, bool isToWork) {
    const int top = game.moves().back();
    if (!canFollow(game) || game.after(top).isOver() ||
        fourOfTheFollowed(game.after(top)).has_value() == isToWork) {
        return std::nullopt;
    }
    const Analysis analysis = engine.analyse(game);
    const std::optional<int> column = onlyGoodColumn(analysis, game);
    if (!isToWork) {
        return column != top && analysis.column(top)->kind == Verdict::Kind::Loss &&
                       !analysis.column(top)->isLossWithin(2)
                   ? column
                   : std::nullopt;
    }
    const std::optional<Proof> proof =
        column == top ? directProof(game.after(top), game.turn()) : std::nullopt;
    const auto isOnTop = [](const CellPair& pair) { return pair.second == above(pair.first); };
    return proof && proof->line.empty() && std::ranges::all_of(proof->pairs, isOnTop)
               ? column
               : std::nullopt;
}

}  // namespace

bool canFollow(const Game& game) {
    for (int column = 1; column <= game.size().columns(); ++column) {
        const bool isOdd = (game.size().rows() - game.board().height(column)) % 2 == 1;
        if (game.moves().empty() || isOdd != (column == game.moves().back())) {
            return false;
        }
    }
    return true;
}

std::optional<Four> fourOfTheFollowed(const Game& game) {
    const Board& board = game.board();
    const auto fallsToThem = [&](Cell cell) {
        return board.at(cell) == '.' ? (game.size().rows() - cell.row) % 2 == 1
                                     : board.at(cell) == discOf(game.turn());
    };
    for (int row = 1; row <= game.size().rows(); ++row) {
        for (int column = 1; column <= game.size().columns(); ++column) {
            for (const Four& four : foursThrough(game.size(), {column, row})) {
                if (std::ranges::all_of(four, fallsToThem)) {
                    return four;
                }
            }
        }
    }
    return std::nullopt;
}

Puzzle strategyPuzzle(std::uint64_t seed, Topic topic, const std::stop_token& stop) {
    // The position must be late enough for the solver to be quick, and for a person to count it
    // out.
    const int fewestDiscs = topic == Topic::Following ? 19 : 14;
    Dice dice(seed);
    const bool followingWorks = dice.below(2) == 0;
    Opponent player(dice.next());
    Engine engine({.threads = 1, .memoryMegabytes = 4});
    while (!stop.stop_requested()) {
        player.startAnotherGame();
        for (Game game; !game.isOver();) {
            if (game.moveCount() >= fewestDiscs) {
                if (const auto solution = topic == Topic::Following
                                              ? followingSolution(engine, game, followingWorks)
                                              : oddEvenSolution(engine, game)) {
                    return {game, Puzzle::Goal::KeepOutcome, 0, *solution, topic};
                }
            }
            // The players mostly follow, because an ordinary game seldom has only even columns.
            const bool follows = topic == Topic::Following && canFollow(game) &&
                                 dice.below(8) > 0 &&
                                 !avoidableLossAfter(game, game.moves().back());
            game.play(follows ? game.moves().back() : player.chooseMove(game, 3));
        }
    }
    return {};
}

}  // namespace connect4

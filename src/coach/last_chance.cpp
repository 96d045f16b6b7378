#include "coach/last_chance.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "coach/proof.hpp"

namespace connect4 {
namespace {

/// The four that won, or else one of the other threats', if `cell` is in it.
std::optional<Four> fourOfEndingAt(const Ending& ending, Cell cell) {
    std::vector<Four> fours{ending.four};
    for (const Cell threat : ending.threats) {
        fours.push_back(
            *fourCompletedAt(ending.faced.board(), threat, opponent(ending.faced.turn())));
    }
    const auto found = std::ranges::find_if(
        fours, [&](const Four& four) { return std::ranges::count(four, cell) > 0; });
    return found == fours.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<LastChance> chanceToStop(const Game& game, const Ending& ending, const Game& before,
                                       const Analysis& analysis) {
    const int played = game.upTo(before.moveCount() + 1).moves().back();
    const Cell answer = *game.upTo(before.moveCount() + 2).lastMove();
    // Nobody can be asked to see a four that has no disc yet.
    const auto ifBegun = [&](const std::optional<Four>& four) {
        return four && discsIn(before.board(), *four, *game.winner()) > 0 ? four : std::nullopt;
    };
    const std::optional<Four> opened =
        answer.column == played ? ifBegun(fourOfEndingAt(ending, answer)) : std::nullopt;
    std::vector<int> columns = columnsFromCentre(before);
    std::erase(columns, played);
    std::ranges::stable_sort(columns, std::greater(),
                             [&](int column) { return analysis.column(column)->range.lowest; });
    for (const int column : columns) {
        const Cell cell = landingCell(before.board(), column);
        const std::optional<Four> taken = ifBegun(fourOfEndingAt(ending, cell));
        const bool keepsShut = opened && !fourOfEndingAt(ending, above(cell));
        if ((taken || keepsShut) && !before.after(column).isOver() &&
            !directProof(before.after(column), *game.winner())) {
            return taken ? LastChance{before, played, column, cell, *taken}
                         : LastChance{before, played, column, answer, *opened};
        }
    }
    return std::nullopt;
}

}  // namespace connect4

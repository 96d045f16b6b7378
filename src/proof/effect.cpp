#include "proof/effect.hpp"

#include <algorithm>

namespace connect4 {

Effect effectOf(const Game& game, int column) {
    using Kind = Effect::Kind;
    const Board& board = game.board();
    const Side mover = game.turn();
    const Side other = opponent(mover);
    const Game next = game.after(column);
    const Cell cell = landingCell(board, column);
    if (next.winner()) {
        return {Kind::MakesFour, {}, fourCompletedAt(board, cell, mover)};
    }

    std::vector<Cell> threats;
    for (const Threat& threat : threatsOf(next.board(), mover)) {
        if (!isThreat(board, threat.cell, mover)) {
            threats.push_back(threat.cell);
        }
    }
    if (isThreat(board, cell, other)) {
        return {Kind::Blocks, threats, fourCompletedAt(board, cell, other)};
    }
    if (!threats.empty()) {
        const auto undercuts = [&](Cell threat) { return isThreat(board, above(threat), other); };
        std::ranges::stable_partition(threats, undercuts);
        return {undercuts(threats.front()) ? Kind::Undercuts : Kind::Threatens, threats,
                fourCompletedAt(next.board(), threats.front(), mover)};
    }

    const std::vector<Four> own = openFoursThrough(board, cell, mover);
    const std::vector<Four> theirs = openFoursThrough(board, cell, other);
    if (!theirs.empty() && (own.empty() || discsIn(board, theirs.front(), other) >
                                               discsIn(board, own.front(), mover))) {
        return {Kind::Spoils, {}, theirs.front()};
    }
    return own.empty() ? Effect{Kind::Waits, {}, std::nullopt}
                       : Effect{Kind::Builds, {}, own.front()};
}

std::vector<Cell> lastingThreatsMadeBy(const Game& game, int column) {
    const Board after = game.after(column).board();
    std::vector<Cell> threats = effectOf(game, column).threats;
    std::erase_if(threats, [&](Cell cell) {
        return cell == landingCell(after, cell.column) ||
               isThreat(after, below(cell), opponent(game.turn()));
    });
    return threats;
}

int foursAtStake(const Game& game, int column) {
    const Board& board = game.board();
    return static_cast<int>(std::ranges::count_if(
        foursThrough(game.size(), landingCell(board, column)), [&](const Four& four) {
            return discsIn(board, four, Side::First) == 0 ||
                   discsIn(board, four, Side::Second) == 0;
        }));
}

std::optional<Cell> threatGivenUpBy(const Game& game, int column) {
    const Board& board = game.board();
    const Cell over = above(landingCell(board, column));
    const bool isOwn =
        isThreat(board, over, game.turn()) && !isThreat(board, over, opponent(game.turn()));
    return isOwn ? std::optional(over) : std::nullopt;
}

}  // namespace connect4

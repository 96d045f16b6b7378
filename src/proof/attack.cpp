#include "proof/attack.hpp"

#include "proof/ending.hpp"
#include "proof/proof.hpp"
#include "proof/tactics.hpp"

namespace connect4 {

Attack attackIn(const Game& won, int start) {
    if (won.moveCount() == start + 1) {
        return {won};
    }
    Attack attack;
    for (int count = start + 1; count < won.moveCount(); count += 2) {
        const Game& board = attack.emplace_back(won.upTo(count));
        const std::vector<Cell> threats = immediateThreats(board);
        const bool isLast = count + 2 == won.moveCount();
        const bool isForced =
            isLast ? threats.size() >= 2
                   : threats.size() == 1 && threats.front() == won.upTo(count + 1).lastMove();
        if (!isForced || !winningColumns(board, board.turn()).empty()) {
            return {};
        }
    }
    return attack;
}

Attack attackFrom(const Game& game, int moves) {
    const std::optional<Proof> proof =
        game.isOver() ? std::nullopt : directProof(game, game.turn(), 2 * moves - 1);
    return proof ? attackIn(proof->playedOut(), game.moveCount()) : Attack();
}

std::vector<Four> linesOf(const Attack& attack) {
    std::vector<Four> lines;
    for (const Game& board : attack) {
        if (board.winner()) {
            return {endingOf(board).four};
        }
        std::vector<Four> made;
        for (const Cell threat : immediateThreats(board)) {
            made.push_back(*fourCompletedAt(board.board(), threat, opponent(board.turn())));
        }
        lines.insert(lines.begin(), made.begin(), made.end());
    }
    return lines;
}

}  // namespace connect4

#pragma once

#include <gmock/gmock.h>

#include <set>

#include "engine/engine.hpp"
#include "opponent/opponent.hpp"
#include "proof/effect.hpp"
#include "proof/ending.hpp"
#include "review/review.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {

inline const std::array proofSizes{Size(), Size(5, 5), Size(6, 5), Size(8, 7), Size(9, 4)};

inline NaiveBoard naiveBoardOf(const Game& game) {
    NaiveBoard board(game.size());
    for (int discs = 0; const int column : game.moves()) {
        board.insert(discs++ % 2 == 0 ? 'B' : 'Y', column);
    }
    return board;
}

inline std::vector<int> freeColumns(const NaiveBoard& board) {
    std::vector<int> columns;
    for (int column = 1; column <= board.size().columns(); ++column) {
        if (board.hasRoom(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

inline Cell nextCellIn(const NaiveBoard& board, int column) {
    Cell cell{column, 1};
    while (board.at(column, cell.row) != '.') {
        ++cell.row;
    }
    return cell;
}

/// By filling the column up to the cell with discs of nobody's.
inline bool completesFour(NaiveBoard board, Cell cell, char disc) {
    if (cell.row < 1 || cell.row > board.size().rows() || board.at(cell.column, cell.row) != '.') {
        return false;
    }
    while (nextCellIn(board, cell.column) != cell) {
        board.insert('-', cell.column);
    }
    return board.insert(disc, cell.column) && board.topDiscWins(cell.column);
}

inline bool canWinAtOnce(const NaiveBoard& board, char disc) {
    return std::ranges::any_of(freeColumns(board), [&](int column) {
        return completesFour(board, nextCellIn(board, column), disc);
    });
}

/// The columns in which `mover` doesn't lose at once.
inline std::vector<int> safeColumns(const NaiveBoard& board, char mover, char other) {
    std::vector<int> columns = freeColumns(board);
    std::erase_if(columns, [&](int column) {
        NaiveBoard next = board;
        next.insert(mover, column);
        return !next.topDiscWins(column) && canWinAtOnce(next, other);
    });
    return columns;
}

inline bool pairsBeatEveryDefence(const NaiveBoard& board, const Proof& proof,
                                  std::set<std::string>& seen) {
    const char winner = discOf(proof.winner);
    const char loser = discOf(opponent(proof.winner));
    if (board.isFull() || canWinAtOnce(board, loser)) {
        return false;
    }
    return !seen.insert(board.toString()).second ||
           std::ranges::all_of(safeColumns(board, loser, winner), [&](int column) {
               NaiveBoard next = board;
               const Cell played = nextCellIn(next, column);
               next.insert(loser, column);
               for (const auto& [first, second] : proof.pairs) {
                   if (first == played || second == played) {
                       const Cell answer = first == played ? second : first;
                       return nextCellIn(next, answer.column) == answer &&
                              next.insert(winner, answer.column) &&
                              pairsBeatEveryDefence(next, proof, seen);
                   }
               }
               return false;
           });
}

/// The count is of the cells below those under the threats, and the loser moves first in them.
inline void expectCountdownIsTrue(const Countdown& countdown, const Proof& proof) {
    const NaiveBoard start = naiveBoardOf(proof.afterLine());
    NaiveBoard board = start;
    for (const Cell threat : countdown.threats) {
        EXPECT_TRUE(completesFour(board, threat, discOf(proof.winner)));
    }
    int cells = 0;
    for (const int column : freeColumns(board)) {
        const auto isUnderAThreat = [&] {
            const Cell over = above(nextCellIn(board, column));
            return over.row <= proof.position.size().rows() &&
                   completesFour(start, over, discOf(proof.winner));
        };
        while (!isUnderAThreat() && board.insert('B', column)) {
            ++cells;
        }
    }
    EXPECT_EQ(countdown.freeCells, cells);
    EXPECT_EQ(cells % 2, 0);
    EXPECT_LE(proof.playedOut().moveCount(), proof.afterLine().moveCount() + cells + 2);
}

/// What follows the lead.
inline void expectProofHolds(const Proof& proof) {
    SCOPED_TRACE(proof.position.size().toString() + ' ' + proof.position.moveString());
    const char winner = discOf(proof.winner);
    Game game = proof.afterLead();
    for (const int column : proof.line) {
        if (game.turn() != proof.winner) {
            EXPECT_THAT(safeColumns(naiveBoardOf(game), discOf(game.turn()), winner),
                        testing::AnyOf(testing::IsEmpty(), testing::ElementsAre(column)));
        }
        game.play(column);
    }
    if (proof.pairs.empty()) {
        EXPECT_TRUE(naiveBoardOf(game).topDiscWins(game.moves().back()) &&
                    game.turn() != proof.winner);
        return;
    }
    std::set<std::string> seen;
    EXPECT_NE(game.turn(), proof.winner);
    EXPECT_TRUE(pairsBeatEveryDefence(naiveBoardOf(game), proof, seen));
    EXPECT_EQ(proof.playedOut().winner(), proof.winner);
    if (const std::optional<Countdown> countdown = countdownOf(proof)) {
        expectCountdownIsTrue(*countdown, proof);
    }
    if (const std::optional<Four> four = proof.sureFour()) {
        for (const Cell cell : *four) {
            EXPECT_TRUE(game.board().at(cell) == winner ||
                        std::ranges::count(proof.pairs, CellPair(below(cell), cell)) == 1);
        }
    }
}

}  // namespace connect4::test

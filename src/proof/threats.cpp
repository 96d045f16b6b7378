#include "proof/threats.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace connect4 {

std::vector<Four> foursThrough(Size size, Cell cell) {
    const auto isOnBoard = [&](Cell end) {
        return size.hasColumn(end.column) && end.row >= 1 && end.row <= size.rows();
    };
    std::vector<Four> fours;
    for (const auto& [right, up] : {std::pair{1, 0}, {1, 1}, {1, -1}, {0, 1}}) {
        for (int back = 3; back >= 0; --back) {
            Four four;
            int step = -back;
            for (Cell& member : four) {
                member = {cell.column + step * right, cell.row + step * up};
                ++step;
            }
            if (isOnBoard(four.front()) && isOnBoard(four.back())) {
                fours.push_back(four);
            }
        }
    }
    return fours;
}

int discsIn(const Board& board, const Four& four, Side side) {
    return static_cast<int>(
        std::ranges::count(four, discOf(side), [&](Cell cell) { return board.at(cell); }));
}

std::optional<Cell> missingCell(const Board& board, const Four& four, Side side) {
    for (const Cell cell : four) {
        if (board.at(cell) == '.' && discsIn(board, four, side) == 3) {
            return cell;
        }
    }
    return std::nullopt;
}

std::vector<Four> openFoursThrough(const Board& board, Cell cell, Side side) {
    std::vector<Four> fours = foursThrough(board.size(), cell);
    std::erase_if(fours,
                  [&](const Four& four) { return discsIn(board, four, opponent(side)) > 0; });
    std::ranges::stable_sort(fours, std::greater(),
                             [&](const Four& four) { return discsIn(board, four, side); });
    return fours;
}

std::optional<Four> fourCompletedAt(const Board& board, Cell cell, Side side) {
    for (const Four& four : foursThrough(board.size(), cell)) {
        if (discsIn(board, four, side) == 3) {
            return four;
        }
    }
    return std::nullopt;
}

bool isThreat(const Board& board, Cell cell, Side side) {
    return board.at(cell) == '.' && fourCompletedAt(board, cell, side);
}

std::vector<Threat> threatsOf(const Board& board, Side side) {
    const auto startsStack = [&](Cell cell) {
        return isThreat(board, cell, side) && isThreat(board, above(cell), side) &&
               !isThreat(board, cell, opponent(side));
    };
    std::vector<Threat> threats;
    for (int column = 1; column <= board.size().columns(); ++column) {
        const Cell lowest = landingCell(board, column);
        for (Cell cell = lowest; cell.row <= board.size().rows(); ++cell.row) {
            if (isThreat(board, cell, side)) {
                threats.push_back({side, cell, cell == lowest,
                                   startsStack(cell) || startsStack(below(cell)),
                                   isThreat(board, below(cell), opponent(side))});
            }
        }
    }
    return threats;
}

}  // namespace connect4

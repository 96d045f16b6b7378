#include "review/remedy.hpp"

#include <algorithm>
#include <iterator>

#include "proof/tactics.hpp"

namespace connect4 {
namespace {

std::vector<Four> linesThrough(Cell cell, std::vector<Four> lines) {
    std::erase_if(lines, [&](const Four& line) { return !contains(line, cell); });
    return lines;
}

std::vector<Cell> sharedCells(const Four& one, const Four& other) {
    std::vector<Cell> shared;
    std::ranges::copy_if(one, std::back_inserter(shared),
                         [&](Cell cell) { return contains(other, cell); });
    return shared;
}

/// Three with both ends open are two lines that share their three discs.
bool isOpenPair(const Game& game, const std::vector<Four>& lines) {
    return lines.size() == 2 && sharedCells(lines[0], lines[1]).size() == 3 &&
           discsIn(game.board(), lines[0], opponent(game.turn())) == 2;
}

}  // namespace

Remedy remedyOf(const Game& game, int played, int column, const std::vector<Four>& dangers) {
    using enum Remedy::Kind;
    const Board& board = game.board();
    const Side other = opponent(game.turn());
    const Cell cell = landingCell(board, column);
    const std::vector<Four> broken = linesThrough(cell, dangers);
    if (!broken.empty()) {
        if (discsIn(board, broken[0], other) == 3) {
            return {Blocks, {broken[0]}};
        }
        if (isOpenPair(game, dangers)) {
            return {ClosesPair, dangers};
        }
        if (broken.size() > 1 && sharedCells(broken[0], broken[1]).size() == 1) {
            return {TakesCrossing, {broken[0], broken[1]}};
        }
        const bool isOneOfTwo = dangers.size() == 2 && broken.size() == 1 &&
                                sharedCells(dangers[0], dangers[1]).size() <= 1;
        return isOneOfTwo ? Remedy{BreaksOneOfTwo, dangers} : Remedy{BreaksLine, {broken[0]}};
    }
    if (const std::vector<Four> opened = linesThrough(above(landingCell(board, played)), dangers);
        !opened.empty() && column != played) {
        return {KeepsOutOfReach, {opened[0]}};
    }
    return {winningColumns(game.after(column), game.turn()).empty() ? None : MakesThree};
}

}  // namespace connect4

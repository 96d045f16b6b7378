#include "solver/book.hpp"

#include <algorithm>

namespace connect4::search {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the list gives the size.
constexpr std::uint32_t entries[] = {
#include "book_entries.inc"
};

/// Column by column: 10 or 11 for each disc, and 0 at the end.
std::uint32_t encode(const Board& board, bool mirrored) {
    const int columns = board.size().columns();
    std::uint32_t code = 0;
    for (int i = 1; i <= columns; ++i) {
        for (Cell cell{mirrored ? columns + 1 - i : i, 1}; board.at(cell) != '.'; ++cell.row) {
            code = (code << 2) | (board.at(cell) == 'B' ? 0b10 : 0b11);
        }
        code <<= 1;
    }
    return code;
}

}  // namespace

std::uint32_t bookKey(const Board& board) {
    static_assert(2 * bookDiscs + Size().columns() <= 24, "an entry has 24 bits for its key");
    return std::min(encode(board, false), encode(board, true));
}

std::optional<int> bookScore(const Game& game) {
    if (game.size() != Size() || game.moveCount() > bookDiscs) {
        return std::nullopt;
    }
    const std::uint32_t key = bookKey(game.board());
    const auto* const entry = std::ranges::lower_bound(entries, key << 8);
    if (entry == std::end(entries) || *entry >> 8 != key) {
        return std::nullopt;
    }
    return static_cast<int>(*entry - bookEntry(key, 0));
}

}  // namespace connect4::search

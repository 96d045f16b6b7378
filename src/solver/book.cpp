#include "solver/book.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <vector>

#include "solver/platform.hpp"

namespace connect4::search {
namespace {

using Cells = Bits<ClassicGeometry>;

constexpr unsigned slotBase = 40;
constexpr int slotOfADraw = 20;
constexpr std::array<unsigned, 3> slotUnits{1, slotBase, slotBase* slotBase};

/// choose[n][k] is the number of ways to pick k of n.
constexpr auto choose = [] {
    std::array<std::array<std::uint32_t, bookDiscs + 2>, bookDiscs + 1> table{};
    for (std::size_t n = 0; n < table.size(); ++n) {
        table[n][0] = 1;
        for (std::size_t k = 1; k <= n; ++k) {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
    }
    return table;
}();

Cells mirrorOf(Cells cells) {
    return __builtin_bswap64(cells) >> 8;
}

/// Every set of occupied cells that the book has slots for, in ascending order, and where the
/// slots of each start.
struct Shapes {
    std::vector<Cells> occupied;
    std::vector<std::uint32_t> firstSlot{0};

    Shapes() { add(0, ClassicGeometry::columns() - 1, 0); }

    void add(Cells cells, int column, std::size_t discs) {
        if (column < 0) {
            if (discs % 2 == 0 && cells <= mirrorOf(cells)) {
                occupied.push_back(cells);
                firstSlot.push_back(firstSlot.back() + choose[discs][discs / 2]);
            }
            return;
        }
        for (int height = 0; height <= ClassicGeometry::rows() && discs <= bookDiscs;
             ++height, ++discs) {
            add(cells, column - 1, discs);
            cells |= cellAt(classicRules.geometry, column, height);
        }
    }
};

const Shapes& shapes() {
    static const Shapes all;
    return all;
}

std::optional<int> storedScore(const ClassicPosition& position) {
    const std::size_t slot = bookSlot(position);
    const unsigned char* const bytes = bookBytes() + slot / 3 * 2;
    const unsigned digit = (bytes[0] + 256U * bytes[1]) / slotUnits[slot % 3] % slotBase;
    return digit == 0 ? std::nullopt : std::optional(static_cast<int>(digit) - slotOfADraw);
}

/// For a position one disc past the book: the best lower bound that any parent position gives.
int lowerBoundPastTheEdge(const ClassicPosition& position) {
    int lowest = ScoreRange().lowest;
    const Cells tops = position.occupied & ~(position.occupied >> 1);
    for (Cells last = tops & position.theirs(); last != 0; last = withoutLowestCell(last)) {
        const ClassicPosition before{.mine = position.theirs() ^ lowestCell(last),
                                     .occupied = position.occupied ^ lowestCell(last)};
        if (const std::optional<int> score = storedScore(before)) {
            lowest = std::max(lowest, -*score);
        }
    }
    return lowest;
}

}  // namespace

std::size_t bookSlots() {
    return shapes().firstSlot.back();
}

std::size_t bookSlot(const ClassicPosition& position) {
    const auto [occupied, mine] =
        std::min(std::pair(position.occupied, position.mine),
                 std::pair(mirrorOf(position.occupied), mirrorOf(position.mine)));
    const auto shape = std::ranges::lower_bound(shapes().occupied, occupied);
    assert(shape != shapes().occupied.end() && *shape == occupied);
    std::size_t slot =
        shapes().firstSlot[static_cast<std::size_t>(shape - shapes().occupied.begin())];
    // The combinatorial number system: the rank of the places that the mover's discs have.
    std::size_t place = 0;
    std::size_t picked = 0;
    for (Cells rest = occupied; rest != 0; rest = withoutLowestCell(rest), ++place) {
        slot += (lowestCell(rest) & mine) != 0 ? choose[place][++picked] : 0;
    }
    return slot;
}

std::string packBook(std::span<const std::optional<signed char>> scores) {
    std::vector<unsigned> words((scores.size() + 2) / 3);
    for (std::size_t slot = 0; slot < scores.size(); ++slot) {
        if (scores[slot]) {
            words[slot / 3] +=
                static_cast<unsigned>(*scores[slot] + slotOfADraw) * slotUnits[slot % 3];
        }
    }
    std::string bytes;
    for (const unsigned word : words) {
        bytes += {static_cast<char>(word % 256), static_cast<char>(word / 256)};
    }
    return bytes;
}

int bookScore(const ClassicPosition& position) {
    assert(position.discs <= bookDiscs);
    if (position.discs % 2 == 0) {
        return storedScore(position).value();
    }
    const ScoreRange plain = classicRules.boundsWithoutSearch(position);
    int best = plain.lowest;
    for (Cells moves = plain.isExact() ? 0 : position.moves; moves != 0;
         moves = withoutLowestCell(moves)) {
        best = std::max(best, -bookScore(classicRules.after(position, lowestCell(moves))));
    }
    return best;
}

ScoreRange bookRange(const Game& game) {
    if (game.size() != Size() || game.moveCount() > bookDiscs + 1) {
        return {};
    }
    const ClassicPosition position = classicRules.positionAfter(game.moves());
    if (position.discs > bookDiscs) {
        return {.lowest = lowerBoundPastTheEdge(position)};
    }
    const int score = bookScore(position);
    return {score, score};
}

}  // namespace connect4::search

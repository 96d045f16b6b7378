#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

TEST(Threats, AreTheEmptyCellsThatCompleteAFour) {
    std::mt19937 random(23);
    int stacked = 0;
    int useless = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Size size = proofSizes.at(static_cast<std::size_t>(trial) % proofSizes.size());
        const Game game = randomPosition(size, 12, random);
        const NaiveBoard board = naiveBoardOf(game);
        const Side side = trial % 2 == 0 ? Side::First : Side::Second;
        const auto is = [&](Side owner, Cell cell, int up) {
            return completesFour(board, {cell.column, cell.row + up}, discOf(owner));
        };
        std::vector<Threat> expected;
        for (int index = 0; index < size.cells(); ++index) {
            if (const Cell cell{index / size.rows() + 1, index % size.rows() + 1};
                is(side, cell, 0)) {
                expected.push_back({side, cell, nextCellIn(board, cell.column) == cell,
                                    (is(side, cell, 1) && !is(opponent(side), cell, 0)) ||
                                        (is(side, cell, -1) && !is(opponent(side), cell, -1)),
                                    is(opponent(side), cell, -1)});
            }
        }
        EXPECT_EQ(threatsOf(game.board(), side), expected) << game.moveString();
        stacked += std::ranges::any_of(expected, &Threat::stacked) ? 1 : 0;
        useless += std::ranges::any_of(expected, &Threat::useless) ? 1 : 0;
    }
    EXPECT_GT(std::min(stacked, useless), 3);
}

}  // namespace
}  // namespace connect4::test

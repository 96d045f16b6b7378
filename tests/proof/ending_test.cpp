#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

Ending::Kind kindFaced(const NaiveBoard& board, char loser, char winner) {
    std::vector<int> blocks = freeColumns(board);
    std::erase_if(blocks, [&](int column) {
        return !completesFour(board, nextCellIn(board, column), winner);
    });
    const auto liesUnderAThreat = [&](int column) {
        return completesFour(board, above(nextCellIn(board, column)), winner);
    };
    if (blocks.size() == 1 && !liesUnderAThreat(blocks[0])) {
        EXPECT_THAT(safeColumns(board, loser, winner), testing::Contains(blocks[0]));
        return Ending::Kind::Overlooked;
    }
    if (blocks.empty()) {
        return std::ranges::all_of(freeColumns(board), liesUnderAThreat)
                   ? Ending::Kind::NoSafeMove
                   : Ending::Kind::PlayedUnder;
    }
    return blocks.size() == 1 ? Ending::Kind::StackedThreats : Ending::Kind::TwoThreats;
}

TEST(Ending, IsWhatTheLoserFaced) {
    std::set<Ending::Kind> kinds;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Opponent player(seed);
        Game game(proofSizes.at(seed % 3));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 1 + static_cast<int>(seed % 5)));
        }
        if (const std::optional<Side> side = game.winner()) {
            const Ending ending = endingOf(game);
            const char winner = discOf(*side);
            EXPECT_EQ(ending.kind, kindFaced(naiveBoardOf(game.upTo(game.moveCount() - 2)),
                                             discOf(game.turn()), winner))
                << game.moveString();
            EXPECT_TRUE(completesFour(naiveBoardOf(game.upTo(ending.made)), ending.cell, winner));
            EXPECT_FALSE(
                completesFour(naiveBoardOf(game.upTo(ending.made - 1)), ending.cell, winner));
            EXPECT_THAT(naiveBoardOf(game).winningLine(), testing::IsSupersetOf(ending.four));
            kinds.insert(ending.kind);
        }
    }
    EXPECT_EQ(kinds.size(), 5U);
}

}  // namespace
}  // namespace connect4::test

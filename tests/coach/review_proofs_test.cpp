#include "coach/naive_checks.hpp"

namespace connect4::test {
namespace {

TEST(Review, EachErrorThatLosesOrMissesAWinHasItsProof) {
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Opponent player(seed);
        Game game(seed == 0 ? Size() : Size(5, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 2));
        }
        Engine engine;
        const Review review = reviewGame(engine, game);
        if (review.plainWin) {
            expectProofHolds(*review.plainWin);
        }
        for (const ReviewedMove& move : review.moves) {
            if (move.remark == ReviewedMove::Remark::Error) {
                EXPECT_EQ(move.why.has_value(), move.verdict().kind == Verdict::Kind::Loss);
                EXPECT_EQ(move.missed.has_value(),
                          move.analysis.position.kind == Verdict::Kind::Win);
            }
            for (const std::optional<Proof>& proof : {move.why, move.missed}) {
                if (proof) {
                    expectProofHolds(*proof);
                    ++proofs;
                }
            }
        }
    }
    EXPECT_GT(proofs, 10);
}

TEST(Review, ALastChanceKeepsTheWinnerFromACellOfTheEnding) {
    std::set<bool> kinds;
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Opponent player(seed);
        Game game(Size(6, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 3));
        }
        const std::optional<LastChance> chance = reviewGame(engine, game).lastChance;
        if (!chance) {
            continue;
        }
        const NaiveBoard board = naiveBoardOf(chance->before);
        const char winner = discOf(*game.winner());
        EXPECT_THAT(safeColumns(board, discOf(game.turn()), winner),
                    testing::Contains(chance->better));
        EXPECT_EQ(chance->takesTheCell() ? nextCellIn(board, chance->better)
                                         : above(nextCellIn(board, chance->played)),
                  chance->cell);
        EXPECT_THAT(chance->four, testing::Contains(chance->cell));
        EXPECT_GE(discsIn(game.upTo(game.moveCount() - 2).board(), chance->four, *game.winner()),
                  3);
        kinds.insert(chance->takesTheCell());
        if (kinds.size() == 2) {
            break;
        }
    }
    EXPECT_EQ(kinds.size(), 2U);
}

}  // namespace
}  // namespace connect4::test

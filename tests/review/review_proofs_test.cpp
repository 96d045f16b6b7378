#include "support/archive_fixture.hpp"
#include "support/naive_checks.hpp"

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
        Review review = reviewGame(engine, recordOf(game));
        addProofs(review, engine);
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

}  // namespace
}  // namespace connect4::test

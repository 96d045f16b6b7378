// No invented reason: on a plain grid, each holds for the move played and not for the better one.

#include "review/advice.hpp"

#include "support/archive_fixture.hpp"
#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

using testing::Contains;
using testing::Not;

class ReasonCheck {
public:
    ReasonCheck(const ReviewedMove& move, const Game& whole, Solver& solver)
        : move_(move), whole_(whole), solver_(solver) {}

    void operator()(const reason::TooDeep& /*why*/) const {}

    void operator()(const reason::MissedFour& why) const {
        EXPECT_FALSE(after(played_).topDiscWins(played_));
        EXPECT_TRUE(after(better_).topDiscWins(better_));
        EXPECT_THAT(why.four, Contains(cellOf(better_)));
    }

    void operator()(const reason::NoBlock& why) const {
        EXPECT_TRUE(completesFour(after(played_), cellOf(better_), other_));
        EXPECT_THAT(why.four, Contains(cellOf(better_)));
        EXPECT_FALSE(canWinAtOnce(after(better_), other_));
    }

    void operator()(const reason::UnderThreat& why) const {
        EXPECT_TRUE(completesFour(after(played_), above(cellOf(played_)), other_));
        EXPECT_THAT(why.four, Contains(above(cellOf(played_))));
        EXPECT_FALSE(canWinAtOnce(after(better_), other_));
    }

    void operator()(const reason::OpenPair& why) const {
        ASSERT_EQ(why.discs.size(), 2U);
        for (const Cell disc : why.discs) {
            EXPECT_EQ(board_.at(disc.column, disc.row), other_);
            EXPECT_EQ(disc.row, why.discs.front().row);
        }
        EXPECT_EQ(nextCellIn(after(played_), why.proof.firstMove()).row, why.discs.front().row);
        EXPECT_TRUE(verdictOf(played_).isLossWithin(2));
        (*this)(reason::AllowedWin{why.proof});
    }

    void operator()(const reason::AllowedWin& why) const {
        EXPECT_EQ(why.proof.position, move_.before.after(played_));
        EXPECT_EQ(discOf(why.proof.winner), other_);
        expectProofHolds(why.proof);
        EXPECT_FALSE(verdictOf(better_).isLossWithin(verdictOf(played_).moves));
    }

    void operator()(const reason::MissedWin& why) const {
        EXPECT_EQ(why.proof.position, move_.before);
        EXPECT_EQ(why.proof.firstMove(), better_);
        expectProofHolds(why.proof);
        EXPECT_FALSE(verdictOf(played_).isWinWithin(verdictOf(better_).moves));
    }

    void operator()(const reason::WastedThreat& why) const {
        EXPECT_TRUE(completesFour(board_, why.threat, mover_));
        EXPECT_EQ(above(cellOf(played_)), why.threat);
        EXPECT_NE(above(cellOf(better_)), why.threat);
    }

    void operator()(const reason::AllowedThreat& why) const {
        const auto threatens = [&](NaiveBoard board, int column) {
            return !completesFour(board, why.threat, other_) && board.insert(other_, column) &&
                   completesFour(board, why.threat, other_) &&
                   nextCellIn(board, why.threat.column) != why.threat;
        };
        EXPECT_TRUE(threatens(after(played_), why.column));
        for (const int column : freeColumns(after(better_))) {
            EXPECT_FALSE(threatens(after(better_), column)) << column;
        }
        EXPECT_EQ(verdictOf(played_).kind, Verdict::Kind::Loss);
    }

    void operator()(const reason::MissedThreat& why) const {
        EXPECT_TRUE(completesFour(after(better_), why.threat, mover_));
        EXPECT_FALSE(completesFour(after(played_), why.threat, mover_));
        EXPECT_EQ(completesFour(board_, above(why.threat), other_), why.undercuts);
        EXPECT_GE(verdictOf(better_).range.lowest, why.undercuts ? 0 : 1);
    }

    void operator()(const reason::LeftFour& why) const {
        EXPECT_THAT(why.four, testing::Each(testing::Truly(
                                  [&](Cell cell) { return whole_.board().at(cell) == other_; })));
        EXPECT_THAT(why.four, Contains(why.cell));
        EXPECT_THAT(why.four, Not(Contains(cellOf(played_))));
        EXPECT_EQ(why.opened ? above(cellOf(played_)) : cellOf(better_), why.cell);
        EXPECT_NE(above(cellOf(better_)), why.cell);
    }

    void operator()(const reason::LeftCentre& why) const {
        EXPECT_GT(why.foursThere, why.foursPlayed);
        EXPECT_LE(std::abs(2 * better_ - whole_.size().columns() - 1), 1);
    }

    Verdict verdictOf(int column) const {
        return Verdict::of(move_.before, -solver_.score(move_.before.after(column)));
    }

private:
    Cell cellOf(int column) const { return nextCellIn(board_, column); }
    NaiveBoard after(int column) const { return naiveBoardOf(move_.before.after(column)); }

    const ReviewedMove& move_;
    const Game& whole_;
    Solver& solver_;
    NaiveBoard board_ = naiveBoardOf(move_.before);
    char mover_ = discOf(move_.side());
    char other_ = discOf(opponent(move_.side()));
    int played_ = move_.column;
    int better_ = move_.advice->better.front();
};

TEST(Advice, EachKindOfReasonHoldsForTheMovePlayedAndNotForTheBetterOne) {
    Engine engine;
    Solver solver;
    std::set<std::size_t> kinds;
    for (std::uint64_t seed = 0; seed < 60 && kinds.size() < std::variant_size_v<AdviceReason>;
         ++seed) {
        Opponent player(seed);
        // The computer seldom misses a four.
        Game game = Game::fromMoves(seed == 0 ? "1717176" : "");
        while (!game.isOver()) {
            game.play(player.chooseMove(game, static_cast<int>(1 + seed % 6)));
        }
        for (const ReviewedMove& move : reviewGame(engine, recordOf(game)).moves) {
            SCOPED_TRACE(game.moveString() + ", move " + std::to_string(move.number()));
            if (move.advice) {
                const ReasonCheck check(move, game, solver);
                EXPECT_GT(check.verdictOf(move.advice->better.back()).range.lowest,
                          check.verdictOf(move.column).range.highest);
                std::visit(check, move.advice->reason);
                kinds.insert(move.advice->reason.index());
            }
        }
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<AdviceReason>) << testing::PrintToString(kinds);
}

TEST(Advice, AFourThatWasThereComesBeforeABlock) {
    Engine engine;
    const Advice advice = reviewLastMove(engine, Game::fromMoves("1717176")).advice.value();
    EXPECT_TRUE(std::holds_alternative<reason::MissedFour>(advice.reason));
    EXPECT_THAT(advice.better, testing::ElementsAre(1));
}

}  // namespace
}  // namespace connect4::test

// No invented reason: on a plain grid, each holds for the move played and not for the better one.

#include "review/advice.hpp"

#include "review/remedy.hpp"
#include "support/archive_fixture.hpp"
#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

class ReasonCheck {
public:
    ReasonCheck(const ReviewedMove& move, const Game& whole, Solver& solver)
        : move_(move), whole_(whole), solver_(solver) {}

    bool betterScoresHigher() const {
        return std::ranges::all_of(advice_.better, [&](int column) {
            return verdictOf(column).range.lowest > verdictOf(played_).range.highest;
        });
    }

    bool reasonHolds() const {
        using enum Advice::Kind;
        const int length = advice_.continuation.empty()
                               ? 0
                               : (advice_.continuation.back().moveCount() - move_.number()) / 2 + 2;
        switch (advice_.kind) {
        case MissedFour:
            return after(better_).topDiscWins(better_) && !after(played_).topDiscWins(played_);
        case MissedWin:
            return verdictOf(better_).isWinWithin(length) &&
                   !verdictOf(played_).isWinWithin(length);
        case NoBlock:
            return completesFour(after(played_), cellOf(better_), other_) &&
                   !canWinAtOnce(after(better_), other_);
        case UnderThreat:
            return completesFour(after(played_), above(cellOf(played_)), other_) &&
                   !canWinAtOnce(after(better_), other_);
        case AllowedWin:
            return verdictOf(played_).isLossWithin(length) &&
                   !verdictOf(better_).isLossWithin(length);
        case LeftFour:
            return leftALineThatWon();
        case AllowedThreat:
            return std::ranges::any_of(advice_.lines.at(0), [&](Cell cell) {
                return completesFour(naiveBoardOf(advice_.continuation.at(0)), cell, other_) &&
                       !completesFour(board_, cell, other_);
            });
        case WastedThreat:
            return completesFour(board_, above(cellOf(played_)), mover_);
        case MissedThreat:
            return std::ranges::any_of(advice_.lines.at(0), [&](Cell cell) {
                return completesFour(after(better_), cell, mover_) &&
                       !completesFour(after(played_), cell, mover_);
            });
        case LeftCentre:
            return better_ == 4;
        case TooDeep:
            break;
        }
        return true;
    }

private:
    Verdict verdictOf(int column) const {
        return Verdict::of(move_.before, -solver_.score(move_.before.after(column)));
    }
    Cell cellOf(int column) const { return nextCellIn(board_, column); }
    NaiveBoard after(int column) const { return naiveBoardOf(move_.before.after(column)); }

    bool leftALineThatWon() const {
        const Four& line = advice_.lines.at(0);
        return discsIn(whole_.board(), line, opponent(move_.side())) >= 3 &&
               !contains(line, cellOf(played_)) &&
               (contains(line, cellOf(better_)) || contains(line, above(cellOf(played_))));
    }

    const ReviewedMove& move_;
    const Game& whole_;
    Solver& solver_;
    const Advice& advice_ = move_.advice.value();
    NaiveBoard board_ = naiveBoardOf(move_.before);
    char mover_ = discOf(move_.side());
    char other_ = discOf(opponent(move_.side()));
    int played_ = move_.column;
    int better_ = advice_.better.front();
};

TEST(Advice, EachKindOfReasonHoldsForTheMovePlayedAndNotForTheBetterOne) {
    Engine engine;
    Solver solver;
    std::set<Advice::Kind> kinds;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Opponent player(seed);
        // The computer seldom misses a four.
        Game game = Game::fromMoves(seed == 0 ? "1717176" : "");
        while (!game.isOver()) {
            game.play(player.chooseMove(game, static_cast<int>(1 + seed % 6)));
        }
        for (const ReviewedMove& move : reviewGame(engine, recordOf(game)).moves) {
            if (move.advice) {
                const ReasonCheck check(move, game, solver);
                EXPECT_TRUE(check.betterScoresHigher() && check.reasonHolds())
                    << game.moveString() << ", move " << move.number();
                kinds.insert(move.advice->kind);
            }
        }
    }
    EXPECT_EQ(std::ssize(kinds), static_cast<int>(Advice::Kind::TooDeep) + 1);
}

TEST(Advice, AFourThatWasThereComesBeforeABlock) {
    Engine engine;
    const Advice advice = reviewLastMove(engine, Game::fromMoves("1717176")).advice.value();
    EXPECT_EQ(advice.kind, Advice::Kind::MissedFour);
    EXPECT_THAT(advice.better, testing::ElementsAre(1));
}

TEST(Remedy, IsWhatTheMoveDoesToTheLinesThatWouldWin) {
    const auto remedy = [](std::string_view moves, int played, int column) {
        const Game game = Game::fromMoves(moves);
        return remedyOf(game, played, column, linesOf(attackFrom(game.after(played), 2))).kind;
    };
    using enum Remedy::Kind;
    EXPECT_EQ(remedy("41414", 2, 4), Blocks);
    EXPECT_EQ(remedy("41414", 2, 1), MakesThree);
    EXPECT_EQ(remedy("41414", 2, 7), None);
    EXPECT_EQ(remedy("443", 4, 5), ClosesPair);
    EXPECT_EQ(remedy("15356653", 4, 7), KeepsOutOfReach);
    EXPECT_EQ(remedy("433354554", 4, 7), BreaksOneOfTwo);
    EXPECT_EQ(remedy("433354554", 4, 6), TakesCrossing);
}

}  // namespace
}  // namespace connect4::test

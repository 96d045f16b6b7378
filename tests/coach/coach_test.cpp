#include <gmock/gmock.h>

#include <set>

#include "coach/hint.hpp"
#include "coach/review.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

using Reason = Hint::Reason;
using Remark = ReviewedMove::Remark;
using testing::ElementsAre;

int signOf(int score) {
    return std::clamp(score, -1, 1);
}

bool wouldWin(const Game& game, Side side, int column) {
    NaiveBoard board(game.size());
    int discs = 0;
    for (const int played : game.moves()) {
        board.insert(discs++ % 2 == 0 ? 'B' : 'Y', played);
    }
    return board.insert(discOf(side), column) && board.topDiscWins(column);
}

TEST(Verdict, CountsTheWinnersOwnDiscs) {
    for (const Size size : {Size(), Size(7, 5)}) {
        Engine engine;
        const auto verdictOf = [&](const char* moves) {
            return engine.analyse(Game::fromMoves(moves, size)).position;
        };
        EXPECT_TRUE(verdictOf("445533").isWinWithin(1));
        EXPECT_EQ(verdictOf("4455").moves, 2);
        EXPECT_EQ(verdictOf("44553").kind, Verdict::Kind::Loss);
        EXPECT_EQ(verdictOf("44553").moves, 1);
    }
    EXPECT_EQ(Engine().analyse(Game()).position.moves, 21);
}

bool reasonIsTrue(const Game& game, const Hint& hint) {
    const Side mover = game.turn();
    const int score = minimaxScore(game);
    const auto drawing = std::ranges::count_if(
        columnsFromCentre(game), [&](int column) { return minimaxScore(game, column) == 0; });
    switch (hint.reason) {
    case Reason::Wins:
        return wouldWin(game, mover, hint.column);
    case Reason::Blocks:
        return wouldWin(game, opponent(mover), hint.column);
    case Reason::MakesTwoThreats:
        return std::ranges::count_if(columnsFromCentre(game.after(hint.column)), [&](int column) {
                   return wouldWin(game.after(hint.column), mover, column);
               }) >= 2;
    case Reason::KeepsTheWin:
        return score == (game.size().cells() + 3 - game.moveCount() - 2 * hint.verdict.moves) / 2;
    case Reason::OnlyDraw:
        return score == 0 && drawing == 1;
    case Reason::HoldsTheDraw:
        return score == 0 && drawing > 1;
    case Reason::ResistsLongest:
        return -score == (game.size().cells() + 2 - game.moveCount() - 2 * hint.verdict.moves) / 2;
    case Reason::LooksSafest:
        break;
    }
    return false;
}

TEST(Hint, IsABestMoveAndItsReasonIsTrue) {
    std::mt19937 random(14);
    Engine engine({.threads = 1});
    std::set<Reason> seen;
    for (int trial = 0; trial < 400; ++trial) {
        const Game game = randomPosition(trial < 200 ? Size() : Size(5, 5), 4 + trial % 8, random);
        const Hint hint = hintFor(game, engine.analyse(game));
        EXPECT_EQ(minimaxScore(game, hint.column), minimaxScore(game)) << game.moveString();
        EXPECT_TRUE(reasonIsTrue(game, hint)) << game.moveString();
        for (const int trap : hint.traps) {
            EXPECT_TRUE(wouldWin(game.after(trap), opponent(game.turn()), trap));
        }
        seen.insert(hint.reason);
    }
    EXPECT_EQ(seen.size(), 7U);
}

TEST(Hint, ClaimsNothingOnABoardTooBigToSolve) {
    const Game game(Size(9, 9));
    Solver solver(game.size());
    const Hint hint = hintFor(game, analyse(solver, game, {.nodes = 2000}));
    EXPECT_EQ(hint.reason, Reason::LooksSafest);
    EXPECT_EQ(hint.verdict.kind, Verdict::Kind::Unknown);
}

TEST(Review, AnErrorIsAMoveThatChangesTheOutcome) {
    std::mt19937 random(15);
    Engine engine;
    int errors = 0;
    for (int trial = 0; trial < 25; ++trial) {
        const Review review = reviewGame(engine, randomPosition(Size(5, 4), 1 + trial % 3, random));
        const ReviewedMove* lastError = nullptr;
        for (const ReviewedMove& move : std::span(review.moves).subspan(9)) {
            const bool changed =
                signOf(minimaxScore(move.before)) != signOf(minimaxScore(move.before, move.column));
            EXPECT_EQ(move.remark == Remark::Error, changed) << move.before.moveString();
            EXPECT_EQ(minimaxScore(move.before, move.analysis.best.front()),
                      minimaxScore(move.before));
            lastError = changed ? &move : lastError;
        }
        if (lastError != nullptr) {
            EXPECT_EQ(review.turningPoint(), lastError);
            ++errors;
        }
    }
    EXPECT_GT(errors, 3);
}

TEST(Review, WithNoErrorItLeadsWithTheWalkIntoALoss) {
    Engine engine;
    const Review review = reviewGame(engine, Game::fromMoves("4734536"));
    for (const ReviewedMove& move : review.moves) {
        EXPECT_EQ(move.remark, move.number() == 4 ? Remark::WalkedIntoLoss : Remark::None)
            << move.number();
    }
    EXPECT_EQ(review.turningPoint(), &review.moves[3]);
}

TEST(Review, PointsOutAMissedQuickWinThatStillWins) {
    Engine engine;
    EXPECT_EQ(reviewGame(engine, Game::fromMoves("4455331")).moves.back().remark,
              Remark::MissedQuickWin);
}

TEST(Engine, AnAnalysisDoesNotDependOnEarlierQuestions) {
    Engine engine;
    const Game empty(Size(8, 7));
    const Analysis first = engine.analyse(empty);
    const Analysis second = engine.analyse(empty);
    for (int column = 1; column <= 8; ++column) {
        EXPECT_EQ(first.column(column)->range, second.column(column)->range) << column;
    }
}

TEST(Review, AListOfBestColumnsThatIsCalledCompleteHasThemAll) {
    Engine engine;
    const Size size(5, 5);
    EXPECT_THAT(reviewGame(engine, Game::fromMoves("53", size)).moves[1].analysis.best,
                ElementsAre(1, 2, 4));
    Solver exact(size);
    int incomplete = 0;
    for (const char* moves : {"", "5", "3", "33", "12", "245"}) {
        const Game game = Game::fromMoves(moves, size);
        for (const std::uint64_t nodes : {1000U, 4000U, 16'000U}) {
            Solver solver(size, {.threads = 1, .memoryMegabytes = 1});
            const Analysis analysis = analyse(solver, game, {.nodes = nodes});
            incomplete += analysis.bestIsComplete ? 0 : 1;
            EXPECT_TRUE(!analysis.bestIsComplete || analysis.best == analyse(exact, game, {}).best)
                << moves << ' ' << nodes;
        }
    }
    EXPECT_THAT(incomplete, testing::AllOf(testing::Gt(0), testing::Lt(18)));
}

}  // namespace
}  // namespace connect4::test

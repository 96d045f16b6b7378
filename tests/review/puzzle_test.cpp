#include "review/puzzle.hpp"

#include <gmock/gmock.h>

#include "proof/effect.hpp"
#include "review/attempt.hpp"
#include "review/review.hpp"
#include "review/strategy.hpp"
#include "wording/exercise_words.hpp"
#include "wording/flaw_words.hpp"

namespace connect4::test {
namespace {

TEST(Puzzle, HasExactlyOneFastestFirstMove) {
    Solver solver;
    for (int trial = 0; trial < 3 * longestPuzzle; ++trial) {
        const int winIn = 1 + trial % longestPuzzle;
        const Puzzle puzzle = generatePuzzle(static_cast<std::uint64_t>(trial), {winIn});
        EXPECT_EQ(puzzle.length, winIn);
        const int score = scoreOfWin(42, puzzle.game.moveCount() + 2 * winIn - 1);
        for (const int column : columnsFromCentre(puzzle.game)) {
            const int scored = -solver.score(puzzle.game.after(column));
            EXPECT_TRUE(column == puzzle.solution ? scored == score : scored < score)
                << puzzle.game.moveString();
        }
    }
}

TEST(Puzzle, TheDefenceLastsAndAnyMoveThatWinsInTimeIsAccepted) {
    Engine engine;
    Solver solver;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        PuzzleAttempt attempt(generatePuzzle(seed, {4}));
        for (int left = 4; left > 0; --left) {
            const Game game = attempt.game();
            ASSERT_EQ(solver.score(game), scoreOfWin(42, game.moveCount() + 2 * left - 1));
            std::optional<PuzzleAttempt> accepted;
            for (const int column : columnsFromCentre(game)) {
                PuzzleAttempt trying = attempt;
                const bool inTime = -solver.score(game.after(column)) == solver.score(game);
                ASSERT_EQ(trying.tryColumn(engine, column), inTime);
                ASSERT_EQ(trying.game() != game, inTime);
                accepted = inTime ? trying : accepted;
            }
            attempt = accepted.value();
        }
        EXPECT_TRUE(attempt.isSolved());
    }
}

TEST(Puzzle, AThemeIsHowTheBestLineEnds) {
    Solver solver;
    for (const auto& [theme, kind] : {std::pair{Theme::TwoThreats, Ending::Kind::TwoThreats},
                                      {Theme::StackedThreats, Ending::Kind::StackedThreats},
                                      {Theme::NoSafeMove, Ending::Kind::NoSafeMove}}) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Puzzle puzzle = generatePuzzle(seed, {.theme = theme});
            const Game end = withMoves(
                puzzle.game, bestLine(solver, puzzle.game, solver.score(puzzle.game), {}));
            EXPECT_EQ(endingOf(end).kind, kind) << puzzle.game.moveString();
            EXPECT_EQ(puzzle.theme(), theme);
        }
    }
}

TEST(Puzzle, ADefenceIsTheOnlyMoveThatDoesNotLose) {
    Engine engine;
    Solver solver;
    for (int trial = 0; trial < 2 * longestVisibleWin; ++trial) {
        const Puzzle puzzle = generatePuzzle(static_cast<std::uint64_t>(trial),
                                             {1 + trial % longestVisibleWin, Theme::Defend});
        for (const int column : columnsFromCentre(puzzle.game)) {
            PuzzleAttempt attempt(puzzle);
            EXPECT_EQ(solver.score(puzzle.game.after(column)) <= 0, column == puzzle.solution);
            EXPECT_EQ(attempt.tryColumn(engine, column), column == puzzle.solution);
            EXPECT_EQ(attempt.isSolved(), attempt.isClean());
        }
    }
}

TEST(Puzzle, AThreatThatPutsTheDangerOffIsNotYetTheDefence) {
    Engine engine;
    PuzzleAttempt attempt(puzzleFromError(engine, Game::fromMoves("1414262")).value());
    ASSERT_TRUE(attempt.tryColumn(engine, 1));
    EXPECT_EQ(attempt.game().moveString(), "14142611");
    EXPECT_FALSE(attempt.isSolved());
    EXPECT_FALSE(PuzzleAttempt(attempt).tryColumn(engine, 6));
    EXPECT_TRUE(attempt.tryColumn(engine, 5));
    EXPECT_TRUE(attempt.isSolved() && attempt.isClean());
}

TEST(Puzzle, AnErrorMakesOneUnlessItIsTooDeep) {
    using enum Puzzle::Goal;
    Engine engine;
    for (const auto& [moves, goal, topic] : {std::tuple{"1717176", WinInTime, Topic::FourInARow},
                                             {"44557", WinInTime, Topic::TwoThreats},
                                             {"4343137", Defend, Topic::Block},
                                             {"153566534", Defend, Topic::Under},
                                             {"4455", Defend, Topic::TwoThreats}}) {
        const Puzzle puzzle = puzzleFromError(engine, Game::fromMoves(moves)).value();
        EXPECT_EQ(puzzle.goal, goal) << moves;
        EXPECT_EQ(puzzle.topic, topic) << moves;
        EXPECT_EQ(reviewLastMove(engine, Game::fromMoves(moves)).advice.value().topic, topic)
            << moves;
    }
    for (const char* moves : {"1", "4", "44553", "445537"}) {
        EXPECT_FALSE(puzzleFromError(engine, Game::fromMoves(moves))) << moves;
    }
    EXPECT_EQ(reviewLastMove(engine, Game::fromMoves("1")).advice.value().topic, Topic::Centre);
}

TEST(Puzzle, OneOnRowsOffersBothKindsAndOnlyTheRightKindWins) {
    Solver solver;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Puzzle puzzle = strategyPuzzle(seed, Topic::OddEven, {});
        const Game& game = puzzle.game;
        std::set<int> kindsOfRow;
        for (const int column : columnsFromCentre(game)) {
            EXPECT_EQ(solver.score(game.after(column)) < 0, column == puzzle.solution);
            for (const Cell threat : lastingThreatsMadeBy(game, column)) {
                kindsOfRow.insert(threat.row % 2);
            }
        }
        EXPECT_EQ(kindsOfRow.size(), 2U) << game.moveString();
        EXPECT_THAT(lastingThreatsMadeBy(game, puzzle.solution),
                    testing::Contains(testing::Truly([&](Cell threat) {
                        return (threat.row % 2 == 1) == (game.turn() == Side::First);
                    })));
    }
}

TEST(Puzzle, FollowingWorksInSomeAndLosesInOthersAndAWrongAnswerIsToldWhich) {
    Engine engine;
    Solver solver;
    std::set<bool> answers;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Puzzle puzzle = strategyPuzzle(seed, Topic::Following, {});
        const int top = puzzle.game.moves().back();
        const bool works = puzzle.solution == top;
        answers.insert(works);
        EXPECT_EQ(solver.score(puzzle.game.after(top)) > 0, !works) << puzzle.game.moveString();
        if (!works) {
            const PuzzleAttempt attempt(puzzle);
            EXPECT_THAT(app::illustrateRefutation(attempt, top, attempt.refute(engine, top)).text,
                        testing::StartsWith("Following fails here"));
        }
    }
    EXPECT_EQ(answers.size(), 2U);
}

TEST(Puzzle, AWrongAnswerIsRefutedInTheTermsOfItsTopic) {
    for (const auto& [moves, wrong, right, topic, words] :
         {std::tuple{"111663444433", 2, 1, Topic::OddEven, "makes a threat on row 4"},
          {"111663444433", 7, 1, Topic::OddEven, "makes no threat that lasts"},
          {"114353443345673522445537772221111757", 6, 2, Topic::NoSafeMove,
           "under your own threat"},
          {"11113233366626322662324444445", 7, 5, Topic::Following, "stops following"},
          {"", 1, 4, Topic::Centre, "Only 3 possible fours"}}) {
        EXPECT_THAT(
            app::illustrateFlaw(Game::fromMoves(moves), wrong, right, topic, {}).value().text,
            testing::HasSubstr(words));
    }
}

}  // namespace
}  // namespace connect4::test

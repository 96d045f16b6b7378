#include <gmock/gmock.h>

#include <set>

#include "review/repertoire.hpp"
#include "rules/position_key.hpp"
#include "support/archive_fixture.hpp"
#include "support/series.hpp"
#include "support/step_checks.hpp"
#include "training/drills.hpp"
#include "training/progress_report.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::test {
namespace {

/// Adds each position from `game` on that has to be learnt, against every reply.
void followTheRepertoire(Solver& solver, const Game& game, std::set<std::string>& learnt) {
    if (!isInOpening(game) || Verdict::of(game, solver.score(game)).isWinWithin(4)) {
        return;
    }
    const std::vector<int> blocks = winningColumns(game, Side::Second);
    if (blocks.empty() && !learnt.insert(positionKey(game)).second) {
        return;
    }
    const Game answered = game.after(blocks.empty() ? recommendedRepertoire().answerIn(game).value()
                                                    : blocks.front());
    EXPECT_LT(solver.score(answered), 0) << answered.moveString();
    for (const int reply : columnsFromCentre(answered)) {
        followTheRepertoire(solver, answered.after(reply), learnt);
    }
}

TEST(Repertoire, EachOfItsMovesWinsAndItAnswersEveryReplyForSixMoves) {
    Solver solver;
    std::set<std::string> learnt;
    followTheRepertoire(solver, {}, learnt);
    EXPECT_EQ(learnt.size(), 409U);
    EXPECT_EQ(recommendedAnswers().size(), learnt.size());
    EXPECT_NEAR(coverageOf(solver, recommendedRepertoire()).share, 1, 1e-9);
    EXPECT_EQ(coverageOf(solver, Repertoire(std::vector<Game>())).share, 0);
}

struct OpeningTraining : ArchiveFixture {
    ProgressFile file{archive, ProgressFile::Access::ReadWrite};
    Engine engine;
    std::unique_ptr<Series> series;
    std::optional<PuzzleAttempt> attempt;

    void start(int day = 0, std::uint64_t seed = 1) {
        series = openingTrainer(
            {file, std::chrono::sys_days(march27) + std::chrono::days(day), "Cy"}, seed);
        attempt.emplace(series->current(engine).value().puzzle);
    }

    bool play(int column) {
        const bool isRight = attempt->tryColumn(engine, column);
        EXPECT_FALSE(series->note(*attempt));
        return isRight;
    }

    void playWell(int moves) {
        for (; moves > 0 && !attempt->isSolved(); --moves) {
            ASSERT_TRUE(play(PuzzleAttempt(*attempt).takeHint(engine).hint.column));
        }
    }

    /// Plays a game of the learner's own choice of positions, as the page may ask for it.
    void resumeWith(std::string_view aim) {
        const Exercise exercise = openingExercise({Game::fromMoves(aim)});
        start();
        series->resume(exercise, false);
        attempt.emplace(exercise.puzzle);
    }

    Learner learner() const { return file.read().learner("Cy"); }
};

TEST_F(OpeningTraining, AMoveThatLetsTheWinGoIsStoppedShownAndDrilled) {
    resumeWith("44");
    ASSERT_TRUE(play(4));
    ASSERT_EQ(attempt->game().moveString(), "44");
    EXPECT_FALSE(play(5));
    const app::Step shown = app::illustrateRefutation(*attempt, 5, attempt->refute(engine, 5));
    EXPECT_THAT(shown.text,
                testing::StartsWith("Column 5 lets the win go. Only column 4 keeps it. That "));
    expectStepIsTrue(shown);
    EXPECT_TRUE(play(4));
    EXPECT_THAT(learner().opening,
                testing::FieldsAre(1, 0, testing::ElementsAre(Game::fromMoves("4"))));

    start(0);
    EXPECT_FALSE(series->current(engine)->played) << "It is not due until tomorrow.";
    EXPECT_EQ(
        progressOf("Cy", file, std::chrono::sys_days(march27) + std::chrono::days(1)).drillsDue, 1);
    start(1);
    EXPECT_EQ(attempt->game().moveString(), "44");
    EXPECT_TRUE(play(4));
    EXPECT_EQ(series->credit().daysUntilDue, 3);
    EXPECT_EQ(learner().opening.answers.size(), 2U);
}

TEST_F(OpeningTraining, AMoveThatWasKnownAlreadyLeavesTheProgressAsItIs) {
    resumeWith("44");
    playWell(2);
    const Progress before = file.read();
    resumeWith("44");
    playWell(1);
    EXPECT_TRUE(file.read() == before);
}

TEST_F(OpeningTraining, MirrorImagesAndTranspositionsAreOneDrill) {
    Learner cy;
    for (const char* const moves : {"4352", "5243", "4536"}) {
        const Exercise slip{.puzzle = {.game = Game::fromMoves(moves), .showsAnswers = true},
                            .played = 1};
        rememberDrill(cy, slip, true, march27);
    }
    EXPECT_THAT(cy.drills, testing::ElementsAre(testing::Field(&Drill::streak, 3)));
}

TEST_F(OpeningTraining, AnyWinningMoveIsAcceptedAndTheRecommendedOneIsNamed) {
    resumeWith("41");
    ASSERT_TRUE(play(4));
    const Game position = attempt->game();
    const Analysis analysis = engine.analyse(position);
    const int advised = recommendedRepertoire().answerIn(position).value();
    int others = 0;
    for (const int column : columnsFromCentre(position)) {
        PuzzleAttempt tried = *attempt;
        const bool wins = analysis.column(column)->kind == Verdict::Kind::Win;
        ASSERT_EQ(tried.tryColumn(engine, column), wins);
        if (wins && column != advised) {
            EXPECT_THAT(
                app::illustrateProgress(tried).text,
                testing::HasSubstr(fmt::format("column {} would leave less to learn", advised)));
            ++others;
        }
    }
    EXPECT_GT(others, 0);
}

TEST_F(OpeningTraining, TheDefenceStartsWithTheLikeliestReplyAndInTimeTriesAll) {
    std::vector<std::string> replies;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        start(0, seed);
        playWell(2);
        replies.push_back(positionKey(attempt->game().upTo(2)));
        file.change([](Progress& progress) {
            // The learner knows all but the second move of the repertoire at once.
            std::vector<Game>& known = progress.activate("Cy").opening.answers;
            std::ranges::copy_if(
                recommendedAnswers(), std::back_inserter(known), [&](const Game& game) {
                    return game.moveCount() > 3 && std::ranges::count(known, game) == 0;
                });
        });
    }
    EXPECT_EQ(std::set(replies.begin(), replies.end()).size(), 4U);
    EXPECT_EQ(replies.at(1), positionKey(Game::fromMoves("44")));
}

TEST_F(OpeningTraining, ItGoesOnToTheEndAndOnlyTheFirstWinWithNoHelpIsTheFirst) {
    start();
    attempt->takeHint(engine);
    playWell(21);
    ASSERT_TRUE(attempt->isSolved());
    EXPECT_FALSE(series->credit().isFirstWin);
    EXPECT_EQ(learner().opening.best, 0);
    for (const bool isFirst : {true, false}) {
        start();
        playWell(21);
        EXPECT_EQ(attempt->game().winner(), Side::First);
        EXPECT_EQ(series->credit().isFirstWin, isFirst);
    }
    EXPECT_GE(learner().opening.best, (attempt->game().moveCount() + 1) / 2);
    EXPECT_GT(progressOf("Cy", file, march27).openingsCovered, 0);
}

TEST_F(OpeningTraining, TheMoveOnWhichTheWinWentAgainstAnExpertBecomesADrill) {
    SavedGame saved = savedGame("Cy", "", "4453435533447655532276774666");
    saved.players.seatComputer(Side::Second, 10);
    archive.save(saved);
    std::vector<std::string> drills;
    for (series = workout({file, march27, "Cy"}, 1); series->current(engine)->played;
         series->pass()) {
        drills.push_back(series->current(engine)->puzzle.game.moveString());
    }
    EXPECT_THAT(drills, testing::Contains("44"));
    start();
    ASSERT_EQ(attempt->game().moveString(), "44");
    EXPECT_THAT(app::illustrateRefutation(*attempt, 3, attempt->refute(engine, 3)).text,
                testing::StartsWith("Column 3 lets the win go. Only column 4 keeps it."));
}

TEST_F(OpeningTraining, APositionThatNeededAHintIsNotKnownAndASlipInItIsStillDrilled) {
    start();
    play(4);
    start();
    attempt->takeHint(engine);
    play(1);
    EXPECT_EQ(learner().drills.size(), 1U);
    play(4);
    EXPECT_THAT(learner().opening.answers, testing::IsEmpty());
}

}  // namespace
}  // namespace connect4::test

#include <gmock/gmock.h>

#include "opponent/opponent.hpp"
#include "support/archive_fixture.hpp"
#include "support/series.hpp"
#include "training/progress_report.hpp"
#include "training/series.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::test {
namespace {

using std::chrono::year;

struct Training : ArchiveFixture {
    ProgressFile progressFile{archive, ProgressFile::Access::ReadWrite};
    Engine engine;

    static Date day(int number) {
        return std::chrono::sys_days(march27) + std::chrono::days(number);
    }

    void answer(Series& series, bool isClean) {
        PuzzleAttempt attempt(series.current(engine).value().puzzle);
        while (!attempt.isSolved()) {
            PuzzleAttempt peeking = attempt;
            attempt.tryColumn(engine, (isClean ? peeking : attempt).takeHint(engine).hint.column);
            series.note(attempt);
        }
        series.pass();
    }

    /// Returns whether a drill came.
    bool drillOn(int number, bool isClean) {
        const std::unique_ptr<Series> series = workout({progressFile, day(number), "cy"}, 1);
        const bool isDrill = series->current(engine)->played.has_value();
        isDrill ? answer(*series, isClean) : void();
        return isDrill;
    }
};

TEST_F(Training, ARatingDatedInTheFutureDoesNotHideNewDays) {
    progressFile.change([](Progress& progress) {
        progress.activate("Ed").puzzleRatings = {{day(999), {1000, 100}}};
    });
    for (const int number : {0, 0, 1}) {
        answer(*workout({progressFile, day(number), "Ed"}, 1), true);
    }
    const Learner learner = progressFile.read().learner("Ed");
    EXPECT_THAT(learner.puzzleRatings,
                testing::ElementsAre(testing::Field(&DaysRating::day, day(999)),
                                     testing::Field(&DaysRating::day, day(0)),
                                     testing::Field(&DaysRating::day, day(1))));
    EXPECT_GT(puzzleRatingOf(learner).value, learner.puzzleRatings[1].rating.value);
}

// People compare notes on these, whichever version they have.
TEST_F(Training, TheDailyPuzzlesArePinned) {
    for (const auto& [date, moves] :
         {std::pair{year(2019) / 3 / 27, "54455445541422771151116666722"},
          {year(2026) / 12 / 25, "57552353323223577326"},
          {year(2028) / 2 / 29, "65531353353425"}}) {
        const std::unique_ptr<Series> series = dailyPuzzle({progressFile, date});
        EXPECT_EQ(series->current(engine)->puzzle.game.moveString(), moves);
        series->pass();
        EXPECT_FALSE(series->current(engine));
    }
}

TEST_F(Training, OwnErrorsComeNewestFirstAndNotAgainOnceSolved) {
    archive.save(savedGame("Bo", "Ann", "2727276", year(2020) / 1 / 1));
    archive.save(savedGame("Bo", "Ann", "1717176"));
    const std::unique_ptr<Series> series = ownErrors({progressFile, march27, "bo"}, {1});
    for (const auto& [solution, number] : {std::pair{2, 1}, {1, 2}}) {
        EXPECT_EQ(series->current(engine)->puzzle.solution, solution);
        EXPECT_EQ(series->current(engine)->source->number, number);
        answer(*series, true);
    }
    EXPECT_FALSE(series->current(engine));
    EXPECT_FALSE(ownErrors({progressFile, march27, "bo"}, {1})->current(engine));
}

TEST_F(Training, AWorkoutCountsItsDrillsAndItsPuzzlesApart) {
    archive.save(savedGame("Cy", "Di", "43431373"));
    std::vector<std::string> headings;
    for (const auto series = workout({progressFile, march27, "Cy"}, 1); series->current(engine);
         series->pass()) {
        headings.push_back(app::exerciseHeading(*series->current(engine)));
    }
    EXPECT_THAT(headings, testing::ElementsAre("Drill 1 of 1", "Puzzle 1 of 5", "Puzzle 2 of 5",
                                               "Puzzle 3 of 5", "Puzzle 4 of 5", "Puzzle 5 of 5"));
}

TEST_F(Training, AnOversightThatWasRepeatedIsOneDrill) {
    archive.save(savedGame("Cy", "Di", "1213177667"));
    EXPECT_TRUE(drillOn(0, true));
    EXPECT_FALSE(drillOn(0, true));
}

TEST_F(Training, AMissedDefenceComesBackAtGrowingIntervalsUntilItIsLearnt) {
    archive.save(savedGame("Cy", "Di", "43431373"));
    EXPECT_TRUE(drillOn(0, false));
    writeFile(path, "");
    std::vector<int> days;
    for (int number = 0; number < 40; ++number) {
        if (drillOn(number, true)) {
            days.push_back(number);
        }
    }
    EXPECT_THAT(days, testing::ElementsAre(1, 4, 14));
}

TEST_F(Training, PuzzlesFollowTheRatingAndTheWeakestTheme) {
    for (int round = 0; round < 3; ++round) {
        for (const auto& [name, isClean] : {std::pair{"Good", true}, {"Poor", false}}) {
            for (const auto series = workout({progressFile, day(round), name}, 1);
                 series->current(engine);) {
                const int rating =
                    std::max(puzzleRatingOf(progressFile.read().learner(name)).value, 600);
                EXPECT_NEAR(series->current(engine)->puzzle.difficulty(), rating, 300);
                answer(*series, isClean);
            }
        }
    }
    EXPECT_GT(puzzleRatingOf(progressFile.read().learner("Good")).value, 1300);
    EXPECT_LT(puzzleRatingOf(progressFile.read().learner("Poor")).value, 600);
    for (const Theme theme : {Theme::Defend, Theme::StackedThreats}) {
        progressFile.change([&](Progress& progress) {
            progress.activate("Ed").themes = {{std::string(themeName(theme)), {0, 5}}};
        });
        EXPECT_EQ(workout({progressFile, march27, "Ed"}, 1)->current(engine)->puzzle.theme(),
                  theme);
    }
}

TEST_F(Training, ProgressNamesWhatRecursAndItsLesson) {
    EXPECT_EQ(progressOf("Cy", progressFile, march27).lesson, &lessonOn(Topic::FourInARow));
    archive.save(savedGame("Cy", "Di", "43431373"));
    archive.save(savedGame("Cy", "Di", "42421272"));
    const ProgressReport report = progressOf("Cy", progressFile, march27);
    EXPECT_EQ(report.recent.moves, 8);
    EXPECT_LE(report.recent.sound, 6);
    EXPECT_THAT(report.errors.at(0), testing::FieldsAre(Topic::Block, 2, 2));
    EXPECT_EQ(report.drillsDue, 2);
    EXPECT_EQ(report.lesson, &lessonOn(Topic::Block));
    progressFile.change([](Progress& progress) { progress.lessons.emplace("block"); });
    EXPECT_EQ(progressOf("Cy", progressFile, march27).next, ProgressReport::Next::Train);
}

TEST_F(Training, AWinnerWhoTookTheLaterLessonsIsNotSentToTheFirst) {
    progressFile.change([](Progress& progress) {
        for (const Lesson& lesson : allLessons().subspan(4, 6)) {
            progress.lessons.emplace(lesson.name());
        }
    });
    EXPECT_EQ(progressOf("Cy", progressFile, march27).lesson, &lessonOn(Topic::Traps));
    archive.save(savedGame("Cy", "Di", "4141414"));
    EXPECT_EQ(progressOf("Cy", progressFile, march27).next, ProgressReport::Next::Daily);
}

TEST_F(Training, TheCauseOfEachLossIsAmongTheErrors) {
    for (const char* moves : {"4455673", "4141414", "1535665344"}) {
        archive.save(savedGame("Di", "Cy", moves));
    }
    const auto lostTo = [](Topic topic) {
        return testing::Contains(testing::FieldsAre(topic, testing::_, 1));
    };
    EXPECT_THAT(progressOf("Cy", progressFile, march27).errors,
                testing::AllOf(lostTo(Topic::TwoThreats), lostTo(Topic::Block)));
    EXPECT_THAT(progressOf("Di", progressFile, march27).errors, lostTo(Topic::Under));
}

TEST_F(Training, TheDailyPuzzleCountsOnceADayAndAGapEndsTheStreak) {
    progressFile.change([](Progress& progress) { progress.activate("Cy"); });
    for (const int number : {0, 1, 1, 2}) {
        answer(*dailyPuzzle({progressFile, day(number)}), true);
    }
    EXPECT_EQ(progressFile.read().learner("Cy").puzzleRatings.size(), 3U);
    EXPECT_EQ(progressOf("Cy", progressFile, day(3)).streak, 3);
    EXPECT_EQ(progressOf("Cy", progressFile, day(4)).streak, 0);
}

TEST_F(Training, ASolvedDailyPuzzleStaysSolvedThroughALaterSlip) {
    const Pupil cy{progressFile, march27, "Cy"};
    EXPECT_FALSE(dailyPuzzle(cy)->current(engine)->wasSolved);
    answer(*dailyPuzzle(cy), true);
    const std::unique_ptr<Series> again = dailyPuzzle(cy);
    PuzzleAttempt attempt(again->current(engine)->puzzle);
    attempt.takeHint(engine);
    again->note(attempt);
    EXPECT_TRUE(dailyPuzzle(cy)->current(engine)->wasSolved);
    EXPECT_FALSE(dailyPuzzle({progressFile, day(1), "Cy"})->current(engine)->wasSolved);
}

TEST_F(Training, PractisingWithPuzzlesEndsAndIsRecordedAndSoLeadsToAnotherStep) {
    archive.save(savedGame("Di", "Cy", "4455673"));
    progressFile.change([](Progress& progress) {
        progress.lessons = {"two-threats"};
        progress.activate("Cy").drills = {{Game::fromMoves("4455"), 3, march27}};
    });
    ASSERT_EQ(progressOf("Cy", progressFile, march27).next, ProgressReport::Next::Practise);
    const std::unique_ptr<Series> series =
        puzzleRound({progressFile, march27, "Cy"}, 1, {2, Theme::TwoThreats});
    while (series->current(engine)) {
        answer(*series, series->tally().set > 1);
    }
    EXPECT_THAT(series->tally(), testing::FieldsAre(5, 5, 4));
    EXPECT_EQ(progressFile.read().learner("Cy").themes.at("two-threats"), (ThemeScore{4, 5}));
    EXPECT_EQ(progressOf("Cy", progressFile, march27).next, ProgressReport::Next::Daily);
}

TEST_F(Training, ALessonIsTakenOnceEachExerciseIsSolvedOnAnyVisit) {
    const auto visit = [&](bool solvesTheFirst) {
        const std::unique_ptr<Series> series =
            lessonSeries({progressFile, march27}, lessonOn(Topic::Block));
        while (const std::optional<Exercise> exercise = series->current(engine)) {
            const bool isSolved =
                !exercise->isExample() && (exercise->number == 2) == solvesTheFirst;
            isSolved ? answer(*series, false) : series->pass();
        }
    };
    visit(false);
    EXPECT_EQ(progressOf("Cy", progressFile, march27).lessonsTaken, 0);
    visit(true);
    EXPECT_THAT(progressFile.read().lessons, testing::ElementsAre("block"));
    Progress imported;
    imported.lessons = {"block/1", "block/2", "block/3", "block/4"};
    EXPECT_TRUE(lessonOn(Topic::Block).isTaken(imported));
}

TEST_F(Training, TheLevelThatFitsStartsFromTheSavedGames) {
    const Learner learner = progressFile.read().learner("Cy");
    EXPECT_FALSE(strengthOf(learner, archive));
    SavedGame won = savedGame("Cy", "", "4141414");
    won.players.seatComputer(Side::Second, 5);
    archive.save(won);
    EXPECT_GT(levelThatFits(strengthOf(learner, archive).value()).tenths,
              levelThatFits(newcomersStrength).tenths + 10);

    archive.save(won);
    Learner imported = learner;
    imported.strength = strengthAfter(newcomersStrength, 0, FineLevel{20});
    EXPECT_EQ(strengthOf(imported, archive), strengthOf(learner, archive))
        << "Two games outweigh one.";
    imported.strength = Rating{300, 150};
    EXPECT_EQ(strengthOf(imported, archive), imported.strength);
}

// The first game of the example in Glickman's paper, with an opponent whose rating is certain.
TEST(Glicko, AResultMovesAnUnsureRatingFurther) {
    EXPECT_EQ((Rating{1500, 200}.after(1, 1400)), (Rating{1563, 175}));
    EXPECT_EQ((Rating{1500, 100}.after(0.5, 1500)), (Rating{1500, 100}));
}

TEST(LevelThatFits, ReachesBothEndsOfTheLadderInTenGames) {
    for (const auto& [points, tenths] : {std::pair{0.0, 0}, {1.0, 100}}) {
        Rating strength = newcomersStrength;
        for (int game = 0; game < 10; ++game) {
            strength = strengthAfter(strength, points, levelThatFits(strength));
        }
        EXPECT_EQ(levelThatFits(strength), FineLevel{tenths});
    }
}

TEST(LevelThatFits, IsTheWholeLevelAtAWholeNumberAndGentlerBelowOne) {
    const Game toWin = Game::fromMoves("121212");
    int winsTaken = 0;
    for (std::uint64_t seed = 0; seed < 70; ++seed) {
        Opponent computer(seed);
        EXPECT_EQ(computer.chooseMove(Game(), FineLevel{30}), computer.chooseMove(Game(), 3));
        winsTaken += computer.chooseMove(toWin, FineLevel{0}) == 1 ? 1 : 0;
    }
    EXPECT_LT(winsTaken, 25);
}

}  // namespace
}  // namespace connect4::test

#include "review/puzzle.hpp"
#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, ALessonIsTakenAndTicked) {
    choose("Get better");
    choose("Lessons");
    EXPECT_THAT(choose("Blocking"),
                AllOf(HasSubstr("Lesson 2: Blocking (1 of 5)"), HasSubstr("y!")));
    EXPECT_THAT(type(" 1"), HasSubstr("Not that one. B to play"));
    EXPECT_THAT(type("3 2 4 4"), HasSubstr("Solved!"));
    EXPECT_THAT(type(" "), AllOf(HasSubstr("Lesson complete: 4 of 4 solved"),
                                 HasSubstr("Next: take lesson 3")));
    EXPECT_THAT(type(" "), HasSubstr("* Blocking"));
    EXPECT_THAT(reversed(), HasSubstr("Never play under"));
}

TEST_F(Screens, InALessonEnterNeverTurnsIntoADropAndOneCanGoBack) {
    openExercises(screens, {Series::Kind::Lesson, &lessonOn(Topic::Block)});
    EXPECT_THAT(press(Key::Enter, 3), AllOf(HasSubstr("(2 of 5)"), Not(HasSubstr("Not that one"))));
    EXPECT_THAT(type("b"), HasSubstr("(1 of 5)"));
    press(Key::Enter);
    press(Key::Left);
    EXPECT_THAT(press(Key::Enter), HasSubstr("Solved!"));
}

TEST_F(Screens, ASecondEnterDuringATryDoesNotSkipTheSolvedPage) {
    openExercises(screens, {Series::Kind::Lesson, &lessonOn(Topic::Block)});
    press(Key::Enter);
    press(Key::Left);
    screens.handle({Key::Enter});
    screens.handle({Key::Enter});
    EXPECT_THAT(look(), HasSubstr("Solved!"));
}

TEST_F(Screens, TrainingPutsAnErrorRightAndProgressShowsIt) {
    archive.save(savedGame("Cy", "Di", "43431373"));
    choose("Settings");
    type("cy");
    press(Key::Escape);
    choose("Get better");
    EXPECT_THAT(choose("Train"),
                AllOf(HasSubstr("Drill 1 of 1"), HasSubstr("B to play and defend")));
    EXPECT_THAT(type("3"), HasSubstr("It comes back in 3 days."));
    EXPECT_THAT(type(" h"), HasSubstr("Puzzle 1 of 5"));
    type("q");
    EXPECT_THAT(choose("Progress"),
                AllOf(HasSubstr("Puzzle rating: "), HasSubstr("Drills due: 0")));
}

TEST_F(Screens, TheOpeningTrainerShowsTheWinningMoveAndEndsWithAScore) {
    choose("Get better");
    EXPECT_THAT(choose("Beat level 10"), HasSubstr("B to play and keep the win"));
    type("4");
    EXPECT_THAT(type("1"), AllOf(HasSubstr("Column 1 lets the win go"), HasSubstr("B+")));
    EXPECT_THAT(type("n"), HasSubstr("1 move at best"));
}

TEST_F(Screens, APuzzleIsSolvedOnTheSameBoard) {
    constexpr std::uint64_t firstSeed = 1001;
    openExercises(screens, {});
    EXPECT_THAT(look(), HasSubstr("to play and win in 2"));
    EXPECT_THAT(type(std::to_string(generatePuzzle(firstSeed, {2}).solution)), HasSubstr("Right."));
    EXPECT_THAT(type("h "), AllOf(HasSubstr("Solved!"), HasSubstr("Theme: ")));
    EXPECT_THAT(type("+"), HasSubstr("to play and win in 3"));
}

struct TodaysPuzzle : Screens {
    static constexpr Date march28 = std::chrono::year(2019) / 3 / 28;

    TodaysPuzzle() { openExercises(screens, {Series::Kind::Daily}); }

    Date lastTried() { return screens.progress().learner("").daily.tried; }
};

TEST_F(TodaysPuzzle, OneThatIsLeftOpenPastMidnightGivesWayToTheNewDays) {
    const std::string yesterdays = look();
    today = march28;
    const std::string todays = look();
    EXPECT_NE(todays, yesterdays);
    openExercises(screens, {Series::Kind::Daily});
    EXPECT_EQ(look(), todays);
}

TEST_F(TodaysPuzzle, AKeyThatWasMeantForYesterdaysIsNotATryAtTodays) {
    look();
    today = march28;
    screens.handle({Key::Text, "h"});
    look();
    EXPECT_NE(lastTried(), march28);
}

TEST_F(TodaysPuzzle, OneThatWasBegunStaysUntilALaterDayIsRecorded) {
    const std::string begun = type("h");
    today = march28;
    EXPECT_EQ(look(), begun);
    screens.store().progressFile().change(
        [](Progress& progress) { progress.activate("").daily.tried = march28; });
    EXPECT_NE(look(), begun);
    type("h h h h h ");
    EXPECT_EQ(lastTried(), march28);
}

}  // namespace
}  // namespace connect4::test

// Journeys from the main menu through several screens, with no game saved at the start.

#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

struct Journeys : Screens {
    Journeys() { writeFile(path, ""); }

    /// Follows the hints to the end of a series, and returns what is then shown.
    std::string solveAll() {
        std::string shown = look();
        for (int step = 0; step < 200 && shown.find("n next step") == std::string::npos; ++step) {
            shown = type(shown.find("h hint") == std::string::npos ? " " : "h ");
        }
        return shown;
    }
};

TEST_F(Journeys, AGameIsPlayedSavedFoundAndReviewed) {
    EXPECT_THAT(choose("Two players"), HasSubstr("B to move"));
    EXPECT_THAT(type("1717176"), HasSubstr("Y to move"));
    EXPECT_THAT(type("7"), AllOf(ContainsRegex("Player B +0.*Player Y +1.*The winner is Y!"),
                                 Not(HasSubstr("drop"))));
    type("s");
    press(Key::Enter);
    type("Bo");
    EXPECT_THAT(press(Key::Enter), HasSubstr("Saved as game 1"));
    EXPECT_THAT(type("l"), HasSubstr("Bo beat B"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("How it ended"));
    EXPECT_THAT(press(Key::Right, 2), HasSubstr("Your turn"));
    EXPECT_THAT(type("1"), HasSubstr("You found it"));
    EXPECT_THAT(type("w"), HasSubstr("after move 8 of 8"));
    EXPECT_THAT(press(Key::Up), HasSubstr("after move 6 of 8"));
}

TEST_F(Journeys, StartHereAsksANameAndEndsInAReviewAndANextStep) {
    EXPECT_THAT(choose("Start here"), HasSubstr("What is your name?"));
    type("Cy");
    press(Key::Enter);
    EXPECT_EQ(referee.players().first.name, "Cy");
    for (int turn = 0; turn < 200 && !referee.isOver(); ++turn) {
        // The computer is gentle, so keys in a burst would be ignored.
        screens.handle({.key = Key::Text,
                        .text = std::to_string(1 + turn / 2 % 7),
                        .time = std::chrono::steady_clock::now() + std::chrono::seconds(turn)});
        look();
    }
    while (screens.afterShowing()) {
        look();
    }
    EXPECT_THAT(press(Key::End), ContainsRegex("Next time:.*Next: "));
    EXPECT_EQ(games().size(), 1U);
    EXPECT_THAT(type("n"), Not(HasSubstr("Review")));
}

TEST_F(Journeys, TheTallyOfTwoWithNoNamesStaysWithTheirColours) {
    choose("Two players");
    EXPECT_THAT(type("4455673p"), ContainsRegex("Player Y +0.*Player B +1"));
    type("q");
    EXPECT_THAT(choose("Two players"), ContainsRegex("Player B +1.*Player Y +0"));
}

TEST_F(Journeys, ALessonIsTaken) {
    choose("Get better");
    choose("Lessons");
    EXPECT_THAT(choose("Blocking"), HasSubstr("Lesson 2"));
    EXPECT_THAT(solveAll(), HasSubstr("Lesson complete"));
    EXPECT_THAT(press(Key::Enter), HasSubstr("* Blocking"));
}

TEST_F(Journeys, AWorkoutIsDoneAndCounted) {
    choose("Get better");
    choose("Train");
    EXPECT_THAT(solveAll(), ContainsRegex("5 of 5.*solved, 0 at the first try"));
    type("q");
    EXPECT_THAT(choose("Progress"), HasSubstr("1 day of training"));
}

TEST_F(Journeys, TheAnalysisBoardKeepsItsLines) {
    choose("Get better");
    choose("Analysis board");
    screens.handle({Key::Paste, "4455"});
    EXPECT_EQ(countOf(look(), "W2 "), 2);
    type("3");
    press(Key::Left);
    EXPECT_THAT(type("1"), HasSubstr("line 2 of 2"));
    EXPECT_THAT(press(Key::Up), HasSubstr("> 4 4 5 5 3"));
}

TEST_F(Journeys, AKeyThatIsNotOfferedDoesNothing) {
    const std::string menu = look();
    EXPECT_EQ(type("4"), menu);
    EXPECT_FALSE(controller.allows(play::Resign{}));
}

}  // namespace
}  // namespace connect4::test

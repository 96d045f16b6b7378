#include "screen/screens_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Screens, TheMenuRemembersNamesLevelAndSettings) {
    choose("Settings");
    type("Quinn!");
    press(Key::Backspace);
    choose("Computer plays");
    choose("Columns");
    choose("Save every game");
    press(Key::Escape);
    select("Play the computer");
    EXPECT_THAT(press(Key::Left), HasSubstr("3 casual"));

    controller.apply(play::PlaySettings{});
    openMainMenu(screens);
    EXPECT_THAT(choose("Play the computer"),
                AllOf(HasSubstr("B  Computer, level 3"), HasSubstr("Quinn to move"),
                      HasSubstr("1-8 drop")));
    type("q");
    EXPECT_EQ(games().back().players.second.name, "Quinn");
}

TEST_F(Screens, ChangingASettingKeepsWhatAnotherWindowHasChanged) {
    const ProgressFile file = screens.store().progressFile();
    Settings expected{.names = {"Ann", "Bo"},
                      .level = 9,
                      .computerStarts = true,
                      .size = Size(7, 8),
                      .warns = true,
                      .animates = false};
    file.change([&](Progress& progress) { progress.settings = expected; });
    choose("Settings");
    choose("Columns");
    choose("Save every game");
    expected.size = Size(8, 8);
    expected.savesEveryGame = true;
    EXPECT_EQ(file.read().settings, expected);
    press(Key::Escape);
    select("Play the computer");
    press(Key::Left);
    expected.level = 3;
    EXPECT_EQ(file.read().settings, expected);
    choose("Start here");
    press(Key::Enter);
    expected.level = autoLevel;
    EXPECT_EQ(file.read().settings, expected);
}

TEST_F(Screens, TheMenuRefusesEqualNames) {
    choose("Settings");
    type("Y");
    press(Key::Escape);
    EXPECT_THAT(choose("Two players"), HasSubstr("The two names must differ"));
}

TEST_F(Screens, AClickOpensItsOwnRowAndNotTheChosenOne) {
    look();
    screens.handle({Key::Click, "", 50, 11});
    EXPECT_THAT(look(), HasSubstr("Computer, level"));
}

TEST_F(Screens, TheWholeMenuFitsTheSmallestWindow) {
    EXPECT_THAT(
        look(60, 20),
        ContainsRegex("Connect Four.*Start here.*learn, train.*Saved games.*Settings.*q quit"));
}

TEST_F(Screens, WithNoNameSetProgressIsOfWhoeverTrainedLast) {
    archive.save(savedGame("Cy", "Di", "43431373"));
    choose("Get better");
    EXPECT_THAT(choose("Progress"), AllOf(Not(HasSubstr("Cy")), HasSubstr("no saved game")));
    type("q");
    screens.store().progressFile().change([](Progress& progress) { progress.activate("Cy"); });
    EXPECT_THAT(choose("Progress"), AllOf(HasSubstr("Cy"), HasSubstr("last 1 saved game")));
}

TEST_F(Screens, ProgressWithNoNamePassesToTheWholeNameThatIsTyped) {
    const ProgressFile file = screens.store().progressFile();
    file.change([](Progress& progress) { progress.activate("").strength = Rating{400, 100}; });
    choose("Settings");
    type("Eve");
    press(Key::Escape);
    EXPECT_EQ(file.read().owner(), "Eve");
    EXPECT_EQ(file.read().learner("Eve").strength, (Rating{400, 100}));
}

TEST_F(Screens, ANameThatIsTakenAwayNoLongerPlays) {
    const ProgressFile file = screens.store().progressFile();
    file.change([](Progress& progress) { progress.activate("Eve"); });
    screens.changeSettings([](Settings& settings) { settings.names.front() = "Eve"; });
    choose("Settings");
    press(Key::Backspace, 3);
    type("Eve");
    press(Key::Escape);
    EXPECT_EQ(file.read().learners.size(), 1U);
    choose("Settings");
    press(Key::Backspace, 3);
    press(Key::Escape);
    EXPECT_THAT(choose("Play the computer"), HasSubstr("B to move"));
}

TEST_F(Screens, StatisticsHelpAndKeys) {
    choose("Saved games");
    select("Statistics");
    EXPECT_THAT(press(Key::Enter), HasSubstr("Head to head"));
    type("qq");
    choose("Get better");
    EXPECT_THAT(choose("How to play"), HasSubstr("Four in a row wins"));
    play("");
    EXPECT_THAT(type("?"), HasSubstr("Turn animation off or on"));
}

TEST_F(Screens, ANameMayHoldAQuestionMarkAndEnterStaysOnIt) {
    choose("Settings");
    press(Key::Enter);
    type("Who?");
    EXPECT_THAT(press(Key::Enter), ContainsRegex("Your name +Who\\? .*Other name +\\(none\\)"));
    openSavedGames(screens);
    EXPECT_THAT(type("Who?"), HasSubstr("Search: Who?_"));
}

TEST_F(Screens, APasteIntoTheMenuOpensItsPositionOrSaysWhatIsWrong) {
    screens.handle({Key::Paste, testData("positions/floating.txt")});
    EXPECT_THAT(look(), HasSubstr("No game reaches"));
    screens.handle({Key::Paste, "....\r....\r....\r.xo.\r"});
    EXPECT_THAT(look(), AllOf(HasSubstr("x is to move"), HasSubstr("o is to move")));
    EXPECT_EQ(countOf(look(), "B"), 1) << "The board beside the choice is the pasted one.";
    screens.handle({Key::Enter});
    EXPECT_THAT(look(), AllOf(HasSubstr("Move 2 of 2"), HasSubstr("1-4 move")));
}

}  // namespace
}  // namespace connect4::test

// Getting better, and the spoken game, through the real program.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "review/puzzle.hpp"
#include "support/saved_games_fixture.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

struct Learning : SavedGamesFixture {
    std::filesystem::path notes = account.home / "games.progress.txt";
};

TEST_F(Learning, TheOpeningTrainerStopsAtALostWinAndProgressShowsHowFarItWent) {
    EXPECT_THAT(
        connect4({"train", "Ann", "--opening"}, typed("3|4|quit")).out,
        ContainsRegex(
            "Column 3 lets the win go. Only column 4 keeps it.*comes back tomorrow.*Right"));
    EXPECT_THAT(connect4({"train", "Ann", "--opening"}, typed("4|quit")).out,
                HasSubstr("kept the win for 1 move at best"));
    EXPECT_THAT(connect4({"progress", "Ann", "--json"}).out,
                HasSubstr(R"("opening":{"best":1,"known":1,)"));
}

TEST_F(Learning, APuzzleCountsForThePlayerWhoIsNamed) {
    const std::string solution = std::to_string(generatePuzzle(5, {1}).solution);
    connect4({"puzzle", "--seed", "5", "--win-in", "1", "--for", "Ann"}, typed(solution));
    EXPECT_THAT(readFile(notes), ContainsRegex("player: Ann\n.*theme: four 1 1"));
}

TEST_F(Learning, AScriptsOnlyPuzzleIsNotCalledOneOfFive) {
    const std::string out = connect4({"puzzle", "--seed", "1"}, typed("skip|skip")).out;
    EXPECT_THAT(out, testing::StartsWith("Y to play and win in 4\n"));
    EXPECT_EQ(countOf(out, " to play and "), 1);
}

TEST_F(Learning, ALessonRefutesAWrongMoveAndIsTickedOnATerminal) {
    EXPECT_THAT(connect4({"learn", "Block"}, typed("1|3|2|4|4")).out,
                ContainsRegex("Not that one.*\\[Y2\\].*Y has a threat. Find it.*4 of 4 solved, 3 "
                              "at the first try.*The next in order is lesson 3"));
    EXPECT_FALSE(std::filesystem::exists(notes));
    Running lesson(account, {"learn", "2"});
    for (const char* column : {"3", "2", "4", "4"}) {
        lesson.answer("", "or quit: ");
        lesson.answer(column, "or quit) ");
    }
    EXPECT_EQ(lesson.wait(), 0);
    EXPECT_THAT(connect4({"learn"}).out,
                AllOf(HasSubstr("Blocking (taken)"), HasSubstr("The next in order is lesson 1")));
    EXPECT_EQ(connect4({"learn", "12"}).status, 2);
}

TEST_F(Learning, AReviewNamesTheLessonThatFits) {
    EXPECT_THAT(connect4({"review", "4455326"}).out, HasSubstr("connect4 learn two-threats"));
    EXPECT_THAT(connect4({"review", "1317237373"}).out, HasSubstr("connect4 learn block"));
    EXPECT_THAT(connect4({"review", "43431373", "--json"}).out, HasSubstr(R"("lesson":"block")"));
}

TEST_F(Learning, AMissedDefenceIsAPuzzleAndADrill) {
    connect4({"--first", "Cy", "--save"}, typed("4|3|4|3|4|3|7|3"));
    connect4({"--first", "Cy", "--save"}, typed("2|1|1|3|1|1|2|4|4|3|7"));
    EXPECT_THAT(connect4({"puzzle", "--mine", "cy", "--json"}).out,
                HasSubstr(R"("win_in":null,"solution":2,"theme":"defend")"));
    EXPECT_THAT(connect4({"train"}, typed("2")).out,
                AllOf(HasSubstr("A workout for Cy"), HasSubstr("Solved!")));
    EXPECT_FALSE(std::filesystem::exists(notes));

    const auto progress = [&] {
        return nlohmann::json::parse(connect4({"progress", "--json"}).out);
    };
    const int due = progress()["drills_due"];
    connect4({"train", "Cy"}, typed("2"));
    EXPECT_EQ(progress()["drills_due"], due - 1);
    EXPECT_EQ(progress()["player"], "Cy");
}

TEST_F(Learning, MovesThatWereSetUpAreNoDrillAndNoError) {
    connect4({"--first", "Cy", "--moves", "43434373", "--save"});
    connect4({"--first", "Cy", "--moves", "4343437", "--save"}, typed("3"));
    const auto progress = nlohmann::json::parse(connect4({"progress", "Cy", "--json"}).out);
    EXPECT_EQ(progress["games"], 0);
    EXPECT_EQ(progress["drills_due"], 0);
    EXPECT_EQ(progress["errors"], nlohmann::json::array());
    EXPECT_EQ(connect4({"puzzle", "--mine", "Cy"}).status, 1);
}

TEST_F(Learning, ProgressHasAChartAndOneNextStep) {
    writeFile(notes, testData("progress-v1.txt"));
    EXPECT_THAT(connect4({"progress"}).out,
                ContainsRegex("Ann Lee\n\nPuzzle rating: 1160 .*\\| +\\*\n.*since 24 December "
                              "2026.*fits: 0.6.*Next: "));
    EXPECT_THAT(connect4({"progress", "--spoken"}).out, Not(HasSubstr("|")));
}

TEST_F(Learning, DamagedNotesStopTrainingButNoGame) {
    writeFile(notes, "shopping list\n");
    EXPECT_THAT(connect4({"train", "Ann"}).err, HasSubstr("games.progress.txt:1: "));
    const Finished game =
        connect4({"--level", "auto", "--first", "Ann", "--moves", "121212"}, typed("1"));
    EXPECT_THAT(game.out, AllOf(HasSubstr("level 2.0"), HasSubstr("The winner is Ann!")));
    EXPECT_THAT(game.err, HasSubstr("the level can't be fitted"));
    EXPECT_EQ(readFile(notes), "shopping list\n");
}

TEST_F(Learning, TrainingThatRecordsNothingSaysSoAtOnce) {
    EXPECT_THAT(connect4({"train", "Ann", "--file", "no/games.txt"}, typed("hint|quit")).out,
                HasSubstr("could not be remembered"));
    EXPECT_THAT(connect4({"train"}, typed("quit")).err, HasSubstr("nothing is recorded"));
}

TEST_F(Learning, TheSpokenGameHasNoGrid) {
    const std::string out =
        connect4({"--spoken", "--first", "Ann"},
                 typed("4|4|5|column 4|Row1|row 9|moves|5|hint|hint|hint|3|2|review|6"))
            .out;
    for (const char* sentence :
         {"\nAnn plays column 4, row 1.\n", "\nColumn 4, from the bottom: B, Y.\n",
          "\nRow 1, from the left: empty, empty, empty, B, B, empty, empty.\n",
          "a number from 1 to 6", "\nMove 2: Y plays column 4, row 2.\n",
          "\nDisc 1 is Ann's, at column ",
          "\nFour in a row: column 3, row 1; column 4, row 1; column 5, row 1; column 6,"}) {
        EXPECT_THAT(out, HasSubstr(sentence));
    }
    for (const std::string& text :
         {out, connect4({"learn", "10", "--spoken"}, typed("1|hint|hint")).out,
          connect4({"load", "--game", "1", "--replay", "--spoken"}).out}) {
        EXPECT_THAT(text, AllOf(HasSubstr("olumn "), Not(HasSubstr("|")), Not(HasSubstr(". ."))));
    }
}

TEST_F(Learning, WhatANewcomerTypesWorks) {
    EXPECT_EQ(connect4({"play", "--labels"}, typed("4")).out,
              connect4({"--labels"}, typed("4")).out);
    EXPECT_THAT(connect4({"--level", "Easy"}).out, HasSubstr("level 2"));
    EXPECT_THAT(connect4({"--help"}).out,
                ContainsRegex("Playing:.*Saved games:.*Getting better:.*For programs:"));
    EXPECT_THAT(connect4({}, typed("what")).out, Not(HasSubstr("help")));
    Running game(account, {});
    game.answer("what");
    game.expect("Type help to see");
}

}  // namespace
}  // namespace connect4::test

#include "app/coaching_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Coaching, TheComputerAnnouncesItsMovesAndSaysWhenYouStartLost) {
    const std::string out = connect4({"--level", "perfect", "--computer", "first"}).out;
    EXPECT_THAT(out, HasSubstr("proven to win"));
    EXPECT_THAT(out, HasSubstr("Computer plays column 4.\n"));
    EXPECT_THAT(connect4({"--level", "10"}).out, Not(HasSubstr("proven")));
    EXPECT_THAT(connect4({}, typed("computer 11|Computer 2|4")).out,
                ContainsRegex("from 1 to 10.*plays Y at level 2.*Computer plays"));
}

TEST_F(Coaching, TwoComputersPlayTheSameGameWithTheSameSeed) {
    const Words both{"--computer", "both", "--seed", "7"};
    EXPECT_THAT(connect4(both).out, HasSubstr("Computer Y plays column"));
    EXPECT_EQ(connect4(both).out, connect4(both).out);
    EXPECT_NE(connect4({"--computer", "both"}).out + connect4({"--computer", "both"}).out,
              connect4({"--computer", "both"}).out + connect4({"--computer", "both"}).out);
}

TEST_F(Coaching, TheLevelIsSavedRestoredAndCounted) {
    connect4({"--first", "Bo", "--level", "3", "--moves", "171716", "--save"}, typed("hint|quit"));
    EXPECT_THAT(readFile(path), HasSubstr("second: Computer\nsecond-level: 3\nassisted: yes\n"));
    EXPECT_THAT(connect4({"load", "Bo", "--play", "--save"}, "1\n").out,
                HasSubstr("level 3 (casual)"));
    EXPECT_THAT(connect4({"stats", "Bo", "--json"}).out,
                HasSubstr(R"("level":3,"assisted_wins":1,"wins":0)"));
}

TEST_F(Coaching, OptionsThatConflictAreRefused) {
    for (const Words& arguments : {Words{"--level", "0"},
                                   {"--level", "3", "--second", "Bo"},
                                   {"--computer", "me"},
                                   {"--level", "3", "--first", "computer"},
                                   {"--seed", "-1"},
                                   {"review"},
                                   {"puzzle", "--win-in", "8"},
                                   {"puzzle", "--daily", "--seed", "1"}}) {
        EXPECT_EQ(connect4(arguments).status, 2) << arguments.back();
    }
}

TEST_F(Coaching, MoveAnswersLikeSolve) {
    const Finished move =
        connect4({"move", "--level", "10"},
                 typed("|171717|4444444|413343241175423173751556345146577766662222"));
    EXPECT_EQ(move.out, " 4\n171717 1\n\n\n");
    EXPECT_EQ(move.status, 1);
}

TEST_F(Coaching, HintsComeInStepsOrStayUnderTheBoard) {
    EXPECT_THAT(connect4({"--moves", "4455"}, typed("hint|hint|hint")).out,
                ContainsRegex("You have a win in 2.*Play column 3. Column 6 is just as "
                              "good.*make four in two places"));
    EXPECT_EQ(countOf(connect4({}, typed("hint on|4|hint off|4")).out, "best\n"), 2);
}

TEST_F(Coaching, ASeededMoveIsTheSameHoweverOftenItIsAsked) {
    const std::string position = "65555665665567784";
    const std::string out =
        connect4({"move", "--level", "10", "--seed", "1", "--size", "8x7", position, position}).out;
    EXPECT_EQ(countOf(out, out.substr(0, position.size() + 3)), 2) << out;
}

TEST_F(Coaching, JsonListsEveryBestColumn) {
    EXPECT_THAT(connect4({"review", "--size", "5x5", "53", "--json"}).out,
                HasSubstr(R"("after":"loss","best":[1,2,4])"));
}

}  // namespace
}  // namespace connect4::test

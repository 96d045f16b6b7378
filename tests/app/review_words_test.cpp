#include "app/explaining_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Explaining, AReviewOpensWithTheEndingThenTheTurnThenWhatWasBetter) {
    EXPECT_THAT(
        asOneLine(connect4({"review", followed}).out),
        ContainsRegex(
            "^How it ended.*On move 22, Y had made a threat at column 5, row 6.*no safe move.*"
            "Where it turned Move 21.*can answer each disc.*What was "
            "better.*would have "
            "held the "
            "draw.*just as good"));
}

TEST_F(Explaining, AgainstTheComputerAReviewIsAboutThePerson) {
    connect4({"--computer", "first", "--second", "Bo", "--moves", "17171767", "--save"});
    const std::string out = connect4({"review", "--game", "5"}).out;
    EXPECT_THAT(out, ContainsRegex(
                         "gave Bo a chance to win.*Bo \\(Y\\): .*Chances that the computer gave:.*"
                         "move 8: a chance to win, with column 7; taken"));
    EXPECT_THAT(out.substr(out.find("gave Bo a chance")), Not(HasSubstr("What was better")));
    connect4({"--level", "1", "--first", "Bo", "--moves", "17171767", "--save"});
    EXPECT_THAT(connect4({"review", "--game", "6"}).out,
                HasSubstr("The simplest to learn from is move 7."));
}

TEST_F(Explaining, ADeepErrorPointsToTheLastChanceThatAPersonCouldSee) {
    EXPECT_THAT(asOneLine(connect4({"review", "634446334535445352663"}).out),
                ContainsRegex("Move 2: .*A plainer mistake came on move 16.*The last chance.*"
                              "would have taken column 5, row 4, and so stopped the marked four"));
}

TEST_F(Explaining, AReviewEndsWithWhatWentWrongAndWhatTheBetterMoveWasWorth) {
    const auto summary = [&](const char* moves) {
        const std::string out = asOneLine(connect4({"review", moves}).out);
        return std::string(trim(out.substr(out.rfind("In short"))));
    };
    EXPECT_EQ(summary("46553232442144564616"),
              "In short B did not block Y's threat at column 6, row 4. On move 19, column 6 would "
              "have led to a win.");
    EXPECT_EQ(summary("4545424"),
              "In short Y did not block B's threat at column 4, row 4. On move 6, column 4 would "
              "have held out longer. Earlier, column 4 on move 4 would have held the draw.");
    EXPECT_THAT(summary("3463244244233255"),
                AllOf(HasSubstr("let Y stack two threats in column 5"),
                      HasSubstr("On move 7, column 2 would have stopped a four")));
    EXPECT_THAT(summary(followed), HasSubstr("B ran out of safe moves"));
    EXPECT_THAT(connect4({"review", "4453"}).out, Not(HasSubstr("In short")));
}

TEST_F(Explaining, TheThreatThatWonStaysMarkedBesideTheBetterMove) {
    const std::string out = connect4({"review", "74644352145536153313"}).out;
    EXPECT_THAT(out.substr(out.find("What was better")), HasSubstr("5 |  .    .    y!   ."));
}

TEST_F(Explaining, OnABigBoardAReviewSaysFromWhichMoveTheGameIsProvenLost) {
    Words review{"review", "--size", "9x7", "--think", "0.02", "26454665564413533"};
    EXPECT_THAT(connect4(review).out, HasSubstr("After move 8, the game is proven lost for Y."));
    review.emplace_back("--json");
    EXPECT_THAT(connect4(review).out, HasSubstr(R"("lost_from":8,)"));
    EXPECT_THAT(connect4({"review", "--think", "x", "44"}).err,
                HasSubstr("--think: give a number"));
}

TEST_F(Explaining, AnOverlookedThreatIsToldApartFromTheOneThatWon) {
    EXPECT_THAT(
        asOneLine(connect4({"review", "34744143757775445313355266"}).out),
        ContainsRegex("threat at column 6, row 2.*block another one now, at column 2, row 2"));
}

TEST_F(Explaining, APersonWhoWonSeesTheirOwnErrorBeforeTheComputers) {
    connect4({"--level", "1", "--first", "Bo", "--moves", "4434562", "--save"});
    EXPECT_THAT(connect4({"review", "--game", "5"}).out,
                ContainsRegex("Move 3: Bo played.*gave Bo a chance"));
}

}  // namespace
}  // namespace connect4::test

#include "app/explaining_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Explaining, ThreatsAreMarkedAndDescribedWithoutColour) {
    const std::string out =
        connect4({"--moves", std::string(followed).substr(0, 22)}, typed("threats")).out;
    EXPECT_THAT(
        out, AllOf(HasSubstr("3 |  y!   Y    Y    Y    y!"), HasSubstr("2 | by! "),
                   HasSubstr("column 5, row 3 (odd), useless"), HasSubstr("an empty cell where")));
    EXPECT_THAT(connect4({"--moves", "44553"}, typed("threats")).out,
                HasSubstr("column 2, row 1 (odd), playable"));
    EXPECT_THAT(connect4({}, typed("threats")).out, HasSubstr("Neither side has a threat"));
}

TEST_F(Explaining, AWinALossADrawAndTheUnknownAreEachExplained) {
    const auto explained = [&](const Words& options) {
        return asOneLine(connect4(options, typed("explain")).out);
    };
    EXPECT_THAT(explained({"--moves", "4455"}),
                AllOf(HasSubstr("[.]  [.]  [B]  [B]  [.]"), HasSubstr("two threats at once")));
    EXPECT_THAT(explained({"--moves", std::string(followed).substr(0, 22)}),
                AllOf(HasSubstr("wins by following"), HasSubstr("answers each disc on top of it")));
    EXPECT_THAT(explained({"--moves", "44444412"}), HasSubstr("may end in these four cells"));
    EXPECT_THAT(explained({"--moves", "3"}),
                ContainsRegex("it is a draw. Y can stop B's best line.*B can stop Y's best line"));
    EXPECT_THAT(explained({"--size", "9x9"}), HasSubstr("unknown"));
}

TEST_F(Explaining, OnATerminalTheLineIsSteppedThroughAndOtherDefencesAreAnswered) {
    Running game(account, {"--moves", "44553", "--level", "1", "--computer", "first", "--save"});
    game.answer("explain");
    game.answer("", "quit: ");
    game.expect("Y plays column 2. That blocks");
    game.answer("back|6", "quit: ");
    game.expect("Y tries column 6. Computer can make four in row 1.");
    game.answer("quit", "quit: ");
    game.expect("Back to your game");
}

TEST_F(Explaining, JsonHasTheThreatsTheProofsAndTheEnding) {
    EXPECT_THAT(
        connect4({"analyze", "44553", "--json"}).out,
        HasSubstr(R"("threats":[{"side":"first","cell":[2,1]},{"side":"first","cell":[6,1]}],)"
                  R"("why":{"lead":"","line":"26","cells":[[2,1],)"));
    EXPECT_THAT(connect4({"analyze", "3", "--json"}).out, Not(HasSubstr("why")));
    EXPECT_THAT(
        connect4({"review", followed, "--json"}).out,
        AllOf(HasSubstr(R"("why":{"lead":"","line":"2","pairs":[[[1,1],[1,2]],)"),
              HasSubstr(R"("ending":{"kind":"no-safe-move","cell":[5,6],"made":22,"text":")")));
    EXPECT_THAT(connect4({"review", "1717176", "--json"}).out,
                HasSubstr(R"("missed":{"lead":"","line":"1",)"));
}

TEST_F(Explaining, SpokenItGivesTheVerdictBeforeAnyCell) {
    EXPECT_THAT(connect4({"--spoken", "--moves", "4446"}, typed("explain")).out,
                HasSubstr("explain\n\nB can force a win"));
}

TEST_F(Explaining, AChildsHintDoesNotSayThatTheGameIsLost) {
    const auto hintsAt = [&](const char* level) {
        return asOneLine(connect4({"--level", level, "--computer", "first", "--moves", "414"},
                                  typed("hint|hint|hint"))
                             .out);
    };
    EXPECT_THAT(hintsAt("1"), AllOf(HasSubstr("Play column 4"), Not(HasSubstr("force"))));
    EXPECT_THAT(hintsAt("8"), HasSubstr("force"));
}

TEST_F(Explaining, APuzzleNamesItsThreatAndAHopelessHintSaysSo) {
    const std::string puzzle =
        asOneLine(connect4({"puzzle", "--win-in", "2", "--seed", "10"}, typed("6|7")).out);
    EXPECT_THAT(puzzle, ContainsRegex("Not that one +That is right under your own "
                                      "threat.*y!.*taken back.*Right +B plays column 6"));
    EXPECT_THAT(connect4({"--moves", "553635335662632652226312151111777777"}, typed("hint")).out,
                HasSubstr("whatever you play loses at once"));
}

TEST_F(Explaining, APromptIsBrokenBetweenWords) {
    const std::string name = "Maximiliana Wolfeschlegelsteinhausen III";
    Running game(account, {"--first", name});
    game.expect(name + " (B), which column do you want to try?\n(1-7) ");
}

}  // namespace
}  // namespace connect4::test

#include <gmock/gmock.h>

#include "coach/opponent.hpp"
#include "support/minimax.hpp"
#include "support/saved_games_fixture.hpp"
#include "text/unicode.hpp"
#include "wording/better_move.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using Explaining = SavedGamesFixture;

/// Y wins by following after B's move 21, and B runs out of safe moves.
constexpr const char* followed = "343344436334466667622277555222577755";

std::string asOneLine(const std::string& text) {
    return replaceAll(text, "\n", " ");
}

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
                AllOf(HasSubstr("Y2  [B1] [B]  [B]  [B3]"), HasSubstr("can block only one")));
    EXPECT_THAT(explained({"--moves", std::string(followed).substr(0, 22)}),
                AllOf(HasSubstr("That is called following"), HasSubstr("who will get them")));
    EXPECT_THAT(explained({"--moves", "44444412"}), HasSubstr("here is an example"));
    EXPECT_THAT(explained({"--moves", "3"}),
                ContainsRegex("it is a draw. B's best hope.*Y's best hope"));
    EXPECT_THAT(explained({"--size", "9x9"}), HasSubstr("unknown"));
}

TEST_F(Explaining, OnATerminalTheLineIsSteppedThroughAndOtherDefencesAreAnswered) {
    Running game(account, {"--moves", "44553", "--level", "1", "--computer", "first", "--save"});
    game.answer("explain");
    game.answer("", "quit: ");
    game.expect("Disc 1: Y plays column 2, which blocks");
    game.answer("back|6", "quit: ");
    game.expect("Y tries column 6 (disc 1), and the answer is column 2.");
    game.answer("quit", "quit: ");
    game.expect("Back to your game");
}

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

TEST_F(Explaining, APuzzleNamesItsThreatAndAHopelessHintSaysSo) {
    const std::string puzzle =
        asOneLine(connect4({"puzzle", "--win-in", "2", "--seed", "10"}, typed("6|7")).out);
    EXPECT_THAT(puzzle, ContainsRegex(
                            "\\[B2\\].*That is no win in 2.*blocks Y's threat at column 6, row 4.*"
                            "Right.*your threat at column 6, row 4"));
    EXPECT_THAT(connect4({"--moves", "553635335662632652226312151111777777"}, typed("hint")).out,
                HasSubstr("whatever you play loses at once"));
}

TEST_F(Explaining, APromptIsBrokenBetweenWords) {
    const std::string name = "Maximiliana Wolfeschlegelsteinhausen III";
    Running game(account, {"--first", name});
    game.expect(name + " (B), which column do you want to try?\n(1-7) ");
}

TEST(Wrapping, APathIsBrokenAfterASlash) {
    EXPECT_EQ(app::wrapped("in /home/somebody/games/club.txt.\nNext", 18),
              "in /home/somebody/\ngames/club.txt.\nNext\n");
}

/// Each cell and four that the words name is marked.
void expectWordsMatchBoard(const app::Illustration& shown) {
    const Game& game = shown.diagram.game;
    EXPECT_FALSE(shown.text.empty());
    for (int index = 0; index < game.size().cells(); ++index) {
        const Cell cell{index / game.size().rows() + 1, index % game.size().rows() + 1};
        if (shown.text.find(app::cellInWords(cell)) != std::string::npos) {
            EXPECT_THAT(shown.diagram.cells(), testing::Contains(cell))
                << game.moveString() << ": " << shown.text;
        }
    }
    EXPECT_TRUE(shown.text.find("marked four") == std::string::npos ||
                !shown.diagram.highlighted.empty())
        << shown.text;
}

TEST(Illustration, EveryCellThatIsNamedIsMarked) {
    std::mt19937 random(25);
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (int trial = 0; trial < 60; ++trial) {
        const Game game = randomPosition(Size(6, 5), 8 + trial % 10, random);
        expectWordsMatchBoard(app::illustrateThreats(game, {}));
        expectWordsMatchBoard(
            app::illustrateHint({engine.hint(game), HintStep::Kind::Reason}, game, {}));
        for (ExplanationWalk walk(engine.explain(game)); !walk.isAtEnd(); walk.next()) {
            expectWordsMatchBoard(app::illustrateStep(walk, {}));
            if (const int column = 1 + trial % 6; walk.canTry(column)) {
                expectWordsMatchBoard(app::illustrateStep(walk.trying(engine, column), {}));
            }
        }
    }
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Opponent player(seed);
        Game game(Size(5, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 2));
        }
        const Review review = reviewGame(engine, game);
        if (review.lastChance) {
            expectWordsMatchBoard(app::illustrateLastChance(review, game, {}));
        }
        for (const ReviewedMove& move : review.moves) {
            if (move.remark != ReviewedMove::Remark::None) {
                expectWordsMatchBoard(app::illustrateConsequence(move, {}));
                expectWordsMatchBoard(app::illustrateBetter(move, {}));
            }
        }
        if (game.winner()) {
            expectWordsMatchBoard(app::illustrateEnding(game, {}));
        }
    }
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

TEST(Illustration, AThreatOverOneOfTheOtherSidesDoesNotKeepThemOut) {
    const Game game = Game::fromMoves("41233612634121");
    app::Diagram diagram{game};
    EXPECT_EQ(app::describeMove(game, 3, {}, diagram), "makes a threat at column 4, row 5");
}

}  // namespace
}  // namespace connect4::test

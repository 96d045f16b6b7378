#include "app/explaining_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Explaining, AReviewIsOneMomentOneBoardAndOneRule) {
    const std::string out = connect4({"review", "4141414"}).out;
    EXPECT_EQ(countOf(out, "1 | "), 1);
    EXPECT_EQ(countOf(out, ".."), 0);
    EXPECT_THAT(
        asOneLine(out),
        ContainsRegex("^For Player Y +You lost to three in a line that you did not block. On "
                      "move 6, .*Column 4 would have blocked it.*Next time: .*Accuracy.* you "
                      ".*connect4 learn block"));
    EXPECT_THAT(asOneLine(connect4({"review", "4242442453525567673"}).out),
                AllOf(HasSubstr("on move 10, you"), HasSubstr("Well played on move 6")));
}

TEST_F(Explaining, AGameLostSlowlyIsTaughtFromTheThreatThatWon) {
    const std::string out = connect4({"review", followed}).out;
    EXPECT_EQ(countOf(out, "1 | "), 2);
    EXPECT_THAT(asOneLine(out),
                HasSubstr("You ran out of safe moves: on move 22, Y made a threat on row 6"));
}

TEST_F(Explaining, AgainstTheComputerAReviewIsAboutThePersonWhoeverWon) {
    writeFile(path, sample +
                        "connect4 game v1\ndate: 2026-12-30\nfirst: Bo\nsecond: Computer\n"
                        "second-level: 1\nmoves: 4434562\nend\n");
    EXPECT_THAT(
        asOneLine(connect4({"review", "--game", "5"}).out),
        ContainsRegex("For Bo.*You won, but best play would have beaten you. On move 3, you"));
}

std::vector<app::Step> storyOfMoves(std::string_view moves) {
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    SavedGame saved;
    saved.game = Game::fromMoves(moves);
    return app::storyOf(pagesOf(saved, reviewGame(engine, saved), Side::Second), {});
}

std::vector<std::string> headingsOf(const std::vector<app::Step>& story) {
    std::vector<std::string> headings;
    std::ranges::transform(story, std::back_inserter(headings), &app::Step::heading);
    return headings;
}

TEST(Story, ShowsTheMistakeAsksForABetterMoveAndEndsWithARule) {
    const std::vector<app::Step> story = storyOfMoves("4141414");
    ASSERT_THAT(headingsOf(story), testing::ElementsAre("How it ended", "Move 6", "What went wrong",
                                                        "Your turn", "The better move"));
    const app::Step& question = story[3];
    EXPECT_EQ(question.diagram.game.moveString(), "41414");
    EXPECT_EQ(question.column, 4);
    ASSERT_EQ(question.answers.size(), 7U);
    for (int column = 1; const app::Step& answer : question.answers) {
        EXPECT_EQ(answer.tone, column++ == 4 ? app::Step::Tone::Right : app::Step::Tone::Wrong);
    }
    EXPECT_THAT(question.answers.front().text, HasSubstr("the move that you played"));
    EXPECT_EQ(story.back().diagram.game.moveString(), "414144");
    EXPECT_NE(story.back().rule, "");
}

TEST(Story, DoesNotShowAMissedFourBeforeItAsksForIt) {
    const std::vector<app::Step> story = storyOfMoves("41415177");
    EXPECT_THAT(headingsOf(story), testing::Not(testing::Contains("What went wrong")));
    EXPECT_EQ(story.front().heading, "So far");
    EXPECT_EQ(story.at(story.size() - 2).column, 1);
}

TEST(ShortReview, NeverPasses160Words) {
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SavedGame saved;
        saved.game = Game(Size(6, 5));
        for (Opponent player(seed); !saved.game.isOver();) {
            saved.game.play(player.chooseMove(saved.game, static_cast<int>(1 + seed % 6)));
        }
        const ReviewPages pages = pagesOf(saved, reviewGame(engine, saved));
        const app::PageInWords words = app::wordsOf(pages, pages.pages.front(), {});
        EXPECT_LT(countOf(words.withEnding() + ' ' + words.afterBoard(), " "), 150);
        EXPECT_TRUE(!saved.game.winner() || !words.rule.empty()) << saved.game.moveString();
    }
}

TEST_F(Explaining, OnABigBoardAReviewSaysFromWhichMoveTheGameIsProvenLost) {
    Words review{"review", "--size", "9x7", "--think", "0.02", "26454665564413533"};
    EXPECT_THAT(asOneLine(connect4(review).out), HasSubstr("Nothing is proven before move 8"));
    review.emplace_back("--json");
    EXPECT_THAT(connect4(review).out, HasSubstr(R"("lost_from":8,)"));
    EXPECT_THAT(connect4({"review", "--think", "x", "44"}).err,
                HasSubstr("--think: give a number"));
}

TEST_F(Explaining, AnOverlookedThreatIsToldApartFromTheOneThatWon) {
    EXPECT_THAT(
        asOneLine(connect4({"review", "--full", "34744143757775445313355266"}).out),
        ContainsRegex("threat at column 6, row 2.*block another one now, at column 2, row 2"));
}

}  // namespace
}  // namespace connect4::test

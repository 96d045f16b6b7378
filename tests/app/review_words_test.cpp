#include "app/explaining_fixture.hpp"
#include "engine/dice.hpp"
#include "support/step_checks.hpp"

namespace connect4::test {
namespace {

using Tone = app::Step::Tone;
using testing::ElementsAre;

std::vector<app::Step> stepsFor(Side reader, std::string_view moves,
                                std::optional<int> otherLevel = std::nullopt) {
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    SavedGame saved;
    saved.game = Game::fromMoves(moves);
    saved.players[opponent(reader)].level = otherLevel;
    return app::reviewSteps(storyOf(saved, reviewGame(engine, saved), reader), {});
}

std::vector<std::string> textsOf(const std::vector<app::Step>& steps) {
    std::vector<std::string> texts;
    texts.reserve(steps.size());
    for (const app::Step& step : steps) {
        texts.push_back(step.textWithRule());
    }
    return texts;
}

TEST(ReviewSteps, ShowTheMoveWhatFollowsAQuestionAndTheBetterMoveWithItsRule) {
    const std::vector<app::Step> steps = stepsFor(Side::Second, "4434251");
    EXPECT_THAT(
        textsOf(steps),
        ElementsAre("You played column 4. Watch what B can do now.",
                    "B plays column 2. Now B can make four in two places. You can block only one.",
                    "Back to move 4. Which column stops these two discs from growing?",
                    ContainsRegex("^Column [25] gets in the way.*Next time: block two of theirs")));
    const app::Step& question = steps.at(2);
    EXPECT_EQ(question.diagram.game.moveString(), "443");
    EXPECT_TRUE(question.diagram.isFaint);
    EXPECT_EQ(question.diagram.lines.size(), 2U);
}

TEST(ReviewSteps, AWrongTryIsRefutedOnTheBoardAndOneThatOnlyHoldsOutIsToldSo) {
    const std::vector<app::Step> answers = stepsFor(Side::Second, "4434251").at(2).answers;
    EXPECT_EQ(answers.at(6).tone, Tone::Wrong);
    EXPECT_EQ(answers.at(6).diagram.game.moveCount(), 5);
    EXPECT_THAT(answers.at(6).text, HasSubstr("can make four in two places"));
    EXPECT_THAT(answers.at(3).text, HasSubstr("the move that you played"));

    const app::Step block = stepsFor(Side::Second, "4141414").at(2).answers.at(3);
    EXPECT_EQ(block.tone, Tone::Right);
    EXPECT_THAT(block.text, HasSubstr("You hold out longer, but could still lose."));
}

TEST(ReviewSteps, AWeakerTryThatFollowsTheAdviceIsToldThatItsIdeaIsRight) {
    const app::Step tried = stepsFor(Side::First, "1516211423").at(2).answers.at(2);
    EXPECT_THAT(tried.heading, HasSubstr("Right idea"));
    EXPECT_THAT(tried.text, HasSubstr("Another column does the same"));
}

TEST(ReviewSteps, ALineThatIsOutOfReachIsNotSaidToBeBlockable) {
    EXPECT_THAT(stepsFor(Side::Second, "315455453344366").back().text,
                HasSubstr("Column 3 breaks one of B's two lines, so only one is left."));
}

TEST(ReviewSteps, ALoserWhoCouldHaveMadeFourIsNotSaidToBeTrapped) {
    EXPECT_EQ(stepsFor(Side::Second, "4153766235534323441").front().text,
              "You could have made four in column 3, but B makes four first.");
}

TEST(ReviewSteps, AMissedFourIsNotShownBeforeItIsAskedFor) {
    const std::vector<app::Step> steps = stepsFor(Side::Second, "41415177");
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_TRUE(steps[0].diagram.lines.empty() && steps[1].diagram.lines.empty());
    EXPECT_EQ(steps[2].column, 1);
    EXPECT_THAT(steps[1].answers.at(1).text, HasSubstr("Column 2 does not make four."));
}

TEST(ReviewSteps, ASlowLossIsToldFromTheThreatThatWon) {
    EXPECT_THAT(
        textsOf(stepsFor(Side::First, followed)),
        testing::IsSupersetOf({HasSubstr("Y gets a third disc in this line. It is a threat: if you "
                                         "fill the crossed-out cell, Y wins on top."),
                               HasSubstr("No safe column is left.")}));
}

TEST(ReviewSteps, AWinnerIsToldWhatTheyDidWell) {
    const std::vector<app::Step> steps = stepsFor(Side::Second, followed);
    EXPECT_EQ(steps.front().tone, Tone::Right);
    EXPECT_THAT(textsOf(steps), testing::Contains(HasSubstr("You get a third disc in this line")));
    EXPECT_THAT(textsOf(steps), testing::Contains(HasSubstr("You won.")));
}

TEST(ReviewSteps, AgainstAnExpertTheySayOnWhichMoveTheWinWent) {
    const char* const moves = "4453435533447655532276774666";
    const auto namesTheMove = testing::Contains(HasSubstr("The win slipped away on move 3."));
    EXPECT_THAT(textsOf(stepsFor(Side::First, moves, 8)), namesTheMove);
    EXPECT_THAT(textsOf(stepsFor(Side::First, moves)), namesTheMove) << "Y made no slip at all.";
    EXPECT_THAT(textsOf(stepsFor(Side::First, moves, 7)), Not(namesTheMove));
}

/// A careless game ends in an oversight or a trap, and a careful one in a slow loss or a tie.
Game seededGame(std::uint64_t seed, Size size) {
    Dice dice(seed);
    const int care = dice.below(4);
    Game game(size);
    while (!game.isOver()) {
        std::vector<int> columns = columnsFromCentre(game);
        std::erase_if(columns, [&](int column) {
            return dice.below(3) < care && avoidableLossAfter(game, column);
        });
        game.play(std::ranges::max(columns, {}, [&, luck = dice.next()](int column) {
            return care * appeal(game, column) + static_cast<int>((luck >> (5 * column)) % 32);
        }));
    }
    return game;
}

/// The move that is marked as played was played, and the one that is marked as better scores
/// higher.
void expectMomentIsTrue(const Story& story, const std::vector<app::Step>& steps) {
    const ReviewedMove& move = *story.moment();
    const auto question =
        std::ranges::find_if(steps, [](const app::Step& step) { return !step.answers.empty(); });
    ASSERT_LT(question + 1, steps.end());
    EXPECT_EQ(question->diagram.game, move.before);
    const int better = (question + 1)->column.value();
    EXPECT_EQ((question + 1)->diagram.game, move.before.after(better));
    EXPECT_GT(move.analysis.column(better)->range.lowest, move.verdict().range.highest);
    EXPECT_NE(steps.back().rule, "");
    for (const int column : columnsFromCentre(move.before)) {
        const app::Step& answer = question->answers.at(static_cast<std::size_t>(column - 1));
        const Verdict& verdict = *move.analysis.column(column);
        expectStepIsTrue(answer);
        EXPECT_TRUE(answer.tone == Tone::Wrong ||
                    verdict.range.lowest > move.verdict().range.highest);
        EXPECT_EQ(
            std::ranges::count(answer.diagram.marks, app::Mark::Kind::Better, &app::Mark::kind) > 0,
            answer.tone == Tone::Right);
        EXPECT_TRUE(answer.tone == Tone::Wrong || verdict.kind != Verdict::Kind::Loss ||
                    (answer.heading + answer.text).find(" out longer") != std::string::npos);
    }
}

void expectStoryIsTrue(const Story& story) {
    const std::vector<app::Step> steps = app::reviewSteps(story, {});
    EXPECT_LE(steps.size(), 7U);
    for (const app::Step& step : steps) {
        expectStepIsTrue(step);
        for (const app::Mark& mark : step.diagram.marks) {
            const bool isJudged =
                mark.kind == app::Mark::Kind::Played || mark.kind == app::Mark::Kind::Better;
            EXPECT_TRUE(!isJudged || mark.cell == step.diagram.game.lastMove());
            EXPECT_TRUE(mark.kind != app::Mark::Kind::Played ||
                        step.diagram.game == story.saved.game.upTo(step.diagram.game.moveCount()));
        }
    }
    if (story.moment() != nullptr) {
        expectMomentIsTrue(story, steps);
    }
}

struct SeededReviews : testing::TestWithParam<int> {};

TEST_P(SeededReviews, EachCountColumnAndLineThatAStepNamesIsOnItsBoard) {
    constexpr std::uint64_t games = 500;
    const auto first = games * static_cast<std::uint64_t>(GetParam());
    Engine engine({.threads = 1, .memoryMegabytes = 4}, usualThinking / 100);
    std::set<Advice::Kind> kinds;
    for (std::uint64_t seed = first; seed < first + games && !HasFailure(); ++seed) {
        SavedGame saved;
        saved.game = seededGame(seed, seed % 50 == 0 ? Size(5, 5) : Size());
        SCOPED_TRACE(saved.game.moveString());
        const Review review = reviewGame(engine, saved);
        for (const Side reader : {Side::First, Side::Second}) {
            const Story story = storyOf(saved, review, reader);
            expectStoryIsTrue(story);
            kinds.insert(story.moment() != nullptr ? story.moment()->advice->kind
                                                   : Advice::Kind::TooDeep);
        }
        if (const ReviewedMove* const move = review.turningPoint()) {
            expectStepIsTrue(app::illustratePlace(storyOf(saved, review), move->number() - 1, {}));
        }
    }
    EXPECT_GE(kinds.size(), 8U);
}

INSTANTIATE_TEST_SUITE_P(Batches, SeededReviews, testing::Range(0, 4));

TEST(StepCheck, FindsWordsThatTheBoardDoesNotBearOut) {
    app::Step step = stepsFor(Side::Second, "4434251").at(1);
    EXPECT_EQ(StepCheck(step).fault(), "");
    step.diagram.lines.pop_back();
    EXPECT_EQ(StepCheck(step).fault(), "four in two places");
    step.text = "B plays column 3.";
    EXPECT_EQ(StepCheck(step).fault(), "plays column 3");
}

TEST_F(Explaining, WithoutATerminalAReviewPrintsEachStepWithItsBoard) {
    const std::string out = connect4({"review", "4141414"}).out;
    EXPECT_EQ(countOf(out, "1 | "), 4);
    EXPECT_THAT(
        asOneLine(out),
        ContainsRegex("^For Player Y +Move 6 .1 of 4. +You played column 1, but B has three.*Y[?].*"
                      "Your turn.*Column 4 blocks the line.*Next time: .*Y[+].*Accuracy: you .*"
                      "connect4 learn block"));
    EXPECT_THAT(asOneLine(connect4({"review", "--spoken", "4141414"}).out),
                ContainsRegex(
                    "The mistake is at column 1, row 3.*A line of B's runs from column 4, row 1 to "
                    "column 4, row 4.*Your turn.*Column 4, from the bottom: B, B, B"));
}

TEST_F(Explaining, AgainstTheComputerAReviewIsAboutThePersonWhoeverWon) {
    writeFile(path, sample +
                        "connect4 game v1\ndate: 2026-12-30\nfirst: Bo\nsecond: Computer\n"
                        "second-level: 1\nmoves: 4434562\nend\n");
    EXPECT_THAT(asOneLine(connect4({"review", "--game", "5"}).out),
                ContainsRegex("For Bo.*Well played.*you can make four in two places.*You won"));
}

TEST_F(Explaining, OnABigBoardAReviewSaysFromWhichMoveTheGameIsProvenLost) {
    Words review{"review", "--size", "9x7", "--think", "0.02", "26454665564413533"};
    EXPECT_THAT(asOneLine(connect4(review).out), HasSubstr("Nothing is proven before move 8"));
    review.emplace_back("--json");
    EXPECT_THAT(connect4(review).out, HasSubstr(R"("lost_from":8,)"));
    EXPECT_THAT(connect4({"review", "--think", "x", "44"}).err,
                HasSubstr("--think: give a number"));
}

}  // namespace
}  // namespace connect4::test

// Each kind of screen, played through views and actions alone, with no canvas and no file.

#include <gmock/gmock.h>

#include "screen/screens.hpp"
#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

using namespace app;
using testing::HasSubstr;

struct ScreenViews : testing::Test {
    std::shared_ptr<Storage> storage = memoryStorage();
    play::Controller controller{
        {GameStore(Archive("games.txt", {}, storage), Journal("state", storage),
                   [] { return LocalTime{march27, "12:00"}; }),
         {}}};
    play::Thinker thinker{1};
    Navigator screens{controller, thinker, false, 1};

    ScreenViews() { screens.openHome(menuScreen(screens)); }

    /// The action must be on offer. Returns the view once all work is done.
    View act(Act act, int number = 0, const std::string& text = "") {
        EXPECT_NE(screens.view().offerOf(act), nullptr);
        screens.act({act, number, text});
        while (screens.advance() || screens.afterShowing(true) || screens.worker().isBusy()) {
            waitForEvent(Watch::NoInput, std::chrono::milliseconds(5));
        }
        return screens.view();
    }

    View open(std::string_view label) {
        const std::vector<Row> rows = screens.view().list.value().rows;
        const auto row = std::ranges::find_if(
            rows, [&](const Row& each) { return each.label.find(label) != std::string::npos; });
        EXPECT_NE(row, rows.end()) << label;
        act(Act::Choose, static_cast<int>(row - rows.begin()));
        return act(Act::Next);
    }

    View drop(std::string_view columns) {
        for (const char column : columns) {
            act(Act::Drop, column - '0');
        }
        return screens.view();
    }

    /// Follows the hints to the end of a series, and returns its last words.
    std::string solveAll() {
        View view = screens.view();
        for (int step = 0; step < 200 && view.offerOf(Act::NextStep) == nullptr; ++step) {
            view = view.offerOf(Act::Drop) != nullptr
                       ? act(Act::Drop, act(Act::Hint).board->suggested.value())
                       : act(Act::Next);
        }
        return view.text;
    }
};

TEST_F(ScreenViews, AGameIsPlayedSavedFoundAndReviewed) {
    EXPECT_EQ(open("Two players").title, "B to move");
    const View end = drop("1717176");
    EXPECT_EQ(end.board->holds, Side::Second);
    EXPECT_EQ(drop("7").title, "The winner is Y!");
    EXPECT_EQ(screens.view().offerOf(Act::Drop), nullptr);
    EXPECT_EQ(screens.view().score, (Score{0, 1, 0}));
    act(Act::Save);
    act(Act::Next);
    act(Act::Type, 0, "Bo");
    EXPECT_THAT(act(Act::Next).text, HasSubstr("Saved as game 1"));
    EXPECT_THAT(act(Act::Load).list->rows.at(0).label, HasSubstr("Bo beat B"));
    EXPECT_THAT(act(Act::Next).title, HasSubstr("How it ended"));
    EXPECT_EQ(act(Act::Step, 2).title, "Your turn");
    EXPECT_EQ(drop("1").title, "You found it");
    EXPECT_EQ(act(Act::WholeGame).graph->points.size(), 8U);
    EXPECT_EQ(act(Act::Jump, -1).graph->step, 6);
}

TEST_F(ScreenViews, StartHereAsksANameAndEndsInAReviewAndANextStep) {
    EXPECT_THAT(open("Start here").text, HasSubstr("What is your name?"));
    act(Act::Type, 0, "Cy");
    act(Act::Next);
    EXPECT_EQ(controller.referee().state().live.players().first.name, "Cy");
    for (int turn = 0; turn < 200 && screens.view().offerOf(Act::NextStep) == nullptr; ++turn) {
        act(Act::Drop, 1 + turn / 2 % 7);
    }
    EXPECT_THAT(act(Act::Step, 9).text, testing::ContainsRegex("Next time: .*Next: "));
    int kept = 0;
    screens.store().archive().forEachRecent([&](const SavedGame& /*saved*/) { ++kept; });
    EXPECT_EQ(kept, 1);
    EXPECT_THAT(act(Act::NextStep).context, testing::Not(HasSubstr("Review")));
}

TEST_F(ScreenViews, TheTallyOfTwoWithNoNamesStaysWithTheirColours) {
    open("Two players");
    drop("4455673");
    EXPECT_EQ(act(Act::Rematch).score, (Score{0, 1}));
    act(Act::Back);
    EXPECT_EQ(open("Two players").score, (Score{1, 0}));
}

TEST_F(ScreenViews, ALessonIsTaken) {
    open("Get better");
    open("Lessons");
    EXPECT_THAT(open("Blocking").context, HasSubstr("Lesson 2"));
    EXPECT_THAT(solveAll(), HasSubstr("Lesson complete"));
    EXPECT_EQ(act(Act::Next).list->rows.at(1).isDone, true);
}

TEST_F(ScreenViews, AWorkoutIsDoneAndCounted) {
    open("Get better");
    open("Train");
    EXPECT_THAT(solveAll(), HasSubstr("5 of 5 solved, 0 at the first try"));
    act(Act::Back);
    EXPECT_THAT(open("Progress").table, HasSubstr("1 day of training"));
}

TEST_F(ScreenViews, TheAnalysisBoardKeepsItsLines) {
    open("Get better");
    open("Analysis board");
    EXPECT_THAT(act(Act::Paste, 0, "4455").board->verdicts->best, testing::ElementsAre(3, 6));
    drop("3");
    act(Act::Step, -1);
    EXPECT_EQ(drop("1").lines->lines.size(), 2U);
    EXPECT_EQ(act(Act::Jump, -1).board->diagram.game.moveString(), "44553");
}

TEST_F(ScreenViews, WhatIsNotOfferedIsNotDone) {
    screens.act({Act::Drop, 4});
    EXPECT_EQ(screens.view().kind, View::Kind::Menu);
    EXPECT_FALSE(controller.allows(play::Resign{}));
}

}  // namespace
}  // namespace connect4::test

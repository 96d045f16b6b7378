// The learner's settings and progress, through the page's calls.

#include "api/service_fixture.hpp"

namespace connect4::test {
namespace {

struct ApiLearner : ServiceFixture {
    Json change(const Json& settings) const {
        return call({{"call", "settings"}, {"change", settings}});
    }
    Json overview() const { return call({{"call", "overview"}}); }

    /// The request for an attempt at the first exercise of that kind, with no try yet.
    Json firstExercise(const char* kind) const {
        const Json series{{"kind", kind}};
        const Json set = call({{"call", "exercises"}, {"series", series}});
        return {{"call", "attempt"},
                {"series", series},
                {"day", set.at("day")},
                {"puzzle", set.at("exercises").at(0).at("puzzle")},
                {"tries", Json::array()}};
    }

    Json tryColumn(Json& request, int column) const {
        request["tries"].push_back(column);
        return call(request);
    }

    /// It plays the columns that the hints name.
    void solve(Json& request) const {
        for (int hints = 0; hints < 40; ++hints) {
            const int column = tryColumn(request, 0).at("step").value("column", 0);
            if (column != 0 && tryColumn(request, column).at("isSolved") == true) {
                return;
            }
        }
        FAIL() << request;
    }

    int puzzlesTried() const {
        int count = 0;
        const Json progress = call({{"call", "progress"}});
        for (const Json& theme : progress.at("themes")) {
            count += theme.at("tried").get<int>();
        }
        return count;
    }
};

TEST_F(ApiLearner, SettingsFromTwoProgramsBothHold) {
    overview();
    auto first = std::exchange(service, newService());
    change({{"level", 3}});
    service = std::move(first);
    const Json settings = change({{"playsSounds", false}}).at("settings");
    EXPECT_EQ(settings.at("level"), 3);
    EXPECT_EQ(settings.at("playsSounds"), false);
}

TEST_F(ApiLearner, ProgressWithNoNameTakesTheNameThatIsGivenLater) {
    Json puzzle = firstExercise("puzzles");
    solve(puzzle);
    Json daily = firstExercise("daily");
    solve(daily);
    const Json before = overview();
    ASSERT_TRUE(before.at("rating").is_number());
    const Json after = change({{"name", "Ann"}});
    EXPECT_EQ(after.at("rating"), before.at("rating"));
    EXPECT_EQ(after.at("streak"), 1);
    EXPECT_EQ(call({{"call", "progress"}}).at("player"), "Ann");
}

TEST_F(ApiLearner, TheDailyPuzzleCountsForTheOwnerWhoeverPlayedLast) {
    change({{"name", "Ann"}});
    played(startGame("Cy", "Di"), "1212121");
    Json daily = firstExercise("daily");
    solve(daily);
    const Json after = overview();
    EXPECT_EQ(after.at("settings").at("name"), "Ann");
    EXPECT_EQ(after.at("dailyIsSolved"), true);
}

TEST_F(ApiLearner, AnExerciseCountsOnceHoweverManyTriesItTakes) {
    Json puzzle = firstExercise("workout");
    solve(puzzle);
    EXPECT_EQ(puzzlesTried(), 1);
    Json daily = firstExercise("daily");
    solve(daily);
    const std::string once = service->exportFile("progress");
    restart();
    call(daily);
    call(puzzle);
    EXPECT_EQ(service->exportFile("progress"), once);
}

}  // namespace
}  // namespace connect4::test

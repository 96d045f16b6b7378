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

TEST_F(ApiLearner, AMendedNameKeepsItsProgress) {
    const auto rename = [&](const char* name) {
        return call({{"call", "settings"}, {"change", {{"name", name}}}, {"isSamePerson", true}});
    };
    change({{"name", "Bo"}});
    change({{"name", "Anm"}});
    Json daily = firstExercise("daily");
    solve(daily);
    const Json before = overview();
    EXPECT_EQ(rename("Ann").at("rating"), before.at("rating"));
    EXPECT_EQ(rename("Bo").at("streak"), 0);
    EXPECT_EQ(change({{"name", "Ann"}}).at("streak"), 1);
}

TEST_F(ApiLearner, GamesWithNoNameCountForWhoeverInherits) {
    const Json game = call({{"call", "start"}, {"against", "computer"}});
    const Json newcomers = overview().at("fittedLevel");
    importGame("", "1212121");
    const Json earned = overview().at("fittedLevel");
    EXPECT_NE(earned, newcomers);
    EXPECT_EQ(change({{"name", "Ann"}}).at("fittedLevel"), earned);
    playedOut(game);
    const Progress stored = parseProgress(service->exportFile("progress"));
    ASSERT_EQ(stored.learners.size(), 1U);
    EXPECT_TRUE(stored.learner("Ann").strength);
}

TEST_F(ApiLearner, OnlyAnUnnamedSeatInAGameFromHereNamesTheLearner) {
    for (const auto& [name, moves] : {std::pair{"Gil", "1212121"}, {"", "3434343"}, {"", "12"}}) {
        importGame(name, moves);
        renamed(loaded(), "Gilbert", "");
        EXPECT_EQ(overview().at("settings").at("name"), "") << moves;
    }
    renamed(playedOut(call({{"call", "start"}, {"against", "computer"}})), "Ann", "");
    EXPECT_EQ(overview().at("settings").at("name"), "Ann");
}

TEST_F(ApiLearner, AnEarlierDailyPuzzleCountsOnlyIfItIsTodays) {
    Json earlier = firstExercise("daily");
    solve(earlier);
    today = std::chrono::year(2025) / 3 / 28;
    Json later = firstExercise("daily");
    solve(later);
    const std::string before = service->exportFile("progress");
    call(earlier);
    EXPECT_EQ(service->exportFile("progress"), before);
    today = std::chrono::year(2025) / 3 / 27;
    call(earlier);
    EXPECT_EQ(overview().at("dailyIsSolved"), true);
}

TEST_F(ApiLearner, UnknownExercisesAreRefusedInPlainWords) {
    const auto refusal = [&](const char* kind, const char* field) {
        return attempt({{"call", "exercises"}, {"series", {{"kind", kind}, {field, "nothing"}}}})
            .value("error", "");
    };
    EXPECT_EQ(refusal("lesson", "lesson"), "There is no such lesson.");
    EXPECT_EQ(refusal("puzzles", "theme"), "There are no such puzzles.");
}

}  // namespace
}  // namespace connect4::test

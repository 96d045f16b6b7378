#include "archive/importing.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>
#include <thread>

#include "support/archive_fixture.hpp"
#include "support/errors.hpp"
#include "support/memory_storage.hpp"
#include "training/progress_report.hpp"

namespace connect4::test {
namespace {

struct Importing : ArchiveFixture {
    ProgressFile progress{archive, ProgressFile::Access::ReadWrite};
};

Progress merged(const Progress& ours, const Progress& theirs) {
    const ProgressFile file(Archive("games.txt", {}, memoryStorage()),
                            ProgressFile::Access::ReadWrite);
    file.change([&](Progress& progress) { progress = ours; });
    importFile(file, formatProgress(theirs));
    return file.read();
}

/// Records from a few values each, so that two of them often tie or overlap.
class RandomLearners {
public:
    Learner next() {
        Learner learner{"Ann"};
        learner.strength = below(4) > 0 ? std::optional(rating()) : std::nullopt;
        for (const int offset : {3, 0, 1, 4}) {
            if (below(2) > 0) {
                learner.puzzleRatings.push_back({day(offset), rating()});
            }
        }
        for (const char* theme : {"defend", "four"}) {
            if (below(3) > 0) {
                learner.themes[theme] = {below(3), 2 + below(3)};
            }
        }
        for (const std::string position : {"44", "45", ""}) {
            if (below(2) > 0) {
                learner.drills.push_back(
                    {Game::fromMoves(position).after(1 + below(2)), below(4), day(below(3))});
            }
        }
        learner.opening = {1 + below(5), below(2)};
        for (const std::string position : {"", "43", "44"}) {
            if (below(2) > 0) {
                learner.opening.answers.push_back(Game::fromMoves(position).after(3 + below(2)));
            }
        }
        if (const int solved = below(7); solved > 0) {
            learner.daily.tried = day(solved + below(2));
            learner.daily.streak = below(5);
            learner.daily.solved = learner.daily.streak > 0 ? day(solved) : Date{};
        }
        return learner;
    }

    static Date day(int offset) {
        return std::chrono::sys_days(march27) + std::chrono::days(offset);
    }

private:
    int below(unsigned limit) { return static_cast<int>(random_() % limit); }
    Rating rating() { return {900 + 300 * below(3), 100 + 50 * below(3)}; }

    std::mt19937 random_{26};
};

void expectAsWellFounded(const Learner& joined, const Learner& part) {
    if (part.strength) {
        EXPECT_LE(joined.strength.value().deviation, part.strength->deviation);
    }
    EXPECT_LE(puzzleRatingOf(joined).deviation, puzzleRatingOf(part).deviation);
    for (const DaysRating& rated : part.puzzleRatings) {
        EXPECT_EQ(std::ranges::count(joined.puzzleRatings, rated.day, &DaysRating::day), 1);
    }
    for (const auto& [theme, score] : part.themes) {
        EXPECT_GE(joined.themes.at(theme).tried, score.tried);
    }
    for (const Drill& drill : part.drills) {
        ASSERT_EQ(std::ranges::count(joined.drills, drill.position(), &Drill::position), 1);
        EXPECT_GE(std::ranges::find(joined.drills, drill.position(), &Drill::position)->streak,
                  drill.streak);
    }
    EXPECT_GE(joined.daily.tried, part.daily.tried);
    EXPECT_GE(joined.opening.best, part.opening.best);
    EXPECT_GE(joined.opening.answers.size(), part.opening.answers.size());
}

/// The streak as the days on which either record solved the puzzle show it, counted one by one.
int streakOfBoth(const DailyRecord& a, const DailyRecord& b) {
    std::set<std::chrono::sys_days> solved;
    for (const DailyRecord& record : {a, b}) {
        for (int back = 0; back < record.streak; ++back) {
            solved.insert(std::chrono::sys_days(record.solved) - std::chrono::days(back));
        }
    }
    int streak = 0;
    while (!solved.empty() && solved.contains(*solved.rbegin() - std::chrono::days(streak))) {
        ++streak;
    }
    return streak;
}

TEST(Merging, KeepsTheBetterFoundedRecordEitherWayAndOnlyOnce) {
    RandomLearners learners;
    for (int trial = 0; trial < 1000 && !HasFailure(); ++trial) {
        Progress a;
        Progress b;
        a.learners = {learners.next()};
        b.learners = {learners.next()};
        a.lessons = {"block", trial % 2 == 0 ? "four" : "under"};
        b.lessons = {"four"};
        SCOPED_TRACE(formatProgress(a) + formatProgress(b));
        const Progress both = merged(a, b);
        EXPECT_EQ(formatProgress(merged(b, a)), formatProgress(both));
        for (const Progress& part : {a, b, both}) {
            EXPECT_EQ(formatProgress(merged(both, part)), formatProgress(both));
            EXPECT_TRUE(std::ranges::includes(both.lessons, part.lessons));
            expectAsWellFounded(both.learners.at(0), part.learners[0]);
        }
        EXPECT_EQ(both.learners[0].daily.streak,
                  streakOfBoth(a.learners[0].daily, b.learners[0].daily));
    }
}

TEST(Merging, ANewDeviceDoesNotOutweighAYearOfTraining) {
    const std::string start = "connect4 progress v1\nplayer: Ann\n";
    const Progress old = parseProgress(start +
                                       "puzzle-rating: 2026-12-29 1650 100\ntheme: defend 300 400\n"
                                       "daily: 2026-12-29 2026-12-29 40\n");
    for (const auto& [fields, streak] :
         {std::pair{"puzzle-rating: 2026-12-30 892 204\ntheme: defend 0 1\ndaily: 2026-12-30\n",
                    40},
          {"puzzle-rating: 2026-12-29 1700 100\ntheme: four 12 12\n", 40},
          {"puzzle-rating: 2026-12-30 1020 204\ndaily: 2026-12-30 2026-12-30 1\n", 41}}) {
        const Progress fresh = parseProgress(start + fields);
        for (const Progress& both : {merged(old, fresh), merged(fresh, old)}) {
            EXPECT_EQ(puzzleRatingOf(both.learner("Ann")).value, 1650);
            EXPECT_EQ(both.learner("Ann").daily.streakOn(std::chrono::year(2026) / 12 / 30),
                      streak);
        }
    }
}

TEST(Merging, TakesEachSettingThatWasNotChangedHere) {
    const Progress theirs = parseProgress(testData("progress-v1.txt"));
    Settings expected = theirs.settings;
    expected.names = {"josé", ""};
    expected.level = 9;
    EXPECT_EQ(
        merged(parseProgress("connect4 progress v1\nname: josé\nlevel: 9\n"), theirs).settings,
        expected);
}

TEST_F(Importing, GamesAndProgressComeInFromOneFileInEitherOrder) {
    const std::string theirs = "# Ann's\n" + testData("progress-v1.txt");
    const auto cut = [](const std::string& text) { return text.substr(0, text.size() - 1); };
    const std::string twice = theirs + theirs;
    for (const std::string& joined :
         {sample + theirs, theirs + sample, cut(theirs) + sample, sample + twice,
          "Backup\n" + theirs + sample, cut(sample) + testData("progress-v1.txt") + "\n"}) {
        writeFile(path, "");
        writeFile(progress.path(), "");
        EXPECT_EQ(importFile(progress, joined).added, 4);
        EXPECT_EQ(progress.read().learners, parseProgress(theirs).learners) << joined;
        EXPECT_EQ(progress.read().otherLines.starts_with("# Ann's"), countOf(joined, "Ann's") > 0);
    }
}

TEST_F(Importing, DamagedProgressAmongGamesIsNamedByItsLineAndNothingComesIn) {
    const std::string joined =
        formatRecord(savedGame("Ann", "Bo")) + "connect4 progress v1\nsave: 7\n";
    EXPECT_THAT(errorOf([&] { importFile(progress, joined); }), testing::HasSubstr("line 10: "));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Importing, ManyImportsAtOnceAddEachGameOnce) {
    std::vector<std::jthread> imports(6);
    for (std::jthread& thread : imports) {
        thread = std::jthread([&] { importFile(progress, sample); });
    }
    imports.clear();
    EXPECT_EQ(games().size(), 4U);
}

TEST_F(Importing, EveryReleasedFormatComesInWholeAndOnce) {
    for (const char* name : {"saved-games-v1.txt", "saved-games-v2.txt"}) {
        const std::vector<SavedGame> theirs = gamesIn(testData(name));
        writeFile(path, "");
        EXPECT_EQ(importFile(progress, testData(name)).added, std::ssize(theirs));
        EXPECT_EQ(importFile(progress, testData(name)).knownAlready, std::ssize(theirs));
        EXPECT_EQ(games(), theirs);
    }
    for (int time = 0; time < 2; ++time) {
        EXPECT_TRUE(importFile(progress, testData("progress-v1.txt")).hasProgress);
        EXPECT_EQ(progress.read(), parseProgress(testData("progress-v1.txt")));
    }
}

TEST_F(Importing, TwoEqualGamesStayTwoAndDamageIsCounted) {
    const std::string record = formatRecord(savedGame("Ann", "Bo"));
    writeFile(path, record);
    const Imported imported =
        importFile(progress, record + "connect4 game v1\nmoves: 0\nend\n" + record);
    EXPECT_EQ(std::tuple(imported.added, imported.knownAlready, imported.damaged),
              std::tuple(1, 1, 1));
    EXPECT_EQ(games().size(), 2U);
}

TEST_F(Importing, ProgressFromTwoPlacesIsJoinedAndNotSummed) {
    writeFile(progress.path(),
              "connect4 progress v1\nname: Cy\nlessons: stack\n\nplayer: ann lee\n"
              "puzzle-rating: 2026-12-25 1100 150\ntheme: defend 5 9\ntheme: two-threats 1 1\n");
    importFile(progress, testData("progress-v1.txt"));
    const Progress joined = progress.read();
    const Learner ann = joined.learner("Ann Lee");
    EXPECT_EQ(joined.settings.names.front(), "Cy");
    EXPECT_THAT(joined.lessons, testing::ElementsAre("block", "four", "stack"));
    EXPECT_EQ(ann.puzzleRatings.at(1).rating.value, 1100);
    EXPECT_EQ(ann.puzzleRatings.at(2).rating.value, 1160);
    EXPECT_EQ(ann.themes.at("defend"), (ThemeScore{5, 9}));
    EXPECT_EQ(ann.themes.at("two-threats"), (ThemeScore{4, 4}));
    EXPECT_EQ(ann.drills.size(), 1U);
}

TEST_F(Importing, TheUsualPlayerStaysTheSame) {
    writeFile(progress.path(), "connect4 progress v1\n\nplayer: Cy\ntheme: defend 1 1\n");
    importFile(progress, testData("progress-v1.txt"));
    EXPECT_EQ(progress.read().learners.front().name, "Cy");
}

TEST_F(Importing, AnyOtherFileChangesNothing) {
    for (const char* text : {"", "a shopping list\n", "connect4 progress v1\nsize: huge\n"}) {
        EXPECT_THROW(importFile(progress, text), std::runtime_error) << text;
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace connect4::test

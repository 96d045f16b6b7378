#include "play/game_store.hpp"

#include <gmock/gmock.h>

#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

using testing::IsEmpty;

struct Keeping : ArchiveFixture {
    LocalTime now{std::chrono::year(2020) / 1 / 2, "03:04"};
    std::filesystem::path journals = folder / "state";
    GameStore store{archive, Journal(journals), [this] { return now; }};
};

TEST_F(Keeping, SavingAgainUpdatesTheRecordAndKeepsUnknownFields) {
    writeFile(path, replaceAll(sample, "second-level", "venue: club\nsecond-level"));
    LiveGame live(archive.at(4));
    live.play(1);
    EXPECT_TRUE(live.hasUnsavedProgress());
    store.save(live);
    EXPECT_TRUE(live.isSaved());
    ASSERT_EQ(games().size(), 4U);
    EXPECT_EQ(games()[3].game.moveString(), "44581");
    EXPECT_EQ(games()[3].date, now.date);
    EXPECT_EQ(games()[3].otherLines, "venue: club\n");
}

TEST_F(Keeping, SavingAnUnchangedGameChangesNothing) {
    writeFile(path, sample);
    LiveGame live(archive.at(2));
    EXPECT_EQ(store.save(live).number, 2);
    EXPECT_EQ(readFile(path), sample);
}

TEST_F(Keeping, AFinishedGameAndAnEarlierGameAreNeverOverwritten) {
    LiveGame live(Game::fromMoves("4734536"), {});
    store.save(live);
    live.undo();
    EXPECT_EQ(store.save(live).number, 2);
    live.restart();
    live.play(1);
    EXPECT_EQ(store.save(live).number, 3);
}

TEST_F(Keeping, AGameIsResumableOnlyOnceNobodyIsPlayingIt) {
    LiveGame live(Game::fromMoves("44"), {});
    store.save(live);
    live.play(5);
    store.track(live);
    EXPECT_THAT(Journal(journals).interruptedGames(), IsEmpty());
    store.setAside();
    ASSERT_EQ(Journal(journals).interruptedGames().size(), 1U);

    LiveGame resumed = store.resume(Journal(journals).interruptedGames().front());
    EXPECT_EQ(resumed.game(), live.game());
    EXPECT_TRUE(store.save(resumed).replaced);
    store.forget();
    EXPECT_TRUE(std::filesystem::is_empty(journals));
}

TEST_F(Keeping, ASavedGameThatIsOnlyLookedAtLeavesNothingToResume) {
    writeFile(path, sample);
    store.track(LiveGame(archive.at(4)));
    store.setAside();
    EXPECT_THAT(Journal(journals).interruptedGames(), IsEmpty());
}

TEST_F(Keeping, ABookmarkComesBackWholeByItsId) {
    const LiveGame live(Game::fromMoves("44"), {});
    for (const std::optional<Bookmark>& bookmark :
         {std::optional(Bookmark{Score{2, 0, 1}, true, true, {4, 5}}),
          std::optional(Bookmark{Score()}), std::optional(Bookmark()), std::optional<Bookmark>()}) {
        store.track(live, {}, bookmark);
        EXPECT_EQ(Journal(journals).find(store.trackedId()).value().bookmark, bookmark);
    }
    EXPECT_FALSE(Journal(journals).find("../games"));
}

TEST_F(Keeping, AnEmptyOrDeletedGameKeepsItsBookmarkButIsNotOfferedForResuming) {
    const auto leave = [&](std::string_view moves, const Bookmark& bookmark) {
        GameStore(archive, Journal(journals), [this] {
            return now;
        }).track({Game::fromMoves(moves), {}}, {}, bookmark);
    };
    leave("", {});
    leave("4", {.isDeleted = true});
    leave("45", {});
    EXPECT_EQ(Journal(journals).entries().size(), 3U);
    ASSERT_EQ(store.interruptedGames().size(), 1U);
    EXPECT_EQ(store.interruptedGames().front().current.game.moveString(), "45");
}

TEST_F(Keeping, EveryInterruptedGameIsKept) {
    const std::string moves = "112233556677";
    for (std::size_t length = 1; length <= moves.size(); ++length) {
        store.track(LiveGame(Game::fromMoves(moves.substr(0, length)), {}));
        store.setAside();
    }
    const std::vector<InterruptedGame> kept = Journal(journals).interruptedGames();
    ASSERT_EQ(kept.size(), 12U);
    EXPECT_EQ(kept.front().current.game.moveCount(), 12);
    EXPECT_EQ(kept.back().current.game.moveCount(), 1);
}

TEST_F(Keeping, AGameInterruptedInRelease1IsResumedWhole) {
    std::filesystem::create_directory(journals);
    writeFile(journals / "game-1-1.txt", testData("interrupted-game-v1.txt"));
    const LiveGame live = store.resume(Journal(journals).interruptedGames().at(0));
    EXPECT_EQ(live.players(), (Players{{"B", "José"}, {"Y", "Computer", 3}}));
    EXPECT_EQ(live.game().moveCount(), 4);
    EXPECT_EQ(live.origin()->saved.game.moveString(), "44");
    EXPECT_EQ(store.archive().path(), path);
}

TEST_F(Keeping, AResumedGameRemembersItsFileWhateverThatIsCalled) {
    for (const char* name : {"club.txt", "100% \xff\nmoves: 4\nconnect4 game v1", " %41 "}) {
        GameStore club(archive.elsewhere(folder / name), Journal(journals), [this] { return now; });
        club.track(LiveGame(Game::fromMoves("445"), {}));
        club.setAside();
        EXPECT_EQ(store.resume(Journal(journals).interruptedGames().at(0)).game().moveString(),
                  "445");
        EXPECT_EQ(store.archive().path(), folder / name);
        store.forget();
        store.returnToOwnArchive();
        EXPECT_EQ(store.archive().path(), path);
    }
}

}  // namespace
}  // namespace connect4::test

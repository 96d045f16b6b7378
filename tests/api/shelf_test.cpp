// Finding, deleting and restoring games through the page's calls.

#include "api/service_fixture.hpp"

namespace connect4::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct ApiShelf : ServiceFixture {
    Json win(const std::string& winner, const std::string& loser) const {
        return played(startGame(winner, loser), "1212121");
    }

    void restore(Json removed) const {
        removed["call"] = "restore";
        call(removed);
    }

    /// Each game as its number and its winner, in the order of the list.
    std::vector<std::string> found(const std::string& words = "", bool winnersOnly = false) const {
        std::vector<std::string> games;
        const Json list = listed(words, winnersOnly);
        for (const Json& game : list.at("games")) {
            games.push_back(game.at("record").at("number").dump() + ' ' +
                            game.at("players").at("first").at("name").get<std::string>());
        }
        return games;
    }
};

TEST_F(ApiShelf, ASearchFindsOnlyWhatMatchesAndExactNamesFirst) {
    today = std::chrono::year(2024) / 5 / 1;
    win("Ann", "B");
    win("Chris", "Barbara");
    today = std::chrono::year(2025) / 3 / 27;
    win("Annabel", "Di");
    win("Chris", "Di");
    EXPECT_THAT(found("Barbara"), ElementsAre("2 Chris"));
    EXPECT_THAT(found("Annabel"), ElementsAre("3 Annabel"));
    EXPECT_THAT(found("Chris 2024"), ElementsAre("2 Chris"));
    EXPECT_THAT(found("ann"), ElementsAre("1 Ann", "3 Annabel"));
    EXPECT_THAT(found("Di", true), IsEmpty());
    EXPECT_THAT(found("Chris", true), ElementsAre("4 Chris", "2 Chris"));
}

TEST_F(ApiShelf, ADeletedGameComesBackWithItsNumber) {
    win("Ann", "Bo");
    const Json middle = win("Cy", "Di");
    win("Ed", "Flo");
    Json undo = call({{"call", "remove"}, {"record", listed().at("games").at(1).at("record")}});
    EXPECT_THAT(found(), ElementsAre("2 Ed", "1 Ann"));
    // A tab that still shows the game must not save it again.
    EXPECT_EQ(attempt({{"call", "game"}, {"id", middle.at("id")}}).at("isMissing"), true);
    win("Gil", "Hal");
    restart();
    undo["call"] = "restore";
    call(undo);
    EXPECT_THAT(found(), ElementsAre("4 Gil", "3 Ed", "2 Cy", "1 Ann"));
    EXPECT_EQ(reopened(middle), middle);
}

TEST_F(ApiShelf, SoDoesAGameInProgress) {
    const Json game = played(startGame(), "44");
    Json undo = call({{"call", "remove"}, {"id", game.at("id")}});
    EXPECT_EQ(listed().at("inProgress").size(), 0U);
    EXPECT_FALSE(call({{"call", "overview"}}).contains("unfinished"));
    undo["call"] = "restore";
    call(undo);
    EXPECT_EQ(reopened(call({{"call", "overview"}}).at("unfinished")), game);
}

TEST_F(ApiShelf, WhatAnotherProgramSavesIsListedAndExported) {
    EXPECT_THAT(found(), IsEmpty());
    auto first = std::exchange(service, newService());
    win("Ann", "Bo");
    service = std::move(first);
    EXPECT_THAT(found(), ElementsAre("1 Ann"));
    EXPECT_THAT(service->exportFile("games"), testing::HasSubstr("Ann"));
}

TEST_F(ApiShelf, AGameThatIsWonAgainHasOneRecordWhetherItsDeletionWasUndoneOrNot) {
    Json game = win("Ann", "Bo");
    for (const bool isUndone : {false, true}) {
        game = call(commandFor(game, "undo"));
        const Json removed = call({{"call", "remove"}, {"record", firstRecord()}});
        if (isUndone) {
            restore(removed);
        }
        game = played(game, "1");
        EXPECT_EQ(game.at("isSaved"), true);
        EXPECT_THAT(found(), ElementsAre("1 Ann"));
    }
}

TEST_F(ApiShelf, AnOpenedUnfinishedRecordIsDeletedAndRestoredAsOneGame) {
    importGame("Ann", "1212");
    for (const char* const moves : {"", "3"}) {
        const Json game = played(loaded(), moves);
        const Json before = listed();
        const Json removed = call({{"call", "remove"}, {"id", game.at("id")}});
        EXPECT_THAT(found(), IsEmpty());
        EXPECT_EQ(listed().at("inProgress").size(), 0U);
        restore(removed);
        EXPECT_EQ(listed(), before);
        EXPECT_THAT(service->exportFile("games"), testing::HasSubstr("Ann"));
        // With the journal gone, the record is listed again for the next round.
        for (const std::filesystem::path& file : storage->filesIn("/state")) {
            storage->lock(file)->remove();
        }
    }
}

TEST_F(ApiShelf, TwoNamesFindTheirGames) {
    win("Ann", "Bo");
    win("Bo", "Ann");
    win("Ann", "Cy");
    win("Mary Jo", "Bo");
    EXPECT_EQ(listed("ann bo").at("count"), 2);
    EXPECT_EQ(listed("Bo beat Ann").at("count"), 1);
    EXPECT_EQ(listed("Bo against Mary Jo today").at("count"), 1);
    EXPECT_EQ(listed("Cy Bo").at("count"), 0);
}

TEST_F(ApiShelf, NamesGivenLaterReachTheGamesOfTheSameTwo) {
    played(startGame("", ""), "7171717");
    Json state = played(startGame("", ""), "1212121");
    state = played(call(commandFor(state, "rematch")), "3434343");
    state = played(call(commandFor(state, "rematch")), "12121232");
    renamed(state, "Ann", "Bo");
    EXPECT_EQ(listed("Ann", true).at("count"), 1);
    EXPECT_EQ(listed("Bo", true).at("count"), 2);
    EXPECT_EQ(listed().at("count"), 4);
    EXPECT_EQ(listed().at("games").at(3).at("players").at("first").at("isNamed"), false);
}

TEST_F(ApiShelf, AnEarlierGameKeepsItsNewNamesThoughTheJournalCannotBeWritten) {
    const Json earlier = played(startGame("", ""), "1212121");
    const Json later = played(call(commandFor(earlier, "rematch")), "3434343");
    storage->failAt("/state");
    renamed(later, "Bo", "Ann");
    const Json again = reopened(earlier);
    EXPECT_EQ(again.at("players").at("first").at("name"), "Ann");
    EXPECT_EQ(again.at("isSaved"), true);
}

TEST_F(ApiShelf, ALearnersFirstNameReachesTheirGamesAgainstTheComputer) {
    playedOut(call({{"call", "start"}, {"against", "computer"}, {"computerStarts", true}}));
    renamed(playedOut(call({{"call", "start"}, {"against", "computer"}})), "Mia", "");
    EXPECT_EQ(listed("Mia").at("count"), 2);
    EXPECT_EQ(listed().at("count"), 2);
}

TEST_F(ApiShelf, AFirstNameInTheSettingsReachesTheGamesAgainstTheComputer) {
    const auto setName = [&](const char* name) {
        call({{"call", "settings"}, {"change", {{"name", name}}}});
    };
    win("", "");
    playedOut(call({{"call", "start"}, {"against", "computer"}, {"computerStarts", true}}));
    setName("Mia");
    setName("Noa");
    EXPECT_EQ(listed("Mia").at("count"), 1);
    EXPECT_EQ(listed("Noa").at("count"), 0);
    EXPECT_EQ(listed().at("count"), 2);
}

TEST_F(ApiShelf, RestoringBringsBackOnlyWhatIsMissing) {
    win("Ann", "Bo");
    win("Ann", "Bo");
    const std::string backup = service->exportFile("games");
    const Json removed = call({{"call", "remove"}, {"record", firstRecord()}});
    restore(removed);
    restore(removed);
    EXPECT_EQ(listed().at("count"), 2);
    call({{"call", "remove"}, {"record", firstRecord()}});
    service->importFile(backup);
    restore(removed);
    EXPECT_EQ(listed().at("count"), 2);
}

}  // namespace
}  // namespace connect4::test

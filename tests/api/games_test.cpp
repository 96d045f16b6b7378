// Games that the page opens by their id.

#include "api/service_fixture.hpp"

namespace connect4::test {
namespace {

using testing::HasSubstr;
using ApiGames = ServiceFixture;

TEST_F(ApiGames, AnEmptyBoardAgainstTheComputerOutlivesTheProgram) {
    const Json game = call({{"call", "start"}, {"against", "computer"}, {"level", 2}});
    restart();
    EXPECT_EQ(reopened(game), game);
    played(game, "4");
    restart();
    EXPECT_EQ(movesOf(call({{"call", "think"}, {"id", game.at("id")}})).size(), 2U);
}

TEST_F(ApiGames, PlayersWithNoNameAreFoundAndCountedAsTheyAreShown) {
    played(startGame("", ""), "1212121");
    importGame("", "1212121");
    for (const char* words :
         {"blue", "Blue beat", "Blue beat Yellow", "you", "you beat computer"}) {
        EXPECT_EQ(listed(words).at("count"), 1) << words;
    }
    const Json statistics = call({{"call", "statistics"}});
    EXPECT_EQ(statistics.at("players").size(), 3U);
    EXPECT_EQ(statistics.at("levels").at(0).at("player"), "You");
    EXPECT_EQ(statistics.at("head_to_head").at(0).at("opponent"), "Yellow");
}

TEST_F(ApiGames, AResultATallyAndMovesToRedoOutliveIt) {
    const Json won = played(startGame(), "1212121");
    const Json undone = call(commandFor(played(startGame("Cy", "Di"), "445"), "undo"));
    restart();
    EXPECT_EQ(reopened(won), won);
    EXPECT_EQ(won.at("winner"), "first");
    EXPECT_EQ(won.at("tally"), Json({{"first", 1}, {"second", 0}, {"ties", 0}}));
    EXPECT_EQ(movesOf(call(commandFor(undone, "redo"))), "445");
    EXPECT_EQ(listed().at("count"), 1);
    EXPECT_EQ(attempt({{"call", "game"}, {"id", "../games.txt"}}).at("isMissing"), true);
}

TEST_F(ApiGames, ACommandForAnotherBoardIsRefused) {
    const Json game = startGame();
    played(game, "4");
    const Json refused = played(game, "4");
    EXPECT_EQ(movesOf(refused), "4");
    EXPECT_TRUE(refused.contains("remark"));
}

TEST_F(ApiGames, ASearchForABoardThatHasChangedPlaysNothing) {
    const Json game = played(call({{"call", "start"}, {"against", "computer"}, {"level", 2}}), "4");
    const Json think{{"call", "think"}, {"id", game.at("id")}};
    const app::api::Finish late = std::get<app::api::Search>(service->take(think.dump()))({});
    const std::string moves = movesOf(played(call(think), "1"));
    EXPECT_EQ(movesOf(Json::parse(late())), moves);
}

TEST_F(ApiGames, ARematchKeepsTheColoursAndTheTally) {
    for (const auto& [first, second] : {std::pair{"Ann", "Bo"}, {"", ""}}) {
        const Json won = played(startGame(first, second), "1212121");
        restart();
        const Json next = call(commandFor(won, "rematch"));
        EXPECT_EQ(next.at("players").at("second"), won.at("players").at("first"));
        EXPECT_EQ(next.at("tally"), Json({{"first", 0}, {"second", 1}, {"ties", 0}}));
        const Json third = call(commandFor(played(next, "3434343"), "rematch"));
        EXPECT_EQ(third.at("players"), won.at("players"));
        EXPECT_EQ(third.at("tally"), Json({{"first", 1}, {"second", 1}, {"ties", 0}}));
        EXPECT_EQ(reopened(won), won);
    }
}

TEST_F(ApiGames, ALoadedGameEndsAsOneRecord) {
    call(commandFor(played(startGame(), "1212"), "save"));
    // As after an import, the record is all that is left of the game.
    for (const std::filesystem::path& file : storage->filesIn("/state")) {
        storage->lock(file)->remove();
    }
    const Json load{{"call", "start"}, {"record", listed().at("games").at(0).at("record")}};
    const Json game = played(call(load), "12");
    EXPECT_EQ(call(load).at("id"), game.at("id"));
    restart();
    played(game, "1");
    restart();
    EXPECT_EQ(reopened(game).at("isSaved"), true);
    const Json list = listed();
    ASSERT_EQ(list.at("count"), 1);
    EXPECT_EQ(movesOf(list.at("games").at(0)), "1212121");
    EXPECT_EQ(list.at("inProgress").size(), 0U);
}

TEST_F(ApiGames, AGameThatCouldNotBeSavedStaysInProgressAndIsSavedLater) {
    storage->failAt("/games.txt");
    const Json game = played(startGame(), "1212121");
    EXPECT_EQ(game.at("isSaved"), false);
    EXPECT_THAT(game.value("problem", ""), HasSubstr("the disk is full"));
    restart();
    EXPECT_EQ(listed().at("inProgress").size(), 1U);
    storage->failAt("");
    EXPECT_EQ(reopened(game).at("isSaved"), true);
    EXPECT_EQ(listed().at("count"), 1);
    EXPECT_EQ(listed().at("inProgress").size(), 0U);
}

TEST_F(ApiGames, AGameThatTheJournalCannotTakeIsKeptInMemory) {
    const Json earlier = played(startGame("Cy", "Di"), "4");
    storage->failAt("/state");
    const Json later = played(startGame(), "12");
    EXPECT_THAT(played(earlier, "5").value("problem", ""), HasSubstr("the disk is full"));
    EXPECT_EQ(movesOf(reopened(earlier)), "45");
    EXPECT_EQ(movesOf(reopened(later)), "12");
    EXPECT_EQ(listed().at("inProgress").size(), 2U);
    EXPECT_EQ(listed("cy").at("inProgress").size(), 1U);
    EXPECT_EQ(listed("today").at("inProgress").size(), 2U);
    EXPECT_EQ(played(later, "12121").at("isSaved"), true);
    EXPECT_EQ(listed().at("inProgress").size(), 1U);
}

TEST_F(ApiGames, APastedBoardOnWhichEitherCouldMoveIsOfferedBothWays) {
    const std::string empty = ".......\n.......\n.......\n.......\n.......\n";
    const auto coloursToMove = [&](const std::string& bottomRow) {
        std::vector<std::string> colours;
        const Json reply = call({{"call", "read"}, {"text", empty + bottomRow}, {"size", "7x6"}});
        for (const Json& reading : reply.at("readings")) {
            const Json game = call({{"call", "start"}, {"from", reading.at("link")}});
            colours.push_back(
                game.at("players").at(game.at("board").at("turn").get<std::string>()).at("colour"));
        }
        return colours;
    };
    EXPECT_THAT(coloursToMove("..RY..."), testing::UnorderedElementsAre("blue", "yellow"));
    EXPECT_THAT(coloursToMove("..RYR.."), testing::ElementsAre("yellow"));
    EXPECT_THAT(coloursToMove("..YRY.."), testing::ElementsAre("blue"));
}

TEST_F(ApiGames, AFinishedRecordChangesOnlyInItsNames) {
    importGame("Anm", "1212121");
    std::string text = service->exportFile("games");
    const Json game = call(commandFor(call(commandFor(loaded(), "undo")), "redo"));
    EXPECT_EQ(game.at("isSaved"), true);
    EXPECT_EQ(service->exportFile("games"), text);
    renamed(game, "Ann", "");
    EXPECT_EQ(service->exportFile("games"), text.replace(text.find("Anm"), 3, "Ann"));
}

TEST_F(ApiGames, ACopyOfTheArchiveIsNotTakenForTheOriginal) {
    const Json won = played(startGame(), "1212121");
    const std::string text = service->exportFile("games");
    service = newService("/copy.txt");
    EXPECT_EQ(reopened(won).at("isSaved"), false);
    EXPECT_EQ(listed().at("count"), 0);
    service->importFile(text);
    EXPECT_NE(loaded().at("id"), won.at("id"));
    EXPECT_EQ(listed().at("count"), 1);
    call({{"call", "remove"}, {"record", firstRecord()}});
    restart();
    EXPECT_EQ(reopened(won), won);
}

TEST_F(ApiGames, AGameWhoseRecordIsGoneIsSavedAgainOnlyWhenAsked) {
    const Json won = played(startGame(), "1212121");
    storage->lock("/games.txt")->remove();
    EXPECT_EQ(reopened(won).at("isSaved"), false);
    EXPECT_EQ(listed().at("count"), 0);
    EXPECT_EQ(call(commandFor(won, "save")).at("isSaved"), true);
}

TEST_F(ApiGames, TheTallyIsThatOfTheSavedGames) {
    const Json one = played(startGame(), "12");
    played(startGame("bo", "Ann"), "3434343");
    const Json won = played(one, "12121");
    for (int empty = 0; empty < 60; ++empty) {
        startGame("Cy", "Di");
    }
    EXPECT_EQ(reopened(won), won);
    EXPECT_EQ(startGame().at("tally"), Json({{"first", 1}, {"second", 1}, {"ties", 0}}));
    call({{"call", "remove"}, {"record", firstRecord()}});
    EXPECT_EQ(startGame().at("tally"), Json({{"first", 0}, {"second", 1}, {"ties", 0}}));
}

TEST_F(ApiGames, MendingANameKeepsTheTallyAndTheVersion) {
    const Json first = played(startGame("Anm", "Bo"), "1212121");
    const Json second = played(call(commandFor(first, "rematch")), "3434343");
    const Json mended = renamed(second, "Bo", "Ann");
    EXPECT_EQ(mended.at("tally"), second.at("tally"));
    EXPECT_EQ(mended.at("version"), second.at("version"));
    EXPECT_EQ(call(commandFor(mended, "rematch")).at("tally"), second.at("tally"));
}

TEST_F(ApiGames, TheControllerPassesOnTheBookmarkOfAStart) {
    play::Controller controller(
        {GameStore(Archive("/games.txt", {}, storage), std::nullopt, localTime),
         play::PlaySettings()},
        nullptr);
    const Bookmark bookmark{Score{2, 0, 1}};
    controller.apply(play::Start{.live = LiveGame(Game(), Players()), .bookmark = bookmark});
    EXPECT_TRUE(controller.referee().state().bookmark == bookmark);
}

TEST_F(ApiGames, AGameByLinkIsSavedOnlyWhenAskedAndOnlyAsOneOfTwoPeople) {
    const auto isSaved = [&](const Json& link, const char* field, const Json& value) {
        return call({{"call", "turn"}, {"link", link}, {field, value}}).at("isSaved") == true;
    };
    const Json won{{"moves", "5656565"}, {"second-level", "9"}};
    EXPECT_FALSE(isSaved(won, "saves", nullptr));
    EXPECT_FALSE(isSaved({{"moves", "1"}, {"resigned", "second"}}, "saves", "always"));
    EXPECT_TRUE(isSaved(won, "saves", "ifKept"));
    EXPECT_TRUE(isSaved(won, "saves", nullptr));
    EXPECT_TRUE(isSaved({{"moves", "121212"}}, "column", 1));
    call({{"call", "settings"}, {"change", {{"savesEveryGame", false}}}});
    EXPECT_FALSE(isSaved({{"moves", "3434343"}}, "saves", "ifKept"));
    EXPECT_TRUE(isSaved({{"moves", "3434343"}}, "saves", "always"));
    EXPECT_EQ(listed().at("count"), 3);
    EXPECT_THAT(service->exportFile("games"), testing::Not(HasSubstr("level")));
}

TEST_F(ApiGames, SavingDoesNotHideThatTheRatingWasNotStored) {
    storage->failAt("/games.progress");
    const Json game = playedOut(call({{"call", "start"}, {"against", "computer"}}));
    EXPECT_EQ(game.at("isSaved"), true);
    EXPECT_THAT(game.value("problem", ""), HasSubstr("the disk is full"));
    EXPECT_FALSE(game.contains("file"));
}

TEST_F(ApiGames, AGameThatCouldNotBeSavedComesAsAFile) {
    storage->failAt("/games.txt");
    const Json game = played(startGame(), "1212121");
    storage->failAt("");
    service->importFile(game.at("file").get<std::string>());
    EXPECT_EQ(movesOf(listed().at("games").at(0)), "1212121");
}

TEST_F(ApiGames, AnalysingAGameInProgressCountsAsHelp) {
    const Json game = played(call({{"call", "start"}, {"against", "computer"}}), "4");
    const auto isAssistedAfter = [&](const char* moves) {
        Json link = game.at("link");
        link["moves"] = moves;
        // Help is noted when it is asked for, so the search need not run.
        service->take(Json{{"call", "analysis"}, {"link", link}}.dump());
        return service->games().inProgress().at(0).second.current.assisted;
    };
    EXPECT_FALSE(isAssistedAfter("34"));
    EXPECT_TRUE(isAssistedAfter("44"));
}

TEST_F(ApiGames, ReadingSpeaksOfThePagesColoursAndOfNoOptions) {
    const auto read = [&](const std::string& text) {
        return attempt({{"call", "read"}, {"text", text}});
    };
    const Json reply = read(".......\n.......\n.......\n.......\n.......\n..RY...");
    std::vector<std::string> meanings;
    for (const Json& reading : reply.at("readings")) {
        meanings.push_back(reading.at("meaning"));
    }
    EXPECT_THAT(meanings,
                testing::UnorderedElementsAre("Blue (R) is to move", "Yellow is to move"));
    for (const char* const text : {"3302", "[4, 4, 5, 0, 0, 0]", "..................xo"}) {
        EXPECT_THAT(read(text).at("error").get<std::string>(), testing::Not(HasSubstr("--")));
    }
}

TEST_F(ApiGames, AReviewNamesNoOption) {
    const std::string review =
        call({{"call", "review"}, {"link", {{"moves", "26454665564413533"}, {"size", "9x7"}}}})
            .dump();
    EXPECT_THAT(review, testing::Not(HasSubstr("--think")));
}

}  // namespace
}  // namespace connect4::test

#include "play/referee_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(EveningWithAutoSave, AGameThatIsLeftCanBeResumedThoughItIsSaved) {
    start("445");
    EXPECT_THAT(send(Leave{Unsaved::Keep}), ElementsAre(is<Saved>(), is<GameKept>()));
    EXPECT_THAT(resumable(), ElementsAre("445"));
}

TEST_F(Evening, AGameThatIsLeftIsKeptUnlessItIsSavedOrGivenUp) {
    start("1");
    EXPECT_THAT(send(Restart{Unsaved::Discard}),
                ElementsAre(is<GameDiscarded>(), is<GameStarted>()));
    drop("2");
    EXPECT_THAT(send(Restart{}), ElementsAre(is<GameKept>(), is<GameStarted>()));
    drop("3");
    send(Save{});
    EXPECT_THAT(send(Leave{}), IsEmpty());
    EXPECT_THAT(resumable(), ElementsAre("2"));
    start("4");
    send(Save{});
    send(Interrupt{});
    EXPECT_THAT(resumable(), testing::UnorderedElementsAre("4", "2"));
}

TEST_F(EveningWithAutoSave, AGameWhoseSaveFailedIsKeptEvenIfGivenUp) {
    writeFile(path, "milk\n");
    start("1717171");
    EXPECT_THAT(send(Save{}), ElementsAre(is<SaveFailed>()));
    EXPECT_THAT(send(Leave{Unsaved::Discard}), ElementsAre(is<GameKept>()));
    EXPECT_TRUE(referee.state().saveFailure);
    EXPECT_THAT(resumable(), ElementsAre("1717171"));
}

TEST_F(EveningWithAutoSave, LoadingTheGameInPlayDoesNotForkIt) {
    start("44");
    send(Save{});
    drop("55");
    send(Start{LiveGame(archive.at(1))});
    drop("6");
    send(Leave{});
    ASSERT_EQ(games().size(), 1U);
    EXPECT_EQ(games()[0].game.moveString(), "44556");
}

TEST_F(Evening, AResumedFinishedGameCountsOnce) {
    start("2727272");
    start();
    send(Resume{Journal(journals).interruptedGames().at(0)});
    EXPECT_EQ(referee.score(), (Score{1, 0, 0}));
}

TEST_F(Evening, TheLatestFinishedGameIsKeptHoweverItIsLeft) {
    char column = '1';
    for (const Command& leaving :
         {Command(Leave{Unsaved::Discard}), Command(Leave{}), Command(Rematch{}),
          Command(Restart{Unsaved::Discard}), Command(Start{LiveGame({}, {}), Unsaved::Discard})}) {
        const std::string moves = replaceAll("x7x7x7x", "x", std::string(1, column++));
        start(moves);
        send(leaving);
        EXPECT_THAT(resumable(), ElementsAre(moves));
    }
    start("6767676");
    send(Save{});
    send(Leave{});
    send(Resume{Journal(journals).interruptedGames().at(0)});
    EXPECT_EQ(referee.game().moveString(), "5757575");
    send(Save{});
    send(Leave{});
    EXPECT_THAT(resumable(), IsEmpty());
}

TEST_F(Evening, TheLatestFinishedGameReplacesOnlyItsLike) {
    start("1717171");
    send(Leave{});
    send(Resume{Journal(journals).interruptedGames().at(0)});
    send(Undo{});
    start("2727272");
    send(Interrupt{});
    start("3737373");
    send(Leave{});
    for (const InterruptedGame& game : Journal(journals).interruptedGames()) {
        send(Resume{game});
        send(Leave{});
    }
    start("4747474");
    send(Leave{});
    EXPECT_THAT(resumable(), testing::UnorderedElementsAre("171717", "2727272", "4747474"));
}

TEST_F(Evening, EveryGameWhoseSaveFailedOutlivesTheGamesAfterIt) {
    writeFile(path, "milk\n");
    start("1717171");
    send(Save{});
    send(Rematch{});
    drop("2");
    send(Save{});
    send(Restart{Unsaved::Discard});
    drop("3");
    send(Start{LiveGame(Game::fromMoves("4747474"), {}), Unsaved::Discard});
    send(Rematch{});
    EXPECT_THAT(resumable(), testing::UnorderedElementsAre("1717171", "2", "4747474"));
}

TEST_F(Evening, AGameWhoseSaveFailedIsStillKeptAfterItsMovesAreRetraced) {
    writeFile(path, "milk\n");
    start("1717171");
    send(Save{});
    send(Leave{});
    send(Resume{Journal(journals).interruptedGames().at(0)});
    send(Undo{});
    send(Redo{});
    send(Rematch{});
    drop("2727272");
    send(Leave{});
    EXPECT_THAT(resumable(), testing::UnorderedElementsAre("1717171", "2727272"));
}

TEST_F(EveningWithAutoSave, AGameThatNoFileCanHoldIsSavedOnceThatIsPossible) {
    writeFile(path, "milk\n");
    writeFile(journals, "");
    start("1717171");
    send(Rematch{});
    EXPECT_THAT(send(Leave{}), ElementsAre(is<SaveFailed>()));
    writeFile(path, "");
    EXPECT_THAT(send(Interrupt{}), ElementsAre(is<Saved>()));
    EXPECT_EQ(games().at(0).game.moveString(), "1717171");
    EXPECT_THAT(referee.state().strandedGames, IsEmpty());
}

}  // namespace
}  // namespace connect4::test

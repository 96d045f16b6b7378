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
    start("1717171");
    send(Leave{});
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

TEST_F(Evening, AFinishedGameIsKeptOnlyIfAskedAndCountsOnce) {
    start("1717171");
    send(Start{LiveGame(Game(), {}), Unsaved::Discard});
    EXPECT_THAT(resumable(), IsEmpty());
    drop("2727272");
    start();
    send(Resume{Journal(journals).interruptedGames().at(0)});
    EXPECT_EQ(referee.score(), (Score{2, 0, 0}));
}

}  // namespace
}  // namespace connect4::test

#include "play/referee_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(EveningWithAutoSave, AGameIsItsEventsInOrder) {
    EXPECT_THAT(send(Drop{1}), IsEmpty());
    EXPECT_THAT(start("17171"), ElementsAre(is<GameStarted>()));
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<DiscDropped>()));
    EXPECT_THAT(send(Drop{1}), ElementsAre(is<DiscDropped>(), is<GameEnded>()));
    EXPECT_TRUE(referee.saveIsDue());
    EXPECT_THAT(send(Leave{}), ElementsAre(is<Saved>()));
    EXPECT_THAT(
        start("", against(10, Side::First)),
        ElementsAre(is<GameStarted>(), is<ComputerSeated>(), is<ProvenLost>(), is<DiscDropped>()));
    EXPECT_THAT(send(Interrupt{}), ElementsAre(is<Saved>(), is<GameKept>()));
}

TEST_F(Evening, TheLevelThatFitsChangesOnlyBetweenGamesAndOnceForEach) {
    start("121212", against(autoLevel));
    const Players fitted = referee.players();
    EXPECT_THAT(send(Drop{1}), testing::Contains(is<LevelFitted>()));
    send(Undo{});
    EXPECT_THAT(send(Drop{1}), testing::Not(testing::Contains(is<LevelFitted>())));
    EXPECT_EQ(referee.players(), fitted);
    send(Rematch{});
    EXPECT_GT(referee.players().first.fitted, fitted.second.fitted);
    EXPECT_EQ(referee.score().second, 1);
}

TEST_F(Evening, WhatCannotBeDoneIsRefusedWithItsReason) {
    using Why = Refused::Reason;
    const auto refusal = [&](const Command& command) {
        return std::get<Refused>(referee.apply(command).at(0)).reason;
    };
    start();
    EXPECT_EQ(refusal(Undo{}), Why::NothingToUndo);
    EXPECT_EQ(refusal(Redo{}), Why::NothingToRedo);
    EXPECT_EQ(refusal(Rematch{}), Why::GameNotOver);
    drop("111111");
    EXPECT_EQ(refusal(Drop{1}), Why::ColumnFull);
    EXPECT_EQ(refusal(Drop{8}), Why::NoSuchColumn);
    start("1717171");
    EXPECT_EQ(refusal(AskHint{}), Why::GameOver);
    referee.apply(Start{LiveGame(Game(), against(1, Side::First))});
    EXPECT_EQ(refusal(Drop{1}), Why::NotYourTurn);
}

TEST_F(Evening, AnAnswerToAQuestionThatHasGoneIsDropped) {
    start("", against(3));
    referee.apply(Drop{4});
    const Answer late = thinker.answer(*referee.question());
    referee.apply(Undo{});
    referee.apply(Drop{4});
    EXPECT_THAT(referee.apply(late), IsEmpty());
    const Answer timely = thinker.answer(*referee.question());
    referee.apply(ShowVerdicts{});
    EXPECT_THAT(referee.apply(timely), ElementsAre(is<DiscDropped>()));
    EXPECT_THAT(referee.apply(timely), IsEmpty());
}

TEST_F(Evening, TheTallyFollowsThePeople) {
    start("1717171");
    EXPECT_EQ(referee.score(), (Score{1, 0, 0}));
    send(Undo{});
    EXPECT_EQ(referee.score(), Score());
    send(Redo{});
    send(Rematch{});
    EXPECT_EQ(referee.score(), (Score{0, 1, 0}));
    send(Rename{{{"B", "Ann"}, {"Y", "Bo"}}});
    drop("413343241175423173751556345146577766662222");
    EXPECT_EQ(referee.score(), (Score{0, 1, 1}));

    start("", against(3));
    EXPECT_EQ(referee.score(), Score());
    start("", {{"B", "bo"}, {"Y", "ANN"}});
    EXPECT_EQ(referee.score(), (Score{1, 0, 1}));
    start();
    EXPECT_EQ(referee.score(), Score());
}

TEST_F(Evening, GamesDifferWithoutASeedAndRepeatWithOne) {
    const auto twoGames = [&] {
        Players computers = against(2);
        computers.seatComputer(Side::First, 2);
        start("", computers);
        const Game first = referee.game();
        send(Restart{});
        return first == referee.game();
    };
    EXPECT_TRUE(twoGames());
    thinker = Thinker(std::nullopt);
    EXPECT_FALSE(twoGames() && twoGames());
}

TEST_F(Evening, OtherNamesAreOtherPeopleAndHoldForTheNextGame) {
    start("1717171", {{"B", "Ann"}, {"Y", "Bo"}});
    send(Restart{});
    send(Rename{{{"B", "Cat"}, {"Y", "Dan"}}});
    EXPECT_EQ(referee.score(), Score());
    drop("1717171");
    send(CallComputer{1});
    send(Rename{{{"B", "Eve"}, {"Y", "Dan"}}});
    send(Restart{});
    EXPECT_EQ(referee.players().first.name, "Eve");
}

}  // namespace
}  // namespace connect4::test

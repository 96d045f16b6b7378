#include "play/referee_fixture.hpp"

namespace connect4::test {
namespace {

TEST_F(Evening, AWarningComesOnceAndOnlyWhereThereIsABetterMove) {
    send(PlaySettings{.warns = true});
    start("434313");
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<Warned>()));
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<DiscDropped>()));
    start("44553");
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<DiscDropped>()));
}

TEST_F(Evening, AHintGoesFromNudgeToReasonAboutOneColumnAndStartsAgainAfterAMove) {
    using Step = HintStep::Kind;
    const auto hint = [&] { return std::get<HintGiven>(send(AskHint{}).at(0)).step; };
    send(Start{LiveGame(Game(Size(8, 7)), {})});
    const HintStep first = hint();
    EXPECT_EQ(first.kind, Step::Nudge);
    for (const Step expected : {Step::Column, Step::Reason, Step::Reason}) {
        const HintStep next = hint();
        EXPECT_EQ(next.kind, expected);
        EXPECT_EQ(next.hint.column, first.hint.column);
    }
    drop("4");
    EXPECT_EQ(hint().kind, Step::Nudge);
}

TEST_F(Evening, OnlyAWholeGameWithNoHelpIsUnassisted) {
    const auto assistedAfter = [&](const Command& command) {
        start("", against(3));
        drop("4");
        EXPECT_FALSE(isAssisted());
        send(command);
        return isAssisted();
    };
    EXPECT_FALSE(assistedAfter(Save{}));
    EXPECT_FALSE(assistedAfter(CallComputer{3}));
    EXPECT_FALSE(assistedAfter(NoteReview{Game::fromMoves("1717171"), against(3)}));
    EXPECT_FALSE(assistedAfter(NoteReview{Game::fromMoves("4"), {}}));
    EXPECT_TRUE(assistedAfter(CallComputer{10}));
    EXPECT_TRUE(assistedAfter(Undo{}));
    EXPECT_TRUE(assistedAfter(AskHint{}));
    EXPECT_TRUE(assistedAfter(NoteHelp{}));
    EXPECT_TRUE(assistedAfter(NoteReview{Game::fromMoves("4"), against(3)}));
    EXPECT_TRUE(assistedAfter(Start{LiveGame(Game::fromMoves("4141414"), against(10))}));
    EXPECT_TRUE(assistedAfter(ShowVerdicts{}));
}

TEST_F(Evening, CallingTheComputerCountsAsHelpOnceThereAreMoves) {
    start();
    send(CallComputer{10});
    EXPECT_FALSE(isAssisted());
    start();
    drop("414141");
    send(AskHint{});
    EXPECT_FALSE(isAssisted());
    start();
    drop("414141");
    send(CallComputer{10});
    drop("4");
    EXPECT_TRUE(isAssisted());
}

TEST_F(Evening, AGameThatIsReviewedWhileSetAsideIsAssistedAndOtherwiseStaysAsItWas) {
    start("", against(3));
    drop("4");
    const Game game = referee.game();
    send(Leave{});
    send(Resume{Journal(journals).interruptedGames().at(0)});
    EXPECT_FALSE(isAssisted());
    send(Leave{});
    send(NoteReview{game, against(3)});
    send(Resume{Journal(journals).interruptedGames().at(0)});
    EXPECT_TRUE(isAssisted());
}

TEST_F(Evening, LoadingAnEarlierSaveOfTheGameNeitherUndoesNorHidesHelpForFree) {
    const auto assistedAfterReloading = [&](const Command& between) {
        start("", against(3));
        drop("4");
        send(Save{});
        send(between);
        send(Start{LiveGame(*referee.state().live.origin()), Unsaved::Discard});
        return isAssisted();
    };
    EXPECT_FALSE(assistedAfterReloading(Save{}));
    EXPECT_TRUE(assistedAfterReloading(AskHint{}));
    EXPECT_TRUE(assistedAfterReloading(Drop{1}));
}

}  // namespace
}  // namespace connect4::test

#include "play/referee.hpp"

#include <gmock/gmock.h>

#include "play/thinker.hpp"
#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

using namespace play;
using testing::ElementsAre;
using testing::IsEmpty;

template <class Kind>
auto is() {
    return testing::Truly([](const Event& event) { return std::holds_alternative<Kind>(event); });
}

struct Evening : ArchiveFixture {
    std::filesystem::path journals = folder / "state";
    Referee referee;
    Thinker thinker{1};

    explicit Evening(bool autoSave = false)
        : referee(GameStore(archive, Journal(journals), [] { return LocalTime{march27, "12:00"}; }),
                  {.autoSave = autoSave}) {}

    /// With all that follows from it, up to a person's turn.
    std::vector<Event> send(const Command& command) {
        std::vector<Event> events = referee.apply(command);
        while (const std::optional<Question> question = referee.question()) {
            std::ranges::copy(referee.apply(thinker.answer(*question)), std::back_inserter(events));
        }
        return events;
    }

    std::vector<Event> start(std::string_view moves = "", const Players& players = {}) {
        return send(Start{LiveGame(Game::fromMoves(moves), players)});
    }

    void drop(std::string_view columns) {
        for (const char column : columns) {
            send(Drop{column - '0'});
        }
    }

    static Players against(int level, Side side = Side::Second) {
        Players players;
        players.seatComputer(side, level);
        return players;
    }

    bool isAssisted() const { return referee.state().live.record().assisted; }

    std::vector<std::string> resumable() const {
        std::vector<std::string> moves;
        for (const InterruptedGame& game : Journal(journals).interruptedGames()) {
            moves.push_back(game.current.game.moveString());
        }
        return moves;
    }
};

struct EveningWithAutoSave : Evening {
    EveningWithAutoSave() : Evening(true) {}
};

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

TEST_F(EveningWithAutoSave, AGameThatIsLeftCanBeResumedThoughItIsSaved) {
    start("445");
    EXPECT_THAT(send(Leave{Unsaved::Keep}), ElementsAre(is<Saved>(), is<GameKept>()));
    EXPECT_THAT(resumable(), ElementsAre("445"));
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

TEST_F(Evening, AWarningComesOnceAndOnlyWhereThereIsABetterMove) {
    send(PlaySettings{.warns = true});
    start("434313");
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<Warned>()));
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<DiscDropped>()));
    start("44553");
    EXPECT_THAT(send(Drop{7}), ElementsAre(is<DiscDropped>()));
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

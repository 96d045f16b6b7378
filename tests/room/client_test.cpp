// What a terminal makes of a room.

#include "review/story.hpp"
#include "room/simulated_machine.hpp"
#include "support/files.hpp"
#include "support/memory_storage.hpp"

namespace connect4::test {
namespace {

using testing::ElementsAre;
using Told = play::FriendNews::Kind;

/// Ann hosts, and Bo has joined.
struct RoomClients : testing::Test {
    SimulatedServer server;
    SimulatedMachine ann{server, "Ann"};
    SimulatedMachine bo{server, "Bo"};
    SimulatedMachine cy{server, "Cy"};

    RoomClients() {
        server.usesJson = true;
        Players players;
        players.first.name = "Ann";
        players.second.seat = Seat::Remote;
        ann.run(play::Host{LiveGame({}, players)});
        bo.join();
        settle();
    }

    void settle() {
        while (ann.catchUp() || bo.catchUp() || cy.catchUp()) {
        }
    }

    void act(SimulatedMachine& machine, const play::Command& command) {
        machine.apply(command);
        settle();
    }

    void resume() {
        ann.kill();
        ann.run(play::Resume{ann.store().interruptedGames().at(0)});
        settle();
    }

    /// Ann wins the first game, and Bo has made one move in the second.
    void playIntoTheSecondGame() {
        act(bo, play::Resign{});
        act(bo, play::Rematch{});
        act(ann, play::Reply{true});
        act(bo, play::Drop{4});
    }
};

TEST_F(RoomClients, ResumingKeepsTheEarlierGamesAndRejoiningCountsNoWinTwice) {
    playIntoTheSecondGame();
    resume();
    act(ann, play::Resign{});
    for (int visit = 0; visit < 2; ++visit) {
        bo.join();
        settle();
    }
    for (const SimulatedMachine* const machine : {&ann, &bo}) {
        EXPECT_EQ(machine->referee().score(), (Score{1, 1, 0}));
        EXPECT_THAT(machine->records(), ElementsAre("BY Ann/Bo '' first by resignation",
                                                    "BY Bo/Ann '4' first by resignation"));
    }
}

TEST_F(RoomClients, ANewDeviceGetsEveryGame) {
    playIntoTheSecondGame();
    bo.kill();
    bo.storage = memoryStorage();
    bo.join();
    settle();
    EXPECT_TRUE(ann.wasTold(Told::TookSeat));
    EXPECT_THAT(bo.records(), ElementsAre("BY Ann/Bo '' first by resignation"));
}

TEST_F(RoomClients, SomeoneOfAnotherNameWatchesUntilTheyAskForAnEmptySeat) {
    cy.join();
    settle();
    EXPECT_FALSE(cy.program->allows(play::Sit{}) || cy.program->offers(play::Drop{1}));
    bo.kill();
    settle();
    EXPECT_TRUE(cy.isWatching());
    act(cy, play::Sit{});
    EXPECT_TRUE(cy.program->allows(play::Resign{}));
}

TEST_F(RoomClients, AGuestWithTheHostsNameIsToldTheirOwnAndGetsTheirSeatBack) {
    bo.kill();
    act(ann, play::Leave{play::Unsaved::Discard});
    ann.run(play::Host{LiveGame({}, {{"B", "Bo"}, {"Y", "", std::nullopt, Seat::Remote}})});
    for (int visit = 0; visit < 2; ++visit) {
        bo.events.clear();
        bo.join();
        settle();
        EXPECT_TRUE(bo.wasTold(Told::Renamed) && !bo.isWatching());
    }
}

TEST_F(RoomClients, ARenamedGuestGetsTheirSeatBackOnceTheirOldConnectionIsGone) {
    for (const char* const name : {"Ann", "Guest"}) {
        bo.kill();
        cy.kill();
        act(ann, play::Leave{play::Unsaved::Discard});
        ann.run(play::Host{LiveGame({}, {{"B", name}, {"Y", "", std::nullopt, Seat::Remote}})});
        for (SimulatedMachine* const device : {&bo, &cy}) {
            device->name = name;
            device->join();
            settle();
        }
        EXPECT_TRUE(cy.isWatching()) << name;
        bo.kill();
        settle();
        EXPECT_FALSE(cy.isWatching()) << name;
    }
}

TEST_F(RoomClients, AMoveMadeOfflineIsPlayedOnlyOnTheBoardThatWasSeen) {
    act(ann, play::Drop{4});
    bo.line.lock()->isCut = true;
    act(bo, play::Drop{3});
    bo.line.lock()->isCut = false;
    settle();
    EXPECT_EQ(ann.referee().game().moveString(), "43");

    // Bo agrees to an undo just as his line goes, and drops a disc on the board that he still has.
    act(ann, play::Drop{4});
    act(ann, play::Undo{});
    bo.apply(play::Reply{true});
    bo.line.lock()->moveCommand();
    bo.line.lock()->isCut = true;
    act(bo, play::Drop{3});
    act(ann, play::Drop{7});
    bo.line.lock()->isCut = false;
    settle();
    EXPECT_EQ(bo.referee().game().moveString(), "437");
    EXPECT_TRUE(ann.wasTold(Told::Undone) && bo.wasTold(Told::Undone));
}

TEST_F(RoomClients, AHostWhoIsKilledCanBeClaimedAgainstAfterTwoMinutes) {
    act(ann, play::Drop{4});
    ann.kill();
    settle();
    EXPECT_FALSE(bo.program->remote()->isFriendHere() || bo.program->allows(play::Claim{}));
    server.now += room::absenceUntilClaim;
    settle();
    act(bo, play::Claim{});
    EXPECT_THAT(bo.records(), ElementsAre("BY Ann/Bo '4' second by forfeit"));

    // If he goes back and they play on, the game's real end takes the place of his claim.
    resume();
    bo.join();
    settle();
    act(bo, play::Resign{});
    EXPECT_THAT(bo.records(), ElementsAre("BY Ann/Bo '4' first by resignation"));
}

TEST_F(RoomClients, AHostsRoomIsKeptUntilTheGuestHasTheResult) {
    bo.line.lock()->isCut = true;
    act(ann, play::Resign{});
    act(ann, play::Leave{});
    EXPECT_TRUE(server.hosted->canBeResumed());
    bo.line.lock()->isCut = false;
    settle();
    EXPECT_THAT(bo.records(), ElementsAre("BY Ann/Bo '' second by resignation"));
    EXPECT_FALSE(server.hosted->canBeResumed());
}

TEST_F(RoomClients, AGuestWhoComesBackMaySayTheSameWordsAgain) {
    for (int visit = 0; visit < 2; ++visit) {
        bo.join();
        settle();
        ann.events.clear();
        act(bo, play::Say{"hi"});
        EXPECT_TRUE(ann.wasTold(Told::Said)) << visit;
    }
}

TEST_F(RoomClients, NotesAreToldWhileTheBoardWaits) {
    act(bo, play::Resign{});
    bo.apply(play::Rematch{});
    bo.apply(play::Say{"again?"});
    bo.catchUp();
    while (ann.line.lock()->moveNews()) {
    }
    ann.note(ann.program->takeNotes());
    EXPECT_TRUE(ann.wasTold(Told::Said) && ann.wasTold(Told::AsksToPlayAgain));
}

TEST_F(RoomClients, AReviewSpeaksToWhoeverIsAtThisKeyboard) {
    act(bo, play::Resign{});
    EXPECT_EQ(storyOf(ann.referee().state().live.record(), {}).learner, Side::First);
    EXPECT_EQ(storyOf(bo.referee().state().live.record(), {}).learner, Side::Second);
}

TEST_F(RoomClients, ACopyThatIsPlayedOnAtHomeIsNotSavedOver) {
    act(ann, play::Drop{4});
    act(bo, play::Leave{});
    GameStore store = bo.store();
    LiveGame atHome(store.archive().at(1));
    atHome.play(1);
    store.save(atHome);
    bo.join();
    settle();
    act(bo, play::Resign{});
    EXPECT_EQ(store.archive().at(1).saved.game.moveString(), "41");
    EXPECT_EQ(store.archive().at(2).saved.game.moveString(), "4");
}

TEST_F(RoomClients, EachStoredFormOfAHostedGameIsResumedAtItsInvitation) {
    for (const char* const sample :
         {"interrupted-hosted-game.txt", "interrupted-hosted-room.txt"}) {
        ann.kill();
        ann.storage = memoryStorage();
        ann.storage->lock("/state/game-1-1.txt")->replace(testData(sample));
        const InterruptedGame game = ann.store().interruptedGames().at(0);
        EXPECT_EQ(game.hosting, (Invitation{"::1", 15002, "123-456-789"}));
        server.code = "123-456-789";
        bo.kill();
        bo.join();
        resume();
        act(ann, play::Drop{1});
        act(bo, play::Drop{2});
        EXPECT_THAT(SimulatedMachine::describe(ann.referee().state().live.record()),
                    testing::EndsWith("Bo/Ann '44512' unfinished"));
    }
    EXPECT_EQ(bo.referee().score(), (Score{0, 1, 0}));
}

}  // namespace
}  // namespace connect4::test

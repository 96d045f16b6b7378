// Seeded evenings in a room, with no socket or clock. Two friends and a third visitor type anything
// over bad lines, and all of them and the server are killed now and then. CONNECT4_EVENINGS sets
// how many evenings there are.

#include <cstdlib>

#include "engine/dice.hpp"
#include "room/simulated_machine.hpp"

namespace connect4::test {
namespace {

/// What the evenings have been through, so that a simulation in which nothing happens fails.
using Coverage = std::map<std::string, int>;

class SimulatedEvening {
public:
    SimulatedEvening(std::uint64_t seed, Coverage& coverage)
        : dice_(seed), isHosted_(seed % 2 == 0), coverage_(coverage) {
        server_.usesJson = seed % 10 < 2;
        const std::array names{"", "", "Ann", "Bo", "B", "Y"};
        for (SimulatedMachine* const machine : {&inviter_, &guest_}) {
            machine->name = names.at(dice_.next() % names.size());
        }
        inviter_.colours = isOneIn(2) ? Players::Colours::OfSides : Players::Colours::OfPeople;
        guest_.token = isOneIn(2) ? newSecret() : "";
        const Side own = isOneIn(2) ? Side::First : Side::Second;
        Players players;
        players[own].name = inviter_.name == players[own].symbol ? "" : inviter_.name;
        players[opponent(own)].seat = Seat::Remote;
        opening_.emplace(Game::fromMoves(isOneIn(3) ? "1212" : "", Size(4 + dice_.below(4), 4)),
                         players);
    }

    void play() {
        if (!isHosted_) {
            server_.startClub();
            inviter_.token = newSecret();
            const room::Request open{.action = room::Action::Open,
                                     .text = inviter_.name,
                                     .size = opening_->game().size(),
                                     .token = inviter_.token};
            server_.code = server_.rooms->take(open, "", server_.now).room.code;
        }
        start(inviter_);
        start(guest_);
        for (int step = 100 + dice_.below(500); step > 0; --step) {
            takeStep();
        }
        settle();
        compare();
    }

private:
    bool isOneIn(int count) { return dice_.below(count) == 0; }

    void start(SimulatedMachine& machine) {
        machine.kill();
        if (&machine != &inviter_ || !isHosted_) {
            machine.join();
            return;
        }
        std::vector<InterruptedGame> games = machine.store().interruptedGames();
        std::erase_if(games, [](const InterruptedGame& game) { return !game.hosting; });
        ASSERT_LE(games.size(), 1U);
        machine.run(games.empty() ? play::Command(play::Host{*opening_}) : play::Resume{games[0]});
    }

    void takeStep() {
        server_.now += std::chrono::milliseconds(dice_.below(300));
        const bool isStarted = server_.rooms && server_.room().table.hasStarted();
        SimulatedMachine& player = isOneIn(2) ? inviter_ : guest_;
        SimulatedMachine& machine = isStarted && isOneIn(8) ? visitor_ : player;
        const std::shared_ptr<SimulatedLine> line = machine.line.lock();
        const int roll = dice_.below(200);
        if (!machine.program) {
            isOneIn(3) ? start(machine) : void();
        } else if (roll < 70) {
            type(machine);
        } else if (roll < 130) {
            machine.catchUp();
        } else if (roll < 150) {
            machine.note(isOneIn(4) ? machine.program->takeNotes() : machine.program->catchUp());
        } else if (roll < 180 && line) {
            isOneIn(2) ? line->moveCommand() : line->moveNews();
        } else if (roll < 194 && line) {
            line->isCut = isOneIn(4);
            coverage_["cuts"] += line->isCut ? 1 : 0;
        } else if (roll < 196) {
            waitForMinutes();
        } else if (roll < 199) {
            stop(machine);
        } else if (!isHosted_) {
            ++coverage_["restarts of the server"];
            server_.startClub();
        }
        check(machine);
    }

    void type(SimulatedMachine& machine) {
        using namespace play;
        static const std::vector<Command> others{
            Undo{},    Undo{},    Reply{true}, Reply{true}, Reply{true}, Reply{false}, Rematch{},
            Rematch{}, Say{"hi"}, Claim{},     Claim{},     Sit{},       Redo{},       AskHint{}};
        const int roll = dice_.below(100);
        if (roll < 3) {
            machine.apply(Resign{});
        } else if (roll < 60) {
            machine.apply(Drop{&machine == &inviter_ && roll % 3 > 0 ? 1 : dice_.below(6)});
        } else {
            machine.apply(others[dice_.next() % others.size()]);
        }
    }

    void waitForMinutes() {
        server_.now += room::absenceUntilClaim;
        for (SimulatedMachine* const machine : {&inviter_, &guest_, &visitor_}) {
            if (const auto line = machine->line.lock()) {
                line->moveNews();
                line->moveNews();
            }
        }
        server_.rooms ? server_.rooms->tick(server_.now) : void();
    }

    /// By kill -9, by Ctrl-C, or by leaving. A host who leaves a finished game is done for good.
    void stop(SimulatedMachine& machine) {
        const bool isHost = isHosted_ && &machine == &inviter_;
        ++coverage_[isHost ? "restarts of the server" : "restarts of a visitor"];
        machine.catchUp();
        const bool isUnderWay = machine.referee().state().inPlay && !machine.referee().isOver() &&
                                server_.rooms && !server_.room().table.isOver();
        if (const int way = dice_.below(3); way == 1) {
            machine.apply(play::Interrupt{});
        } else if (way == 2 && (isHost ? isUnderWay : machine.referee().state().inPlay)) {
            machine.apply(play::Leave{});
        }
        machine.kill();
    }

    void check(SimulatedMachine& machine) {
        using News = play::FriendNews::Kind;
        for (const auto& [kind, words] : {std::pair{News::Undone, "undos told"},
                                          {News::TookSeat, "seats taken"},
                                          {News::TookSeatBack, "seats taken back"},
                                          {News::Watching, "watchers"}}) {
            coverage_[words] += machine.wasTold(kind) ? 1 : 0;
        }
        visitorHasSat_ =
            visitorHasSat_ || (&machine == &visitor_ && machine.wasTold(News::Seated)) ||
            (visitor_.program && !visitor_.isWatching() && visitor_.referee().state().inPlay);
        EXPECT_FALSE(&machine == &visitor_ && !visitorHasSat_ && machine.wasTold(News::Said));
        EXPECT_FALSE(machine.wasTold(News::Failed) || machine.wasTold(News::Unkept));
        for (const play::Event& event : std::exchange(machine.events, {})) {
            EXPECT_FALSE(std::holds_alternative<play::SaveFailed>(event));
        }
    }

    /// The visitor goes home, and both friends get back to their seats.
    void settle() {
        if (const auto line = visitor_.line.lock()) {
            line->isCut = false;
        }
        visitor_.kill();
        for (SimulatedMachine* const machine : {&inviter_, &guest_}) {
            machine->line.expired() ? start(*machine) : void();
            machine->line.lock()->isCut = false;
        }
        const auto catchUp = [&] {
            while (inviter_.catchUp() || guest_.catchUp()) {
            }
        };
        catchUp();
        guest_.line.expired() ? start(guest_) : void();
        waitForMinutes();
        catchUp();
        guest_.isWatching() ? guest_.apply(play::Sit{}) : void();
        catchUp();
    }

    void compare() {
        const room::Table table = server_.room().table;
        const Score tally = table.earlierTally().after(table.present().result());
        std::vector<std::string> games;
        for (const SavedGame& saved : table.games) {
            if (!saved.game.moves().empty() || saved.result().isOver()) {
                games.push_back(SimulatedMachine::describe(saved));
            }
            coverage_["claims"] += saved.result().ending == Result::Ending::Forfeit ? 1 : 0;
        }
        coverage_["finished games"] += table.finishedCount();
        for (SimulatedMachine* const machine : {&guest_, &inviter_}) {
            const Side own = machine == &inviter_ ? table.inviter : opponent(table.inviter);
            ASSERT_EQ(machine->referee().players()[own].seat, Seat::Here);
            ASSERT_EQ(machine->referee().score(), tally);
            machine->apply(play::Leave{});
            ASSERT_EQ(machine->records(), games);
        }
    }

    Dice dice_;
    bool isHosted_;
    Coverage& coverage_;
    SimulatedServer server_;
    SimulatedMachine inviter_{server_, ""};
    SimulatedMachine guest_{server_, ""};
    SimulatedMachine visitor_{server_, "Cy"};
    bool visitorHasSat_ = false;
    std::optional<LiveGame> opening_;
};

TEST(TwoFriends, AlwaysEndWithTheSameGamesTallyAndWinners) {
    const char* const asked = std::getenv("CONNECT4_EVENINGS");
    const int evenings = asked != nullptr ? std::stoi(asked) : 600;
    Coverage coverage;
    for (int seed = 0; seed < evenings && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        SimulatedEvening(static_cast<std::uint64_t>(seed), coverage).play();
    }
    EXPECT_EQ(coverage.size(), 9U);
    for (const auto& [what, count] : coverage) {
        EXPECT_GT(count, evenings / 50) << what;
        fmt::print("{} {}\n", count, what);
    }
}

}  // namespace
}  // namespace connect4::test

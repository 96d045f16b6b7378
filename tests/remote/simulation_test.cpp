// Seeded evenings between two friends who type anything over a bad line, with no socket or clock.
// CONNECT4_EVENINGS sets how many.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "controller/controller.hpp"
#include "engine/dice.hpp"
#include "remote/simulated_wire.hpp"
#include "support/archive_fixture.hpp"

namespace connect4::test {
namespace {

using End = SimulatedWire::End;

/// What the evenings have been through, so that a simulation in which nothing happens fails.
struct Coverage {
    int finishedGames = 0;
    int takeBacks = 0;
    int restarts = 0;
};

class SimulatedEvening {
public:
    SimulatedEvening(std::uint64_t seed, Coverage& coverage) : dice_(seed), coverage_(coverage) {
        const std::array names{"", "", "Ann", "Bo", "B", "Y"};
        for (Machine& machine : machines_) {
            machine.name = names.at(dice_.next() % names.size());
            machine.colours =
                dice_.below(2) == 0 ? Players::Colours::OfSides : Players::Colours::OfPeople;
        }
        const Side own = dice_.below(2) == 0 ? Side::First : Side::Second;
        Players players;
        players[own].name = machines_[End::Host].name;
        players[opponent(own)].seat = Seat::Remote;
        opening_.emplace(
            Game::fromMoves(dice_.below(3) == 0 ? "1212" : "", Size(4 + dice_.below(4), 4)),
            players);
    }

    void play() {
        start(End::Host);
        start(End::Guest);
        for (int step = 100 + dice_.below(900); step > 0; --step) {
            takeStep(dice_.below(2) == 0 ? End::Host : End::Guest);
        }
        settle();
        ASSERT_EQ(standingAt(End::Host), standingAt(End::Guest));
        // The guest leaves with a last command still on its way.
        type(End::Guest);
        for (const End end : {End::Guest, End::Host}) {
            note(at(end).apply(play::Leave{}));
        }
        const std::vector<std::string> records = recordsAt(End::Host);
        ASSERT_EQ(records, recordsAt(End::Guest));
        coverage_.finishedGames += std::max(static_cast<int>(records.size()) - 1, 0);
    }

private:
    struct Machine {
        std::string name;
        Players::Colours colours = Players::Colours::OfSides;
        std::shared_ptr<Storage> storage = memoryStorage();
        std::optional<play::Controller> program;
    };

    play::Controller& at(End end) { return *machines_.at(end).program; }

    void start(End end) {
        Machine& machine = machines_.at(end);
        machine.program.reset();
        const GameStore probe = storeOf(machine);
        const std::vector<InterruptedGame> interrupted = probe.interruptedGames();
        ASSERT_LE(interrupted.size(), end == End::Host ? 1U : 0U);
        // A resumed game must remember that it is to be saved.
        machine.program.emplace(
            play::Referee(storeOf(machine), {interrupted.empty(), false, machine.colours}),
            wire_.network());
        if (end == End::Guest) {
            note(at(end).apply(play::Join{{}, machine.name}));
        } else {
            note(at(end).apply(interrupted.empty() ? play::Command(play::Host{*opening_})
                                                   : play::Resume{interrupted.front()}));
        }
    }

    GameStore storeOf(const Machine& machine) {
        return {Archive(
                    "/games.txt", [](const std::string& damage) { ADD_FAILURE() << damage; },
                    machine.storage),
                Journal("/state", machine.storage),
                [this] { return LocalTime{march27, std::to_string(minutes_ / 50)}; }};
    }

    void takeStep(End end) {
        ++minutes_;
        const int roll = dice_.below(100);
        if (roll < 40) {
            type(end);
        } else if (roll < 55) {
            wire_.deliver(end);
        } else if (roll < 70) {
            note(at(end).catchUp());
        } else if (roll < 85) {
            catchUpFully(end);
        } else if (roll < 92) {
            wire_.connect();
        } else if (roll < 97) {
            saveIfDue(end);
        } else if (roll < 98) {
            wire_.cut();
        } else if (dice_.below(2) == 0) {
            restart(end);
        }
    }

    void type(End end) {
        using namespace play;
        static const std::vector<Command> others{
            Undo{},      Undo{},       Undo{},    Reply{true},    Reply{true},
            Reply{true}, Reply{false}, Rematch{}, Rematch{},      Say{"hi"},
            Redo{},      Restart{},    Rename{},  CallComputer{}, AskHint{}};
        const int roll = dice_.below(100);
        if (roll < 2) {
            note(at(end).apply(Resign{}));
        } else {
            note(at(end).apply(roll < 65
                                   ? Drop{end == End::Host && roll % 3 > 0 ? 1 : dice_.below(6)}
                                   : others[dice_.next() % others.size()]));
        }
    }

    /// By kill -9, by Ctrl-C, or by leaving an unfinished game.
    void restart(End end) {
        if (const int way = dice_.below(3); way == 1) {
            note(at(end).apply(play::Interrupt{}));
        } else if (way == 2 && (end == End::Guest || !at(end).referee().isOver())) {
            note(at(end).apply(play::Leave{}));
        }
        ++coverage_.restarts;
        start(end);
    }

    void saveIfDue(End end) {
        if (at(end).referee().saveIsDue()) {
            note(at(end).apply(play::Save{}));
        }
    }

    bool catchUpFully(End end) {
        bool any = false;
        for (; wire_.deliver(end) || at(end).hasNews(); any = true) {
            note(at(end).catchUp());
        }
        return any;
    }

    void settle() {
        for (bool isBusy = true; isBusy;) {
            // A guest whose host has said goodbye must type the invitation again.
            if (at(End::Guest).remote()->presence() == remote::RemoteGame::Presence::Gone) {
                restart(End::Guest);
            }
            wire_.connect();
            isBusy = catchUpFully(End::Host);
            isBusy = catchUpFully(End::Guest) || isBusy;
        }
    }

    void note(const play::Events& events) {
        for (const play::Event& event : events) {
            const auto* const news = std::get_if<play::FriendNews>(&event);
            EXPECT_FALSE(news != nullptr && news->kind == play::FriendNews::Kind::Failed)
                << news->text;
            EXPECT_FALSE(std::holds_alternative<play::SaveFailed>(event));
            coverage_.takeBacks += std::holds_alternative<play::MovesRetraced>(event) ? 1 : 0;
        }
    }

    static std::string describe(const SavedGame& saved) {
        return fmt::format("{} {}/{} '{}' {}", saved.players.symbols(),
                           saved.players.first.nameOrSymbol(), saved.players.second.nameOrSymbol(),
                           saved.game.moveString(), resultField(saved.result()));
    }

    std::string standingAt(End end) {
        EXPECT_EQ(at(end).remote()->presence(), remote::RemoteGame::Presence::Here);
        return describe(at(end).referee().state().live.record());
    }

    /// But for an empty board, which only one who has saved the game before keeps.
    std::vector<std::string> recordsAt(End end) {
        std::vector<std::string> records;
        at(end).referee().store().archive().forEach([&](const NumberedGame& entry) {
            if (!entry.saved.game.moves().empty() || entry.saved.result().isOver()) {
                records.push_back(describe(entry.saved));
            }
        });
        return records;
    }

    Dice dice_;
    Coverage& coverage_;
    int minutes_ = 0;
    SimulatedWire wire_{[this] { catchUpFully(End::Host); }};
    std::array<Machine, 2> machines_;
    std::optional<LiveGame> opening_;
};

TEST(TwoFriends, AlwaysEndWithTheSameGamesAndRecords) {
    const char* const asked = std::getenv("CONNECT4_EVENINGS");
    const int evenings = asked != nullptr ? std::stoi(asked) : 1000;
    Coverage coverage;
    for (int seed = 0; seed < evenings && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        SimulatedEvening(static_cast<std::uint64_t>(seed), coverage).play();
    }
    EXPECT_GT(std::min({coverage.finishedGames, coverage.takeBacks, coverage.restarts}),
              evenings / 2);
    fmt::print("{} games, {} undos and {} restarts\n", coverage.finishedGames, coverage.takeBacks,
               coverage.restarts);
}

}  // namespace
}  // namespace connect4::test

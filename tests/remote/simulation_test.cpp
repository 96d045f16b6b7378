// Seeded evenings between two friends who type anything over a bad line, with no socket or clock.
// CONNECT4_EVENINGS sets how many.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "controller/controller.hpp"
#include "engine/dice.hpp"
#include "remote/simulated_browser.hpp"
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
    int claims = 0;
};

class SimulatedEvening {
public:
    SimulatedEvening(std::uint64_t seed, bool guestHasBrowser, Coverage& coverage)
        : dice_(seed), guestHasBrowser_(guestHasBrowser), coverage_(coverage) {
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
        if (browser_) {
            compareBrowsersFile();
            return;
        }
        // The guest leaves with a last command still on its way.
        type(End::Guest);
        for (const End end : {End::Guest, End::Host}) {
            apply(end, play::Leave{});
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

    bool isBrowser(End end) const { return end == End::Guest && guestHasBrowser_; }
    const play::Controller& at(End end) const {
        return isBrowser(end) ? browser_->controller() : *machines_.at(end).program;
    }
    void apply(End end, const play::Command& command) {
        isBrowser(end) ? browser_->press(command) : note(machines_.at(end).program->apply(command));
    }
    void catchUp(End end) {
        isBrowser(end) ? browser_->catchUp() : note(machines_.at(end).program->catchUp());
    }

    /// It has the games since the host's program last started.
    void compareBrowsersFile() {
        const Archive file(
            "/download.txt", [](const std::string& damage) { ADD_FAILURE() << damage; },
            memoryStorage());
        file.storage()->lock(file.path())->replace(browser_->file());
        const bool isUnderWay = !at(End::Host).referee().game().moves().empty();
        apply(End::Host, play::Leave{});
        const std::vector<std::string> kept = recordsIn(file);
        const std::vector<std::string> all = recordsAt(End::Host);
        ASSERT_GE(kept.size(), std::max<std::size_t>(gamesWithThisBrowser_, isUnderWay ? 1 : 0));
        ASSERT_LE(kept.size(), all.size());
        ASSERT_THAT(kept, testing::ElementsAreArray(all.end() - std::ssize(kept), all.end()));
        coverage_.finishedGames += std::max(static_cast<int>(all.size()) - 1, 0);
    }

    void start(End end) {
        if (isBrowser(end)) {
            browser_.reset();
            browser_.emplace([this] { return wire_.network(); }, machines_.at(end).name);
            gamesWithThisBrowser_ = 0;
            return;
        }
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
            apply(end, play::Join{{}, machine.name});
        } else {
            apply(end, interrupted.empty() ? play::Command(play::Host{*opening_})
                                           : play::Resume{interrupted.front()});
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
            catchUp(end);
        } else if (roll < 85) {
            catchUpFully(end);
        } else if (roll < 92) {
            wire_.connect();
        } else if (roll < 95) {
            saveIfDue(end);
        } else if (roll < 97) {
            claim();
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
            apply(end, Resign{});
        } else {
            apply(end, roll < 65 ? Drop{end == End::Host && roll % 3 > 0 ? 1 : dice_.below(6)}
                                 : others[dice_.next() % others.size()]);
        }
    }

    /// A guest's claim is in their own record alone, so only the host's can be compared.
    void claim() {
        wire_.keepHostWaiting();
        coverage_.claims += at(End::Host).allows(play::Claim{}) ? 1 : 0;
        apply(End::Host, play::Claim{});
    }

    /// By kill -9, by Ctrl-C, or by leaving an unfinished game. A browser's program is part of the
    /// host's.
    void restart(End end) {
        ++coverage_.restarts;
        if (isBrowser(end)) {
            browser_->leaveAndJoinAgain();
            return;
        }
        if (const int way = dice_.below(3); way == 1) {
            apply(end, play::Interrupt{});
        } else if (way == 2 && (end == End::Guest || !at(end).referee().isOver())) {
            apply(end, play::Leave{});
        }
        start(end);
        if (guestHasBrowser_) {
            start(End::Guest);
        }
    }

    void saveIfDue(End end) {
        if (at(end).referee().saveIsDue()) {
            apply(end, play::Save{});
        }
    }

    bool catchUpFully(End end) {
        bool any = false;
        for (; wire_.deliver(end) || at(end).hasNews(); any = true) {
            catchUp(end);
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
            gamesWithThisBrowser_ += std::holds_alternative<play::GameEnded>(event) ? 1U : 0U;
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
    static std::vector<std::string> recordsIn(const Archive& archive) {
        std::vector<std::string> records;
        archive.forEach([&](const NumberedGame& entry) {
            if (!entry.saved.game.moves().empty() || entry.saved.result().isOver()) {
                records.push_back(describe(entry.saved));
            }
        });
        return records;
    }

    std::vector<std::string> recordsAt(End end) const {
        return recordsIn(at(end).referee().store().archive());
    }

    Dice dice_;
    bool guestHasBrowser_;
    /// The host's that have ended since then.
    std::size_t gamesWithThisBrowser_ = 0;
    Coverage& coverage_;
    int minutes_ = 0;
    SimulatedWire wire_{[this] { catchUpFully(End::Host); }};
    std::array<Machine, 2> machines_;
    std::optional<SimulatedBrowser> browser_;
    std::optional<LiveGame> opening_;
};

void simulateEvenings(int usually, bool guestHasBrowser) {
    const char* const asked = std::getenv("CONNECT4_EVENINGS");
    const int evenings = asked != nullptr ? std::stoi(asked) : usually;
    Coverage coverage;
    for (int seed = 0; seed < evenings && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        SimulatedEvening(static_cast<std::uint64_t>(seed), guestHasBrowser, coverage).play();
    }
    EXPECT_GT(
        std::min({coverage.finishedGames, coverage.takeBacks, coverage.restarts, coverage.claims}),
        evenings / 10);
    fmt::print("{} games, {} undos, {} claims and {} restarts\n", coverage.finishedGames,
               coverage.takeBacks, coverage.claims, coverage.restarts);
}

TEST(TwoFriends, AlwaysEndWithTheSameGamesAndRecords) {
    simulateEvenings(1000, false);
}

TEST(TwoFriends, DoSoWhenTheGuestHasOnlyABrowser) {
    simulateEvenings(100, true);
}

}  // namespace
}  // namespace connect4::test

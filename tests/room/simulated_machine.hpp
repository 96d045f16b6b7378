#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "controller/controller.hpp"
#include "room/simulated_network.hpp"
#include "support/archive_fixture.hpp"
#include "support/memory_storage.hpp"

namespace connect4::test {

/// Someone's files, and their program while it runs. It saves every game.
struct SimulatedMachine {
    SimulatedServer& server;
    std::string name;
    /// A browser keeps its token from one visit to the next, and a terminal does not.
    std::string token = {};
    Players::Colours colours = Players::Colours::OfSides;
    std::shared_ptr<Storage> storage = memoryStorage();
    std::weak_ptr<SimulatedLine> line = {};
    std::unique_ptr<play::Controller> program = nullptr;
    /// All that the program has told since the test last cleared it.
    play::Events events = {};

    GameStore store() const {
        const auto fail = [](const std::string& damage) { ADD_FAILURE() << damage; };
        return {Archive("/games.txt", fail, storage), Journal("/state", storage),
                [] { return LocalTime{march27, "12:00"}; }};
    }

    /// Any program that was running is killed.
    void run(const play::Command& opening) {
        kill();
        // A resumed game must remember that it is to be saved.
        const bool saves = !std::holds_alternative<play::Resume>(opening);
        program = std::make_unique<play::Controller>(
            play::Referee(store(), {saves, false, colours}),
            std::make_unique<SimulatedNetwork>(server, storage, line, token));
        apply(opening);
    }

    void join() { run(play::Join{{}, name}); }

    void kill() {
        if (const auto open = line.lock()) {
            open->hangUp();
        }
        program.reset();
    }

    void apply(const play::Command& command) { note(program->apply(command)); }
    void note(const play::Events& more) { events.insert(events.end(), more.begin(), more.end()); }

    /// Moves all that is on its way, and returns true if there was anything.
    bool catchUp() {
        bool hasMoved = false;
        for (bool isBusy = program != nullptr; isBusy; hasMoved = hasMoved || isBusy) {
            const auto open = line.lock();
            isBusy = (open && (open->moveCommand() || open->moveNews())) || program->hasNews();
            note(program->catchUp());
            program->referee().saveIsDue() ? apply(play::Save{}) : void();
        }
        return hasMoved;
    }

    const play::Referee& referee() const { return program->referee(); }
    bool isWatching() const { return program->remote()->isWatching(); }

    bool wasTold(play::FriendNews::Kind kind) const {
        return std::ranges::any_of(events, [&](const play::Event& event) {
            const auto* const news = std::get_if<play::FriendNews>(&event);
            return news != nullptr && news->kind == kind;
        });
    }

    static std::string describe(const SavedGame& saved) {
        return fmt::format("{} {}/{} '{}' {}", saved.players.symbols(),
                           saved.players.first.nameOrSymbol(), saved.players.second.nameOrSymbol(),
                           saved.game.moveString(), resultField(saved.result()));
    }

    /// The saved games, in the room's order. An empty board is left out, as only some keep it.
    std::vector<std::string> records() const {
        std::multimap<int, std::string> byNumber;
        store().archive().forEach([&](const NumberedGame& entry) {
            const SavedGame& saved = entry.saved;
            if (!saved.game.moves().empty() || saved.result().isOver()) {
                byNumber.emplace(std::stoi(saved.roomGame.substr(saved.roomGame.find('-') + 1)),
                                 describe(saved));
            }
        });
        std::vector<std::string> all;
        for (const auto& [number, record] : byNumber) {
            all.push_back(record);
        }
        return all;
    }
};

}  // namespace connect4::test

#pragma once

#include <gmock/gmock.h>

#include "play/referee.hpp"
#include "play/thinker.hpp"
#include "support/archive_fixture.hpp"

namespace connect4::test {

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

    /// Applies the command, and answers the referee's questions until it is a person's turn.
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

}  // namespace connect4::test

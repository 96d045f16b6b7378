// Whatever lines come, neither side throws, shows a control code, or moves for its own player. A
// line of one digit, or of u, a or r, is a key pressed at this end instead.

#include <stdexcept>

#include "fuzz/fuzz.hpp"
#include "support/half_game.hpp"

namespace connect4::test {
namespace {

int discsOfOurs(const play::Referee& referee) {
    const int count = referee.game().moveCount();
    return referee.players().remoteSide() == Side::Second ? (count + 1) / 2 : count / 2;
}

void press(HalfGame& half, char key) {
    if (key >= '0' && key <= '9') {
        half.game.apply(play::Drop{key - '0'});
    } else {
        const play::Command other = key == 'a' ? play::Command(play::Rematch{}) : play::Resign{};
        half.game.apply(key == 'u' ? play::Undo{} : other);
    }
}

void feed(HalfGame::Role role, std::string_view input) {
    HalfGame half(role);
    bool hasPressed = false;
    for (const std::string_view line : splitLines(input)) {
        const bool wasInPlay = half.referee.state().inPlay;
        if (line.size() == 1 && wasInPlay) {
            press(half, line.front());
            hasPressed = true;
            continue;
        }
        if (line.empty()) {
            half.hear({remote::Arrival::Kind::Lost, "it was closed"});
            half.hear({remote::Arrival::Kind::Connected, "Bo"});
            continue;
        }
        const int before = discsOfOurs(half.referee);
        for (const play::Event& event : half.hear(line)) {
            if (const auto* const news = std::get_if<play::FriendNews>(&event)) {
                requireSafeToShow(news->text);
            }
        }
        const Players& players = half.referee.players();
        requireSafeToShow(players.first.name + players.second.name + players.symbols());
        require(!wasInPlay || hasPressed || discsOfOurs(half.referee) <= before);
    }
    // What one side sends, the other can read.
    for (const std::string& line : half.sent) {
        role == HalfGame::Role::Host ? void(remote::readHostMessage(line))
                                     : void(remote::readRequest(line));
    }
}

}  // namespace

void checkInput(std::string_view input) {
    try {
        requireSafeToShow(remote::readHello(input.substr(0, input.find('\n'))).name);
    } catch (const std::invalid_argument& error) {
        requireSafeToShow(error.what());
    }
    feed(HalfGame::Role::Host, input);
    feed(HalfGame::Role::Guest, input);
}

}  // namespace connect4::test

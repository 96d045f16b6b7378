#include "play/scoreboard.hpp"

#include "players/name.hpp"

namespace connect4 {
namespace {

/// What tells one player from another. It is empty for a person with no name. A level gets a line
/// end, which no name can have.
std::string identityOf(const Player& player) {
    return player.level ? '\n' + std::to_string(player.fitted ? autoLevel : *player.level)
                        : personKey(player.name);
}

std::pair<std::string, std::string> pairOf(const Players& players) {
    return {identityOf(players.first), identityOf(players.second)};
}

}  // namespace

void Scoreboard::seat(const Players& players) {
    // The tally is stored for both seatings. If neither player has a name the two keys are equal,
    // so the present seating is stored last.
    for (int way = 0; way < 2; ++way) {
        swapSeats();
        earlier_[seated_] = score_;
    }
    seated_ = pairOf(players);
    score_ = earlier_[seated_];
}

void Scoreboard::swapSeats() {
    std::swap(seated_.first, seated_.second);
    std::swap(score_.first, score_.second);
}

void Scoreboard::rename(const Players& players) {
    const Pair named = pairOf(players);
    if ((!seated_.first.empty() && seated_.first != named.first) ||
        (!seated_.second.empty() && seated_.second != named.second)) {
        seat(players);
        return;
    }
    earlier_.erase(seated_);
    earlier_.erase({seated_.second, seated_.first});
    seated_ = named;
}

}  // namespace connect4

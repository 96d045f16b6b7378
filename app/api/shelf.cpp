#include "api/shelf.hpp"

#include <algorithm>
#include <set>

#include "play/scoreboard.hpp"
#include "players/name.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {

void Shelf::refresh(const Archive& archive) {
    try {
        std::string bytes = archive.storage()->read(archive.path()).value_or("");
        if (bytes == bytes_) {
            return;
        }
        *this = Shelf(order_);
        archive.forEach(
            [&](const NumberedGame& entry) { games_.push_front(entry); },
            [&](const std::string& damage) { problem_ = problem_.empty() ? damage : problem_; });
        const auto dateOf = [](const NumberedGame& entry) { return entry.saved.date; };
        if (order_ == Order::Date && !std::ranges::is_sorted(games_, std::greater(), dateOf)) {
            std::ranges::stable_sort(games_, std::greater(), dateOf);
        }
        bytes_ = std::move(bytes);
    } catch (const std::runtime_error& error) {
        *this = Shelf(order_);
        problem_ = asSentence(error.what());
    }
}

std::vector<std::string> Shelf::people(std::size_t most) const {
    std::vector<std::string> names;
    std::set<std::string> spellings;
    std::set<std::string> keys;
    for (auto entry = games_.begin(); entry != games_.end() && names.size() < most; ++entry) {
        for (const Player* const player :
             {&entry->saved.players.first, &entry->saved.players.second}) {
            if (!player->level && !player->name.empty() && spellings.insert(player->name).second &&
                keys.insert(personKey(player->name)).second) {
                names.push_back(player->name);
            }
        }
    }
    return names;
}

std::vector<NumberedGame> Shelf::copiesOf(SavedGame saved) const {
    std::vector<NumberedGame> copies;
    for (const NumberedGame& entry : games_) {
        saved.otherLines = entry.saved.otherLines;
        if (entry.saved == saved) {
            copies.push_back(entry);
        }
    }
    return copies;
}

Score Shelf::tallyOf(const Players& players) const {
    if (players.first.name.empty() && players.second.name.empty()) {
        return {};
    }
    Scoreboard scoreboard;
    for (const NumberedGame& entry : games_) {
        scoreboard.seat(entry.saved.players);
        scoreboard.setScore(scoreboard.score().after(entry.saved.result()));
    }
    scoreboard.seat(players);
    return scoreboard.score();
}

}  // namespace connect4::app::api

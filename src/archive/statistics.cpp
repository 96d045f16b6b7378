#include "archive/statistics.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "players/name.hpp"

namespace connect4 {
namespace {

void count(Tally& tally, const Result& result, Side side, bool assisted = false) {
    if (!result.winner) {
        ++tally.draws;
    } else if (result.winner != side) {
        ++tally.losses;
    } else {
        ++(assisted ? tally.assistedWins : tally.wins);
    }
}

class Counter {
public:
    explicit Counter(std::string_view name) : everyone_(name.empty()), matcher_(name) {}

    void add(const SavedGame& saved) {
        for (const Side side : {Side::First, Side::Second}) {
            const Player& player = saved.players[side];
            if (saved.result().isOver() && !player.level &&
                (everyone_ || matcher_.matches(player.nameOrSymbol()))) {
                addSide(saved, side);
            }
        }
    }

    Statistics result() {
        Statistics statistics;
        for (const auto& [person, tally] : players_) {
            statistics.players.push_back(named(tally, person));
        }
        for (const auto& [pair, tally] : pairs_) {
            const auto reverse = pairs_.find({pair.second, pair.first});
            if (reverse == pairs_.end() ||
                std::pair(tally.wins, pair.second) >= std::pair(tally.losses, pair.first)) {
                statistics.headToHead.push_back(named(tally, pair.first));
                statistics.headToHead.back().opponent = spellings_[pair.second];
            }
        }
        for (const auto& [key, tally] : levels_) {
            statistics.levels.push_back(named(tally, key.first));
            statistics.levels.back().level = key.second;
        }
        std::ranges::stable_sort(statistics.players, std::greater(), [&](const Tally& tally) {
            return std::pair(matcher_(tally.player) == Likeness::Exact, tally.wins);
        });
        std::ranges::stable_sort(statistics.headToHead, std::greater(), &Tally::games);
        return statistics;
    }

private:
    /// People are numbered in the order in which they first appear.
    using Person = std::size_t;

    Person personOf(const Player& player) {
        const std::string& name = player.nameOrSymbol();
        const auto [known, isNewSpelling] = bySpelling_.try_emplace(name);
        if (isNewSpelling) {
            // Unlike names, two symbols may differ only in case.
            const std::string key = name == player.symbol ? name : personKey(name);
            known->second = byKey_.try_emplace(key, spellings_.size()).first->second;
            if (known->second == spellings_.size()) {
                spellings_.push_back(name);
            }
        }
        return known->second;
    }

    void addSide(const SavedGame& saved, Side side) {
        const Person person = personOf(saved.players[side]);
        const Player& other = saved.players[opponent(side)];
        count(players_[person], saved.result(), side);
        if (other.level) {
            count(levels_[{person, *other.level}], saved.result(), side, saved.assisted);
        } else {
            count(pairs_[{person, personOf(other)}], saved.result(), side);
        }
    }

    Tally named(Tally tally, Person person) const {
        tally.player = spellings_[person];
        return tally;
    }

    bool everyone_;
    NameMatcher matcher_;
    std::vector<std::string> spellings_;
    std::unordered_map<std::string, Person> bySpelling_;
    std::unordered_map<std::string, Person> byKey_;
    std::map<Person, Tally> players_;
    std::map<std::pair<Person, Person>, Tally> pairs_;
    std::map<std::pair<Person, int>, Tally> levels_;
};

}  // namespace

Statistics gatherStatistics(const Archive& archive, std::string_view name) {
    Counter counter(name);
    archive.forEach([&](const NumberedGame& entry) { counter.add(entry.saved); });
    return counter.result();
}

}  // namespace connect4

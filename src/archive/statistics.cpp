#include "archive/statistics.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "players/name.hpp"

namespace connect4 {
namespace {

/// Numbers people in the order in which they first appear, however their names are spelt.
class People {
public:
    explicit People(Naming naming) : naming_(naming) {}

    std::size_t numberOf(const Players& players, Side side) {
        const std::string name = naming_(players, side);
        const auto [known, isNewSpelling] = bySpelling_.try_emplace(name);
        if (isNewSpelling) {
            // Unlike names, two symbols may differ only in case.
            const std::string key = name == players[side].symbol ? name : personKey(name);
            known->second = byKey_.try_emplace(key, byKey_.size()).first->second;
            firstSpellings_.try_emplace(known->second, name);
        }
        return known->second;
    }

    const std::string& nameOf(std::size_t number) const { return firstSpellings_.at(number); }

private:
    Naming naming_;
    std::unordered_map<std::string, std::size_t> bySpelling_;
    std::unordered_map<std::string, std::size_t> byKey_;
    std::map<std::size_t, std::string> firstSpellings_;
};

void count(Tally& tally, const Result& result, Side side, bool assisted = false) {
    if (!result.winner) {
        ++tally.draws;
    } else if (result.winner != side) {
        ++tally.losses;
    } else {
        ++(assisted ? tally.assistedWins : tally.wins);
    }
}

}  // namespace

Statistics gatherStatistics(const Archive& archive, std::string_view name, Naming naming) {
    NameMatcher wanted(name);
    People people(naming);
    std::map<std::size_t, Tally> totals;
    std::map<std::pair<std::size_t, std::size_t>, Tally> byOpponent;
    std::map<std::pair<std::size_t, int>, Tally> byLevel;
    archive.forEach([&](const NumberedGame& entry) {
        const Result result = entry.saved.result();
        for (const Side side : {Side::First, Side::Second}) {
            const Player& player = entry.saved.players[side];
            const Player& other = entry.saved.players[opponent(side)];
            if (!result.isOver() || player.level ||
                !(name.empty() || wanted.matches(naming(entry.saved.players, side)))) {
                continue;
            }
            const std::size_t person = people.numberOf(entry.saved.players, side);
            count(totals[person], result, side);
            if (other.level) {
                count(byLevel[{person, *other.level}], result, side, entry.saved.assisted);
            } else {
                const std::size_t rival = people.numberOf(entry.saved.players, opponent(side));
                count(byOpponent[{person, rival}], result, side);
            }
        }
    });

    Statistics statistics;
    for (const auto& [person, tally] : totals) {
        statistics.players.emplace_back(tally).player = people.nameOf(person);
    }
    for (auto& [pair, tally] : byOpponent) {
        // A pair that was counted from both sides is listed from the side with more wins.
        const auto [person, other] = pair;
        if (!byOpponent.contains({other, person}) ||
            std::pair(tally.wins, other) >= std::pair(tally.losses, person)) {
            tally.opponent = people.nameOf(other);
            statistics.headToHead.emplace_back(tally).player = people.nameOf(person);
        }
    }
    for (auto& [key, tally] : byLevel) {
        tally.level = key.second;
        statistics.levels.emplace_back(tally).player = people.nameOf(key.first);
    }
    std::ranges::stable_sort(statistics.players, std::greater(), [&](const Tally& tally) {
        return std::pair(wanted(tally.player) == Likeness::Exact, tally.wins);
    });
    std::ranges::stable_sort(statistics.headToHead, std::greater(), &Tally::games);
    return statistics;
}

}  // namespace connect4

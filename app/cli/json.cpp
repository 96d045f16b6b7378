// The only file of the program that includes nlohmann-json, which is slow to compile.

#include "cli/json.hpp"

#include <nlohmann/json.hpp>

namespace connect4::app {
namespace {

using Json = nlohmann::ordered_json;

Json toArray(const std::vector<Tally>& tallies) {
    Json array = Json::array();
    for (const Tally& tally : tallies) {
        Json& object = array.emplace_back();
        object["player"] = tally.player;
        if (!tally.opponent.empty()) {
            object["opponent"] = tally.opponent;
        }
        if (tally.level != 0) {
            object["level"] = tally.level;
            object["assisted_wins"] = tally.assistedWins;
        }
        object["wins"] = tally.wins;
        object["draws"] = tally.draws;
        object["losses"] = tally.losses;
    }
    return array;
}

}  // namespace

std::string toJson(const NumberedGame& entry) {
    const SavedGame& saved = entry.saved;
    Json object;
    object["number"] = entry.number;
    object["date"] = isoDate(saved.date);
    object["first"] = saved.players.first.nameOrSymbol();
    object["second"] = saved.players.second.nameOrSymbol();
    object["size"] = saved.game.size().toString();
    object["moves"] = saved.game.moveString();
    object["result"] = resultWord(saved.game.outcome());
    object["winner"] = saved.game.winner() ? Json(saved.keyName()) : Json();
    return object.dump();
}

std::string toJson(const Statistics& statistics) {
    Json object;
    object["players"] = toArray(statistics.players);
    object["head_to_head"] = toArray(statistics.headToHead);
    object["levels"] = toArray(statistics.levels);
    return object.dump();
}

}  // namespace connect4::app

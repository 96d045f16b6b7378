#include "cli/match_json.hpp"

#include "wording/match_words.hpp"

namespace connect4::app {
namespace {

Json toObject(const Standing& player) {
    const auto share = [&](int moves) {
        return player.graded > 0 ? Json(1.0 * moves / player.graded) : Json();
    };
    Json object;
    object["name"] = player.contestant.name;
    if (!player.contestant.level) {
        object["command"] = player.contestant.command;
    }
    if (player.disqualification) {
        object["disqualified"] = player.disqualification->reason;
        object["error_output"] = player.disqualification->errorOutput;
    }
    object["wins"] = player.results.wins;
    object["draws"] = player.results.draws;
    object["losses"] = player.results.losses;
    object["perfect"] = share(player.perfect);
    object["good"] = share(player.good);
    object["graded"] = player.graded;
    object["blunders"] = Json::array();
    for (const ReviewedMove& move : player.blunders) {
        Json& blunder = object["blunders"].emplace_back();
        blunder["position"] = move.before.moveString();
        blunder["column"] = move.column;
        blunder["text"] = blunderInWords(move);
        blunder["command"] = commandThatShows(move, {});
    }
    return object;
}

Json toObject(const MatchGame& entry, const std::vector<Standing>& players) {
    Json object;
    object["first"] = players[entry.first].contestant.name;
    object["second"] = players[entry.second].contestant.name;
    object["moves"] = entry.game.moveString();
    object["result"] = resultWord(entry.result);
    object["ending"] = endingWord(entry.result);
    object["opening"] = entry.game.upTo(entry.given).moveString();
    if (entry.forfeit) {
        object["reason"] = entry.forfeit->reason;
        object["error_output"] = entry.forfeit->errorOutput;
    }
    return object;
}

void addScore(Json& object, const Standing& player) {
    const auto rating = [](double share) {
        const std::optional<double> difference = ratingDifference(share);
        return difference ? Json(*difference) : Json();
    };
    if (player.rank) {
        object["rank"] = *player.rank;
    }
    if (const std::optional<Measured>& score = player.score) {
        object["score"] = score->value;
        object["score_interval"] = {score->lowest, score->highest};
        object["rating"] = rating(score->value);
        object["rating_interval"] = {rating(score->lowest), rating(score->highest)};
        object["trials"] = player.trials;
    }
}

}  // namespace

Json toJson(const MatchReport& report) {
    Json object;
    for (const Standing& player : report.players) {
        object["players"].push_back(toObject(player));
        if (report.entered > 2) {
            addScore(object["players"].back(), player);
        }
    }
    object["games"] = Json::array();
    for (const MatchGame& game : report.games) {
        object["games"].push_back(toObject(game, report.players));
    }
    object["seed"] = report.rules.seed;
    object["size"] = report.rules.size.toString();
    if (report.level) {
        object["level"] = nearestLevel(report.level->value);
        object["level_interval"] = {report.level->lowest, report.level->highest};
    } else if (report.entered == 2) {
        addScore(object, report.players[0]);
    }
    if (report.isInterrupted) {
        object["interrupted"] = true;
    }
    return object;
}

}  // namespace connect4::app

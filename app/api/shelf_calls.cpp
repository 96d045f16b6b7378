// The calls about the saved games and those in progress.

#include <algorithm>

#include "api/calls.hpp"
#include "api/page_json.hpp"
#include "archive/lookup.hpp"

namespace connect4::app::api {
namespace {

/// The runs of games that share a day, and either have the very name that was typed or don't.
Json groupsOf(const FoundGames& found) {
    Json groups = Json::array();
    for (std::size_t first = 0, end = 0; first < found.games.size(); first = end) {
        const Date day = found.games[first]->saved.date;
        const std::size_t limit = first < found.exactCount ? found.exactCount : found.games.size();
        while (end < limit && found.games[end]->saved.date == day) {
            ++end;
        }
        groups.push_back({isoDate(day), end - first, first < found.exactCount});
    }
    return groups;
}

FoundGames keepingOnly(const FoundGames& found,
                       const std::function<bool(const SavedGame&)>& isKept) {
    FoundGames kept;
    for (std::size_t place = 0; place < found.games.size(); ++place) {
        if (isKept(found.games[place]->saved)) {
            kept.games.push_back(found.games[place]);
            kept.exactCount += place < found.exactCount ? 1 : 0;
        }
    }
    return kept;
}

std::vector<NumberedGame> copiesOf(Context& context, const SavedGame& saved) {
    context.shelf.refresh(context.home.archive);
    return context.shelf.copiesOf(saved);
}

/// The reply has all that `restore` needs. Equal records may be different games, so it says how
/// many there were.
Json removeRecord(Context& context, const NumberedGame& entry) {
    const std::size_t copies = copiesOf(context, entry.saved).size();
    context.home.archive.remove(entry);
    const std::vector<std::string> playedOn = context.games.noteRemoved(entry.saved);
    return {{"record", recordJson(entry)}, {"copies", copies}, {"playedOn", playedOn}};
}

}  // namespace

Answer calls::games(Context& context, const Json& request) {
    constexpr int mostAtOnce = 100;
    const std::string words = request.value("words", "");
    const bool winnersOnly = request.value("winnersOnly", false);
    const Date today = context.home.clock().date;
    const std::string picked = request.value("day", "");
    const Query day{"", picked.empty() ? std::vector<Date>() : std::vector{parseFixedDate(picked)}};
    const auto search = [&](const std::deque<NumberedGame>& among) {
        return keepingOnly(searchAsTyped(among, words, today, winnersOnly),
                           [&](const SavedGame& saved) { return day.admits(saved.date); });
    };
    context.shelf.refresh(context.home.archive);
    FoundGames found = search(context.shelf.games());

    const auto inProgress = context.games.inProgress();
    std::deque<NumberedGame> open;
    for (const auto& [id, entry] : inProgress) {
        open.push_back({static_cast<int>(open.size()), entry.current});
    }
    // An unfinished game that is being played on is listed once, as it stands now.
    found = keepingOnly(found, [&](const SavedGame& saved) {
        return saved.result().isOver() || std::ranges::none_of(inProgress, [&](const auto& game) {
                   return game.second.origin == saved;
               });
    });

    Json reply{{"problem", context.shelf.problem()},
               {"count", found.games.size()},
               {"inProgress", Json::array()},
               {"games", Json::array()}};
    const int first =
        readNumber(request.at("first"), 0, std::numeric_limits<int>::max() - mostAtOnce);
    const int end = std::min(first + readNumber(request.at("count"), 0, mostAtOnce),
                             static_cast<int>(found.games.size()));
    for (int place = first; place < end; ++place) {
        const NumberedGame& entry = *found.games[static_cast<std::size_t>(place)];
        Json& card = reply["games"].emplace_back(cardJson(entry.saved));
        card["record"] = recordJson(entry);
        card["time"] = entry.saved.time;
    }
    if (first == 0) {
        reply["groups"] = groupsOf(found);
        for (const NumberedGame* const entry : search(open).games) {
            const auto& [id, game] = inProgress[static_cast<std::size_t>(entry->number)];
            reply["inProgress"].push_back(inProgressJson(id, game));
        }
    }
    return reply;
}

Answer calls::people(Context& context, const Json& /*request*/) {
    constexpr std::size_t mostPeople = 8;
    context.shelf.refresh(context.home.archive);
    return Json{{"names", context.shelf.people(mostPeople)}};
}

Answer calls::statistics(Context& context, const Json& /*request*/) {
    return toJson(gatherStatistics(context.home.archive, ""));
}

Answer calls::remove(Context& context, const Json& request) {
    if (!request.contains("id")) {
        return removeRecord(context, readRecord(request.at("record")));
    }
    Json reply;
    const auto id = request.at("id").get<std::string>();
    for (const auto& [listedId, entry] : context.games.inProgress()) {
        // The list shows such a game and its unfinished record as one.
        if (listedId == id && entry.origin && !entry.origin->result().isOver()) {
            if (const auto copies = copiesOf(context, *entry.origin); !copies.empty()) {
                reply = removeRecord(context, copies.front());
            }
        }
    }
    reply["id"] = context.games.setDeleted(id, true);
    return reply;
}

Answer calls::restore(Context& context, const Json& request) {
    if (request.contains("record")) {
        const NumberedGame entry = readRecord(request.at("record"));
        if (std::ssize(copiesOf(context, entry.saved)) <
            readNumber(request.value("copies", Json(1)), 0, std::numeric_limits<int>::max())) {
            context.home.archive.restore(entry);
        }
        context.games.noteRestored(entry.saved,
                                   request.value("playedOn", std::vector<std::string>()));
    }
    if (request.contains("id")) {
        context.games.setDeleted(request.at("id").get<std::string>(), false);
    }
    return Json::object();
}

}  // namespace connect4::app::api

// The calls that list, delete and restore games, and those that save a game from a room or a link.

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "api/calls.hpp"
#include "api/page_json.hpp"
#include "api/seating.hpp"
#include "archive/lookup.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::api {
namespace {

/// The list's headings. Each is a day, its number of games, and whether those games have exactly
/// the name that was typed.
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

/// The reply has all that `restore` needs. Equal records may be different games, so it says how
/// many there were.
Json removeRecord(Context& context, const NumberedGame& entry) {
    const std::size_t copies = context.savedGames().copiesOf(entry.saved).size();
    context.home.archive.remove(entry);
    const std::vector<std::string> playedOn = context.games.noteRemoved(entry.saved);
    return {{"record", recordJson(entry)}, {"copies", copies}, {"playedOn", playedOn}};
}

/// Saves a game by link if that `isWanted`, and returns true if the archive now has it. Its last
/// link may be opened again on any day, so a record with another date counts as the same game.
bool saveOnce(const Home& home, SavedGame saved, bool isWanted) {
    bool isSaved = false;
    home.archive.forEach([&](const NumberedGame& entry) {
        isSaved =
            isSaved || (entry.saved.game == saved.game && entry.saved.players == saved.players);
    });
    if (!isSaved && isWanted) {
        saved = playedAt(saved, home.clock());
        // This looks again under the lock, in case another tab has just saved it.
        home.archive.addMissing({&saved, 1});
    }
    return isSaved || isWanted;
}

Answer answerGames(Context& context, const Json& request) {
    constexpr int mostAtOnce = 100;
    const std::string words = request.value("words", "");
    const bool winnersOnly = request.value("winnersOnly", false);
    const Date today = context.home.clock().date;
    const std::string picked = request.value("day", "");
    const Query day{"", picked.empty() ? std::vector<Date>() : std::vector{parseFixedDate(picked)}};
    const auto search = [&](const std::deque<NumberedGame>& among) {
        return keepingOnly(searchAsTyped(among, words, today, winnersOnly, nameOnThePage),
                           [&](const SavedGame& saved) { return day.admits(saved.date); });
    };
    const auto inProgress = context.games.inProgress();
    std::deque<NumberedGame> open;
    for (const auto& [id, entry] : inProgress) {
        open.push_back({static_cast<int>(open.size()), entry.current});
    }
    // An unfinished game that is being played on is listed once, as it stands now.
    const Shelf& shelf = context.savedGames();
    const FoundGames found = keepingOnly(search(shelf.games()), [&](const SavedGame& saved) {
        return saved.result().isOver() || std::ranges::none_of(inProgress, [&](const auto& game) {
                   return game.second.origin == saved;
               });
    });

    Json reply{{"problem", shelf.problem()},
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

Answer answerPeople(Context& context, const Json& /*request*/) {
    constexpr std::size_t mostPeople = 8;
    return Json{{"names", context.savedGames().people(mostPeople)}};
}

Answer answerStatistics(Context& context, const Json& /*request*/) {
    return toJson(gatherStatistics(context.home.archive, "", nameOnThePage));
}

Answer answerRemove(Context& context, const Json& request) {
    if (!request.contains("id")) {
        return removeRecord(context, readRecord(request.at("record")));
    }
    Json reply;
    const auto id = request.at("id").get<std::string>();
    for (const auto& [listedId, entry] : context.games.inProgress()) {
        // The list shows such a game and its unfinished record as one.
        if (listedId == id && entry.origin && !entry.origin->result().isOver()) {
            if (const auto copies = context.savedGames().copiesOf(*entry.origin); !copies.empty()) {
                reply = removeRecord(context, copies.front());
            }
        }
    }
    reply["id"] = context.games.setDeleted(id, true);
    return reply;
}

Answer answerRestore(Context& context, const Json& request) {
    if (request.contains("record")) {
        const NumberedGame entry = readRecord(request.at("record"));
        if (std::ssize(context.savedGames().copiesOf(entry.saved)) <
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

Answer answerKeep(Context& context, const Json& request) {
    const SavedGame saved = readRecord(request.at("record")).saved;
    if (saved.roomGame.empty() || saved.players.first.level || saved.players.second.level) {
        throw std::invalid_argument("that game was not played in a room");
    }
    const Archive& archive = context.home.archive;
    if (request.value("saves", false)) {
        archive.keepCopy(saved);
    }
    const std::optional<NumberedGame> copy = archive.copyOf(saved);
    return Json{{"isSaved", copy && copy->saved.standsAs(saved)}};
}

Answer answerTurn(Context& context, const Json& request) {
    // Anyone can write a link, so it can't claim a win over the computer, or one without moves.
    Json link = request.at("link");
    for (const char* const field : {"first-level", "second-level", "resigned", "forfeit"}) {
        link.erase(field);
    }
    SavedGame saved = readLink(link);
    saved.players.requireDifferentNames();
    const Settings settings = context.home.progressOrDefaults().settings;
    if (request.contains("column")) {
        saved.game.play(readNumber(request.at("column"), 1, Size::maxSide));
    }
    const Json saves = request.value("saves", Json());
    const bool isWanted = saves == "always" || (settings.savesEveryPageGame &&
                                                (saves == "ifKept" || request.contains("column")));
    Json reply = cardJson(saved);
    try {
        reply["isSaved"] = saved.game.isOver() && saveOnce(context.home, saved, isWanted);
    } catch (const std::runtime_error& error) {
        reply["isSaved"] = false;
        reply["problem"] = asSentence("not saved: " + std::string(error.what()));
    }
    return reply;
}

}  // namespace

Calls shelfCalls() {
    return {{"games", answerGames},   {"people", answerPeople},   {"statistics", answerStatistics},
            {"remove", answerRemove}, {"restore", answerRestore}, {"keep", answerKeep},
            {"turn", answerTurn}};
}

}  // namespace connect4::app::api

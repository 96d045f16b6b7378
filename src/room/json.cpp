#include "room/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>
#include <stdexcept>

#include "archive/record_reader.hpp"
#include "players/invitation.hpp"
#include "players/name.hpp"
#include "text/json.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4::room {
namespace {

using Json = nlohmann::json;

constexpr std::string_view fileFormat = "connect4 room v1";

// Each list has the words for an enumeration, in its order.
template <class Enum>
constexpr std::string_view wordsFor;
template <>
constexpr std::string_view wordsFor<Side> = "first second";
template <>
constexpr std::string_view wordsFor<Action> =
    "open look review sit move undo again yes no resign claim say leave";
template <>
constexpr std::string_view wordsFor<Presence> = "awaited here away long-away left";
template <>
constexpr std::string_view wordsFor<Players::Colours> = "of-sides of-people";
template <>
constexpr std::string_view wordsFor<play::FriendNews::Kind> =
    "connected lost left may-claim took-seat took-seat-back said asks-undo asks-again undone "
    "plays-again declined unkept";

template <class Enum>
std::string_view wordOf(Enum value) {
    return wordsOf(wordsFor<Enum>, " ").at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum meaningOf(const Json& word) {
    const std::vector<std::string_view> words = wordsOf(wordsFor<Enum>, " ");
    const auto found = std::ranges::find(words, word.get<std::string>());
    if (found == words.end()) {
        throw std::invalid_argument("it has a word that is not known");
    }
    return static_cast<Enum>(found - words.begin());
}

std::int64_t numberIn(const Json& value, std::int64_t lowest, std::int64_t highest) {
    if (!value.is_number_integer() || value < lowest || value > highest) {
        throw std::invalid_argument("it has a number that is out of range");
    }
    return value.get<std::int64_t>();
}

int countIn(const Json& value, int highest) {
    return static_cast<int>(numberIn(value, 0, highest));
}

Time timeIn(const Json& value) {
    return Time(Time::duration(numberIn(value, 0, std::int64_t{1} << 47)));
}

Json jsonOf(Time time) {
    return time.time_since_epoch().count();
}

std::optional<Side> sideIn(const Json& object, const char* field) {
    return object.contains(field) ? std::optional(meaningOf<Side>(object.at(field))) : std::nullopt;
}

/// Reads a game's record. Only people play in a room, so a record with a computer is refused.
SavedGame gameIn(const Json& value) {
    const auto text = value.get<std::string>();
    RecordReader records(text);
    const Record* const record = records.next();
    if (record == nullptr || record->damage) {
        throw std::invalid_argument("it has a damaged game");
    }
    SavedGame saved = record->entry.saved;
    if (saved.players.first.level || saved.players.second.level || saved.roomGame.empty()) {
        throw std::invalid_argument("it has a game that no room has played");
    }
    saved.otherLines.clear();
    return saved;
}

Json jsonOf(const View& view) {
    const Table& table = view.table;
    Json object{{"version", jsonOf(view.version)},
                {"inviter", wordOf(table.inviter)},
                {"isHosted", table.isHosted},
                {"presence", {wordOf(table.presence.values[0]), wordOf(table.presence.values[1])}},
                {"notes", Json::array()}};
    for (const SavedGame& saved : table.games) {
        object["games"].push_back(formatRecord(saved));
    }
    if (table.proposal) {
        object["proposedBy"] = wordOf(table.proposal->side);
    }
    for (const Note& note : view.notes) {
        object["notes"].push_back(
            {jsonOf(note.at), wordOf(note.kind), wordOf(note.side), note.text});
    }
    if (view.you) {
        object["you"] = wordOf(*view.you);
    }
    if (view.refusal) {
        object["refusal"] = {static_cast<int>(view.refusal->reason), view.refusal->column};
    }
    return object;
}

View viewIn(const Json& object) {
    View view{timeIn(object.at("version")), {}, sideIn(object, "you")};
    Table& table = view.table;
    for (const Json& game : object.at("games")) {
        if (!table.games.empty() && !table.isOver()) {
            throw std::invalid_argument("it has two unfinished games");
        }
        table.games.push_back(gameIn(game));
    }
    numberIn(table.games.size(), 1, mostGames);
    table.inviter = meaningOf<Side>(object.at("inviter"));
    table.isHosted = object.at("isHosted").get<bool>();
    table.presence = {{meaningOf<Presence>(object.at("presence").at(0)),
                       meaningOf<Presence>(object.at("presence").at(1))}};
    if (const std::optional<Side> side = sideIn(object, "proposedBy");
        side && (table.isOver() || table.countAfterUndoBy(*side) >= 0)) {
        table.proposal = {table.isOver() ? Action::Again : Action::Undo, *side};
    }
    for (const Json& note : object.at("notes")) {
        view.notes.push_back({timeIn(note.at(0)), meaningOf<play::FriendNews::Kind>(note.at(1)),
                              meaningOf<Side>(note.at(2)),
                              excerpt(note.at(3).get<std::string>(), 200)});
    }
    if (object.contains("refusal")) {
        using Why = play::Refused::Reason;
        const Json& refusal = object.at("refusal");
        view.refusal = {static_cast<Why>(countIn(refusal.at(0), static_cast<int>(Why::LastGame))),
                        countIn(refusal.at(1), mostGames)};
    }
    return view;
}

Request requestIn(const Json& object) {
    constexpr int minutesInADay = 24 * 60;
    Request request{meaningOf<Action>(object.at("do")), object.value("text", "")};
    if (request.action != Action::Say) {
        request.text = parseNameIfAny(request.text);
    }
    request.number = countIn(object.value("number", Json(0)), mostGames);
    if (object.contains("seen")) {
        request.seen = timeIn(object.at("seen"));
    }
    request.side = sideIn(object, "side");
    request.size = Size::parse(object.value("size", "7x6"));
    request.code = object.value("code", "");
    request.token = object.at("token").get<std::string>();
    if (request.token.size() != secretLength || !isAllOf(request.token, "0123456789abcdef")) {
        throw std::invalid_argument("a token is 32 hexadecimal digits");
    }
    request.kept = countIn(object.value("kept", Json(0)), mostGames);
    request.zone = std::chrono::minutes(
        numberIn(object.value("zone", Json(0)), -minutesInADay, minutesInADay));
    request.isFromPage = object.value("isPage", false);
    return request;
}

Room roomIn(const Json& object) {
    if (object.at("format").get<std::string>() != fileFormat) {
        throw std::invalid_argument("it is of another format, perhaps from a later release");
    }
    View view = viewIn(object);
    Room room{parseCode(object.at("code").get<std::string>()), std::move(view.table),
              meaningOf<Players::Colours>(object.at("colours"))};
    for (std::size_t place = 0; place < 2; ++place) {
        const Json& seat = object.at("seats").at(place);
        room.seats.values.at(place).kept = countIn(seat.at("kept"), room.table.finishedCount());
        for (const Json& holder : seat.at("holders")) {
            room.seats.values.at(place).holders.push_back(
                {holder.at(0).get<std::string>(), timeIn(holder.at(1))});
        }
    }
    numberIn(room.seats[room.table.inviter].holders.size(), 1, mostGames);
    for (std::size_t place = 0; place < room.table.games.size(); ++place) {
        room.gameTimes.push_back(timeIn(object.at("times").at(place)));
    }
    room.started = timeIn(object.at("started"));
    room.notes = std::move(view.notes);
    room.version = view.version;
    room.isUnwritten = false;
    return room;
}

template <class Reader>
auto parseWith(Reader reader, std::string_view text) {
    try {
        return reader(Json::parse(text, limitDepthTo(6)));
    } catch (const Json::exception&) {
        throw std::invalid_argument("it is not the JSON that a room uses");
    }
}

std::string textOf(const Json& object) {
    return object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

std::string format(const Request& request) {
    Json object{{"do", wordOf(request.action)}, {"text", request.text},
                {"number", request.number},     {"code", request.code},
                {"token", request.token},       {"kept", request.kept},
                {"zone", request.zone.count()}, {"size", request.size.toString()}};
    if (request.seen) {
        object["seen"] = jsonOf(*request.seen);
    }
    if (request.side) {
        object["side"] = wordOf(*request.side);
    }
    return textOf(object);
}

Request readRequest(std::string_view text) {
    return parseWith(requestIn, text);
}

std::string format(const View& view) {
    return textOf(jsonOf(view));
}

View readView(std::string_view text) {
    return parseWith(viewIn, text);
}

std::string format(const Room& room) {
    Json object = jsonOf(room.wholeView({}));
    object["format"] = fileFormat;
    object["code"] = room.code;
    object["colours"] = wordOf(room.colours);
    object["started"] = jsonOf(room.started);
    for (const Time time : room.gameTimes) {
        object["times"].push_back(jsonOf(time));
    }
    for (const Room::Seat& seat : room.seats.values) {
        Json holders = Json::array();
        for (const Room::Holder& holder : seat.holders) {
            holders.push_back(Json::array({holder.token, jsonOf(holder.since)}));
        }
        object["seats"].push_back({{"holders", holders}, {"kept", seat.kept}});
    }
    return textOf(object);
}

Room readRoom(std::string_view text) {
    return parseWith(roomIn, text);
}

}  // namespace connect4::room

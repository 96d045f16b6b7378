#include "web/room_json.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "api/page_json.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::web {
namespace {

/// A game as a device keeps it. `you` is the side that the visitor had in it.
Json copyJson(const SavedGame& saved, std::optional<Side> you) {
    Json copy = api::cardJson(saved);
    copy["name"] = saved.roomGame;
    copy["record"] = api::recordJson({1, saved});
    copy["file"] = formatRecord(saved);
    if (you) {
        copy["you"] = toJson(*you);
    }
    return copy;
}

Json chatJson(room::View view) {
    Players& players = view.table.games.back().players;
    players = api::namedByColour(players);
    Json chat = Json::array();
    for (const room::Note& note : view.notes) {
        const play::FriendNews news = view.newsOf(note);
        const bool isChat = note.kind == play::FriendNews::Kind::Said;
        const char* const speaker = news.isOwn ? "own" : "friend";
        chat.push_back({{"at", note.at.time_since_epoch().count()},
                        {"from", isChat ? speaker : "news"},
                        {"isOwn", news.isOwn},
                        {"isAboutPresence", news.isAboutPresence()},
                        {"text", isChat ? note.text : newsInWords(news)}});
    }
    return chat;
}

void addPlayersPart(Json& state, const room::Table& table, Side you) {
    using enum room::Action;
    state["you"] = toJson(you);
    if (table.hasStarted() && !table.isOver() && table.present().game.turn() == you) {
        state["allows"].push_back("drop");
    }
    for (const auto& [name, action] :
         {std::pair{"undo", Undo}, {"rematch", Again}, {"resign", Resign}, {"claim", Claim}}) {
        const bool isAskedAlready = table.proposal && table.proposal->action == action;
        if (!table.objectionTo({action}, you) && !isAskedAlready) {
            state["allows"].push_back(name);
        }
    }
    if (const std::optional<room::Action> question = table.questionFor(you)) {
        state["asks"] = question == Undo ? "undo" : "rematch";
    }
    if (table.isHosted && you != table.inviter && !table.isOver()) {
        SavedGame claimed = table.present();
        claimed.concession = Result::forfeitOf(table.inviter);
        state["ifClaimedAlone"] = copyJson(claimed, you);
    }
}

}  // namespace

Reply jsonReply(std::string text) {
    return {200, std::move(text), "application/json"};
}

Reply errorReply(unsigned status, std::string_view sentence) {
    return {status, Json{{"error", printable(sentence)}}.dump(), "application/json"};
}

Json roomJson(const room::Room& room, const room::Request& request) {
    const room::View view = room.viewFor(request);
    constexpr std::array presences{"awaited", "here", "away", "away", "left"};
    const room::Table& table = view.table;
    const Score tally = table.earlierTally().after(table.present().result());
    Json state = api::cardJson(table.present());
    state["seen"] = view.version.time_since_epoch().count();
    state["changed"] = room.gameTimes.back().time_since_epoch().count();
    state["id"] = table.roomId();
    state["place"] = table.games.size() - 1;
    state["tally"] = {{"first", tally.first}, {"second", tally.second}, {"ties", tally.ties}};
    state["inviter"] = toJson(table.inviter);
    state["isHosted"] = table.isHosted;
    state["chat"] = chatJson(view);
    state["allows"] = Json::array();
    for (const Side side : {Side::First, Side::Second}) {
        state["presence"][toJson(side).get<std::string>()] =
            presences.at(static_cast<std::size_t>(table.presence[side]));
    }
    if (const Side guest = opponent(table.inviter); view.you) {
        addPlayersPart(state, table, *view.you);
    } else if (room.seats[guest].holders.empty()) {
        // The guest of a game from release 2 or 3 has no token yet, and comes in as a new one does.
        state["presence"][toJson(guest).get<std::string>()] = presences.front();
    }
    state["finished"] = Json::array();
    for (auto place = std::min(static_cast<std::size_t>(request.kept), table.games.size() - 1);
         std::cmp_less(place, table.finishedCount()); ++place) {
        const auto you = view.you ? std::optional(table.sideIn(place, *view.you)) : std::nullopt;
        state["finished"].emplace_back(copyJson(table.games[place], you))["place"] = place;
    }
    return state;
}

}  // namespace connect4::app::web

#include "web/room_json.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "api/page_json.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app::web {
namespace {

/// A finished game in the form that a browser stores. `you` is the side that the visitor had in it.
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

Json chatJson(const room::View& view) {
    const Players players = api::namedByColour(view.table.present().players);
    Json chat = Json::array();
    for (const room::Note& note : view.notes) {
        const play::FriendNews news = view.newsOf(note, players);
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
    for (const auto& [name, action] : {std::pair{"drop", Move},
                                       {"undo", Undo},
                                       {"rematch", Again},
                                       {"resign", Resign},
                                       {"claim", Claim}}) {
        // This move names no column, so it is allowed if nothing else is wrong with it.
        const std::optional<play::Refused> objection = table.objectionTo({action}, you);
        const bool isAllowed =
            !objection || objection->reason == play::Refused::Reason::NoSuchColumn;
        if (isAllowed && (!table.proposal || table.proposal->action != action)) {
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
    if (view.you) {
        addPlayersPart(state, table, *view.you);
    }
    state["finished"] = Json::array();
    for (auto place = std::min(static_cast<std::size_t>(request.kept), table.games.size() - 1);
         std::cmp_less(place, table.finishedCount()); ++place) {
        Json copy = copyJson(table.games[place], table.sideIn(place, view.you));
        copy["place"] = place;
        state["finished"].push_back(std::move(copy));
    }
    return state;
}

}  // namespace connect4::app::web

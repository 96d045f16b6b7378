#include "net/owners_room.hpp"

#include <stdexcept>

#include "room/json.hpp"
#include "web/room_json.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

web::Answer OwnersRoom::answer(web::Request& http) {
    try {
        const room::Request request = room::readRequest(http.body);
        if (request.action == room::Action::Open) {
            return invite(request);
        }
        if (!hosting_ || codeKey(hosting_->code()) != codeKey(request.code)) {
            const std::optional<InterruptedGame> game = interruptedGameAt(request.code);
            // A tab that was left open at an earlier room must not end the present one.
            if (!game || (hosting_ && request.seen)) {
                return web::errorReply(404, "That game with a friend is no longer open.");
            }
            host(*game);
        }
        return forward(http, request);
    } catch (const std::exception& error) {
        return web::errorReply(409, asSentence(error.what()));
    }
}

web::Reply OwnersRoom::invite(const room::Request& request) {
    const bool hasUnusedRoom = hosting_ && !hosting_->room().table.hasInviterLeft() &&
                               !hosting_->room().table.hasStarted();
    // With a code, the page asks only for the links of the room that it has open.
    if (request.code.empty() && !hasUnusedRoom) {
        InterruptedGame game;
        game.current = openingFor(request);
        game.archive = archive_;
        game.askedFor.autoSave = true;
        host(game);
    }
    Json reply{{"links", Json::array()}};
    for (const Invitation& invitation :
         hosting_ ? hosting_->invitations() : std::vector<Invitation>()) {
        reply["code"] = invitation.code;
        reply["links"].push_back(
            {{"address", invitation.link()}, {"isOnLoopback", invitation.isOnLoopback()}});
    }
    return web::jsonReply(reply.dump());
}

web::Answer OwnersRoom::forward(web::Request& http, room::Request request) {
    request.token = hosting_->token();
    web::Answer answer = hosting_->server().answer(http, request);
    if (request.action == room::Action::Leave) {
        close();
    }
    if (const auto* const later = std::get_if<web::LaterReply>(&answer)) {
        // Only this thread ends a hosting, so one that has not expired lasts through the call.
        return [hosting = std::weak_ptr(hosting_), ask = *later] {
            return hosting.expired() ? web::Reply{202} : ask();
        };
    }
    return answer;
}

void OwnersRoom::host(const InterruptedGame& game) {
    if (hosting_) {
        const room::Table table = hosting_->room().table;
        const bool isGuestHere = table.presence[table.guest()] == room::Presence::Here;
        if (!table.hasInviterLeft() && table.hasStarted() && (!table.isOver() || isGuestHere)) {
            throw std::runtime_error(
                "a game with a friend is going on; finish it or leave it first");
        }
        close();
        hosting_.reset();
    }
    hosting_ = std::make_shared<Hosting>(options_, game, Players::Colours::OfPeople);
}

void OwnersRoom::close() {
    // Only the owner's page saves their games, and it may have been closed when one ended.
    const room::Room room = hosting_->room();
    hosting_->close(room.lacksAGame(room.table.inviter));
}

std::optional<InterruptedGame> OwnersRoom::interruptedGameAt(std::string_view code) const {
    for (const InterruptedGame& game : Journal(options_.journalFolder).interruptedGames()) {
        if (game.hosting && codeKey(game.hosting->code) == codeKey(code)) {
            return game;
        }
    }
    return std::nullopt;
}

}  // namespace connect4::app

#include "net/owners_room.hpp"

#include <stdexcept>

#include "room/json.hpp"
#include "web/room_json.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

web::Answer OwnersRoom::answer(web::Request& http) {
    try {
        room::Request request = room::readRequest(http.body);
        if (request.action == room::Action::Open) {
            // With a code, the page asks only for the links of the room that it has open.
            if (request.code.empty() && !(hosting_ && hosting_->standing().awaitsFirstGuest)) {
                host({{openingFor(request),
                       std::nullopt,
                       archive_,
                       std::nullopt,
                       {.autoSave = true}},
                      {}});
            }
            return invitationReply();
        }
        if (!hosting_ || codeKey(hosting_->invitations().front().code) != codeKey(request.code)) {
            const std::optional<InterruptedGame> game = interruptedGameAt(request.code);
            // A tab that was left open at an earlier room must not end the present one.
            if (!game || (hosting_ && request.seen)) {
                return web::errorReply(404, "That game with a friend is no longer open.");
            }
            host(*game);
        }
        request.token = hosting_->token();
        web::Answer answer = hosting_->server().answer(http, request);
        if (request.action == room::Action::Leave) {
            close();
        }
        if (auto* const later = std::get_if<web::LaterReply>(&answer)) {
            const std::weak_ptr<Hosting> hosting = hosting_;
            // This thread is the only one that ends a hosting, so it lasts through each call.
            if (http.onHangUp) {
                http.onHangUp = [hosting, note = http.onHangUp] {
                    hosting.expired() ? void() : note();
                };
            }
            return [hosting, ask = *later] { return hosting.expired() ? web::Reply{202} : ask(); };
        }
        return answer;
    } catch (const std::exception& error) {
        return web::errorReply(409, asSentence(error.what()));
    }
}

void OwnersRoom::host(const InterruptedGame& game) {
    if (hosting_ && hosting_->standing().isUnderWay) {
        throw std::runtime_error("a game with a friend is going on; finish it or leave it first");
    }
    if (hosting_) {
        close();
        hosting_.reset();
    }
    hosting_ = std::make_shared<Hosting>(options_, game, Players::Colours::OfPeople);
}

void OwnersRoom::close() {
    // Only the owner's page saves their games, and it may have been closed when one ended.
    hosting_->close(hosting_->standing().hostLacksAGame);
}

std::optional<InterruptedGame> OwnersRoom::interruptedGameAt(std::string_view code) const {
    for (const InterruptedGame& game : Journal(options_.journalFolder).interruptedGames()) {
        if (game.hosting && codeKey(game.hosting->code) == codeKey(code)) {
            return game;
        }
    }
    return std::nullopt;
}

web::Reply OwnersRoom::invitationReply() const {
    Json reply{{"links", Json::array()}};
    for (const Invitation& invitation :
         hosting_ ? hosting_->invitations() : std::vector<Invitation>()) {
        reply["code"] = invitation.code;
        reply["links"].push_back(
            {{"address", invitation.link()}, {"isOnLoopback", invitation.isOnLoopback()}});
    }
    return web::jsonReply(reply.dump());
}

}  // namespace connect4::app

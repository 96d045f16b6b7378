#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "room/hosted_room.hpp"
#include "web/room_server.hpp"

namespace connect4::app {

/// What a host has chosen, if anything.
struct HostOptions {
    std::optional<std::string> address = std::nullopt;
    /// By default the usual one, or any if that is taken.
    std::optional<int> port = std::nullopt;
    std::optional<std::string> code = std::nullopt;
    /// Where a new room is kept. If it is empty, the room lasts only while the program runs.
    std::filesystem::path journalFolder = {};
};

/// A server with one room, for as long as this lives.
class Hosting {
public:
    /// As room::Network::host(). Throws std::runtime_error.
    Hosting(const HostOptions& options, const InterruptedGame& game, Players::Colours colours);

    /// What a guest types: one for each of this machine's addresses. Loopback comes last.
    const std::vector<Invitation>& invitations() const { return invitations_; }
    /// The token of the host's seat.
    const std::string& token() const { return token_; }
    web::RoomServer& server() { return *server_; }

    /// As room::HostedRoom::close(). The server goes on, so that the guest can learn of the end.
    void close(bool keeps);

    struct Standing {
        bool awaitsFirstGuest = false;
        /// The host has not left, and is in a game or has their friend there for the next.
        bool isUnderWay = false;
        /// The guest is near, and has yet to fetch the end of a game or the host's last word.
        bool awaitsGuest = false;
        bool guestLacksAGame = false;
        bool hostLacksAGame = false;
        bool canBeResumed = false;
        std::string guestsName;
    };
    Standing standing();

private:
    room::HostedRoom room_;
    std::vector<Invitation> invitations_;
    std::string token_;
    // It comes last, because its thread uses the rest.
    std::optional<web::RoomServer> server_;
};

}  // namespace connect4::app

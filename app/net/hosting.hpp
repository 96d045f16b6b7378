#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "room/hosted_room.hpp"
#include "web/room_server.hpp"

namespace connect4::app {

/// What the host has chosen on the command line.
struct HostOptions {
    std::optional<std::string> address = std::nullopt;
    /// The default is the usual port, or any free one if that is taken.
    std::optional<int> port = std::nullopt;
    std::optional<std::string> code = std::nullopt;
    /// Where a new room is stored. If this is empty, the room lasts only while the program runs.
    std::filesystem::path journalFolder = {};
};

/// Serves one room for as long as it exists.
class Hosting {
public:
    /// The arguments mean the same as for room::Network::host(). Throws std::runtime_error.
    Hosting(const HostOptions& options, const InterruptedGame& game, Players::Colours colours);

    /// What a guest types: one invitation for each of this machine's addresses. Loopback is last.
    const std::vector<Invitation>& invitations() const { return invitations_; }
    const std::string& code() const { return invitations_.front().code; }
    /// The token of the host's seat.
    const std::string& token() const { return token_; }
    web::RoomServer& server() { return *server_; }

    /// A copy of the room as it is now.
    room::Room room();
    bool canBeResumed();
    /// Calls room::HostedRoom::close(). The server goes on, so that the guest can learn of the end.
    void close(bool keeps);

private:
    room::HostedRoom stored_;
    std::vector<Invitation> invitations_;
    std::string token_;
    // This comes last, because its thread uses the rest.
    std::optional<web::RoomServer> server_;
};

}  // namespace connect4::app

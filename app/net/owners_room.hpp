#pragma once

#include <filesystem>
#include <memory>

#include "net/hosting.hpp"

namespace connect4::app {

/// The room that `connect4 web` hosts for its owner, of which there is one at a time. Whoever has
/// the page's key is the host, in any tab and in any later run.
class OwnersRoom {
public:
    /// `archive` is where the games are to be saved if a terminal resumes the room.
    OwnersRoom(HostOptions options, std::filesystem::path archive)
        : options_(std::move(options)), archive_(std::move(archive)) {}

    /// This is the web::Server::RoomHandler.
    web::Answer answer(web::Request& http);

private:
    web::Reply invite(const room::Request& request);
    web::Answer forward(web::Request& http, room::Request request);
    /// Throws std::runtime_error if the present room is still in use.
    void host(const InterruptedGame& game);
    void close();
    std::optional<InterruptedGame> interruptedGameAt(std::string_view code) const;

    HostOptions options_;
    std::filesystem::path archive_;
    /// A request that waits for news may outlast the hosting, and so holds a weak pointer to it.
    std::shared_ptr<Hosting> hosting_;
};

}  // namespace connect4::app

#include "net/hosting.hpp"

#include <system_error>

namespace connect4::app {
namespace {

std::optional<Journal> journalFor(const HostOptions& options, const InterruptedGame& game) {
    const std::filesystem::path folder =
        game.file.empty() ? options.journalFolder : game.file.parent_path();
    return folder.empty() ? std::nullopt : std::optional(Journal(folder));
}

web::Listener listenForNewRoom(const HostOptions& options) {
    Invitation place{options.address.value_or(""), options.port.value_or(usualPort),
                     options.code.value_or(newCode())};
    try {
        return web::listenAt(place);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::address_in_use) {
            throw;
        }
        if (options.port) {
            throw std::runtime_error(error.what() + std::string(". Choose another --port"));
        }
    }
    place.port = 0;
    return web::listenAt(place);
}

}  // namespace

Hosting::Hosting(const HostOptions& options, const InterruptedGame& game, Players::Colours colours)
    : stored_(game, journalFor(options, game)) {
    const web::Listener listener =
        game.hosting ? web::listenAt(*game.hosting) : listenForNewRoom(options);
    invitations_ = listener.invitations;
    const Invitation place{options.address.value_or(""), invitations_.front().port, code()};
    const room::Room room = stored_.open(game.hosting.value_or(place), colours, web::timeNow());
    token_ = room.seats[room.table.inviter].holders.front().token;
    const auto write = [this](const room::Room& changed) { stored_.write(changed); };
    server_.emplace(listener, web::RoomServer::Options{web::Files("guest"), {.write = write}},
                    std::vector{room});
}

room::Room Hosting::room() {
    return server_->withRoom(code(), [](const room::Room& room) { return room; });
}

bool Hosting::canBeResumed() {
    return server_->withRoom(code(), [&](const auto& /*room*/) { return stored_.canBeResumed(); });
}

void Hosting::close(bool keeps) {
    server_->withRoom(code(), [&](const room::Room& room) { stored_.close(room, keeps); });
}

}  // namespace connect4::app

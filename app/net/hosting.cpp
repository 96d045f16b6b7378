#include "net/hosting.hpp"

#include <system_error>
#include <utility>

#include "net/socket.hpp"

namespace connect4::app {
namespace {

std::optional<Journal> journalFor(const HostOptions& options, const InterruptedGame& game) {
    const std::filesystem::path folder =
        game.file.empty() ? options.journalFolder : game.file.parent_path();
    return folder.empty() ? std::nullopt : std::optional(Journal(folder));
}

Descriptor listenAnew(Invitation& invitation, bool isPortChosen) {
    try {
        return listenAt(invitation);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::address_in_use) {
            throw;
        }
        if (isPortChosen) {
            throw std::runtime_error(error.what() + std::string(". Choose another --port"));
        }
    }
    invitation.port = 0;
    return listenAt(invitation);
}

}  // namespace

Hosting::Hosting(const HostOptions& options, const InterruptedGame& game, Players::Colours colours)
    : room_(game, journalFor(options, game)) {
    Invitation invitation = room_.invitation().value_or(
        Invitation{options.address.value_or(""), options.port.value_or(usualPort),
                   options.code.value_or(newCode())});
    const Descriptor listener = room_.invitation()
                                    ? listenAt(invitation)
                                    : listenAnew(invitation, options.port.has_value());
    for (std::string& address : addressesOf(listener)) {
        invitations_.push_back({std::move(address), invitation.port, invitation.code});
    }
    const room::Room room = room_.open(invitation, colours, web::timeNow());
    token_ = room.seats[room.table.inviter].holders.front().token;
    server_.emplace(listener,
                    web::RoomServer::Options{web::Files("guest"), {[this](const room::Room& next) {
                                                 room_.write(next);
                                             }}},
                    std::vector{room});
}

void Hosting::close(bool keeps) {
    server_->withRoom(invitations_.front().code,
                      [&](const room::Room& room) { room_.close(room, keeps); });
}

Hosting::Standing Hosting::standing() {
    return server_->withRoom(invitations_.front().code, [&](const room::Room& room) {
        using enum room::Presence;
        const room::Table& table = room.table;
        const Side guest = opponent(table.inviter);
        const bool lacksAGame = room.lacksAGame(guest);
        const bool isHere = table.presence[guest] == Here;
        const bool isOpen = table.presence[table.inviter] != Left;
        return Standing{isOpen && !table.hasStarted(),
                        isOpen && table.hasStarted() && (!table.isOver() || isHere),
                        (isHere && room.seats[guest].seen < room.version) ||
                            (lacksAGame && (isHere || table.presence[guest] == Away)),
                        lacksAGame,
                        room.lacksAGame(table.inviter),
                        room_.canBeResumed(),
                        table.present().players[guest].nameOrSymbol()};
    });
}

}  // namespace connect4::app

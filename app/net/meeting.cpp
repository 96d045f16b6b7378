#include "net/meeting.hpp"

#include <system_error>
#include <utility>

#include "net/caller.hpp"
#include "net/door.hpp"
#include "net/plain_guest.hpp"
#include "net/socket.hpp"

namespace connect4::app {
namespace {

std::unique_ptr<remote::RemoteGame> hostAt(play::Referee& referee, Descriptor socket,
                                           const Invitation& hosting, play::Command opening,
                                           Timing timing) {
    std::vector<Invitation> invitations;
    for (std::string& address : addressesOf(socket)) {
        invitations.push_back({std::move(address), hosting.port, hosting.code});
    }
    const auto work = [listener = std::make_shared<Descriptor>(std::move(socket)),
                       code = hosting.code](NetworkLink& link) { keepDoor(link, *listener, code); };
    return remote::hostedGame(referee, withPlainGuests(std::make_unique<NetworkLink>(work, timing)),
                              std::move(invitations), std::move(opening));
}

}  // namespace

std::unique_ptr<remote::RemoteGame> hostGame(play::Referee& referee, const LiveGame& live,
                                             const HostOptions& options, Timing timing) {
    Invitation hosting{options.address.value_or(""), options.port.value_or(usualPort),
                       options.code.value_or(newCode())};
    Descriptor listener;
    try {
        listener = listenAt(hosting);
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::address_in_use) {
            throw;
        }
        if (options.port) {
            throw std::runtime_error(error.what() + std::string(". Choose another --port"));
        }
        hosting.port = 0;
        listener = listenAt(hosting);
    }
    return hostAt(referee, std::move(listener), hosting,
                  play::Start{live, play::Unsaved::Keep, hosting}, timing);
}

std::unique_ptr<remote::RemoteGame> hostAgain(play::Referee& referee, const InterruptedGame& game) {
    Invitation hosting = game.hosting.value();
    Descriptor listener = listenAt(hosting);
    return hostAt(referee, std::move(listener), hosting, play::Resume{game}, {});
}

std::unique_ptr<remote::RemoteGame> joinGame(play::Referee& referee, const Invitation& invitation,
                                             const std::string& name, Timing timing) {
    const auto work = [=](NetworkLink& link) { keepCalling(link, invitation, name); };
    return remote::joinedGame(referee, std::make_unique<NetworkLink>(work, timing), invitation);
}

}  // namespace connect4::app

#include "net/tcp_network.hpp"

#include <system_error>
#include <utility>

#include "io/waiting.hpp"
#include "net/caller.hpp"
#include "net/door.hpp"
#include "net/socket.hpp"

namespace connect4::app {
namespace {

class TcpNetwork final : public remote::Network {
public:
    TcpNetwork(HostOptions options, Timing timing)
        : options_(std::move(options)), timing_(timing) {}

    Listening listen(const std::optional<Invitation>& again) override {
        Invitation hosting = again.value_or(Invitation{options_.address.value_or(""),
                                                       options_.port.value_or(usualPort),
                                                       options_.code.value_or(newCode())});
        const auto listener =
            std::make_shared<Descriptor>(again ? listenAt(hosting) : listenAnew(hosting));
        std::vector<Invitation> invitations;
        for (std::string& address : addressesOf(*listener)) {
            invitations.push_back({std::move(address), hosting.port, hosting.code});
        }
        const auto work = [=](NetworkLink& link) {
            admitGuests(link, *listener, invitations.back());
        };
        return {std::make_unique<NetworkLink>(work, timing_, wake), hosting, invitations};
    }

    std::unique_ptr<remote::Link> call(const Invitation& invitation,
                                       const std::string& name) override {
        return std::make_unique<NetworkLink>(
            [=](NetworkLink& link) { keepCalling(link, invitation, name, [] { return true; }); },
            timing_, wake);
    }

private:
    Descriptor listenAnew(Invitation& hosting) const {
        try {
            return listenAt(hosting);
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::address_in_use) {
                throw;
            }
            if (options_.port) {
                throw std::runtime_error(error.what() + std::string(". Choose another --port"));
            }
        }
        hosting.port = 0;
        return listenAt(hosting);
    }

    HostOptions options_;
    Timing timing_;
};

}  // namespace

std::unique_ptr<remote::Network> tcpNetwork(HostOptions options, Timing timing) {
    return std::make_unique<TcpNetwork>(std::move(options), timing);
}

}  // namespace connect4::app

#include "net/http_network.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "io/output.hpp"
#include "io/waiting.hpp"
#include "net/http_link.hpp"

namespace connect4::app {
namespace {

bool guestLacksAGame(const room::Room& room) {
    return room.lacksAGame(room.table.guest());
}

/// True if the guest has yet to fetch a game's end or the host's last word, and may soon do so.
bool isGuestExpected(const room::Room& room) {
    const Side guest = room.table.guest();
    return room.table.presence[guest] == room::Presence::Here
               ? guestLacksAGame(room) || room.seats[guest].seen < room.version
               : guestLacksAGame(room) && room.table.presence[guest] == room::Presence::Away;
}

class HttpNetwork final : public room::Network {
public:
    HttpNetwork(HostOptions options, std::string resumeCommand)
        : options_(std::move(options)), resumeCommand_(std::move(resumeCommand)) {}
    HttpNetwork(const HttpNetwork&) = delete;
    HttpNetwork& operator=(const HttpNetwork&) = delete;

    ~HttpNetwork() override {
        if (!hosting_) {
            return;
        }
        const room::Room room = hosting_->room();
        const std::string guest = room.table.present().players[room.table.guest()].nameOrSymbol();
        if (isGuestExpected(room)) {
            printToError(fmt::format(
                "Waiting up to 20 s for {} to see how it ended. Ctrl-C stops.\n", guest));
            awaitGuest(std::chrono::seconds(20), true);
        }
        if (guestLacksAGame(hosting_->room())) {
            printToError(fmt::format(
                "{} may not have seen how the game ended.{}\n", guest,
                hosting_->canBeResumed() ? " To let them fetch it: " + resumeCommand_ : ""));
        }
    }

    Access host(const InterruptedGame& game, Players::Colours colours) override {
        hosting_.reset();
        auto hosting = std::make_unique<Hosting>(options_, game, colours);
        Access access;
        access.link = httpLink(hosting->invitations().back(), hosting->token(), wake);
        access.invitations = hosting->invitations();
        hosting_ = std::move(hosting);
        return access;
    }

    bool canBeResumed() const override { return hosting_->canBeResumed(); }

    void stopHosting(bool keeps) override {
        hosting_->close(keeps);
        awaitGuest(std::chrono::seconds(1), false);
        if (const room::Room room = hosting_->room();
            keeps || (!isGuestExpected(room) && !guestLacksAGame(room))) {
            hosting_.reset();
        }
    }

    std::unique_ptr<room::Link> call(const Invitation& invitation) override {
        return httpLink(invitation, newSecret(), wake);
    }

private:
    /// The short wait for a goodbye goes on even after a signal, so that the guest always gets it.
    void awaitGuest(std::chrono::seconds time, bool endsAtSignal) const {
        const auto deadline = std::chrono::steady_clock::now() + time;
        while (isGuestExpected(hosting_->room()) && std::chrono::steady_clock::now() < deadline &&
               !(endsAtSignal && isInterrupted())) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    }

    HostOptions options_;
    std::string resumeCommand_;
    std::unique_ptr<Hosting> hosting_;
};

}  // namespace

std::unique_ptr<room::Network> httpNetwork(HostOptions options, std::string resumeCommand) {
    return std::make_unique<HttpNetwork>(std::move(options), std::move(resumeCommand));
}

}  // namespace connect4::app

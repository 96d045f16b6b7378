#include "net/http_network.hpp"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "io/output.hpp"
#include "io/waiting.hpp"
#include "net/http_link.hpp"

namespace connect4::app {
namespace {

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
        constexpr std::chrono::seconds longestWait(20);
        if (const Hosting::Standing standing = hosting_->standing(); standing.awaitsGuest) {
            printToError(
                fmt::format("Waiting up to {} s for {} to see how it ended. Ctrl-C stops.\n",
                            longestWait.count(), standing.guestsName));
            awaitGuest(longestWait, true);
        }
        if (const Hosting::Standing standing = hosting_->standing(); standing.guestLacksAGame) {
            printToError(fmt::format(
                "{} may not have seen how the game ended.{}\n", standing.guestsName,
                standing.canBeResumed ? " To let them fetch it: " + resumeCommand_ : ""));
        }
    }

    Hosted host(const InterruptedGame& game, Players::Colours colours) override {
        hosting_.reset();
        auto hosting = std::make_unique<Hosting>(options_, game, colours);
        std::unique_ptr<room::Link> link =
            httpLink(hosting->invitations().back(), hosting->token(), wake);
        hosting_ = std::move(hosting);
        Hosted hosted;
        hosted.link = std::move(link);
        hosted.invitations = hosting_->invitations();
        return hosted;
    }

    bool canBeResumed() const override { return hosting_->standing().canBeResumed; }

    void stopHosting(bool keeps) override {
        hosting_->close(keeps);
        awaitGuest(std::chrono::seconds(1), false);
        if (const Hosting::Standing standing = hosting_->standing();
            keeps || (!standing.awaitsGuest && !standing.guestLacksAGame)) {
            hosting_.reset();
        }
    }

    std::unique_ptr<room::Link> call(const Invitation& invitation) override {
        return httpLink(invitation, newSecret(), wake);
    }

private:
    /// A signal ends only a wait that `givesWay`, so that a short goodbye is always said.
    void awaitGuest(std::chrono::seconds time, bool givesWay) {
        const auto deadline = std::chrono::steady_clock::now() + time;
        try {
            while (hosting_->standing().awaitsGuest &&
                   std::chrono::steady_clock::now() < deadline) {
                givesWay ? throwIfInterrupted() : void();
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        } catch (const Interrupted&) {
            return;  // The program's next wait is interrupted too, and main() ends by the signal.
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

#include "net/browser_guest.hpp"

#include <array>
#include <stdexcept>
#include <utility>

#include "net/caller.hpp"

namespace connect4::app {
namespace {

/// For the host's last lines to come over loopback.
constexpr std::chrono::milliseconds forLastWords(300);

class CallsOnly final : public remote::Network {
public:
    CallsOnly(Timing timing, std::function<void()> wake, std::function<bool()> isWanted)
        : timing_(timing), wake_(std::move(wake)), isWanted_(std::move(isWanted)) {
        // While this runs, so does the host. It is the browser that has been away.
        timing_.untilClaim = std::chrono::years(1);
    }

    Listening listen(const std::optional<Invitation>& /*hosting*/) override {
        throw std::runtime_error("a guest can't host");
    }

    std::unique_ptr<remote::Link> call(const Invitation& invitation,
                                       const std::string& name) override {
        return std::make_unique<NetworkLink>(
            [=, isWanted = isWanted_](NetworkLink& link) {
                keepCalling(link, invitation, name, isWanted);
            },
            timing_, wake_);
    }

private:
    Timing timing_;
    std::function<void()> wake_;
    std::function<bool()> isWanted_;
};

}  // namespace

BrowserGuest::BrowserGuest(const Invitation& invitation, web::CodeLock& lock, const Timing& timing)
    : timing_(timing),
      gate_(lock),
      server_(nullptr, gate_, "null", [this] { bell_.ring(); }),
      guest_(std::make_unique<CallsOnly>(
                 timing, [this] { bell_.ring(); }, [this] { return isWatched(); }),
             invitation, [this] { bell_.ring(); }) {
    server_.publish(guest_.visit().view(), true);
    thread_ = std::thread([this] { run(); });
}

BrowserGuest::~BrowserGuest() {
    stopping_ = true;
    bell_.ring();
    thread_.join();
}

/// This is looked at only at each ping, and the host is to be told within the usual silence.
bool BrowserGuest::isWatched() {
    return server_.wasHeardWithin(timing_.silence - timing_.betweenPings);
}

void BrowserGuest::run() {
    while (!stopping_) {
        step(nextPing_);
    }
    if (!isWatched()) {
        return;
    }
    const auto isOnTheLine = [this] {
        const remote::RemoteGame* const game = guest_.controller().remote();
        return game != nullptr && game->presence() == remote::RemoteGame::Presence::Here;
    };
    for (const Moment deadline = now() + forLastWords; isOnTheLine() && now() < deadline;) {
        step(now() + forLastWords / 30);
    }
    server_.awaitDelivery();
}

void BrowserGuest::step(Moment deadline) {
    const std::optional<page::Message> message = server_.nextMessage();
    try {
        message ? guest_.visit().take(*message) : guest_.visit().advance();
    } catch (const std::exception&) {
        return;  // Nothing that a guest does may end the host's game.
    }
    // A page asks again after each view, which is its sign of life.
    const bool pings = now() >= nextPing_;
    nextPing_ = pings ? now() + timing_.betweenPings : nextPing_;
    server_.publish(guest_.visit().view(), message || pings);
    if (!message) {
        std::array watched{bell_.watch()};
        pollUntil(watched, deadline);
        bell_.silence();
    }
}

}  // namespace connect4::app

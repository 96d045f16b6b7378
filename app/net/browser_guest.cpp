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
        // In effect never: a long gap means that the browser was away, not the host.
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

/// The caller asks once a ping, so that much is taken off the silence that is allowed.
bool BrowserGuest::isWatched() {
    return server_.wasHeardWithin(timing_.silence - timing_.betweenPings);
}

bool BrowserGuest::hostIs(Presence presence) const {
    const remote::RemoteGame* const game = guest_.controller().remote();
    return game != nullptr && game->presence() == presence;
}

void BrowserGuest::run() {
    while (!stopping_) {
        step(nextPing_);
    }
    if (!isWatched()) {
        return;
    }
    for (const Moment deadline = now() + forLastWords;
         hostIs(Presence::Here) && now() < deadline;) {
        step(now() + forLastWords / 30);
    }
    server_.awaitDelivery();
}

void BrowserGuest::step(Moment deadline) {
    // What a returning browser sends waits the moment that it takes to call the host again.
    const std::optional<page::Message> message =
        hostIs(Presence::Away) ? std::nullopt : server_.nextMessage();
    // A page asks again after each view, which is its sign of life.
    const bool pings = now() >= nextPing_;
    nextPing_ = pings ? now() + timing_.betweenPings : nextPing_;
    try {
        message ? guest_.visit().take(*message) : guest_.visit().advance();
        server_.publish(guest_.visit().view(), message || pings);
    } catch (const std::exception&) {  // NOLINT(*empty-catch)
        // Nothing that a guest does may end the host's game.
    }
    if (!message) {
        std::array watched{bell_.watch()};
        pollUntil(watched, deadline);
        bell_.silence();
    }
}

}  // namespace connect4::app

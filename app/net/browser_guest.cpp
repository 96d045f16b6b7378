#include "net/browser_guest.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "net/caller.hpp"

namespace connect4::app {
namespace {

/// For the host's last lines to come over loopback.
constexpr std::chrono::milliseconds forLastWords(300);
/// For the page to fetch how things ended.
constexpr std::chrono::seconds forLastState(1);
/// What a returning browser sends waits this long at most, while the host is called again.
constexpr std::chrono::seconds forReconnecting(2);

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

api::Service guestsService(const Invitation& invitation,
                           std::function<std::unique_ptr<remote::Network>()> network) {
    return {{.archive = Archive("games.txt", {}, memoryStorage()), .network = std::move(network)},
            play::Thinker(std::nullopt, usualThinking, {}, {.threads = 1, .memoryMegabytes = 16}),
            0,
            invitation};
}

BrowserGuest::BrowserGuest(const Invitation& invitation, web::CodeLock& lock, const Timing& timing)
    : timing_(timing),
      gate_(lock),
      service_(guestsService(invitation,
                             [this] {
                                 return std::make_unique<CallsOnly>(
                                     timing_, [this] { bell_.ring(); },
                                     [this] { return isWatched(); });
                             })),
      server_(nullptr, gate_, service_, [this] { bell_.ring(); }, {.news = timing.betweenPings}),
      thread_([this] { run(); }) {}

BrowserGuest::~BrowserGuest() {
    stopping_ = true;
    bell_.ring();
    thread_.join();
}

/// A page asks for news once a ping, which is its sign of life. The caller looks as often, so that
/// much is taken off the silence that is allowed.
bool BrowserGuest::isWatched() const {
    return server_.wasHeardWithin(timing_.silence - timing_.betweenPings);
}

bool BrowserGuest::hostIs(Presence presence) {
    const api::OpenGame* const game = service_.games().friendsGame();
    const remote::RemoteGame* const remote = game != nullptr ? game->controller.remote() : nullptr;
    return remote != nullptr && remote->presence() == presence;
}

void BrowserGuest::run() {
    serveUntil([this] { return stopping_.load(); }, Moment::max());
    if (isWatched() && service_.games().friendsGame() != nullptr) {
        serveUntil([this] { return !hostIs(Presence::Here); }, now() + forLastWords);
        serveUntil([this] { return server_.isAwaitingNews(); }, now() + forLastState);
    }
    // The game's link asks the server whether it is watched, so it has to end first.
    service_.games().interrupt();
}

void BrowserGuest::serveUntil(const std::function<bool()>& isDone, Moment deadline) {
    while (now() < deadline) {
        Moment next = now() + forLastWords;
        try {
            next =
                server_.serve(hostIs(Presence::Away) ? forReconnecting : std::chrono::seconds(0));
        } catch (const std::exception&) {  // NOLINT(*empty-catch)
            // Nothing that a guest does may end the host's game.
        }
        if (isDone()) {
            return;
        }
        std::array watched{bell_.watch()};
        pollUntil(watched, std::min(next, deadline));
        bell_.silence();
    }
}

}  // namespace connect4::app

#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "room/rooms.hpp"
#include "web/files.hpp"
#include "web/http.hpp"
#include "web/reviewer.hpp"

namespace connect4::app::web {

room::Time timeNow();

/// Serves rooms and their page to anyone: one room for `host`, or many for `serve`. docs/rooms.md
/// describes the requests. Any thread may use it.
class RoomServer final : private Handler {
public:
    struct Options {
        Files files;
        room::Rooms::Options rooms;
        /// The numericAddress() of the proxy whose X-Forwarded-For header is believed.
        std::optional<std::string> trustedProxy = std::nullopt;
        Limits limits = {};
    };

    /// Throws std::runtime_error.
    RoomServer(const Listener& listener, Options options, std::vector<room::Room> rooms);

    /// Answers a request that has been parsed already. It may have come to another HTTP server.
    Answer answer(Request& http, const room::Request& request);
    /// Gives the room with that code to `visit`, and keeps all requests waiting meanwhile.
    template <class Visit>
    auto withRoom(std::string_view code, Visit visit) {
        const std::scoped_lock lock(mutex_);
        return visit(*rooms_.find(code));
    }

private:
    /// A request that waits for news or for a review. It lives as long as its LaterReply.
    struct Waiter {
        std::string token;
        std::function<void()> wake;
    };

    std::optional<Reply> refusalOf(Request& request) override;
    Answer answer(Request& http) override;
    void tick() override;

    // The caller of these holds the mutex.
    LaterReply awaitNews(const Request& http, const room::Request& request, const room::Room& room);
    Answer review(const Request& http, const room::Request& request, const room::Room& room);
    /// Throws room::Denial if too many requests of that token are waiting.
    std::shared_ptr<Waiter> addWaiter(const room::Room& room, Waiter waiter);
    std::vector<std::shared_ptr<Waiter>> waitersIn(const room::Room& room) const;
    /// The address by which the sender's limits are counted.
    std::string addressOf(const Request& http) const;

    Files files_;
    std::optional<std::string> trustedProxy_;
    std::mutex mutex_;
    /// The key is the code of the waiter's room.
    std::unordered_multimap<std::string, std::weak_ptr<Waiter>> waiters_;
    room::Rooms rooms_;
    Reviewer reviewer_;
    // This comes last, because it uses the rest.
    std::jthread http_;
};

/// The 16 bytes of a numeric IPv4 or IPv6 address, however it is written. The result is empty for
/// any other text.
std::string numericAddress(std::string_view text);

}  // namespace connect4::app::web

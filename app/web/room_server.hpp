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
        room::Rooms::Keeper keeper;
        /// The proxy whose X-Forwarded-For header is believed.
        std::optional<std::string> trustedProxy = std::nullopt;
        Limits limits = {};
    };

    /// Throws std::runtime_error.
    RoomServer(const Descriptor& listener, Options options, std::vector<room::Room> rooms);

    /// Answers a request that has been read already, and may have come to another server.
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

    Answer awaitNews(Request& http, const room::Request& request, const room::Room& room);
    Answer review(const Request& http, const room::Request& request, const room::Room& room);
    /// Throws room::Denial if too many requests of that token are waiting.
    std::shared_ptr<Waiter> addWaiter(const Request& http, const room::Request& request,
                                      const room::Room& room);
    void announce(const room::Room& room);
    std::string addressOf(const Request& http) const;

    Files files_;
    std::optional<std::string> trustedProxy_;
    std::mutex mutex_;
    /// By the code of their room.
    std::unordered_map<std::string, std::vector<std::weak_ptr<Waiter>>> waiters_;
    room::Rooms rooms_;
    room::Allowance reviews_{30, std::chrono::seconds(5)};
    Reviewer reviewer_;
    // It comes last, because its thread uses the rest.
    std::optional<Http> http_;
};

/// The same for all the ways to write one numeric address. It is empty for any other text.
std::string numericAddress(std::string_view text);

}  // namespace connect4::app::web

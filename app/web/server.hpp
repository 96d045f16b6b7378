#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "page/messages.hpp"
#include "web/gate.hpp"
#include "web/http.hpp"

namespace connect4::app::web {

/// Serves the page, and carries its messages, on a thread of its own. docs/page.md has the routes
/// and the limits.
class Server final : private Handler {
public:
    /// `wake` is called for each new message. Throws std::runtime_error.
    Server(const Descriptor* listener, Gate& gate, std::string view, std::function<void()> wake);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    /// As Http::adopt.
    void adopt(const Descriptor& socket) { http_.adopt(socket); }

    /// The oldest that has not been taken.
    std::optional<page::Message> nextMessage();
    /// Gives it to every page, if it is new or `evenIfSame`.
    void publish(std::string view, bool evenIfSame);
    /// Waits a moment for some page to have the latest view.
    void awaitDelivery();
    /// Whether a page has asked for a view within that time.
    bool wasHeardWithin(std::chrono::milliseconds time);

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Reply> refusalOf(Request& request) override;
    std::optional<Reply> answer(Request& request) override;
    // The mutex is held for these.
    Reply receive(Request& request);
    std::optional<Reply> watch(Request& request);
    void releaseWatchers(std::size_t kept);

    Gate& gate_;
    std::function<void()> wake_;
    std::mutex mutex_;
    std::string view_;
    std::uint64_t version_ = 1;
    bool isClosing_ = false;
    std::deque<const Request*> watchers_;
    std::condition_variable watched_;
    std::optional<Clock::time_point> lastHeard_;
    std::deque<page::Message> messages_;
    std::string lastMessageId_;
    Clock::time_point secondStart_;
    int messagesThisSecond_ = 0;
    // Last, because its thread uses the rest.
    Http http_;
};

}  // namespace connect4::app::web

#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>

#include "web/dispatcher.hpp"
#include "web/gate.hpp"
#include "web/http.hpp"
#include "web/tickets.hpp"

namespace connect4::app::web {

/// Serves the page, and carries its requests to a Service. web/src/program/http.ts is the other
/// end, and docs/page.md has the limits.
class Server final : private Handler {
public:
    /// `wake` is as for a Dispatcher. Throws std::runtime_error.
    Server(const Descriptor* listener, const Gate& gate, api::Service& service,
           std::function<void()> wake, const Deadlines& deadlines = {});

    /// As Http::adopt.
    void adopt(const Descriptor& socket) { http_.adopt(socket); }
    /// As Dispatcher::serve.
    Clock::time_point serve(std::chrono::milliseconds delay = {});
    bool isAwaitingNews() const { return dispatcher_.isAwaitingNews(); }
    /// True if a request with the key has come within that time. Any thread may ask.
    bool wasHeardWithin(std::chrono::milliseconds time) const;

private:
    std::optional<Reply> refusalOf(Request& request) override;
    std::variant<Reply, LaterReply> answer(Request& request) override;
    LaterReply dispatch(const Request& request, decltype(Job::take) take);

    const Gate& gate_;
    Deadlines deadlines_;
    std::atomic<Clock::time_point> lastHeard_ = Clock::time_point::min();
    Tickets tickets_;
    Dispatcher dispatcher_;
    // Last, because its thread uses the rest.
    Http http_;
};

}  // namespace connect4::app::web

#pragma once

#include <functional>
#include <optional>

#include "web/dispatcher.hpp"
#include "web/files.hpp"
#include "web/gate.hpp"
#include "web/http.hpp"
#include "web/tickets.hpp"

namespace connect4::app::web {

/// Serves the page of `connect4 web`, and carries its requests to a Service.
/// web/src/program/http.ts is the other end, and docs/page.md has the limits.
class Server final : private Handler {
public:
    /// Answers the owner's requests about a room. It is called on the server's thread.
    using RoomDoor = std::function<Answer(Request&)>;

    /// `wake` is as for a Dispatcher. Throws std::runtime_error.
    Server(const Descriptor& listener, const Gate& gate, api::Service& service, RoomDoor roomDoor,
           std::function<void()> wake, const Limits& limits = {});

    /// As Dispatcher::serve. It returns when it is to be called again at the latest.
    Clock::time_point serve();

private:
    std::optional<Reply> refusalOf(Request& request) override;
    Answer answer(Request& request) override;
    LaterReply dispatch(const Request& request, decltype(Job::take) take);

    const Gate& gate_;
    RoomDoor roomDoor_;
    Limits limits_;
    Files files_{"owner"};
    Tickets tickets_;
    Dispatcher dispatcher_;
    // Last, because its thread uses the rest.
    Http http_;
};

}  // namespace connect4::app::web
